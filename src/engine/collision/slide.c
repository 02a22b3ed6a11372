#include "engine/collision/slide.h"

#include "engine/collision/escape.h"

/* Impacts closer in time than this are simultaneous, unless the move is so long that they lie apart. */
#define SAME_TIME 1e-9

enum { MOST_GATHERINGS = 8 };

typedef struct {
  FgBody *solid;
  FgImpact impact;
} Hit;

typedef struct {
  FgWorld *world;
  FgBody *body;
  double time;
  FgVector position, target;
  Hit hits[FG_MOST_BENDS];
  uint32_t hit_count;
  FgSides squeezed_side;
  bool walked; /* on a slope */
} Slide;

/* An edge beats a corner, which is why the joins between solids never catch. */
static bool comes_first(const Slide *slide, const Hit *a, const Hit *b) {
  const FgWorld *world = slide->world;
  FgVector move = fg_subtract(slide->target, slide->position);
  double interval = fabs(a->impact.time - b->impact.time);
  if (interval > SAME_TIME || interval * fg_max(fabs(move.x), fabs(move.y)) > FG_EPSILON)
    return a->impact.time < b->impact.time;
  if (a->impact.corner != b->impact.corner)
    return b->impact.corner;
  return fg_owner(world, a->solid->slot)->serial < fg_owner(world, b->solid->slot)->serial;
}

static bool find_hit(const Slide *slide, Hit *first) {
  first->solid = NULL;
  FG_EACH_ITEM (solid, slide->world->room.space.nearby) {
    FgHull hull = fg_hull(&slide->body->shape, &solid->shape);
    FgVector from = fg_subtract(slide->position, fg_between(solid->start, solid->end, slide->time));
    FgVector to = fg_subtract(slide->target, solid->end);
    Hit hit = {solid};
    if (!solid->ignored && fg_hull_sweep(&hull, from, fg_subtract(to, from), &hit.impact) &&
        (solid->solid & fg_opposite_side(fg_normal_side(hit.impact.normal))) &&
        (!first->solid || comes_first(slide, &hit, first)))
      *first = hit;
  }
  return first->solid != NULL;
}

static double advance_of(const Hit *hit) {
  return fg_dot(fg_subtract(hit->solid->end, hit->solid->start), hit->impact.normal);
}

/* Between two solids that close in, the body stays against the slower, and the other goes into it. */
static void give_way_if_squeezed(Slide *slide, const Hit *hit) {
  for (const Hit *earlier = slide->hits; earlier < slide->hits + slide->hit_count; earlier++) {
    if (earlier->solid->ignored || fg_dot(earlier->impact.normal, hit->impact.normal) > -0.5 ||
        advance_of(earlier) + advance_of(hit) <= 0)
      continue;
    const Hit *crusher = advance_of(earlier) > advance_of(hit) ? earlier : hit;
    crusher->solid->ignored = true;
    slide->squeezed_side = fg_normal_side(crusher->impact.normal);
  }
}

static void record_bend(Slide *slide) {
  FgSpace *space = &slide->world->room.space;
  FgBody *body = slide->body;
  if (body->first_bend == FG_NONE) {
    FG_RESERVE(space->bends, space->bends.count + FG_MOST_BENDS + 1);
    body->first_bend = space->bends.count;
    space->bends.count += FG_MOST_BENDS + 1; /* The last is for keeping to a slope. */
  }
  space->bends.items[body->first_bend + body->bend_count++] = (FgBend){slide->time, slide->position};
}

static void turn_aside(Slide *slide, const Hit *hit) {
  FgHull hull = fg_hull(&slide->body->shape, &hit->solid->shape);
  FgVector normal = hit->impact.normal;
  slide->position = fg_between(slide->position, slide->target, hit->impact.time);
  slide->time += (1 - slide->time) * hit->impact.time;
  double reach = fg_hull_reach(&hull, normal);
  if (normal.x != 0 && fg_body_walks_on(slide->world, slide->body, normal)) {
    slide->target.y =
        hit->solid->end.y + (reach - (slide->target.x - hit->solid->end.x) * normal.x) / normal.y;
    slide->walked = true;
  } else {
    slide->target = fg_place_along(slide->target, normal, hit->solid->end, reach);
  }
  slide->hits[slide->hit_count++] = *hit;
  slide->body->pinned |= fg_normal_side(normal);
  if (slide->time > 0)
    record_bend(slide);
}

