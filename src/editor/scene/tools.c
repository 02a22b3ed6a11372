#include "editor/scene/tools.h"

#include "editor/project/lookup.h"
#include "editor/scene/paint-tool.h"
#include "editor/scene/path-tool.h"
#include "editor/scene/stack.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* In the canvas's pixels. */
enum {
  DRAG_THRESHOLD = 4,
  GRIP_REACH = 6,
  PICK_REACH = 4,
  SNAP_REACH = 10,
  ROOM_FOR_HANDLES = 28,
  HANDLE_GAP = 3
};

/* Handles stand a little outside, and a small box has fewer, so that there is always room to grab its middle.
 */
guint fg_handles_of(const FgViewpoint *view, FgExtent box, FgGrip handles[FG_MAX_HANDLES]) {
  gboolean wide = box.width * view->zoom >= ROOM_FOR_HANDLES,
           tall = box.height * view->zoom >= ROOM_FOR_HANDLES;
  guint count = 0;
  for (int down = -1; down <= 1 && box.angle == 0; down++)
    for (int across = -1; across <= 1; across++) {
      gboolean shown = across && down ? wide == tall : (across && wide) || (down && tall);
      if (!shown)
        continue;
      FgPoint at = fg_viewpoint_to_canvas(view, fg_extent_point(box, across, down));
      handles[count++] = (FgGrip){across, down, {at.x + across * HANDLE_GAP, at.y + down * HANDLE_GAP}};
    }
  return count;
}

static gboolean find_handle(const FgBoard *board, FgPoint at, FgGrip *found) {
  const FgInstance *selected = fg_selection_get_instance(board->selection);
  if (!selected)
    return FALSE;
  FgGrip handles[FG_MAX_HANDLES];
  FgExtent box = fg_extent_of_instance(fg_selection_get_project(board->selection), selected);
  for (guint i = fg_handles_of(&board->view, box, handles); i-- > 0;)
    if (hypot(handles[i].at.x - at.x, handles[i].at.y - at.y) <= GRIP_REACH) {
      *found = handles[i];
      return TRUE;
    }
  return FALSE;
}

static FgInstance *find_instance(const FgBoard *board, FgPoint at) {
  const FgScene *scene = fg_selection_get_scene(board->selection);
  if (!scene)
    return NULL;
  return fg_instance_at(fg_selection_get_project(board->selection), scene,
                        fg_viewpoint_to_scene(&board->view, at), PICK_REACH / board->view.zoom);
}

static FgSnap snap_for(const FgBoard *board, FgId ignored, gboolean free) {
  return (FgSnap){fg_selection_get_project(board->selection), fg_selection_get_scene(board->selection),
                  ignored, fmin(SNAP_REACH / board->view.zoom, FG_GRID), board->snaps && !free};
}

/* The view may have been scrolled or zoomed since the drag began. */
static FgPoint carry(const FgDrag *drag, const FgBoard *board, FgPoint point, FgPoint at) {
  FgPoint from = fg_viewpoint_to_scene(&drag->view, drag->start),
          to = fg_viewpoint_to_scene(&board->view, at);
  return (FgPoint){point.x + to.x - from.x, point.y + to.y - from.y};
}

static void update_pan(const FgDrag *drag, FgBoard *board, FgPoint at, gboolean free) {
  board->view.origin =
      (FgPoint){drag->view.origin.x + at.x - drag->start.x, drag->view.origin.y + at.y - drag->start.y};
  board->follows_size = FALSE;
}

static void update_move(const FgDrag *drag, FgBoard *board, FgPoint at, gboolean free) {
  FgSnap snap = snap_for(board, drag->grabbed.instance, free);
  FgExtent box = drag->grabbed.box;
  FgPoint centre = carry(drag, board, (FgPoint){box.x, box.y}, at);
  board->draft = drag->grabbed;
  board->draft.box = fg_snap_move(&snap, (FgExtent){centre.x, centre.y, box.width, box.height, box.angle});
}

static FgInstance *find_drafted(const FgBoard *board) {
  return fg_document_find(fg_selection_get_document(board->selection), board->draft.instance);
}

static void commit_place(const FgBoard *board, FgInstance *instance, gboolean resized) {
  instance->x = board->draft.box.x;
  instance->y = board->draft.box.y;
  fg_document_commit(fg_selection_get_document(board->selection), NULL,
                     resized ? _("Resize %s") : _("Move %s"),
                     fg_display_name(fg_selection_get_project(board->selection), &instance->record));
}

static void commit_move(const FgDrag *drag, FgBoard *board) {
  FgInstance *instance = find_drafted(board);
  if (instance)
    commit_place(board, instance, FALSE);
}

static void update_resize(const FgDrag *drag, FgBoard *board, FgPoint at, gboolean free) {
  FgSnap snap = snap_for(board, drag->grabbed.instance, free);
  int across = drag->handle.across, down = drag->handle.down;
  FgPoint to = carry(drag, board, fg_extent_point(drag->grabbed.box, across, down), at);
  board->draft = drag->grabbed;
  board->draft.box = fg_snap_resize(&snap, drag->grabbed.box, across, down, to);
}

static void commit_resize(const FgDrag *drag, FgBoard *board) {
  FgProject *project = fg_selection_get_project(board->selection);
  FgInstance *instance = find_drafted(board);
  if (!instance)
    return;
  FgExtent before = fg_extent_of_instance(project, instance), box = board->draft.box;
  double scale = fabs(fg_builtin_value(fg_actor_of(project, &instance->record), instance, FG_SCALE));
  if (box.width != before.width && isfinite(box.width / scale))
    fg_properties_set(project, instance->properties, fg_builtins[FG_WIDTH].name, NULL, box.width / scale);
  if (box.height != before.height && isfinite(box.height / scale))
    fg_properties_set(project, instance->properties, fg_builtins[FG_HEIGHT].name, NULL, box.height / scale);
  commit_place(board, instance, TRUE);
}

