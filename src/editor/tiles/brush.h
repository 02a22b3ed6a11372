/* What painting does to a map of tiles. */
#pragma once

#include "editor/tiles/terrain.h"

typedef enum {
  FG_PAINT_PENCIL,
  FG_PAINT_RECTANGLE,
  FG_PAINT_FILL,
  FG_PAINT_ERASER,
  FG_PAINT_PICKER
} FgPaintTool;

typedef struct {
  FgPaintTool tool;
  FgCellRange tiles;   /* of the tileset */
  FgTileId flips;      /* of the brush as a whole */
  gboolean is_literal; /* automatic edges are off */
} FgBrush;

/* The cells that one press at `at` covers. */
FgCellRange fg_brush_footprint(const FgBrush *brush, FgCell at);
/* `flip` is FG_TILE_FLIP_X or FG_TILE_FLIP_Y to mirror, or FG_TILE_FLIP_DIAGONAL for a quarter turn
 * clockwise. */
void fg_brush_turn(FgBrush *brush, FgTileId flip);
/* Takes up a painted tile, for the pencil. */
void fg_brush_pick(FgBrush *brush, FgTileId tile);

/* One drag. The brush's pattern repeats from the cell where it began. */
typedef struct {
  FgTileMap *map;
  FgBrush brush;
  FgCell start, last;
  gboolean erases;
  FgCellRange bounds;
  FgTerrains *terrains; /* those whose edges it mends */
  GArray *covered;      /* what lay under the rectangle */
} FgStroke;

/* Takes the map. A fill keeps to `bounds`. A brush of several tiles is painted as it is, and one tile of a
 * terrain of `tileset`, which may be NULL, paints that terrain. With `erases`, the tool clears what it would
 * paint. */
FgStroke *fg_stroke_begin(FgTileMap *map, const FgBrush *brush, const FgTileset *tileset, FgCell at,
                          FgCellRange bounds, gboolean erases);
void fg_stroke_move(FgStroke *stroke, FgCell to);
void fg_stroke_free(FgStroke *stroke);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgStroke, fg_stroke_free)
