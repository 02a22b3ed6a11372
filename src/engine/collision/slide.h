/* One body's move against the solids that it cannot push: it goes until it meets one, and then along it.
 * Afterwards `space.nearby` holds the solids along its path. */
#pragma once

#include "engine/collision/bodies.h"
#include "engine/collision/clearings.h"

/* Frees the body from any solid that it starts in, lets a platform carry it, and makes the move it wants. */
void fg_slide_body(FgWorld *world, FgBody *body);

/* Makes the move again, from the same start toward another target. */
void fg_slide_again(FgWorld *world, FgBody *body, FgVector target);

/* Whether the body starts the frame standing on that solid. */
bool fg_slide_stands_on(const FgBody *body, const FgBody *solid);

/* The furthest that a slope can take the ground from under a body that walks from `start` to `target`. */
static inline double fg_slide_drop(const FgBody *body, FgVector target) {
  return fabs(target.x - body->start.x) + FG_REST_DISTANCE;
}

/* Does all that fg_slide_body() would for a body that has not yet been turned aside, if no solid can be near
 * it. It leaves a coordinate of 0 to that, which takes away its sign. */
static inline bool fg_slide_through_clearing(FgWorld *world, FgBody *body) {
  FgSpace *space = &world->room.space;
  FgPresence *presence = &fg_owner(world, body->slot)->presence;
  FgBox box = fg_box_grow(fg_body_path_box(world, body), 2 * FG_REST_DISTANCE);
  if (world->cartridge->header.has_slopes)
    box.high.y += fg_slide_drop(body, body->wanted);
  if (!fg_clearing_holds(&presence->clearing, &box) || body->was_slid || body->end.x * body->end.y == 0 ||
      (space->awake_solids.used_levels && fg_grid_has_any(&space->awake_solids, box, &space->found)))
    return false;
  presence->resized = false;
  presence->squeezed_side = 0;
  return true;
}
