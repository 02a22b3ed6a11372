#include "editor/tiles/brush.h"

/* How far a rectangle or a fill goes from where it began, in cells. */
enum { FARTHEST = 1000 };

typedef struct {
  FgCell cell;
  FgTileId tile;
} Covered;

static FgCell turned_size(const FgBrush *brush) {
  FgCellRange tiles = brush->tiles;
  return brush->flips & FG_TILE_FLIP_DIAGONAL ? (FgCell){tiles.rows, tiles.columns}
                                              : (FgCell){tiles.columns, tiles.rows};
}

FgCellRange fg_brush_footprint(const FgBrush *brush, FgCell at) {
  FgCell size = brush->tool == FG_PAINT_PENCIL ? turned_size(brush) : (FgCell){1, 1};
  return (FgCellRange){at.column, at.row, size.column, size.row};
}

void fg_brush_turn(FgBrush *brush, FgTileId flip) {
  FgTileId before = brush->flips;
  if (flip != FG_TILE_FLIP_DIAGONAL)
    brush->flips ^= flip;
  else
    brush->flips = (before & FG_TILE_FLIP_Y ? 0 : FG_TILE_FLIP_X) |
                   (before & FG_TILE_FLIP_X ? FG_TILE_FLIP_Y : 0) | (~before & FG_TILE_FLIP_DIAGONAL);
}

void fg_brush_pick(FgBrush *brush, FgTileId tile) {
  if (tile)
    *brush = (FgBrush){FG_PAINT_PENCIL,
                       {fg_tile_column(tile), fg_tile_row(tile), 1, 1},
                       tile & FG_TILE_FLIPS,
                       brush->is_literal};
}

static int wrap(int offset, int size, gboolean mirrored) {
  int within = (offset % size + size) % size;
  return mirrored ? size - 1 - within : within;
}

static void paint(FgStroke *stroke, FgCell cell) {
  const FgBrush *brush = &stroke->brush;
  FgCell size = turned_size(brush);
  int x = wrap(cell.column - stroke->start.column, size.column, (brush->flips & FG_TILE_FLIP_X) != 0);
  int y = wrap(cell.row - stroke->start.row, size.row, (brush->flips & FG_TILE_FLIP_Y) != 0);
  gboolean swaps = (brush->flips & FG_TILE_FLIP_DIAGONAL) != 0;
  FgTileId tile = fg_tile_at(brush->tiles.column + (swaps ? y : x), brush->tiles.row + (swaps ? x : y));
  fg_tile_map_set(stroke->map, cell.column, cell.row, stroke->erases ? 0 : tile | brush->flips);
}

static void mend_range(FgStroke *stroke, FgCellRange range) {
  for (int row = range.row; stroke->terrains->terrains->len && row < range.row + range.rows; row++)
    for (int column = range.column; column < range.column + range.columns; column++)
      fg_terrains_mend(stroke->terrains, stroke->map, (FgCell){column, row}, stroke->bounds);
}

static void remember_range(FgStroke *stroke, FgCellRange range) {
  for (int row = range.row; row < range.row + range.rows; row++)
    for (int column = range.column; column < range.column + range.columns; column++)
      g_array_append_vals(stroke->covered,
                          &(Covered){{column, row}, fg_tile_map_get(stroke->map, column, row)}, 1);
}

static void paint_range(FgStroke *stroke, FgCellRange range) {
  if (stroke->brush.tool == FG_PAINT_RECTANGLE)
    remember_range(stroke, fg_cell_range_grow(range));
  for (int row = range.row; row < range.row + range.rows; row++)
    for (int column = range.column; column < range.column + range.columns; column++)
      paint(stroke, (FgCell){column, row});
  mend_range(stroke, fg_cell_range_grow(range));
}

static FgCell within_reach(const FgStroke *stroke, FgCell cell) {
  FgCell start = stroke->start;
  return (FgCell){CLAMP(cell.column, start.column - FARTHEST, start.column + FARTHEST),
                  CLAMP(cell.row, start.row - FARTHEST, start.row + FARTHEST)};
}

static void paint_rectangle(FgStroke *stroke, FgCell to) {
  for (guint i = 0; i < stroke->covered->len; i++) {
    Covered covered = g_array_index(stroke->covered, Covered, i);
    fg_tile_map_set(stroke->map, covered.cell.column, covered.cell.row, covered.tile);
  }
  g_array_set_size(stroke->covered, 0);
  paint_range(stroke, fg_cell_range(stroke->start, within_reach(stroke, to)));
}

