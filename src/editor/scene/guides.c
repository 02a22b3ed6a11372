#include "editor/scene/guides.h"

#include "editor/project/look.h"
#include "editor/project/starting-look.h"
#include "editor/scene/paint-tool.h"
#include "editor/scene/path-points.h"
#include "editor/widgets.h"

#include <math.h>

enum { CLOSEST_GRID_LINES = 8, HANDLE_RADIUS = 4 };

static const GdkRGBA accent = {0.21F, 0.52F, 0.89F, 1}, path_ink = {0.57F, 0.25F, 0.67F, 1};

/* Black or white, whichever shows on the scene's background. */
static void use_ink(cairo_t *cairo, const FgScene *scene, double alpha) {
  GdkRGBA paper = fg_color_to_rgba(scene->owner.color);
  double ink = 0.3 * paper.red + 0.59 * paper.green + 0.11 * paper.blue > 0.5 ? 0 : 1;
  cairo_set_source_rgba(cairo, ink, ink, ink, alpha);
}

static double first_line(double origin, double step, double from) {
  return origin + ceil((from - origin) / step) * step;
}

static double thin_out(double step) {
  while (step < CLOSEST_GRID_LINES)
    step *= 2;
  return step;
}

void fg_draw_grid(GtkSnapshot *snapshot, const FgBoard *board, const graphene_rect_t *bounds) {
  gboolean paints = fg_selection_get_painted_layer(board->selection) != NULL;
  if (!board->snaps && !paints)
    return;
  FgLattice lattice = paints ? fg_paint_tool_lattice(board) : (FgLattice){0, 0, FG_GRID, FG_GRID};
  FgPoint origin = fg_viewpoint_to_canvas(&board->view, (FgPoint){lattice.x, lattice.y});
  double across = thin_out(lattice.width * board->view.zoom),
         down = thin_out(lattice.height * board->view.zoom);
  double left = first_line(origin.x, across, bounds->origin.x),
         top = first_line(origin.y, down, bounds->origin.y);
  cairo_t *cairo = gtk_snapshot_append_cairo(snapshot, bounds);
  use_ink(cairo, fg_selection_get_scene(board->selection), paints ? 0.1 : 0.055);
  for (int i = 0; i * across < bounds->size.width; i++)
    cairo_rectangle(cairo, round(left + i * across), bounds->origin.y, 1, bounds->size.height);
  cairo_fill(cairo);
  for (int i = 0; i * down < bounds->size.height; i++)
    cairo_rectangle(cairo, bounds->origin.x, round(top + i * down), bounds->size.width, 1);
  cairo_fill(cairo);
  cairo_destroy(cairo);
}

