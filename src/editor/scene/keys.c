#include "editor/scene/keys.h"

#include "editor/project/lookup.h"
#include "editor/scene/arrange.h"
#include "editor/scene/frame-tool.h"
#include "editor/scene/paint-tool.h"
#include "editor/scene/path-points.h"
#include "editor/scene/path-tool.h"
#include "editor/scene/stamp-tool.h"
#include "editor/tiles/tile-drawing.h"

#include <glib/gi18n-lib.h>
#include <math.h>

FgHeld fg_held_from_state(GdkModifierType state) {
  return (FgHeld){(state & GDK_SHIFT_MASK) != 0, (state & GDK_CONTROL_MASK) != 0,
                  (state & GDK_ALT_MASK) != 0};
}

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
  else if (key == GDK_KEY_a)
    brush.is_literal = !brush.is_literal;
  else if (key == GDK_KEY_z)
    fg_brush_turn(&brush, FG_TILE_FLIP_DIAGONAL);
  else
    return FALSE;
  fg_selection_set_brush(board->selection, brush);
  return TRUE;
}

static void dab(FgDrag *drag, FgBoard *board, FgPoint at, guint key) {
  fg_drag_begin(drag, board, at, is_delete(key) ? FG_DRAG_SECONDARY : FG_DRAG_PRIMARY, (FgHeld){0});
  fg_drag_end(drag, board);
}

/* A rectangle takes a press for each of two corners. */
static void press_to_paint(FgDrag *drag, FgBoard *board, guint key) {
  if (drag->tool)
    fg_drag_end(drag, board);
  else if (fg_selection_get_brush(board->selection).tool == FG_PAINT_RECTANGLE)
    fg_drag_begin(drag, board, fg_paint_tool_cursor(board),
                  is_delete(key) ? FG_DRAG_SECONDARY : FG_DRAG_PRIMARY, (FgHeld){0});
  else
    dab(drag, board, fg_paint_tool_cursor(board), key);
}

static gboolean press_for_tiles(FgDrag *drag, FgBoard *board, guint key, FgHeld held, FgPoint middle) {
  enum { LEAP = 4 };
  FgCell step = direction_of(key);
  gboolean paints = key == GDK_KEY_space || is_delete(key);
  if (!paints && !step.column && !step.row)
    return !drag->tool && change_brush(board, gdk_keyval_to_lower(key));
  FgCell from = board->shows_cell ? board->cell : fg_paint_tool_cell(board, middle);
  int length = held.shift ? LEAP : 1;
  board->cell = (FgCell){from.column + step.column * length, from.row + step.row * length};
  board->shows_cell = TRUE;
  if (paints)
    press_to_paint(drag, board, key);
  else if (drag->tool)
    fg_drag_update(drag, board, fg_paint_tool_cursor(board), held);
  return TRUE;
}

static gboolean press_for_stamp(FgDrag *drag, FgBoard *board, guint key, FgHeld held, FgPoint middle) {
  FgCell step = direction_of(key);
  gboolean stamps = key == GDK_KEY_space || is_delete(key);
  if (!stamps && !step.column && !step.row)
    return FALSE;
  if (!board->arriving)
    fg_stamp_tool_aim(board, middle);
  FgPoint length = held.shift ? (FgPoint){FG_GRID / 2.0, FG_GRID / 2.0} : fg_stamp_step(board->arrival);
  board->arrival.x += step.column * length.x;
  board->arrival.y += step.row * length.y;
  if (stamps)
    dab(drag, board, middle, key);
  return TRUE;
}

static gboolean press_for_path(FgBoard *board, guint key, FgHeld held) {
  FgCell step = direction_of(key);
  double length = held.shift ? FG_GRID : 1;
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

static gboolean press_while_drawing(FgDrag *drag, FgBoard *board, guint key, FgHeld held, FgPoint middle) {
  if (held.control || held.alt || (drag->tool && !board->stroke))
    return FALSE;
  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) {
    if (drag->tool)
      fg_drag_end(drag, board);
    else
      fg_selection_select(board->selection, 0);
    return TRUE;
  }
  if (fg_selection_get_stamp(board->selection))
    return press_for_stamp(drag, board, key, held, middle);
  if (fg_selection_get_painted_layer(board->selection))
    return press_for_tiles(drag, board, key, held, middle);
  if (fg_selection_get_path(board->selection))
    return press_for_path(board, key, held);
  if (key == GDK_KEY_space)
    dab(drag, board, middle, key);
  return key == GDK_KEY_space;
}

static FgInstance *find_marked(const FgBoard *board) {
  const FgScene *scene = fg_selection_get_scene(board->selection);
  return scene && board->marked ? fg_records_find(scene->instances, board->marked) : NULL;
}

static int compare_places(gconstpointer left, gconstpointer right) {
  const FgInstance *a = *(FgInstance *const *)left, *b = *(FgInstance *const *)right;
  return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->y > b->y) - (a->y < b->y);
}

/* From left to right, so that the next one is near. NULL if none can be selected. */
static FgInstance *find_neighbour(const FgBoard *board, gboolean next) {
  g_autoptr(GPtrArray) instances = g_ptr_array_new();
  FG_EACH (FgTier, tier, fg_selection_get_stack(board->selection))
    FG_EACH_STANDING (standing, tier)
      if (standing->is_reachable)
        g_ptr_array_add(instances, (gpointer)standing->instance);
  guint count = instances->len, index = 0;
  if (count == 0)
    return NULL;
  g_ptr_array_sort(instances, compare_places);
  const FgInstance *current =
      find_marked(board) ? find_marked(board) : fg_selection_get_instance(board->selection);
  if (!g_ptr_array_find(instances, current, &index))
    index = next ? count - 1 : 0;
  return instances->pdata[(index + (next ? 1 : count - 1)) % count];
}

