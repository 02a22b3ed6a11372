/* Snapping works on edges and not on centres, so that things of any size rest exactly on each other. An edge
 * of a neighbour or of the scene wins if it is within reach, and otherwise the grid does. */
#pragma once

#include "editor/scene/extent.h"

enum { FG_GRID = 16 };

typedef struct {
  const FgProject *project;
  const FgScene *scene;
  FgId ignored; /* the instance that is being moved, or 0 */
  double reach;
  gboolean enabled; /* if not, edges go to whole pixels */
} FgSnap;

FgExtent fg_snap_move(const FgSnap *snap, FgExtent box);

/* Takes the edges that `across` and `down` name, as in fg_extent_point(), to a point. The others stay. */
FgExtent fg_snap_resize(const FgSnap *snap, FgExtent box, int across, int down, FgPoint to);
