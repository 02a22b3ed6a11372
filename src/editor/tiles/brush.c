#include "editor/tiles/brush.h"

/* How far a rectangle or a fill goes from where it began, in cells. */
enum { FARTHEST = 1000 };

typedef struct {
  FgCell cell;
  FgTileId tile;
} Covered;

FgCellRange fg_cell_range(FgCell a, FgCell b) {
  return (FgCellRange){MIN(a.column, b.column), MIN(a.row, b.row), ABS(a.column - b.column) + 1,
                       ABS(a.row - b.row) + 1};
}

FgCell fg_cell_clamp(FgCell cell, FgCellRange all) {
  return (FgCell){MAX(all.column, MIN(cell.column, all.column + all.columns - 1)),
                  MAX(all.row, MIN(cell.row, all.row + all.rows - 1))};
}

FgCellRange fg_cell_range_clamp(FgCellRange range, FgCellRange all) {
  FgCell last = {range.column + range.columns - 1, range.row + range.rows - 1};
  return fg_cell_range(fg_cell_clamp((FgCell){range.column, range.row}, all), fg_cell_clamp(last, all));
}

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
    *brush =
        (FgBrush){FG_PAINT_PENCIL, {fg_tile_column(tile), fg_tile_row(tile), 1, 1}, tile & FG_TILE_FLIPS};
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

static void paint_range(FgStroke *stroke, FgCellRange range) {
  for (int row = range.row; row < range.row + range.rows; row++)
    for (int column = range.column; column < range.column + range.columns; column++) {
      Covered covered = {{column, row}, fg_tile_map_get(stroke->map, column, row)};
      if (stroke->brush.tool == FG_PAINT_RECTANGLE)
        g_array_append_val(stroke->covered, covered);
      paint(stroke, covered.cell);
    }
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

static void fill(FgStroke *stroke, FgCellRange bounds) {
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
        fg_tile_map_get(stroke->map, cell.column, cell.row) != replaced)
      continue;
    seen[y * area.columns + x] = TRUE;
    paint(stroke, cell);
    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++)
      g_array_append_vals(waiting, &(FgCell){cell.column + steps[i].column, cell.row + steps[i].row}, 1);
  }
}

FgStroke *fg_stroke_begin(FgTileMap *map, const FgBrush *brush, FgCell at, FgCellRange bounds,
                          gboolean erases) {
  FgStroke *stroke = g_new(FgStroke, 1);
  *stroke = (FgStroke){map,
                       *brush,
                       at,
                       at,
                       erases || brush->tool == FG_PAINT_ERASER,
                       g_array_new(FALSE, FALSE, sizeof(Covered))};
  if (brush->tool == FG_PAINT_FILL)
    fill(stroke, bounds);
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
  fg_tile_map_free(stroke->map);
  g_array_unref(stroke->covered);
  g_free(stroke);
}