static void trace(cairo_t *cairo, const FgViewpoint *view, FgExtent box) {
  static const int corners[][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
  cairo_new_sub_path(cairo);
  for (gsize i = 0; i < G_N_ELEMENTS(corners); i++) {
    FgPoint corner = fg_viewpoint_to_canvas(view, fg_extent_point(box, corners[i][0], corners[i][1]));
    cairo_line_to(cairo, round(corner.x), round(corner.y));
  }
  cairo_close_path(cairo);
}

static void draw_window_frame(cairo_t *cairo, const FgBoard *board, const FgScene *scene) {
  const FgProject *project = fg_selection_get_project(board->selection);
  double width = project->window_width, height = project->window_height;
  if (width == scene->owner.width && height == scene->owner.height)
    return;
  cairo_save(cairo);
  cairo_set_dash(cairo, (const double[]){6, 4}, 2, 0);
  use_ink(cairo, scene, 0.5);
  trace(cairo, &board->view, (FgExtent){width / 2, height / 2, width, height, 0});
  cairo_stroke(cairo);
  cairo_restore(cairo);
}

/* With a pale edge, to show on any background. */
static void stroke(cairo_t *cairo, const GdkRGBA *ink) {
  cairo_set_source_rgba(cairo, 1, 1, 1, 0.7);
  cairo_set_line_width(cairo, 4);
  cairo_stroke_preserve(cairo);
  gdk_cairo_set_source_rgba(cairo, ink);
  cairo_set_line_width(cairo, 2);
  cairo_stroke(cairo);
}

static void draw_outline(cairo_t *cairo, const FgViewpoint *view, FgExtent box) {
  trace(cairo, view, box);
  stroke(cairo, &accent);
}

static void draw_dot(cairo_t *cairo, FgPoint at, double radius, const GdkRGBA *ink, gboolean filled) {
  cairo_arc(cairo, round(at.x), round(at.y), radius, 0, 2 * G_PI);
  gdk_cairo_set_source_rgba(cairo, filled ? ink : &(GdkRGBA){1, 1, 1, 1});
  cairo_fill_preserve(cairo);
  gdk_cairo_set_source_rgba(cairo, ink);
  cairo_stroke(cairo);
}

static void trace_arrow(cairo_t *cairo, FgPoint from, FgPoint to) {
  if (hypot(to.x - from.x, to.y - from.y) < 8 * HANDLE_RADIUS)
    return;
  cairo_save(cairo);
  cairo_translate(cairo, (from.x + to.x) / 2, (from.y + to.y) / 2);
  cairo_rotate(cairo, atan2(to.y - from.y, to.x - from.x));
  cairo_move_to(cairo, -HANDLE_RADIUS, -HANDLE_RADIUS);
  cairo_line_to(cairo, 1, 0);
  cairo_line_to(cairo, -HANDLE_RADIUS, HANDLE_RADIUS);
  cairo_restore(cairo);
}

static void draw_path(cairo_t *cairo, const FgBoard *board, const GArray *points, gboolean closed,
                      gboolean selected) {
  const GdkRGBA *ink = selected ? &accent : &path_ink;
  for (guint i = closed ? 0 : 1; i < points->len; i++) {
    FgPoint from =
        fg_viewpoint_to_canvas(&board->view, g_array_index(points, FgPoint, (i ? i : points->len) - 1));
    FgPoint to = fg_viewpoint_to_canvas(&board->view, g_array_index(points, FgPoint, i));
    cairo_move_to(cairo, from.x, from.y);
    cairo_line_to(cairo, to.x, to.y);
    trace_arrow(cairo, from, to);
  }
  stroke(cairo, ink);
  for (guint i = 0; i < points->len; i++)
    draw_dot(cairo, fg_viewpoint_to_canvas(&board->view, g_array_index(points, FgPoint, i)),
             (selected ? HANDLE_RADIUS : 1) + (i ? 0 : 2), ink,
             !selected || i == MIN(board->point, points->len - 1));
}

static void draw_paths(cairo_t *cairo, const FgBoard *board) {
  const FgPath *selected = fg_selection_get_path(board->selection);
  FG_EACH (FgPath, path, fg_selection_get_scene(board->selection)->paths) {
    g_autoptr(GArray) points =
        path == selected && board->points ? g_array_ref(board->points) : fg_path_read(path);
    draw_path(cairo, board, points, path->closed, path == selected);
  }
}

/* Only a shape that is not simply the box needs showing. */
static void draw_shape(cairo_t *cairo, const FgViewpoint *view, const FgActor *actor, const FgState *state,
                       FgExtent box) {
  FgShapeKind shape = fg_state_get_shape(actor, state);
  double width = state && state->shape_width > 0 ? state->shape_width : actor->shape_width;
  double height = state && state->shape_height > 0 ? state->shape_height : actor->shape_height;
  if (shape == FG_SHAPE_BOX && width <= 0 && height <= 0)
    return;
  FgPoint at = fg_viewpoint_to_canvas(view, (FgPoint){box.x, box.y});
  double x = box.width * view->zoom / 2 * (width > 0 ? width / actor->owner.width : 1);
  double y = box.height * view->zoom / 2 * (height > 0 ? height / actor->owner.height : 1);
  fg_look_trace_shape(
      cairo, shape, GRAPHENE_RECT_INIT((float)(at.x - x), (float)(at.y - y), (float)(2 * x), (float)(2 * y)));
  stroke(cairo, &(GdkRGBA){0.9F, 0.38F, 0, 1});
}

static void draw_brush(cairo_t *cairo, const FgBoard *board) {
  FgBrush brush = fg_selection_get_brush(board->selection);
  FgCellRange cells = board->stroke && brush.tool == FG_PAINT_RECTANGLE
                          ? fg_cell_range(board->stroke->start, board->stroke->last)
                          : fg_brush_footprint(&brush, board->cell);
  draw_outline(cairo, &board->view, fg_lattice_extent(fg_paint_tool_lattice(board), cells));
}

static void draw_handles(cairo_t *cairo, const FgViewpoint *view, FgExtent box) {
  FgGrip handles[FG_MAX_HANDLES];
  guint count = fg_handles_of(view, box, handles);
  for (guint i = 0; i < count; i++)
    draw_dot(cairo, handles[i].at, HANDLE_RADIUS, &accent, FALSE);
}

void fg_draw_guides(GtkSnapshot *snapshot, const FgBoard *board, const graphene_rect_t *canvas) {
  const FgInstance *selected = fg_selection_get_instance(board->selection);
  cairo_t *cairo = gtk_snapshot_append_cairo(snapshot, canvas);
  draw_window_frame(cairo, board, fg_selection_get_scene(board->selection));
  draw_paths(cairo, board);
  if (board->draft.actor) {
    draw_outline(cairo, &board->view, board->draft.box);
  } else if (selected) {
    const FgProject *project = fg_selection_get_project(board->selection);
    const FgActor *actor = fg_records_find(project->actors, selected->actor);
    FgExtent box = fg_extent_of(actor, selected);
    draw_shape(cairo, &board->view, actor, fg_starting_state(project, &selected->record), box);
    draw_outline(cairo, &board->view, box);
    draw_handles(cairo, &board->view, box);
  } else if (board->shows_cell && fg_selection_get_painted_layer(board->selection)) {
    draw_brush(cairo, board);
  }
  cairo_destroy(cairo);
}
