/* The rectangle that an instance covers, in the scene's pixels. */
#pragma once

#include "model/project.h"

typedef struct {
  double x, y;
} FgPoint;

typedef struct {
  double x, y; /* the centre */
  double width, height;
  double angle;
} FgExtent;

typedef enum { FG_ACROSS, FG_DOWN } FgDimension;

static inline double fg_point_along(FgPoint point, FgDimension axis) {
  return axis == FG_ACROSS ? point.x : point.y;
}

/* About the origin, clockwise. */
FgPoint fg_point_turn(FgPoint point, double degrees);
/* Drops the rounding error that would show as 491.99999999999994. */
double fg_tidy(double value);

/* With a NULL instance, the actor's own box, at the origin. Its size includes Scale. */
FgExtent fg_extent_of(const FgActor *actor, const FgInstance *instance);
FgExtent fg_extent_of_instance(const FgProject *project, const FgInstance *instance);

/* A point of the outline: `across` and `down` run from -1 at one edge to 1 at the other. */
FgPoint fg_extent_point(FgExtent box, double across, double down);
gboolean fg_extent_contains(FgExtent box, FgPoint point, double margin);
/* Where the low edge (-1), the middle (0) or the high edge (1) of an upright box lies. */
double fg_extent_edge(FgExtent box, FgDimension axis, int side);
/* The smallest upright box around it, or around both. */
FgExtent fg_extent_bounds(FgExtent box);
FgExtent fg_extent_union(FgExtent a, FgExtent b);
FgExtent fg_extent_between(FgPoint a, FgPoint b);
/* Whether their upright boxes share more than an edge. */
gboolean fg_extent_overlaps(FgExtent a, FgExtent b);
/* With a new size. The sides opposite `across` and `down` stay, and where one is 0 the middle does. */
FgExtent fg_extent_resize(FgExtent box, int across, int down, FgPoint size);
/* Where a box goes when the frame that holds it is moved, stretched and turned from `from` to `to`. */
FgExtent fg_extent_carry(FgExtent box, FgExtent from, FgExtent to);
/* Whether it is as large as the scene, as a sky is. */
gboolean fg_extent_fills(FgExtent box, const FgScene *scene);