static inline bool starts_inside(const FgBody *body, const FgBody *solid) {
  FgHull hull = fg_hull(&body->shape, &solid->shape);
  return !(fg_hull_gap(&hull, fg_subtract(body->start, solid->start)).distance >= -FG_EPSILON) &&
         fg_escape_distance(body, body->start, solid, solid->start, (FgVector){0, -1}) > 0;
}

/* A solid that has been squeezing the body goes on pressing it the same way, however deep it gets. */
static void resume_squeeze(Slide *slide) {
  FgSides side = fg_owner(slide->world, slide->body->slot)->presence.squeezed_side;
  FG_EACH_ITEM (solid, slide->world->room.space.nearby) {
    solid->ignored = side && starts_inside(slide->body, solid);
    if (!solid->ignored)
      continue;
    FgVector away = fg_side_normal(side);
    slide->target = fg_add_scaled(slide->target, away,
                                  fg_escape_distance(slide->body, slide->target, solid, solid->end, away));
    slide->squeezed_side = side;
  }
}

/* A solid that moves and has wedged the body goes on into it, as in any other squeeze. */
static void stop_in_wedge(Slide *slide) {
  slide->target = slide->position;
  FG_EACH_ITEM (solid, slide->world->room.space.nearby) {
    FgHull hull = fg_hull(&slide->body->shape, &solid->shape);
    if (!slide->squeezed_side && solid->solid == FG_ALL_SIDES &&
        fg_hull_gap(&hull, fg_subtract(slide->target, solid->end)).distance < -FG_EPSILON)
      slide->squeezed_side = fg_normal_side(fg_subtract(solid->end, solid->start));
  }
}

/* Keeps a walker on the ground on its way down a slope, and over the top of one. */
static void keep_to_slope(Slide *slide, double drop) {
  FgBody *body = slide->body;
  bool stood = false, stood_on_slope = slide->walked;
  if (body->wanted.y < body->start.y || !fg_body_walks_on(slide->world, body, (FgVector){0, -1}))
    return;
  FG_EACH_ITEM (solid, slide->world->room.space.nearby) {
    bool stands = fg_slide_stands_on(body, solid);
    stood |= stands;
    stood_on_slope |= stands && solid->shape.cut_x;
  }
  Slide probe = *slide;
  Hit hit;
  probe.time = 1;
  probe.position = slide->target;
  probe.target.y += drop;
  if (!(stood || slide->walked) || !find_hit(&probe, &hit) ||
      fg_normal_side(hit.impact.normal) != FG_SIDE_BOTTOM || !(stood_on_slope || hit.solid->shape.cut_x))
    return;
  slide->position = probe.position;
  slide->time = fg_max(slide->time, 1 - FG_EPSILON);
  record_bend(slide);
  slide->target = fg_between(probe.position, probe.target, hit.impact.time);
}

static FgSides slide_among_nearby(FgWorld *world, FgBody *body, FgVector target) {
  Slide slide;
  slide.world = world;
  slide.body = body;
  slide.position = body->start;
  slide.target = target;
  slide.time = slide.hit_count = slide.squeezed_side = body->bend_count = 0;
  slide.walked = false;
  resume_squeeze(&slide);
  for (Hit hit; find_hit(&slide, &hit);) {
    give_way_if_squeezed(&slide, &hit);
    if (hit.solid->ignored)
      continue;
    if (slide.hit_count == FG_MOST_BENDS) {
      stop_in_wedge(&slide);
      break;
    }
    turn_aside(&slide, &hit);
  }
  if (world->cartridge->header.has_slopes)
    keep_to_slope(&slide, fg_body_drop(body, target));
  body->end = slide.target;
  return slide.squeezed_side;
}

/* Where the solids that matter to the body's path are. */
static FG_INLINE FgBox box_along(const FgWorld *world, const FgBody *body, FgVector target) {
  FgBox box = fg_box_grow(fg_body_path_box(world, body), FG_REST_DISTANCE);
  box.high.y += world->cartridge->header.has_slopes ? fg_body_drop(body, target) : 0;
  return box;
}

