#include "editor/picture/display.h"

#include "editor/project/look.h"
#include "editor/project/starting-look.h"
#include "paint/motif.h"

#include <math.h>

enum { CHECK_SIDE = 8, LEAST_GRID_ZOOM = 6, HANDLE_SIDE = 8, CROSS_REACH = 12 };
enum { SHAPE_COLOR = 0x1c71d8ff, ORIGIN_COLOR = 0x2ec27eff };

static cairo_rectangle_t place(FgViewpoint view, double x, double y, double width, double height) {
  FgPoint corner = fg_viewpoint_to_canvas(&view, (FgPoint){x, y});
  return (cairo_rectangle_t){round(corner.x), round(corner.y), round(width * view.zoom),
                             round(height * view.zoom)};
}

static void trace_area(cairo_t *cairo, FgViewpoint view, FgArea area, double outset) {
  cairo_rectangle_t box = place(view, area.x, area.y, area.width, area.height);
  cairo_rectangle(cairo, box.x - outset, box.y - outset, box.width + 2 * outset, box.height + 2 * outset);
}

/* Its squares are smaller than a large pixel, so that a white one stands out. The dark style's is a middle
 * gray, on which black outlines still show. */
static void draw_checkerboard(cairo_t *cairo, FgViewpoint view, FgArea area, gboolean is_dark) {
  double side =
      view.zoom >= 2 * CHECK_SIDE ? view.zoom / 2 : view.zoom * fmax(1, round(CHECK_SIDE / view.zoom));
  g_autoptr(cairo_surface_t) checks = fg_pixels_new(2, 2);
  for (int i = 0; i < 4; i++) {
    FgColor shades[] = {is_dark ? 0x74747aff : 0xffffffff, is_dark ? 0x6a6a70ff : 0xececeeff};
    fg_pixels_rectangle(checks, (FgNib){shades[i == 1 || i == 2], .is_filled = TRUE},
                        (FgArea){i % 2, i / 2, 1, 1});
  }
  cairo_save(cairo);
  trace_area(cairo, view, area, 0);
  cairo_translate(cairo, view.origin.x, view.origin.y);
  cairo_scale(cairo, side, side);
  cairo_set_source_surface(cairo, checks, 0, 0);
  cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_REPEAT);
  cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
  cairo_fill(cairo);
  cairo_restore(cairo);
}

static void draw_pixels(cairo_t *cairo, FgViewpoint view, cairo_surface_t *pixels, double opacity) {
  cairo_save(cairo);
  cairo_translate(cairo, view.origin.x, view.origin.y);
  cairo_scale(cairo, view.zoom, view.zoom);
  cairo_set_source_surface(cairo, pixels, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cairo),
                           view.zoom < 1 ? CAIRO_FILTER_BILINEAR : CAIRO_FILTER_NEAREST);
  cairo_paint_with_alpha(cairo, opacity);
  cairo_restore(cairo);
}

void fg_display_fitted(cairo_t *cairo, cairo_surface_t *frame, int width, int height, gboolean is_dark) {
  FgArea area = fg_pixels_area(frame);
  double zoom = fmin((double)width / area.width, (double)height / area.height);
  zoom = zoom >= 2 ? floor(zoom) : zoom;
  FgViewpoint view = {zoom,
                      {round((width - area.width * zoom) / 2), round((height - area.height * zoom) / 2)}};
  draw_checkerboard(cairo, view, area, is_dark);
  draw_pixels(cairo, view, frame, 1);
}

static void draw_grid(cairo_t *cairo, FgViewpoint view, FgArea area) {
  double left, top, right, bottom;
  cairo_clip_extents(cairo, &left, &top, &right, &bottom);
  FgArea seen = fg_area_between(fg_viewpoint_to_scene(&view, (FgPoint){left, top}),
                                fg_viewpoint_to_scene(&view, (FgPoint){right, bottom}));
  cairo_rectangle_t all = place(view, 0, 0, area.width, area.height);
  for (int x = MAX(1, seen.x); x < MIN(area.width, seen.x + seen.width); x++)
    cairo_rectangle(cairo, all.x + x * view.zoom, all.y, 1, all.height);
  for (int y = MAX(1, seen.y); y < MIN(area.height, seen.y + seen.height); y++)
    cairo_rectangle(cairo, all.x, all.y + y * view.zoom, all.width, 1);
  fg_cairo_set_color(cairo, 0x50505824);
  cairo_fill(cairo);
}

/* A white edge keeps a line in sight on any drawing. */
static void stroke_with_edge(cairo_t *cairo, FgColor color, double width) {
  fg_cairo_set_color(cairo, 0xffffffc0);
  cairo_set_line_width(cairo, width + 2);
  cairo_stroke_preserve(cairo);
  fg_cairo_set_color(cairo, color);
  cairo_set_line_width(cairo, width);
  cairo_stroke(cairo);
}

