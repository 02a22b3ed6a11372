#include "engine/collision/push.h"

#include "engine/collision/slide.h"

/* Sharing only approaches the answer for a long row, so the last passes let each body keep its ground. */
enum { SHARING_PASSES = 32, ALL_PASSES = 64, MOST_SEARCHES = 4 };

#define NEGLIGIBLE 1e-9

static int compare_pairs(const FgBodyPair *a, const FgBodyPair *b) {
  return a->a != b->a ? (a->a > b->a) - (a->a < b->a) : (a->b > b->b) - (a->b < b->b);
}

/* Pushers never sleep, so their bodies are in order of creation, and so are the sorted pairs. */
static void find_pairs(FgWorld *world) {
  FgSpace *space = &world->room.space;
  space->pairs.count = 0;
  for (uint32_t item = 0; item < space->pushers.items.count && space->pairs.count < FG_MAX_CONTACTS; item++) {
    uint32_t a = fg_owner(world, space->pushers.items.items[item].slot)->presence.body;
    space->found.count = 0;
    fg_grid_find_partners(&space->pushers, item, &space->found);
    FG_EACH_ITEM (slot, space->found) {
      uint32_t b = fg_owner(world, *slot)->presence.body;
      if (!fg_bodies_ignore_each_other(&space->bodies.items[a], &space->bodies.items[b]))
        *FG_PUSH(space->pairs) = a < b ? (FgBodyPair){b, a} : (FgBodyPair){a, b};
    }
  }
  FG_SORT(space->pairs, compare_pairs);
}

static void index_pushers(FgWorld *world) {
  fg_grid_empty(&world->room.space.pushers);
  FG_EACH_ITEM (body, world->room.space.bodies) {
    body->shoved = 0;
    if (fg_body_is_pusher(body))
      fg_grid_add(&world->room.space.pushers, fg_box_grow(fg_body_path_box(world, body), 1), body->slot);
  }
}

static bool has_strayed(const FgWorld *world) {
  FG_EACH_ITEM (item, world->room.space.pushers.items)
    if (!fg_box_contains(item->box, fg_body_path_box(world, fg_body_of(world, item->slot))))
      return true;
  return false;
}

/* Which way `a` must be pushed from `b`, if it must. */
static bool find_push(const FgBody *a, const FgBody *b, const FgHull *hull, FgVector *normal) {
  FgVector from = fg_subtract(a->start, b->start), to = fg_subtract(a->end, b->end);
  FgGap gap = fg_hull_gap(hull, from);
  FgImpact impact;
  if (gap.distance < -FG_REST_DISTANCE || (gap.distance < -FG_EPSILON && fg_bodies_repel(a, b))) {
    *normal = gap.normal;
    return fg_bodies_repel(a, b);
  }
  if (!fg_hull_sweep(hull, from, fg_subtract(to, from), &impact))
    return false;
  *normal = impact.normal;
  return fg_bodies_block(a, b, impact.normal);
}

/* How much of a push along `normal` moves `a`, or a negative number if neither can give way. */
static double share_of(const FgWorld *world, FgBody *a, FgBody *b, FgVector normal, int pass) {
  FgSides facing = fg_normal_side(normal), behind = fg_opposite_side(facing);
  bool a_holds = a->pinned & behind, b_holds = b->pinned & facing;
  if (!a_holds && !b_holds) {
    if (pass < SHARING_PASSES)
      return fg_bodies_mass_share(world, b->slot, a->slot);
    b_holds = fg_dot(fg_add(fg_subtract(a->end, a->start), fg_subtract(b->end, b->start)), normal) <= 0;
    a_holds = !b_holds;
  }
  if (a_holds && b_holds)
    return -1;
  a->pinned |= b_holds ? facing : 0;
  b->pinned |= a_holds ? behind : 0;
  return b_holds;
}

static void shove(FgWorld *world, FgBody *body, FgVector offset, int pass) {
  if (fg_is_zero(offset))
    return;
  fg_slide_again(world, body, fg_add(body->end, offset));
  body->shoved = (uint8_t)(pass + 1);
}

static bool push_apart(FgWorld *world, FgBody *a, FgBody *b, int pass) {
  FgHull hull = fg_hull(&a->shape, &b->shape);
  FgVector normal;
  if ((a->shoved < pass && b->shoved < pass) || !find_push(a, b, &hull, &normal))
    return false;
  double depth = fg_hull_reach(&hull, normal) - fg_dot(fg_subtract(a->end, b->end), normal);
  double share = depth > NEGLIGIBLE ? share_of(world, a, b, normal, pass) : -1;
  if (share < 0)
    return false;
  shove(world, a, fg_scale(normal, depth * share), pass);
  shove(world, b, fg_scale(normal, depth * (share - 1)), pass);
  return true;
}

/* A crate on a crate rides the platform below both. */
static bool pass_carry_up(FgWorld *world, FgBody *a, FgBody *b, int pass) {
  FgBody *rider = a->start.y < b->start.y ? a : b, *carrier = rider == a ? b : a;
  if (fg_is_zero(carrier->carry) || !fg_is_zero(rider->carry) || !fg_slide_stands_on(rider, carrier))
    return false;
  rider->carry = carrier->carry;
  shove(world, rider, rider->carry, pass);
  return true;
}

/* The passes alternate in direction, so that a push travels the length of a row in one of them. */
static void repeat_over_pairs(FgWorld *world, bool (*mend)(FgWorld *world, FgBody *a, FgBody *b, int pass)) {
  FgSpace *space = &world->room.space;
  bool changed = true;
  for (int pass = 0; pass < ALL_PASSES && changed; pass++) {
    changed = false;
    for (uint32_t i = 0; i < space->pairs.count; i++) {
      FgBodyPair pair = space->pairs.items[pass % 2 ? space->pairs.count - 1 - i : i];
      changed |= mend(world, &space->bodies.items[pair.a], &space->bodies.items[pair.b], pass);
    }
  }
}

void fg_push_bodies(FgWorld *world) {
  FG_EACH_ITEM (body, world->room.space.bodies)
    if (fg_body_is_pusher(body))
      fg_slide_body(world, body);
  for (int search = 0; search < MOST_SEARCHES && (search == 0 || has_strayed(world)); search++) {
    index_pushers(world);
    find_pairs(world);
    repeat_over_pairs(world, pass_carry_up);
    repeat_over_pairs(world, push_apart);
  }
}
