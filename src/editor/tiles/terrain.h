/* Automatic edges. A terrain is a block of a tileset that holds one kind of ground with every border that it
 * can have. Which of them a cell shows follows from its neighbours. docs/scenes.md has the layouts. */
#pragma once

#include "editor/tiles/cells.h"
#include "model/tiles.h"

typedef struct {
  FgCell corner; /* its top left tile */
  FgEdges layout;
} FgTerrain;

typedef struct {
  GArray *terrains; /* FgTerrain */
  GArray *joiners;  /* the FgTileIds that every terrain runs on into, such as slopes */
} FgTerrains;

/* With NULL, there are none. */
FgTerrains *fg_terrains_new(const FgTileset *tileset);
void fg_terrains_free(FgTerrains *terrains);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgTerrains, fg_terrains_free)

/* The terrain that the tile belongs to, or NULL. */
const FgTerrain *fg_terrains_find(const FgTerrains *terrains, FgTileId tile);
/* The block of the tileset that it lies in. */
FgCellRange fg_terrain_range(FgTerrain terrain);
/* The layout of a terrain that fills such a block, or FG_EDGES_NONE. */
FgEdges fg_terrain_layout_for(FgCellRange tiles);

/* Gives the cell the edges that its neighbours call for, if it is of a terrain. Ground that meets the edge of
 * `bounds` goes on beyond it. */
void fg_terrains_mend(const FgTerrains *terrains, FgTileMap *map, FgCell cell, FgCellRange bounds);
