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

/* With a NULL instance, the actor's own box, at the origin. Its size includes Scale. */
FgExtent fg_extent_of(const FgActor *actor, const FgInstance *instance);
FgExtent fg_extent_of_instance(const FgProject *project, const FgInstance *instance);

/* A point of the outline: `across` and `down` run from -1 at one edge to 1 at the other. */
FgPoint fg_extent_point(FgExtent box, double across, double down);
gboolean fg_extent_contains(FgExtent box, FgPoint point, double margin);
/* Whether it is as large as the scene, as a sky is. */
gboolean fg_extent_fills(FgExtent box, const FgScene *scene);
