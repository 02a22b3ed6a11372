#include "editor/scene/paint-tool.h"

#include "editor/tiles/tile-drawing.h"

#include <glib/gi18n-lib.h>

FgLattice fg_paint_tool_lattice(const FgBoard *board) {
  const FgLayer *layer = fg_selection_get_painted_layer(board->selection);
  return fg_lattice_of(layer,
                       fg_records_find(fg_selection_get_project(board->selection)->tilesets, layer->tileset));
}

FgCell fg_paint_tool_cell(const FgBoard *board, FgPoint at) {
  return fg_lattice_cell_at(fg_paint_tool_lattice(board), fg_viewpoint_to_scene(&board->view, at));
}

FgPoint fg_paint_tool_cursor(const FgBoard *board) {
  FgExtent box = fg_lattice_extent(fg_paint_tool_lattice(board), fg_cell_range(board->cell, board->cell));
  return fg_viewpoint_to_canvas(&board->view, (FgPoint){box.x, box.y});
}

static void update(const FgDrag *drag, FgBoard *board) {
  if (!fg_selection_get_painted_layer(board->selection))
    return;
  board->cell = fg_paint_tool_cell(board, drag->at);
  fg_stroke_move(board->stroke, board->cell);
}

static void commit(const FgDrag *drag, FgBoard *board) {
  FgLayer *layer = fg_selection_get_painted_layer(board->selection);
  g_autoptr(FgStroke) stroke = g_steal_pointer(&board->stroke);
  if (!layer)
    return;
  fg_tile_map_write(stroke->map, fg_selection_get_project(board->selection), layer);
  fg_tiles_keep_map(fg_art_of(fg_selection_get_document(board->selection)), layer,
                    g_steal_pointer(&stroke->map));
  fg_document_commit(fg_selection_get_document(board->selection), NULL,
                     stroke->erases ? _("Erase on %s") : _("Paint on %s"), layer->name);
}

static FgCellRange scene_cells(const FgBoard *board) {
  const FgOwner *scene = &fg_selection_get_scene(board->selection)->owner;
  FgLattice lattice = fg_paint_tool_lattice(board);
  return fg_cell_range(fg_lattice_cell_at(lattice, (FgPoint){0, 0}),
                       fg_lattice_cell_at(lattice, (FgPoint){scene->width - 0.5, scene->height - 0.5}));
}

const FgTool *fg_paint_tool_begin(FgBoard *board, FgPoint at, gboolean erases) {
  static const FgTool tool = {update, commit};
  const FgLayer *layer = fg_selection_get_painted_layer(board->selection);
  const FgTileMap *map = fg_selection_shows_layer(board->selection, layer) && !layer->locked
                             ? fg_tiles_get_map(fg_art_of(fg_selection_get_document(board->selection)), layer)
                             : NULL;
  FgBrush brush = fg_selection_get_brush(board->selection);
  board->cell = fg_paint_tool_cell(board, at);
  if (!map)
    return NULL;
  if (brush.tool == FG_PAINT_PICKER && !erases) {
    fg_brush_pick(&brush, fg_tile_map_get(map, board->cell.column, board->cell.row));
    fg_selection_set_brush(board->selection, brush);
    return NULL;
  }
  const FgTileset *tileset =
      fg_records_find(fg_selection_get_project(board->selection)->tilesets, layer->tileset);
  board->stroke =
      fg_stroke_begin(fg_tile_map_copy(map), &brush, tileset, board->cell, scene_cells(board), erases);
  return &tool;
}
