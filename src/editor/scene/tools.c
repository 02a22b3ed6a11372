#include "editor/scene/tools.h"

#include "editor/scene/frame-tool.h"
#include "editor/scene/paint-tool.h"
#include "editor/scene/path-tool.h"
#include "editor/scene/stamp-tool.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* In the canvas's pixels. */
enum { DRAG_THRESHOLD = 4, PICK_REACH = 4, SNAP_REACH = 10 };

const FgStanding *fg_tools_pick(const FgBoard *board, FgPoint at) {
  return fg_stack_pick(fg_selection_get_stack(board->selection), fg_viewpoint_to_scene(&board->view, at),
                       PICK_REACH / board->view.zoom);
}

FgSnap fg_tools_snap(const FgBoard *board, FgHeld held, gboolean ignores_selected) {
  return (FgSnap){board->selection, ignores_selected, fmin(SNAP_REACH / board->view.zoom, FG_GRID),
                  board->snaps && !held.alt};
}

FgExtent fg_tools_arrival(const FgBoard *board, const FgActor *actor, FgPoint at) {
  FgSnap snap = fg_tools_snap(board, (FgHeld){0}, FALSE);
  FgPoint centre = fg_viewpoint_to_scene(&board->view, at);
  FgExtent box = fg_extent_of(actor, NULL);
  box.x = centre.x;
  box.y = centre.y;
  return fg_snap_move(&snap, box);
}

/* The view may have been scrolled or zoomed since the drag began. */
FgPoint fg_drag_carry(const FgDrag *drag, const FgBoard *board, FgPoint point) {
  FgPoint from = fg_viewpoint_to_scene(&drag->view, drag->start),
          to = fg_viewpoint_to_scene(&board->view, drag->at);
  return (FgPoint){point.x + to.x - from.x, point.y + to.y - from.y};
}

gboolean fg_tools_are_drawing(const FgBoard *board) {
  return fg_selection_get_painted_layer(board->selection) || fg_selection_get_path(board->selection) ||
         fg_selection_awaits_path(board->selection) || fg_selection_get_stamp(board->selection);
}

static gboolean is_selected(const FgBoard *board, const FgStanding *standing) {
  return standing && fg_selection_has(board->selection, standing->instance->record.id);
}

/* A sky is under the pointer everywhere, so a drag moves it only once a click has selected it. */
static gboolean can_grab(const FgBoard *board, const FgStanding *standing) {
  return standing && (is_selected(board, standing) ||
                      !fg_extent_fills(standing->box, fg_selection_get_scene(board->selection)));
}

/* An instance comes first, since it is often the very thing that lies on the guide. */
gboolean fg_tools_find_guide(const FgBoard *board, FgPoint at, FgGuide *found) {
  const FgScene *scene = fg_selection_get_scene(board->selection);
  return scene &&
         fg_guides_find(scene, fg_viewpoint_to_scene(&board->view, at), PICK_REACH / board->view.zoom,
                        found) &&
         !can_grab(board, fg_tools_pick(board, at));
}

/* A path comes before a backdrop, but not before the actor that stands on it. */
void fg_tools_select_at(FgBoard *board, FgPoint at) {
  const FgStanding *under = fg_tools_pick(board, at);
  FgId path = can_grab(board, under) ? 0 : fg_path_tool_find(board, at);
  if (!is_selected(board, under))
    fg_selection_select(board->selection, path || !under ? path : under->instance->record.id);
}

static void update_pan(const FgDrag *drag, FgBoard *board) {
  board->view.origin = (FgPoint){drag->view.origin.x + drag->at.x - drag->start.x,
                                 drag->view.origin.y + drag->at.y - drag->start.y};
  board->follows_size = FALSE;
}

static void update_band(const FgDrag *drag, FgBoard *board) {
  board->band = fg_extent_between(fg_viewpoint_to_scene(&drag->view, drag->start),
                                  fg_viewpoint_to_scene(&board->view, drag->at));
  board->shows_band = TRUE;
}

static void commit_band(const FgDrag *drag, FgBoard *board) {
  gboolean adds = drag->held.shift || drag->held.control;
  if (!drag->moved) {
    if (!adds)
      fg_tools_select_at(board, drag->start);
    return;
  }
  g_autoptr(GPtrArray) caught = g_ptr_array_new();
  FG_EACH (FgTier, tier, fg_selection_get_stack(board->selection))
    FG_EACH_STANDING (standing, tier)
      if ((adds && is_selected(board, standing)) || fg_band_catches(board, standing))
        g_ptr_array_add(caught, (gpointer)standing->instance);
  fg_selection_select_instances(board->selection, caught);
}

