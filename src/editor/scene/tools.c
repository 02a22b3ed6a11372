#include "editor/scene/tools.h"

#include "editor/project/lookup.h"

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

struct FgTool {
  void (*update)(const FgDrag *drag, FgBoard *board, FgPoint at, gboolean free);
  void (*commit)(FgDocument *document, FgInstance *instance, FgExtent box);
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

static void commit_move(FgDocument *document, FgInstance *instance, FgExtent box) {
  instance->x = box.x;
  instance->y = box.y;
  fg_document_commit(document, NULL, _("Move %s"),
                     fg_display_name(fg_document_get_project(document), &instance->record));
}

static void update_resize(const FgDrag *drag, FgBoard *board, FgPoint at, gboolean free) {
  FgSnap snap = snap_for(board, drag->grabbed.instance, free);
  int across = drag->handle.across, down = drag->handle.down;
  FgPoint to = carry(drag, board, fg_extent_point(drag->grabbed.box, across, down), at);
  board->draft = drag->grabbed;
  board->draft.box = fg_snap_resize(&snap, drag->grabbed.box, across, down, to);
}

static void commit_resize(FgDocument *document, FgInstance *instance, FgExtent box) {
  FgProject *project = fg_document_get_project(document);
  FgExtent before = fg_extent_of_instance(project, instance);
  if (box.width != before.width)
    fg_properties_set(project, instance->properties, fg_builtins[FG_WIDTH].name, NULL, box.width);
  if (box.height != before.height)
    fg_properties_set(project, instance->properties, fg_builtins[FG_HEIGHT].name, NULL, box.height);
  instance->x = box.x;
  instance->y = box.y;
  fg_document_commit(document, NULL, _("Resize %s"), fg_display_name(project, &instance->record));
}

static const FgTool pan_tool = {update_pan, NULL};
static const FgTool move_tool = {update_move, commit_move};
static const FgTool resize_tool = {update_resize, commit_resize};

void fg_tools_select_at(FgBoard *board, FgPoint at) {
  const FgInstance *instance = find_instance(board, at);
  fg_selection_select(board->selection, instance ? instance->record.id : 0);
}

/* A sky is under the pointer everywhere, so a drag moves it only once a click has selected it. */
static gboolean is_unselected_backdrop(const FgBoard *board, const FgInstance *instance) {
  if (!instance || instance == fg_selection_get_instance(board->selection))
    return FALSE;
  const FgScene *scene = fg_selection_get_scene(board->selection);
  FgExtent box = fg_extent_of_instance(fg_selection_get_project(board->selection), instance);
  return box.width >= scene->owner.width && box.height >= scene->owner.height;
}

void fg_drag_begin(FgDrag *drag, FgBoard *board, FgPoint at, gboolean pans) {
  *drag = (FgDrag){.tool = &pan_tool, .start = at, .view = board->view};
  if (pans)
    return;
  gboolean resizes = find_handle(board, at, &drag->handle);
  drag->selects_on_click = !resizes && is_unselected_backdrop(board, find_instance(board, at));
  if (drag->selects_on_click)
    return;
  if (!resizes)
    fg_tools_select_at(board, at);
  const FgInstance *instance = fg_selection_get_instance(board->selection);
  if (!instance)
    return;
  drag->tool = resizes ? &resize_tool : &move_tool;
  drag->grabbed = (FgDraft){instance->actor, instance->record.id,
                            fg_extent_of_instance(fg_selection_get_project(board->selection), instance)};
}

void fg_drag_update(FgDrag *drag, FgBoard *board, FgPoint at, gboolean free) {
  drag->moved |= hypot(at.x - drag->start.x, at.y - drag->start.y) >= DRAG_THRESHOLD;
  if (drag->tool && drag->moved && fg_selection_get_scene(board->selection))
    drag->tool->update(drag, board, at, free);
}

void fg_drag_cancel(FgDrag *drag, FgBoard *board) {
  drag->tool = NULL;
  board->draft = (FgDraft){0};
}

void fg_drag_end(FgDrag *drag, FgBoard *board) {
  FgDocument *document = fg_selection_get_document(board->selection);
  const FgTool *tool = drag->tool;
  FgDraft draft = board->draft;
  fg_drag_cancel(drag, board);
  FgInstance *instance = fg_document_find(document, draft.instance);
  if (tool && tool->commit && instance)
    tool->commit(document, instance, draft.box);
  else if (tool && drag->selects_on_click && !drag->moved)
    fg_tools_select_at(board, drag->start);
}

const char *fg_tools_cursor(const FgBoard *board, FgPoint at) {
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
