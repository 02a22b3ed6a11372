/* Making tilesets, and marking their tiles. The caller commits. */
#pragma once

#include "editor/tiles/brush.h"

/* Guesses the size of the tiles from the picture's. */
FgTileset *fg_tileset_add(FgProject *project, const FgAsset *picture, int width, int height);
/* The library's first tileset. */
FgTileset *fg_tileset_add_starter(FgProject *project);

/* The whole tiles in a picture of that size. */
FgCellRange fg_tileset_range(const FgTileset *tileset, int width, int height);
FgTileShape fg_tileset_shape(const FgTileset *tileset, FgTileId tile);

void fg_tileset_mark(FgProject *project, FgTileset *tileset, FgCellRange tiles, FgTileShape shape);
/* The first of the tiles shows them all in turn, in reading order. One tile alone stands still. */
void fg_tileset_animate(FgProject *project, FgTileset *tileset, FgCellRange tiles);
/* A layout makes them one terrain. Any terrain that they were a part of is one no longer. */
void fg_tileset_set_edges(FgProject *project, FgTileset *tileset, FgCellRange tiles, FgEdges edges);
