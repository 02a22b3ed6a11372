#include "engine/collision/velocities.h"

#include "engine/collision/touches.h"

enum { MOST_PASSES = 64, SETTLING_FRAMES = 3 };

#define NEGLIGIBLE 1e-9

static void set_speed_along(FgWorld *world, uint32_t slot, FgVector normal, double speed) {
  fg_cell_pair_put(world, slot, FG_VX,
                   fg_place_along(fg_cell_pair(world, slot, FG_VX), normal, (FgVector){0, 0}, speed));
}

/* How much of its speed into a contact the instance gets back. What gravity gives in a moment does not count,
 * or nothing would ever come to rest. */
static double bounciness_of(const FgWorld *world, uint32_t slot, double approach) {
  if (!fg_world_uses(world, 1U << FG_BOUNCINESS) ||
      approach <= fabs(*fg_cell(world, slot, FG_GRAVITY)) * SETTLING_FRAMES / FG_FRAME_RATE)
    return 0;
  return fg_clamp(*fg_cell(world, slot, FG_BOUNCINESS), 0, 1);
}

static bool share_velocity(FgWorld *world, const FgTouch *touch) {
  FgVector normal = touch->last_normal;
  double a_speed = fg_dot(fg_cell_pair(world, touch->a, FG_VX), normal);
  double b_speed = fg_dot(fg_cell_pair(world, touch->b, FG_VX), normal);
  if (b_speed - a_speed <= NEGLIGIBLE)
    return false;
  FgBody *a = fg_body_of(world, touch->a), *b = fg_body_of(world, touch->b);
  FgSides facing = fg_normal_side(normal), behind = fg_opposite_side(facing);
  double share = fg_bodies_mass_share(world, touch->a, touch->b);
  double common = a_speed * share + b_speed * (1 - share);
  if (common <= 0 && (b->pinned & facing)) {
    a->pinned |= facing;
    common = 0;
  } else if (common >= 0 && (a->pinned & behind)) {
    b->pinned |= behind;
    common = 0;
  }
  double bounciness = fg_max(bounciness_of(world, touch->a, b_speed - a_speed),
                             bounciness_of(world, touch->b, b_speed - a_speed));
  set_speed_along(world, touch->a, normal, common + bounciness * (common - a_speed));
  set_speed_along(world, touch->b, normal, common + bounciness * (common - b_speed));
  return true;
}

/* A body that only grazed an edge on its way keeps its velocity, unless it is bouncy or was turned by a
 * curve. */
static bool is_blocking(const FgWorld *world, const FgTouch *touch) {
  return touch->blocks && fg_is_alive(world, touch->a) && fg_is_alive(world, touch->b) &&
         (touch->lasts || touch->curved || bounciness_of(world, touch->a, INFINITY) > 0);
}

/* What falls is slowed only by the ground, so that it does not cling to walls. */
static void rub(FgWorld *world, FgBody *body, FgVector normal) {
  double loss = *fg_cell(world, body->slot, FG_FRICTION) / FG_FRAME_RATE,
         gravity = *fg_cell(world, body->slot, FG_GRAVITY);
  if (loss <= 0 || body->rubbed || (gravity != 0 && gravity * normal.y >= 0))
    return;
  FgVector along = {-normal.y, normal.x};
  double speed = fg_dot(fg_cell_pair(world, body->slot, FG_VX), along);
  set_speed_along(world, body->slot, along, speed - fg_clamp(speed, -loss, loss));
  body->rubbed = true;
}

static void stop_at_solid(FgWorld *world, const FgTouch *touch) {
  FgBody *body = fg_body_of(world, touch->a);
  FgVector normal = touch->last_normal, velocity = fg_cell_pair(world, touch->a, FG_VX);
  double bounciness = bounciness_of(world, touch->a, -fg_dot(velocity, normal));
  body->pinned |= fg_normal_side(normal);
  if (normal.x != 0 && bounciness == 0 && fg_body_walks_on(world, body, normal))
    normal = (FgVector){0, -1};
  if (fg_dot(velocity, normal) < 0)
    set_speed_along(world, touch->a, normal, -fg_dot(velocity, normal) * bounciness);
  if (fg_world_uses(world, 1U << FG_FRICTION))
    rub(world, body, normal);
}

void fg_velocities_settle(FgWorld *world) {
  FgSpace *space = &world->room.space;
  space->meetings.count = 0;
  FG_EACH_ITEM (touch, space->touches) {
    if (!touch->mutual || !is_blocking(world, touch))
      continue;
    fg_body_of(world, touch->a)->pinned = fg_body_of(world, touch->b)->pinned = 0;
    *FG_PUSH(space->meetings) = fg_meeting_of(world, touch, 0);
    if (fg_world_uses(world, 1U << FG_FRICTION) && fabs(touch->last_normal.y) > fabs(touch->last_normal.x))
      rub(world, fg_body_of(world, touch->last_normal.y < 0 ? touch->a : touch->b), (FgVector){0, -1});
  }
  FG_EACH_ITEM (touch, space->touches)
    if (!touch->mutual && is_blocking(world, touch))
      stop_at_solid(world, touch);
  fg_meetings_sort(space);
  bool changed = true;
  for (int pass = 0; pass < MOST_PASSES && changed; pass++) {
    changed = false;
    for (uint32_t i = 0; i < space->meetings.count; i++)
      changed |= share_velocity(
          world,
          &space->touches.items[space->meetings.items[pass % 2 ? space->meetings.count - 1 - i : i].touch]);
  }
}