gboolean fg_band_catches(const FgBoard *board, const FgStanding *standing) {
  return board->shows_band && standing->is_reachable && fg_extent_overlaps(board->band, standing->box) &&
         !fg_extent_fills(standing->box, fg_selection_get_scene(board->selection));
}

static void update_guide(const FgDrag *drag, FgBoard *board) {
  double step = board->snaps && !drag->held.alt ? FG_GRID / 2.0 : 1;
  double place = fg_point_along(fg_viewpoint_to_scene(&board->view, drag->at), board->guide.axis);
  board->guide.place = fg_tidy(round(place / step) * step);
}

/* A guide that is let go outside the scene is thrown away. */
static void commit_guide(const FgDrag *drag, FgBoard *board) {
  FgScene *scene = fg_selection_get_scene(board->selection);
  FgGuide guide = board->guide;
  gboolean stays =
      guide.place >= 0 && guide.place <= (guide.axis == FG_ACROSS ? scene->owner.width : scene->owner.height);
  if (!drag->moved)
    return;
  (stays ? fg_guides_put : fg_guides_remove)(scene, guide);
  fg_document_commit(fg_selection_get_document(board->selection), NULL, "%s",
                     stays ? _("Move a guide") : _("Remove a guide"));
}

static const FgTool pan_tool = {update_pan};
static const FgTool band_tool = {update_band, commit_band};
static const FgTool guide_tool = {update_guide, commit_guide};

static const FgTool *begin_arranging(FgDrag *drag, FgBoard *board) {
  board->marked = 0;
  if (fg_frame_tool_find_grip(board, drag->start, &drag->grip))
    return fg_frame_tool_begin_reshaping(drag, board);
  board->shows_guide = fg_tools_find_guide(board, drag->start, &board->guide);
  if (board->shows_guide)
    return &guide_tool;
  const FgStanding *under = fg_tools_pick(board, drag->start);
  return can_grab(board, under) ? fg_frame_tool_begin_moving(drag, board, (FgInstance *)under->instance)
                                : &band_tool;
}

void fg_drag_begin(FgDrag *drag, FgBoard *board, FgPoint at, FgDragKind kind, FgHeld held) {
  fg_drag_cancel(drag, board);
  *drag = (FgDrag){.start = at, .at = at, .held = held, .view = board->view};
  if (kind == FG_DRAG_PAN || !fg_selection_get_scene(board->selection))
    drag->tool = &pan_tool;
  else if (fg_selection_get_stamp(board->selection))
    drag->tool = fg_stamp_tool_begin(drag, board, kind == FG_DRAG_SECONDARY);
  else if (fg_selection_get_painted_layer(board->selection))
    drag->tool = fg_paint_tool_begin(board, at, kind == FG_DRAG_SECONDARY);
  else if (fg_tools_are_drawing(board))
    drag->tool = fg_path_tool_begin(drag, board, kind == FG_DRAG_SECONDARY);
  else if (kind == FG_DRAG_PRIMARY)
    drag->tool = begin_arranging(drag, board);
}

void fg_drag_update(FgDrag *drag, FgBoard *board, FgPoint at, FgHeld held) {
  drag->at = at;
  drag->held = held;
  drag->moved |= board->stroke || hypot(at.x - drag->start.x, at.y - drag->start.y) >= DRAG_THRESHOLD;
  if (drag->tool && drag->moved && fg_selection_get_scene(board->selection))
    drag->tool->update(drag, board);
}

void fg_drag_cancel(FgDrag *drag, FgBoard *board) {
  drag->tool = NULL;
  board->draft = (FgDraft){0};
  board->shows_band = board->shows_guide = FALSE;
  g_clear_pointer(&board->stamps, g_array_unref);
  g_clear_pointer(&board->stroke, fg_stroke_free);
  g_clear_pointer(&board->points, g_array_unref);
}

void fg_drag_end(FgDrag *drag, FgBoard *board) {
  const FgTool *tool = g_steal_pointer(&drag->tool);
  if (tool && tool->commit)
    tool->commit(drag, board);
  fg_drag_cancel(drag, board);
}

const char *fg_tools_cursor(const FgBoard *board, FgPoint at) {
  FgGrip grip;
  FgGuide guide;
  if (fg_tools_are_drawing(board))
    return fg_path_tool_grabs(board, at) ? "move" : "crosshair";
  if (fg_frame_tool_find_grip(board, at, &grip))
    return fg_frame_tool_cursor(board, grip);
  if (fg_tools_find_guide(board, at, &guide))
    return guide.axis == FG_ACROSS ? "col-resize" : "row-resize";
  return can_grab(board, fg_tools_pick(board, at)) ? "move" : NULL;
}
