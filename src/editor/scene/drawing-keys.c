#include "editor/scene/drawing-keys.h"

#include "editor/scene/paint-tool.h"
#include "editor/scene/path-tool.h"

static FgCell direction_of(guint key) {
  return (FgCell){(key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                  (key == GDK_KEY_Down) - (key == GDK_KEY_Up)};
}

static gboolean is_delete(guint key) {
  return key == GDK_KEY_Delete || key == GDK_KEY_KP_Delete || key == GDK_KEY_BackSpace;
}

static gboolean change_brush(FgBoard *board, guint key) {
  static const guint tools[] = {[FG_PAINT_PENCIL] = GDK_KEY_b,
                                [FG_PAINT_RECTANGLE] = GDK_KEY_r,
                                [FG_PAINT_FILL] = GDK_KEY_f,
                                [FG_PAINT_ERASER] = GDK_KEY_e,
                                [FG_PAINT_PICKER] = GDK_KEY_i};
  FgBrush brush = fg_selection_get_brush(board->selection);
  guint tool = 0;
  while (tool < G_N_ELEMENTS(tools) && tools[tool] != key)
    tool++;
  if (tool < G_N_ELEMENTS(tools))
    brush.tool = tool;
  else if (key == GDK_KEY_x || key == GDK_KEY_y)
    fg_brush_turn(&brush, key == GDK_KEY_x ? FG_TILE_FLIP_X : FG_TILE_FLIP_Y);
  else if (key == GDK_KEY_z)
    fg_brush_turn(&brush, FG_TILE_FLIP_DIAGONAL);
  else
    return FALSE;
  fg_selection_set_brush(board->selection, brush);
  return TRUE;
}

static gboolean press_for_tiles(FgDrag *drag, FgBoard *board, guint key, FgPoint middle) {
  FgCell step = direction_of(key);
  gboolean paints = key == GDK_KEY_space || is_delete(key);
  if (!paints && !step.column && !step.row)
    return change_brush(board, gdk_keyval_to_lower(key));
  FgCell from = board->shows_cell ? board->cell : fg_paint_tool_cell(board, middle);
  board->cell = (FgCell){from.column + step.column, from.row + step.row};
  board->shows_cell = TRUE;
  if (paints) {
    fg_drag_begin(drag, board, fg_paint_tool_cursor(board),
                  is_delete(key) ? FG_DRAG_SECONDARY : FG_DRAG_PRIMARY);
    fg_drag_end(drag, board);
  }
  return TRUE;
}

static gboolean press_for_path(FgBoard *board, guint key, GdkModifierType state) {
  FgCell step = direction_of(key);
  double length = state & GDK_SHIFT_MASK ? FG_GRID : 1;
  if (step.column || step.row)
    fg_path_tool_nudge(board, step.column * length, step.row * length);
  else if (key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up)
    fg_path_tool_choose_next(board, key == GDK_KEY_Page_Down);
  else if (key == GDK_KEY_space)
    fg_path_tool_extend(board);
  else if (is_delete(key))
    fg_path_tool_remove(board);
  else
    return FALSE;
  return TRUE;
}

gboolean fg_drawing_keys_press(FgDrag *drag, FgBoard *board, guint key, GdkModifierType state,
                               FgPoint middle) {
  if (drag->tool || state & (GDK_CONTROL_MASK | GDK_ALT_MASK) || !fg_tools_are_drawing(board))
    return FALSE;
  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) {
    fg_selection_select(board->selection, 0);
    return TRUE;
  }
  if (fg_selection_get_painted_layer(board->selection))
    return press_for_tiles(drag, board, key, middle);
  if (fg_selection_get_path(board->selection))
    return press_for_path(board, key, state);
  if (key == GDK_KEY_space) {
    fg_drag_begin(drag, board, middle, FG_DRAG_PRIMARY);
    fg_drag_end(drag, board);
  }
  return key == GDK_KEY_space;
}