/* A quick hand skips cells between two events. */
static void paint_line(FgStroke *stroke, FgCell from, FgCell to) {
  gint64 across = to.column - from.column, down = to.row - from.row, steps = MAX(ABS(across), ABS(down));
  for (gint64 i = 1; i <= steps; i++) {
    FgCell at = {from.column + (int)(across * i / steps), from.row + (int)(down * i / steps)};
    paint_range(stroke, fg_brush_footprint(&stroke->brush, at));
  }
}

/* The tiles of one terrain count as one. */
static gboolean is_alike(const FgStroke *stroke, FgTileId a, FgTileId b) {
  const FgTerrain *terrain = a == b ? NULL : fg_terrains_find(stroke->terrains, a);
  return a == b || (terrain && terrain == fg_terrains_find(stroke->terrains, b));
}

/* Run by run, so that most cells are mended three times and not nine. */
static void mend_filled(FgStroke *stroke, FgCellRange area, const guint8 *filled) {
  for (int y = 0; y < area.rows; y++, filled += area.columns)
    for (int x = 0, start = 0; x <= area.columns; x++) {
      if (x < area.columns && filled[x])
        continue;
      if (x > start)
        mend_range(stroke,
                   fg_cell_range_grow((FgCellRange){area.column + start, area.row + y, x - start, 1}));
      start = x + 1;
    }
}

static void fill(FgStroke *stroke) {
  FgCellRange bounds = stroke->bounds;
  static const FgCell steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
  FgCell start = stroke->start;
  FgCellRange area = fg_cell_range(
      within_reach(stroke, (FgCell){MIN(bounds.column, start.column), MIN(bounds.row, start.row)}),
      within_reach(stroke, (FgCell){MAX(bounds.column + bounds.columns - 1, start.column),
                                    MAX(bounds.row + bounds.rows - 1, start.row)}));
  FgTileId replaced = fg_tile_map_get(stroke->map, start.column, start.row);
  g_autofree guint8 *seen = g_malloc0_n(area.columns, area.rows);
  g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(FgCell));
  g_array_append_val(waiting, start);
  while (waiting->len) {
    FgCell cell = g_array_index(waiting, FgCell, waiting->len - 1);
    int x = cell.column - area.column, y = cell.row - area.row;
    g_array_set_size(waiting, waiting->len - 1);
    if (x < 0 || y < 0 || x >= area.columns || y >= area.rows || seen[y * area.columns + x] ||
        !is_alike(stroke, fg_tile_map_get(stroke->map, cell.column, cell.row), replaced))
      continue;
    seen[y * area.columns + x] = TRUE;
    paint(stroke, cell);
    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++)
      g_array_append_vals(waiting, &(FgCell){cell.column + steps[i].column, cell.row + steps[i].row}, 1);
  }
  mend_filled(stroke, area, seen);
}

FgStroke *fg_stroke_begin(FgTileMap *map, const FgBrush *brush, const FgTileset *tileset, FgCell at,
                          FgCellRange bounds, gboolean erases) {
  FgStroke *stroke = g_new(FgStroke, 1);
  erases |= brush->tool == FG_PAINT_ERASER;
  gboolean mends = !brush->is_literal && (erases || brush->tiles.columns * brush->tiles.rows == 1);
  *stroke = (FgStroke){map,
                       *brush,
                       at,
                       at,
                       erases,
                       bounds,
                       fg_terrains_new(mends ? tileset : NULL),
                       g_array_new(FALSE, FALSE, sizeof(Covered))};
  if (brush->tool == FG_PAINT_FILL)
    fill(stroke);
  else
    paint_range(stroke, fg_brush_footprint(brush, at));
  return stroke;
}

void fg_stroke_move(FgStroke *stroke, FgCell to) {
  if (stroke->brush.tool == FG_PAINT_RECTANGLE)
    paint_rectangle(stroke, to);
  else if (stroke->brush.tool != FG_PAINT_FILL)
    paint_line(stroke, stroke->last, to);
  stroke->last = to;
}

void fg_stroke_free(FgStroke *stroke) {
  g_clear_pointer(&stroke->map, fg_tile_map_free);
  fg_terrains_free(stroke->terrains);
  g_array_unref(stroke->covered);
  g_free(stroke);
}
