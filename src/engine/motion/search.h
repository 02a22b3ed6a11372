/* The search for a way round the solids: A* over a lattice of places at which the walker's own shape fits. */
#pragma once

#include "engine/collision/query.h"

/* Fills in the route's waypoints toward its goal, or else toward the nearest place that it found. Gives the
 * work done, which is bounded whatever the scene. */
uint32_t fg_search_route(FgWorld *world, const FgProbe *walker, FgVector start, FgRoute *route);