static void commit_pan(const FgDrag *drag, FgBoard *board) {
  if (drag->selects_on_click && !drag->moved)
    fg_tools_select_at(board, drag->start);
}

static const FgTool pan_tool = {update_pan, commit_pan};
static const FgTool move_tool = {update_move, commit_move};
static const FgTool resize_tool = {update_resize, commit_resize};

gboolean fg_tools_are_drawing(const FgBoard *board) {
  return fg_selection_get_painted_layer(board->selection) || fg_selection_get_path(board->selection) ||
         fg_selection_awaits_path(board->selection);
}

/* A sky is under the pointer everywhere, so a drag moves it only once a click has selected it. */
static gboolean is_unselected_backdrop(const FgBoard *board, const FgInstance *instance) {
  if (!instance || instance == fg_selection_get_instance(board->selection))
    return FALSE;
  const FgScene *scene = fg_selection_get_scene(board->selection);
  FgExtent box = fg_extent_of_instance(fg_selection_get_project(board->selection), instance);
  return fg_extent_fills(box, scene);
}

/* A path comes before a backdrop, but not before the actor that stands on it. */
void fg_tools_select_at(FgBoard *board, FgPoint at) {
  const FgInstance *instance = find_instance(board, at);
  FgId path = !instance || is_unselected_backdrop(board, instance) ? fg_path_tool_find(board, at) : 0;
  fg_selection_select(board->selection, path || !instance ? path : instance->record.id);
}

static void begin_arranging(FgDrag *drag, FgBoard *board, FgPoint at) {
  gboolean resizes = find_handle(board, at, &drag->handle);
  const FgInstance *under = find_instance(board, at);
  gboolean grabs = under && !is_unselected_backdrop(board, under);
  drag->tool = &pan_tool;
  drag->selects_on_click = !resizes && !grabs && (under || fg_path_tool_find(board, at));
  if (drag->selects_on_click)
    return;
  if (!resizes)
    fg_selection_select(board->selection, under ? under->record.id : 0);
  const FgInstance *instance = fg_selection_get_instance(board->selection);
  if (!instance)
    return;
  drag->tool = resizes ? &resize_tool : &move_tool;
  drag->grabbed = (FgDraft){instance->actor, instance->record.id,
                            fg_extent_of_instance(fg_selection_get_project(board->selection), instance)};
}

void fg_drag_begin(FgDrag *drag, FgBoard *board, FgPoint at, FgDragKind kind) {
  fg_drag_cancel(drag, board);
  *drag = (FgDrag){.start = at, .view = board->view};
  if (kind == FG_DRAG_PAN)
    drag->tool = &pan_tool;
  else if (fg_selection_get_painted_layer(board->selection))
    drag->tool = fg_paint_tool_begin(board, at, kind == FG_DRAG_SECONDARY);
  else if (fg_tools_are_drawing(board))
    drag->tool = fg_path_tool_begin(drag, board, kind == FG_DRAG_SECONDARY);
  else if (kind == FG_DRAG_PRIMARY)
    begin_arranging(drag, board, at);
}

void fg_drag_update(FgDrag *drag, FgBoard *board, FgPoint at, gboolean free) {
  drag->moved |= board->stroke || hypot(at.x - drag->start.x, at.y - drag->start.y) >= DRAG_THRESHOLD;
  if (drag->tool && drag->moved && fg_selection_get_scene(board->selection))
    drag->tool->update(drag, board, at, free);
}

void fg_drag_cancel(FgDrag *drag, FgBoard *board) {
  drag->tool = NULL;
  board->draft = (FgDraft){0};
  g_clear_pointer(&board->stroke, fg_stroke_free);
  g_clear_pointer(&board->points, g_array_unref);
}

void fg_drag_end(FgDrag *drag, FgBoard *board) {
  const FgTool *tool = g_steal_pointer(&drag->tool);
  if (tool)
    tool->commit(drag, board);
  fg_drag_cancel(drag, board);
}

const char *fg_tools_cursor(const FgBoard *board, FgPoint at) {
  if (fg_tools_are_drawing(board))
    return fg_path_tool_grabs(board, at) ? "move" : "crosshair";
  FgGrip handle;
  const FgInstance *instance = find_instance(board, at);
  if (!find_handle(board, at, &handle))
    return instance && !is_unselected_backdrop(board, instance) ? "move" : NULL;
  if (handle.across && handle.down)
    return handle.across == handle.down ? "nwse-resize" : "nesw-resize";
  return handle.across ? "ew-resize" : "ns-resize";
}

FgDraft fg_tools_arrival(const FgBoard *board, const FgActor *actor, FgPoint at) {
  FgSnap snap = snap_for(board, 0, FALSE);
  FgPoint centre = fg_viewpoint_to_scene(&board->view, at);
  FgExtent box = fg_extent_of(actor, NULL);
  box.x = centre.x;
  box.y = centre.y;
  return (FgDraft){actor->owner.record.id, 0, fg_snap_move(&snap, box)};
}

void fg_tools_nudge(FgBoard *board, double x, double y) {
  FgInstance *instance = fg_selection_get_instance(board->selection);
  g_autofree char *run = g_strdup_printf("nudge %" G_GINT64_FORMAT, (gint64)instance->record.id);
  instance->x += x;
  instance->y += y;
  fg_document_commit(fg_selection_get_document(board->selection), run, _("Move %s"),
                     fg_display_name(fg_selection_get_project(board->selection), &instance->record));
}
