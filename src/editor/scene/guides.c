#include "editor/scene/guides.h"

#include "editor/scene/tools.h"
#include "editor/widgets.h"

#include <math.h>

enum { CLOSEST_GRID_LINES = 8, HANDLE_RADIUS = 4 };

static const GdkRGBA accent = {0.21F, 0.52F, 0.89F, 1};

/* Black or white, whichever shows on the scene's background. */
static void use_ink(cairo_t *cairo, const FgScene *scene, double alpha) {
  GdkRGBA paper = fg_color_to_rgba(scene->owner.color);
  double ink = 0.3 * paper.red + 0.59 * paper.green + 0.11 * paper.blue > 0.5 ? 0 : 1;
  cairo_set_source_rgba(cairo, ink, ink, ink, alpha);
}

static double first_line(double origin, double step, double from) {
  return origin + ceil((from - origin) / step) * step;
}

void fg_draw_grid(GtkSnapshot *snapshot, const FgBoard *board, const graphene_rect_t *bounds) {
  if (!board->snaps)
    return;
  double step = FG_GRID * board->view.zoom;
  while (step < CLOSEST_GRID_LINES)
    step *= 2;
  cairo_t *cairo = gtk_snapshot_append_cairo(snapshot, bounds);
  double left = first_line(board->view.origin.x, step, bounds->origin.x);
  double top = first_line(board->view.origin.y, step, bounds->origin.y);
  use_ink(cairo, fg_selection_get_scene(board->selection), 0.055);
  for (int i = 0; i * step < bounds->size.width; i++)
    cairo_rectangle(cairo, round(left + i * step), bounds->origin.y, 1, bounds->size.height);
  cairo_fill(cairo);
  for (int i = 0; i * step < bounds->size.height; i++)
    cairo_rectangle(cairo, bounds->origin.x, round(top + i * step), bounds->size.width, 1);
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

static void draw_outline(cairo_t *cairo, const FgViewpoint *view, FgExtent box) {
  trace(cairo, view, box);
  cairo_set_source_rgba(cairo, 1, 1, 1, 0.7);
  cairo_set_line_width(cairo, 4);
  cairo_stroke_preserve(cairo);
  gdk_cairo_set_source_rgba(cairo, &accent);
  cairo_set_line_width(cairo, 2);
  cairo_stroke(cairo);
}

static void draw_handles(cairo_t *cairo, const FgViewpoint *view, FgExtent box) {
  FgGrip handles[FG_MAX_HANDLES];
  guint count = fg_handles_of(view, box, handles);
  for (guint i = 0; i < count; i++) {
    cairo_arc(cairo, round(handles[i].at.x), round(handles[i].at.y), HANDLE_RADIUS, 0, 2 * G_PI);
    cairo_set_source_rgb(cairo, 1, 1, 1);
    cairo_fill_preserve(cairo);
    gdk_cairo_set_source_rgba(cairo, &accent);
    cairo_stroke(cairo);
  }
}

void fg_draw_guides(GtkSnapshot *snapshot, const FgBoard *board, const graphene_rect_t *canvas) {
  const FgInstance *selected = fg_selection_get_instance(board->selection);
  cairo_t *cairo = gtk_snapshot_append_cairo(snapshot, canvas);
  draw_window_frame(cairo, board, fg_selection_get_scene(board->selection));
  if (board->draft.actor) {
    draw_outline(cairo, &board->view, board->draft.box);
  } else if (selected) {
    FgExtent box = fg_extent_of_instance(fg_selection_get_project(board->selection), selected);
    draw_outline(cairo, &board->view, box);
    draw_handles(cairo, &board->view, box);
  }
  cairo_destroy(cairo);
}
