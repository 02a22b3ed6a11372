/* A body's clearing is a box round it that is known to hold no tile and nothing that sleeps. While the body
 * stays inside, nobody need look for those. */
#pragma once

#include "engine/collision/bodies.h"

static inline bool fg_clearing_holds(const FgClearing *clearing, const FgBox *box) {
  return clearing->left < box->low.x && clearing->top < box->low.y && clearing->right > box->high.x &&
         clearing->bottom > box->high.y;
}

/* Whether nothing still can have any effect on a body that has just been aimed. A slide among no solids would
 * do no more than end a squeeze or a resize, and take the sign from a coordinate of 0. */
static FG_INLINE bool fg_clearing_holds_path(const FgPresence *presence, const FgBody *body,
                                             bool has_slopes) {
  FgBox box = fg_box_union((FgBox){body->start, body->start}, (FgBox){body->end, body->end});
  box = (FgBox){fg_subtract(box.low, body->shape.half), fg_add(box.high, body->shape.half)};
  if (has_slopes)
    box.high.y += fg_body_drop(body, body->end);
  return fg_clearing_holds(&presence->clearing, &box) && !presence->squeezed_side && !presence->resized &&
         body->end.x * body->end.y != 0;
}

static inline bool fg_space_has_still_things(const FgSpace *space) {
  return space->tiles || space->still_solids.used_levels || space->still_sensed.used_levels;
}

/* Gives new ones to some of the bodies that have left theirs. Call it once their moves are made. */
void fg_clearings_renew(FgWorld *world);

/* Something still has appeared within that box. */
void fg_clearings_spoil(FgWorld *world, FgBox box);
