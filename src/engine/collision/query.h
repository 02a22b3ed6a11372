/* Questions that behaviors ask about shapes and solids, tiles included. A solid that was set to a distant
 * place in this frame is found there from the next frame on. */
#pragma once

#include "engine/collision/bodies.h"

/* A shape to try out, and which solids it minds. A zeroed one is a point that minds them all. */
typedef struct {
  FgShape shape;
  uint32_t ignored[2]; /* slots */
  bool ignores_moving; /* the solids whose body is `moving` */
} FgProbe;

/* Whether the probe, put there, is in a solid that is solid all round; or with `any_edge`, in any solid. */
bool fg_query_solid(FgWorld *world, const FgProbe *probe, FgVector at, bool any_edge);

/* How much of the way the probe gets before a solid edge stops it: 1 if none does. */
double fg_query_ray(FgWorld *world, const FgProbe *probe, FgVector from, FgVector to);

/* Whether two instances overlap or rest against each other. */
bool fg_query_overlap(const FgWorld *world, uint32_t a, uint32_t b);
