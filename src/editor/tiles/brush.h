/* What painting does to a map of tiles. */
#pragma once

#include "model/tiles.h"

typedef struct {
  int column, row;
} FgCell;

typedef struct {
  int column, row, columns, rows;
} FgCellRange;

/* The range with these two corners. */
FgCellRange fg_cell_range(FgCell a, FgCell b);
/* The nearest range within `all`. It is never empty. */
FgCellRange fg_cell_range_clamp(FgCellRange range, FgCellRange all);
FgCell fg_cell_clamp(FgCell cell, FgCellRange all);

typedef enum {
  FG_PAINT_PENCIL,
  FG_PAINT_RECTANGLE,
  FG_PAINT_FILL,
  FG_PAINT_ERASER,
  FG_PAINT_PICKER
} FgPaintTool;

typedef struct {
  FgPaintTool tool;
  FgCellRange tiles; /* of the tileset */
  FgTileId flips;    /* of the brush as a whole */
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
  GArray *covered; /* what lay under the rectangle */
} FgStroke;

/* Takes the map. A fill keeps to `bounds`. With `erases`, the tool clears what it would paint. */
FgStroke *fg_stroke_begin(FgTileMap *map, const FgBrush *brush, FgCell at, FgCellRange bounds,
                          gboolean erases);
void fg_stroke_move(FgStroke *stroke, FgCell to);
void fg_stroke_free(FgStroke *stroke);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgStroke, fg_stroke_free)