static void draw_selection(cairo_t *cairo, FgViewpoint view, FgArea selection) {
  trace_area(cairo, view, selection, 0);
  cairo_set_line_width(cairo, 2);
  fg_cairo_set_color(cairo, 0xffffffff);
  cairo_stroke_preserve(cairo);
  cairo_set_dash(cairo, (double[]){5}, 1, 0);
  fg_cairo_set_color(cairo, 0x000000ff);
  cairo_stroke(cairo);
  cairo_set_dash(cairo, NULL, 0, 0);
}

static void draw_shape(cairo_t *cairo, FgEasel *easel, FgViewpoint view) {
  FgWearer wearer = fg_easel_get_wearer(easel);
  if (!wearer.actor)
    return;
  FgShapeKind kind = fg_state_get_shape(wearer.actor, wearer.state);
  FgPoint size = easel->shape;
  if (kind == FG_SHAPE_CIRCLE)
    size.x = size.y = fmin(size.x, size.y);
  cairo_rectangle_t box =
      place(view, easel->origin.x - size.x / 2, easel->origin.y - size.y / 2, size.x, size.y);
  fg_look_trace_shape(cairo, kind,
                      GRAPHENE_RECT_INIT((float)box.x, (float)box.y, (float)box.width, (float)box.height));
  fg_cairo_set_color(cairo, SHAPE_COLOR & 0xffffff28);
  cairo_fill_preserve(cairo);
  stroke_with_edge(cairo, SHAPE_COLOR, 2);
  for (int row = 0; easel->tool == FG_ART_SHAPE && row < 3; row++)
    for (int column = 0; column < 3; column++)
      if ((row == 1) != (column == 1) || (row != 1 && kind != FG_SHAPE_CIRCLE))
        cairo_rectangle(cairo, box.x + (box.width * column - HANDLE_SIDE) / 2,
                        box.y + (box.height * row - HANDLE_SIDE) / 2, HANDLE_SIDE, HANDLE_SIDE);
  cairo_fill_preserve(cairo);
  stroke_with_edge(cairo, SHAPE_COLOR, 2);
}

static void draw_origin(cairo_t *cairo, FgViewpoint view, FgPoint origin) {
  cairo_rectangle_t at = place(view, origin.x, origin.y, 0, 0);
  cairo_arc(cairo, at.x, at.y, CROSS_REACH / 2.0, 0, 2 * G_PI);
  cairo_move_to(cairo, at.x - CROSS_REACH, at.y);
  cairo_line_to(cairo, at.x + CROSS_REACH, at.y);
  cairo_move_to(cairo, at.x, at.y - CROSS_REACH);
  cairo_line_to(cairo, at.x, at.y + CROSS_REACH);
  stroke_with_edge(cairo, ORIGIN_COLOR, 2);
}

void fg_display_easel(cairo_t *cairo, FgEasel *easel, FgViewpoint view, gboolean is_dark) {
  FgArea area = fg_pixels_area(fg_easel_get_frame(easel));
  gboolean shows_marks = easel->tool >= FG_ART_ORIGIN;
  trace_area(cairo, view, area, 1);
  fg_cairo_set_color(cairo, 0x00000040);
  cairo_fill(cairo);
  draw_checkerboard(cairo, view, area, is_dark);
  if (easel->shows_onion_skin && easel->frame && !shows_marks)
    draw_pixels(cairo, view, easel->frames->pdata[easel->frame - 1], 0.28);
  draw_pixels(cairo, view, fg_easel_get_frame(easel), 1);
  if (easel->shows_grid && view.zoom >= LEAST_GRID_ZOOM)
    draw_grid(cairo, view, area);
  if (easel->selection.width)
    draw_selection(cairo, view, easel->selection);
  if (shows_marks) {
    draw_shape(cairo, easel, view);
    draw_origin(cairo, view, easel->origin);
  }
}

void fg_display_nib(cairo_t *cairo, FgEasel *easel, FgViewpoint view, FgPoint point) {
  gboolean has_size = easel->tool <= FG_ART_ERASER || easel->tool == FG_ART_LINE;
  int size = has_size ? easel->nib.size : 1, reach = (size - 1) / 2;
  FgPoint centre = fg_viewpoint_to_canvas(&view, point);
  if (has_size && easel->nib.is_smooth)
    cairo_arc(cairo, centre.x, centre.y, size * view.zoom / 2, 0, 2 * G_PI);
  else
    trace_area(cairo, view, (FgArea){(int)floor(point.x) - reach, (int)floor(point.y) - reach, size, size},
               0.5);
  stroke_with_edge(cairo, 0x000000c0, 1);
}