static void go_to_neighbour(FgBoard *board, gboolean next, FgHeld held) {
  FgInstance *neighbour = find_neighbour(board, next);
  FgId id = neighbour ? neighbour->record.id : 0;
  board->marked = held.control || held.shift ? id : 0;
  if (!id || held.control)
    return;
  if (!held.shift)
    fg_selection_select(board->selection, id);
  else if (!fg_selection_has(board->selection, id))
    fg_selection_toggle(board->selection, neighbour);
}

/* A run of presses on the same instances is one undo step. */
static void nudge(FgBoard *board, FgCell step, FgHeld held) {
  FgExtent to = fg_arrange_frame(board->selection);
  double length = held.shift ? FG_GRID : 1;
  g_autofree char *run =
      g_strdup_printf("nudge %" G_GINT64_FORMAT " %u %d", (gint64)fg_selection_get_id(board->selection),
                      fg_selection_count(board->selection), held.alt);
  if (held.alt) {
    to = fg_extent_resize(
        to, 1, 1,
        (FgPoint){fmax(1, to.width + step.column * length), fmax(1, to.height + step.row * length)});
  } else {
    to.x += step.column * length;
    to.y += step.row * length;
  }
  board->marked = 0;
  fg_arrange_carry(board->selection, to, run);
}

gboolean fg_keys_press(FgDrag *drag, FgBoard *board, guint key, FgHeld held, FgPoint middle) {
  FgCell step = direction_of(key);
  if (fg_tools_are_drawing(board))
    return press_while_drawing(drag, board, key, held, middle);
  if (drag->tool)
    return FALSE;
  if ((key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up) && !held.alt)
    go_to_neighbour(board, key == GDK_KEY_Page_Down, held);
  else if (key == GDK_KEY_space && find_marked(board))
    fg_selection_toggle(board->selection, find_marked(board));
  else if ((step.column || step.row) && !held.control && fg_frame_tool_is_free(board))
    nudge(board, step, held);
  else
    return FALSE;
  return TRUE;
}

static gboolean locate_point(const FgBoard *board, FgExtent *box) {
  const FgPath *path = fg_selection_get_path(board->selection);
  g_autoptr(GArray) points = path ? fg_path_read(path) : NULL;
  if (!points || !points->len)
    return FALSE;
  FgPoint point = g_array_index(points, FgPoint, MIN(board->point, points->len - 1));
  *box = fg_extent_between(point, point);
  return TRUE;
}

gboolean fg_keys_locate(const FgBoard *board, FgExtent *box) {
  if (fg_selection_get_stamp(board->selection) && board->arriving)
    *box = board->arrival;
  else if (fg_selection_get_painted_layer(board->selection) && board->shows_cell)
    *box = fg_lattice_extent(fg_paint_tool_lattice(board), fg_cell_range(board->cell, board->cell));
  else if (find_marked(board))
    *box = fg_extent_of_instance(fg_selection_get_project(board->selection), find_marked(board));
  else if (fg_selection_count(board->selection))
    *box = fg_arrange_frame(board->selection);
  else
    return locate_point(board, box);
  return TRUE;
}

static char *describe_cell(const FgBoard *board, const FgLayer *layer) {
  const FgTileMap *map =
      board->stroke ? board->stroke->map
                    : fg_tiles_get_map(fg_art_of(fg_selection_get_document(board->selection)), layer);
  FgTileId tile = map ? fg_tile_map_get(map, board->cell.column, board->cell.row) : 0;
  g_autoptr(GString) name = g_string_new(NULL);
  fg_tile_append_name(name, tile & ~FG_TILE_FLIPS);
  if (!tile)
    return g_strdup_printf(_("Column %d, row %d of %s is empty"), board->cell.column + 1, board->cell.row + 1,
                           layer->name);
  return g_strdup_printf(_("Column %d, row %d of %s has the tile %s"), board->cell.column + 1,
                         board->cell.row + 1, layer->name, name->str);
}

char *fg_keys_describe(const FgBoard *board) {
  FgSelection *selection = board->selection;
  const FgLayer *layer = fg_selection_get_painted_layer(selection);
  const FgInstance *marked = find_marked(board);
  FgExtent box;
  if (!fg_keys_locate(board, &box))
    return g_strdup(fg_tools_are_drawing(board)
                        ? _("The arrow keys choose a place, and Space draws there")
                        : _("Nothing is selected. Page Down selects the next instance."));
  if (layer)
    return describe_cell(board, layer);
  /* Translators: a place in the scene. */
  g_autofree char *place = g_strdup_printf(_("X %.0f, Y %.0f"), box.x, box.y);
  if (fg_selection_get_stamp(selection))
    return g_strdup_printf(_("Space stamps %s at %s"), fg_selection_get_stamp(selection)->owner.name, place);
  if (fg_selection_get_path(selection))
    return g_strdup_printf(_("Point %u of %s is at %s"), board->point + 1,
                           fg_selection_get_path(selection)->name, place);
  if (marked)
    return g_strdup_printf(fg_selection_has(selection, marked->record.id)
                               ? _("%s, at %s, is among the %u selected")
                               : _("%s, at %s, is not among the %u selected"),
                           fg_display_name(fg_selection_get_project(selection), &marked->record), place,
                           fg_selection_count(selection));
  g_autofree char *name = fg_arrange_name(selection);
  /* Translators: a name or "3 instances", a place, and a width and height. */
  return g_strdup_printf(_("Selected: %s, at %s, size %.0f by %.0f"), name, place, box.width, box.height);
}
