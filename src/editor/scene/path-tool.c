#include "editor/scene/path-tool.h"

#include "editor/project/edits.h"
#include "editor/scene/path-points.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* In the canvas's pixels. */
enum { POINT_REACH = 9, LINE_REACH = 5 };

static int find_point(const FgBoard *board, const GArray *points, FgPoint at) {
  return fg_path_point_at(points, fg_viewpoint_to_scene(&board->view, at), POINT_REACH / board->view.zoom);
}

static int find_line(const FgBoard *board, const GArray *points, gboolean closed, FgPoint at) {
  return fg_path_line_at(points, closed, fg_viewpoint_to_scene(&board->view, at),
                         LINE_REACH / board->view.zoom);
}

FgId fg_path_tool_find(const FgBoard *board, FgPoint at) {
  const FgScene *scene = fg_selection_get_scene(board->selection);
  if (scene)
    FG_EACH (FgPath, path, scene->paths) {
      g_autoptr(GArray) points = fg_path_read(path);
      if (find_point(board, points, at) >= 0 || find_line(board, points, path->closed, at) >= 0)
        return path->record.id;
    }
  return 0;
}

gboolean fg_path_tool_grabs(const FgBoard *board, FgPoint at) {
  const FgPath *path = fg_selection_get_path(board->selection);
  g_autoptr(GArray) points = path ? fg_path_read(path) : NULL;
  return points && find_point(board, points, at) >= 0;
}

/* Half a square, so that the middle of a small actor can follow the path along the grid. */
static FgPoint snap(const FgBoard *board, FgPoint at, gboolean free) {
  FgPoint point = fg_viewpoint_to_scene(&board->view, at);
  double step = board->snaps && !free ? FG_GRID / 2.0 : 1;
  return (FgPoint){round(point.x / step) * step + 0.0, round(point.y / step) * step + 0.0};
}

static void update(const FgDrag *drag, FgBoard *board) {
  g_array_index(board->points, FgPoint, board->point) =
      snap(board, drag->at, drag->held.alt || drag->held.control);
}

static void add_path(FgBoard *board, const GArray *points) {
  FgScene *scene = fg_selection_get_scene(board->selection);
  FgPath *path = fg_record_new(fg_selection_get_project(board->selection), FG_RECORD_PATH);
  FgId id = path->record.id;
  g_free(path->name);
  path->name = fg_records_unused_name(scene->paths, _("Path"));
  fg_path_write(path, points);
  g_ptr_array_add(scene->paths, path);
  fg_document_commit(fg_selection_get_document(board->selection), NULL, _("Add %s"), path->name);
  fg_selection_select(board->selection, id);
}

static void commit(const FgDrag *drag, FgBoard *board) {
  FgDocument *document = fg_selection_get_document(board->selection);
  FgPath *path = fg_selection_get_path(board->selection);
  g_autoptr(GArray) points = g_steal_pointer(&board->points);
  if (!path) {
    if (fg_selection_awaits_path(board->selection))
      add_path(board, points);
  } else if (drag->adds_point || drag->moved) {
    fg_path_write(path, points);
    fg_document_commit(document, NULL, drag->adds_point ? _("Add a point to %s") : _("Move a point of %s"),
                       path->name);
  } else if (board->point == 0 && points->len > 2 && !path->closed) {
    path->closed = TRUE;
    fg_document_commit(document, NULL, _("Close %s"), path->name);
  }
}

const FgTool *fg_path_tool_begin(FgDrag *drag, FgBoard *board, gboolean removes) {
  static const FgTool tool = {update, commit};
  const FgPath *path = fg_selection_get_path(board->selection);
  g_autoptr(GArray) points = path ? fg_path_read(path) : g_array_new(FALSE, FALSE, sizeof(FgPoint));
  int point = find_point(board, points, drag->start);
  int line = find_line(board, points, path && path->closed, drag->start);
  drag->adds_point = point < 0;
  if (removes && drag->adds_point)
    return NULL;
  board->point = drag->adds_point ? MIN((guint)line, points->len) : (guint)point;
  if (removes) {
    fg_path_tool_remove(board);
    return NULL;
  }
  FgPoint added = snap(board, drag->start, FALSE);
  if (drag->adds_point)
    g_array_insert_val(points, board->point, added);
  board->points = g_steal_pointer(&points);
  return &tool;
}

/* Never empty, and the board's point is one of them. */
static GArray *read_selected(FgBoard *board) {
  GArray *points = fg_path_read(fg_selection_get_path(board->selection));
  if (!points->len)
    g_array_append_vals(points, &(FgPoint){0, 0}, 1);
  board->point = MIN(board->point, points->len - 1);
  return points;
}

void fg_path_tool_remove(FgBoard *board) {
  FgDocument *document = fg_selection_get_document(board->selection);
  FgPath *path = fg_selection_get_path(board->selection);
  g_autoptr(GArray) points = read_selected(board);
  if (points->len == 1) {
    fg_edit_delete(document, path->record.id);
    return;
  }
  fg_path_write(path, g_array_remove_index(points, board->point));
  board->point -= board->point > 0;
  fg_document_commit(document, NULL, _("Remove a point from %s"), path->name);
}

void fg_path_tool_nudge(FgBoard *board, double x, double y) {
  FgPath *path = fg_selection_get_path(board->selection);
  g_autoptr(GArray) points = read_selected(board);
  g_autofree char *run =
      g_strdup_printf("nudge %" G_GINT64_FORMAT " %u", (gint64)path->record.id, board->point);
  g_array_index(points, FgPoint, board->point).x += x;
  g_array_index(points, FgPoint, board->point).y += y;
  fg_path_write(path, points);
  fg_document_commit(fg_selection_get_document(board->selection), run, _("Move a point of %s"), path->name);
}

void fg_path_tool_choose_next(FgBoard *board, gboolean forward) {
  g_autoptr(GArray) points = read_selected(board);
  board->point = (board->point + (forward ? 1 : points->len - 1)) % points->len;
}

void fg_path_tool_extend(FgBoard *board) {
  FgPath *path = fg_selection_get_path(board->selection);
  g_autoptr(GArray) points = read_selected(board);
  FgPoint added = g_array_index(points, FgPoint, board->point++);
  added.x += 2 * FG_GRID;
  fg_path_write(path, g_array_insert_val(points, board->point, added));
  fg_document_commit(fg_selection_get_document(board->selection), NULL, _("Add a point to %s"), path->name);
}
