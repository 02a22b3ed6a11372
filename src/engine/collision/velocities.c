#include "engine/collision/velocities.h"

#include "engine/collision/touches.h"

enum { MOST_PASSES = 64 };

#define NEGLIGIBLE 1e-9

static void set_speed_along(FgWorld *world, uint32_t slot, FgVector normal, double speed) {
  fg_cell_pair_put(world, slot, FG_VX,
                   fg_place_along(fg_cell_pair(world, slot, FG_VX), normal, (FgVector){0, 0}, speed));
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
  set_speed_along(world, touch->a, normal, common);
  set_speed_along(world, touch->b, normal, common);
  return true;
}

static bool is_blocking(const FgWorld *world, const FgTouch *touch) {
  return touch->blocks && touch->lasts && fg_is_alive(world, touch->a) && fg_is_alive(world, touch->b);
}

static void stop_at_solid(FgWorld *world, const FgTouch *touch) {
  fg_body_of(world, touch->a)->pinned |= fg_normal_side(touch->last_normal);
  if (fg_dot(fg_cell_pair(world, touch->a, FG_VX), touch->last_normal) < 0)
    set_speed_along(world, touch->a, touch->last_normal, 0);
}

void fg_velocities_settle(FgWorld *world) {
  FgSpace *space = &world->room.space;
  space->meetings.count = 0;
  FG_EACH_ITEM (touch, space->touches) {
    if (!touch->mutual || !is_blocking(world, touch))
      continue;
    fg_body_of(world, touch->a)->pinned = fg_body_of(world, touch->b)->pinned = 0;
    *FG_PUSH(space->meetings) = fg_meeting_of(world, touch, 0);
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
