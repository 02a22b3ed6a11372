/* Finding what an action or a function is aimed at. */
#pragma once

#include "engine/behavior/context.h"

extern const FgChoice fg_target_choices[];

/* An actor or group, for its nearest instance; the other; or the pointer. */
#define FG_TARGET(name, label, is_required)                                                                  \
  { name, label, FG_PARAMETER_KIND, .required = (is_required), .choices = fg_target_choices }

typedef struct {
  FgVector at;
  uint32_t slot; /* FG_SCENE_SLOT for the pointer */
} FgTarget;

/* The slots of an actor's or a group's live instances, oldest first. */
const FgIndexArray *fg_targets_of_kind(FgWorld *world, uint32_t kind);

/* False if there is none, or after an error, which sets `context->failed`. */
bool fg_target_find(FgContext *context, FgOperand who, FgTarget *target);

/* From the owner to a place. */
static inline FgVector fg_way_to(const FgContext *context, FgVector at) {
  return fg_subtract(at, fg_cell_pair(context->world, context->self, FG_X));
}

static inline FgVector fg_direction(double angle) {
  return (FgVector){fg_cos(angle), fg_sin(angle)};
}

static inline FgVector fg_rotate(FgVector vector, double angle) {
  FgVector turn = angle == 0 ? (FgVector){1, 0} : fg_direction(angle);
  return (FgVector){vector.x * turn.x - vector.y * turn.y, vector.x * turn.y + vector.y * turn.x};
}

static inline double fg_angle_of(FgVector vector) {
  return fg_atan2(vector.y, vector.x);
}

static inline double fg_distance(FgVector a, FgVector b) {
  return fg_length(fg_subtract(a, b));
}