static FG_INLINE FgBox gather_along(FgWorld *world, FgBody *body, FgVector target) {
  body->end = target;
  body->bend_count = 0;
  body->is_clear = false;
  FgBox box = fg_box_grow(box_along(world, body, target), FG_REST_DISTANCE);
  fg_bodies_gather_solids(world, body, box);
  return box;
}

/* A solid that moves can take the body out of the box in which its solids were gathered. */
static void slide_within(FgWorld *world, FgBody *body, FgVector target, FgBox gathered) {
  FgSides squeezed_side = 0;
  for (int i = 0; i < MOST_GATHERINGS; i++) {
    squeezed_side = slide_among_nearby(world, body, target);
    FgBox needed = box_along(world, body, target);
    if (fg_box_contains(gathered, needed))
      break;
    gathered = fg_box_union(gathered, fg_box_grow(needed, FG_REST_DISTANCE));
    fg_bodies_gather_solids(world, body, gathered);
  }
  fg_owner(world, body->slot)->presence.squeezed_side = (uint8_t)squeezed_side;
}

void fg_slide_again(FgWorld *world, FgBody *body, FgVector target) {
  slide_within(world, body, target, gather_along(world, body, target));
}

static bool is_trapped(const FgWorld *world, const FgBody *body) {
  FG_EACH_ITEM (solid, world->room.space.nearby)
    if (starts_inside(body, solid))
      return !fg_owner(world, body->slot)->presence.squeezed_side;
  return false;
}

bool fg_slide_stands_on(const FgBody *body, const FgBody *solid) {
  FgHull hull = fg_hull(&body->shape, &solid->shape);
  FgGap gap = fg_hull_gap(&hull, fg_subtract(body->start, solid->start));
  bool rises_through = solid->solid != FG_ALL_SIDES && body->wanted.y < body->start.y;
  return (solid->solid & FG_SIDE_TOP) && fabs(gap.distance) <= FG_REST_DISTANCE && !gap.corner &&
         fg_normal_side(gap.normal) == FG_SIDE_BOTTOM && !rises_through;
}

/* Of several platforms underfoot, the oldest carries. */
static FgVector find_carry(const FgWorld *world, const FgBody *body) {
  const FgBody *carrier = NULL;
  FG_EACH_ITEM (solid, world->room.space.nearby)
    if (!fg_is_zero(solid->carry) && fg_slide_stands_on(body, solid) &&
        (!carrier || fg_owner(world, solid->slot)->serial < fg_owner(world, carrier->slot)->serial))
      carrier = solid;
  return carrier ? carrier->carry : (FgVector){0, 0};
}

/* Nothing pushes a body that is not solid, so it keeps only the room that it has used. */
static void release_spare_bends(FgSpace *space, const FgBody *body) {
  if (body->first_bend != FG_NONE)
    space->bends.count = body->first_bend + body->bend_count;
}

/* As in a jump, or with nothing near at all. */
static bool leaves_all_nearby(const FgWorld *world, const FgBody *body) {
  FG_EACH_ITEM (solid, world->room.space.nearby)
    if (world->cartridge->header.has_slopes || !fg_is_zero(solid->carry) ||
        !fg_bodies_are_parting(body, solid))
      return false;
  return !world->is_plain;
}

void fg_slide_body(FgWorld *world, FgBody *body) {
  FgBox gathered = gather_along(world, body, body->wanted);
  if (!body->solid)
    body->first_bend = FG_NONE;
  body->pinned = 0;
  if (leaves_all_nearby(world, body)) {
    FgPresence *presence = &fg_owner(world, body->slot)->presence;
    presence->resized = false;
    presence->squeezed_side = 0;
    body->carry = (FgVector){0, 0};
    body->end = fg_add(body->wanted, body->carry);
    return;
  }
  if (!is_trapped(world, body)) {
    fg_owner(world, body->slot)->presence.resized = false;
  } else {
    FgVector way_out = fg_escape(world, body);
    body->start = fg_add(body->start, way_out);
    body->wanted = fg_add(body->wanted, way_out);
    gathered = gather_along(world, body, body->wanted);
  }
  body->carry = find_carry(world, body);
  slide_within(world, body, fg_add(body->wanted, body->carry), gathered);
  if (!body->solid)
    release_spare_bends(&world->room.space, body);
}
