#include "editor/scene/frame-tool.h"

#include "editor/scene/arrange.h"

#include <math.h>

/* In the canvas's pixels. */
enum { GRIP_REACH = 6, ROOM_FOR_GRIPS = 28, GRIP_GAP = 3, TURNING_GAP = 22 };

static FgGrip place_grip(const FgViewpoint *view, FgExtent frame, int across, int down, double gap) {
  FgPoint at = fg_viewpoint_to_canvas(view, fg_extent_point(frame, across, down));
  FgPoint outward = fg_point_turn((FgPoint){across * gap, down * gap}, frame.angle);
  return (FgGrip){across, down, {at.x + outward.x, at.y + outward.y}};
}

/* Grips stand a little outside, and a small box has fewer, so that there is always room to grab its middle.
 */
guint fg_frame_grips(const FgViewpoint *view, FgExtent frame, FgGrip grips[FG_MAX_GRIPS]) {
  gboolean wide = frame.width * view->zoom >= ROOM_FOR_GRIPS,
           tall = frame.height * view->zoom >= ROOM_FOR_GRIPS;
  guint count = 0;
  for (int down = -1; down <= 1; down++)
    for (int across = -1; across <= 1; across++)
      if (across && down ? wide == tall : (across && wide) || (down && tall))
        grips[count++] = place_grip(view, frame, across, down, GRIP_GAP);
  grips[count++] = (FgGrip){0, 0, place_grip(view, frame, 0, -1, TURNING_GAP).at};
  return count;
}

gboolean fg_frame_tool_is_free(const FgBoard *board) {
  if (!fg_selection_count(board->selection))
    return FALSE;
  FG_EACH (FgTier, tier, fg_selection_get_stack(board->selection))
    FG_EACH_STANDING (standing, tier)
      if (!standing->is_reachable && fg_selection_has(board->selection, standing->instance->record.id))
        return FALSE;
  return TRUE;
}

gboolean fg_frame_tool_find_grip(const FgBoard *board, FgPoint at, FgGrip *found) {
  if (!fg_frame_tool_is_free(board))
    return FALSE;
  FgGrip grips[FG_MAX_GRIPS];
  for (guint i = fg_frame_grips(&board->view, fg_arrange_frame(board->selection), grips); i-- > 0;)
    if (hypot(grips[i].at.x - at.x, grips[i].at.y - at.y) <= GRIP_REACH) {
      *found = grips[i];
      return TRUE;
    }
  return FALSE;
}

const char *fg_frame_tool_cursor(const FgBoard *board, FgGrip grip) {
  static const char *const cursors[] = {"ew-resize", "nwse-resize", "ns-resize", "nesw-resize"};
  if (!grip.across && !grip.down)
    return "grab";
  double degrees =
      atan2(grip.down, grip.across) * 180 / G_PI + fmod(fg_arrange_frame(board->selection).angle, 360);
  return cursors[(lround(degrees / 45) % 4 + 4) % 4];
}

static void update_move(const FgDrag *drag, FgBoard *board) {
  FgSnap snap = fg_tools_snap(board, drag->held, !drag->held.control);
  FgExtent from = board->draft.from, to = from;
  FgPoint centre = fg_drag_carry(drag, board, (FgPoint){from.x, from.y});
  gboolean goes_across = fabs(centre.x - from.x) >= fabs(centre.y - from.y);
  to.x = centre.x;
  to.y = centre.y;
  to = fg_snap_move(&snap, to);
  if (drag->held.shift && goes_across)
    to.y = from.y;
  else if (drag->held.shift)
    to.x = from.x;
  board->draft = (FgDraft){drag->held.control ? FG_DRAFT_COPY : FG_DRAFT_MOVE, from, to};
}

static FgExtent keep_proportions(FgExtent from, FgExtent to, FgGrip grip) {
  double scale = fmax(grip.across ? to.width / from.width : 0, grip.down ? to.height / from.height : 0);
  if (!isfinite(scale))
    return to;
  return fg_extent_resize(from, grip.across, grip.down, (FgPoint){from.width * scale, from.height * scale});
}

static void update_resize(const FgDrag *drag, FgBoard *board) {
  FgSnap snap = fg_tools_snap(board, drag->held, TRUE);
  FgGrip grip = drag->grip;
  FgPoint corner = fg_drag_carry(drag, board, fg_extent_point(drag->frame, grip.across, grip.down));
  FgExtent to = fg_snap_resize(&snap, drag->frame, grip.across, grip.down, corner);
  board->draft = (FgDraft){FG_DRAFT_RESIZE, drag->frame,
                           drag->held.shift ? keep_proportions(drag->frame, to, grip) : to};
}

static void update_turn(const FgDrag *drag, FgBoard *board) {
  FgPoint at = fg_viewpoint_to_scene(&board->view, drag->at);
  double step = board->snaps && !drag->held.alt ? FG_TURN_STEP : 1;
  double degrees = atan2(at.x - drag->frame.x, drag->frame.y - at.y) * 180 / G_PI;
  board->draft = (FgDraft){FG_DRAFT_TURN, drag->frame, drag->frame};
  board->draft.to.angle = fmod(round(degrees / step) * step + 360, 360);
}

static void commit_draft(const FgDrag *drag, FgBoard *board) {
  FgDraft draft = board->draft;
  FgPoint offset = {draft.to.x - draft.from.x, draft.to.y - draft.from.y};
  if (!draft.kind || !fg_selection_count(board->selection))
    return;
  if (draft.kind != FG_DRAFT_COPY)
    fg_arrange_carry(board->selection, draft.to, NULL);
  else if (offset.x != 0 || offset.y != 0) /* a copy right on top would go unnoticed */
    fg_arrange_duplicate(board->selection, offset);
}

/* Until the pointer moves, a press on an instance may yet be a click that changes the selection. */
static void update_press(const FgDrag *drag, FgBoard *board) {
  if (!fg_selection_has(board->selection, drag->pressed))
    fg_selection_select(board->selection, drag->pressed);
  if (!board->draft.kind)
    board->draft.from = fg_arrange_frame(board->selection);
  update_move(drag, board);
}

static void commit_press(const FgDrag *drag, FgBoard *board) {
  FgInstance *pressed = fg_records_find(fg_selection_get_scene(board->selection)->instances, drag->pressed);
  if (drag->moved)
    commit_draft(drag, board);
  else if (pressed && (drag->held.shift || drag->held.control))
    fg_selection_toggle(board->selection, pressed);
  else
    fg_selection_select(board->selection, drag->pressed);
}

const FgTool *fg_frame_tool_begin_reshaping(FgDrag *drag, FgBoard *board) {
  static const FgTool resize_tool = {update_resize, commit_draft}, turn_tool = {update_turn, commit_draft};
  drag->frame = fg_arrange_frame(board->selection);
  return drag->grip.across || drag->grip.down ? &resize_tool : &turn_tool;
}

const FgTool *fg_frame_tool_begin_moving(FgDrag *drag, FgBoard *board, FgInstance *pressed) {
  static const FgTool tool = {update_press, commit_press};
  if (!drag->held.shift && !drag->held.control && !fg_selection_has(board->selection, pressed->record.id))
    fg_selection_select(board->selection, pressed->record.id);
  drag->pressed = pressed->record.id;
  return &tool;
}
