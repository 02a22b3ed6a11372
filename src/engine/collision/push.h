/* Solid bodies that move push each other. Each pair shares what is left of its move by mass, over and over,
 * until none overlap. One that something unpushable has stopped is as unpushable in that direction. */
#pragma once

#include "engine/collision/bodies.h"

static inline bool fg_body_is_pusher(const FgBody *body) {
  return body->stoppable && body->solid && body->active;
}

/* Works out the move of every pusher. */
void fg_push_bodies(FgWorld *world);
