/* Snapping works on edges and not on centres, so that things of any size rest exactly on each other. A guide,
 * or an edge of a neighbour or of the scene, wins if it is within reach, and otherwise the grid does. Only a
 * guide draws a centre too. */
#pragma once

#include "editor/project/selection.h"
#include "editor/scene/extent.h"

enum { FG_GRID = 16 };

typedef struct {
  FgSelection *selection;
  gboolean ignores_selected; /* because they are what is moved */
  double reach;
  gboolean enabled; /* if not, edges go to whole pixels */
} FgSnap;

FgExtent fg_snap_move(const FgSnap *snap, FgExtent box);

/* Takes the edges that `across` and `down` name, as in fg_extent_point(), to a point. The others stay. A
 * turned box only gets a whole size. */
FgExtent fg_snap_resize(const FgSnap *snap, FgExtent box, int across, int down, FgPoint to);
