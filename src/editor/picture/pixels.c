#include "editor/picture/pixels.h"

#include "paint/motif.h"

#include <math.h>

enum { SMOOTH_FILL_TOLERANCE = 24 };

cairo_surface_t *fg_pixels_new(int width, int height) {
  return cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
}

FgArea fg_pixels_area(cairo_surface_t *pixels) {
  return (FgArea){0, 0, cairo_image_surface_get_width(pixels), cairo_image_surface_get_height(pixels)};
}

FgArea fg_area_between(FgPoint a, FgPoint b) {
  int left = (int)floor(fmin(a.x, b.x)), top = (int)floor(fmin(a.y, b.y));
  return (FgArea){left, top, (int)floor(fmax(a.x, b.x)) - left + 1, (int)floor(fmax(a.y, b.y)) - top + 1};
}

gboolean fg_area_holds(FgArea area, FgPoint point) {
  return point.x >= area.x && point.y >= area.y && point.x < area.x + area.width &&
         point.y < area.y + area.height;
}

/* Rows of this format have no padding. */
typedef struct {
  guint32 *at;
  int width, height;
} Grid;

static Grid grid_of(cairo_surface_t *pixels) {
  cairo_surface_flush(pixels);
  return (Grid){(guint32 *)cairo_image_surface_get_data(pixels), cairo_image_surface_get_width(pixels),
                cairo_image_surface_get_height(pixels)};
}

static guint32 *pixel_at(Grid grid, int x, int y) {
  return grid.at + (gsize)y * grid.width + x;
}

static guint32 channel(guint32 value, int index) {
  return value >> 8 * index & 0xff;
}

static guint32 to_pixel(FgColor color) {
  guint32 alpha = channel(color, 0), pixel = alpha << 24;
  for (int i = 0; i < 3; i++)
    pixel |= (channel(color, i + 1) * alpha + 127) / 255 << 8 * i;
  return pixel;
}

FgColor fg_pixels_get(cairo_surface_t *pixels, FgPoint point) {
  if (!fg_area_holds(fg_pixels_area(pixels), point))
    return 0;
  guint32 pixel = *pixel_at(grid_of(pixels), (int)point.x, (int)point.y), alpha = channel(pixel, 3);
  FgColor color = alpha;
  for (int i = 0; alpha && i < 3; i++)
    color |= (channel(pixel, i) * 255 + alpha / 2) / alpha << 8 * (i + 1);
  return color;
}

void fg_pixels_paste(cairo_surface_t *pixels, cairo_surface_t *piece, int x, int y) {
  g_autoptr(cairo_t) cairo = cairo_create(pixels);
  cairo_set_source_surface(cairo, piece, x, y);
  cairo_paint(cairo);
}

cairo_surface_t *fg_pixels_cut(cairo_surface_t *pixels, FgArea area) {
  cairo_surface_t *piece = fg_pixels_new(area.width, area.height);
  fg_pixels_paste(piece, pixels, -area.x, -area.y);
  return piece;
}

cairo_surface_t *fg_pixels_copy(cairo_surface_t *pixels) {
  return fg_pixels_cut(pixels, fg_pixels_area(pixels));
}

gboolean fg_pixels_equal(cairo_surface_t *a, cairo_surface_t *b) {
  Grid first = grid_of(a), second = grid_of(b);
  return first.width == second.width && first.height == second.height &&
         memcmp(first.at, second.at, sizeof(guint32) * first.width * first.height) == 0;
}

void fg_pixels_clear(cairo_surface_t *pixels, FgArea area) {
  fg_pixels_rectangle(pixels, (FgNib){.is_filled = TRUE}, area);
}

void fg_pixels_mirror(cairo_surface_t *pixels, gboolean upside_down) {
  g_autoptr(cairo_surface_t) copy = fg_pixels_copy(pixels);
  Grid from = grid_of(copy), to = grid_of(pixels);
  for (int y = 0; y < to.height; y++)
    for (int x = 0; x < to.width; x++)
      *pixel_at(to, x, y) =
          upside_down ? *pixel_at(from, x, to.height - 1 - y) : *pixel_at(from, to.width - 1 - x, y);
  cairo_surface_mark_dirty(pixels);
}

static cairo_t *dip(cairo_surface_t *pixels, FgNib nib) {
  cairo_t *cairo = cairo_create(pixels);
  fg_cairo_set_color(cairo, nib.color);
  cairo_set_operator(cairo, nib.is_smooth && nib.color ? CAIRO_OPERATOR_OVER : CAIRO_OPERATOR_SOURCE);
  cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_EVEN_ODD);
  return cairo;
}

static FgArea shrink(FgArea area, int by) {
  return (FgArea){area.x + by, area.y + by, area.width - 2 * by, area.height - 2 * by};
}

static gboolean has_hole(FgNib nib, FgArea area) {
  return !nib.is_filled && MIN(area.width, area.height) > 2 * nib.size;
}

/* The radii are a little short, which rounds the corners off a disc of three pixels. */
static gboolean is_in_ellipse(FgArea area, int x, int y) {
  double across = (2.0 * (x - area.x) + 1 - area.width) / (area.width - (area.width > 2 ? 0.3 : 0));
  double down = (2.0 * (y - area.y) + 1 - area.height) / (area.height - (area.height > 2 ? 0.3 : 0));
  return across * across + down * down <= 1;
}

/* The rim is never part of the hole, so an outline has no gap for a fill to leak through. */
static gboolean is_in_hole(FgArea area, int thickness, int x, int y) {
  return (thickness == 1 || is_in_ellipse(shrink(area, thickness), x, y)) && is_in_ellipse(area, x - 1, y) &&
         is_in_ellipse(area, x + 1, y) && is_in_ellipse(area, x, y - 1) && is_in_ellipse(area, x, y + 1);
}

static void set_ellipse(Grid grid, FgNib nib, FgArea area) {
  guint32 pixel = to_pixel(nib.color);
  gboolean is_hollow = has_hole(nib, area);
  for (int y = MAX(0, area.y); y < MIN(grid.height, area.y + area.height); y++)
    for (int x = MAX(0, area.x); x < MIN(grid.width, area.x + area.width); x++)
      if (is_in_ellipse(area, x, y) && !(is_hollow && is_in_hole(area, nib.size, x, y)))
        *pixel_at(grid, x, y) = pixel;
}

static void set_line(Grid grid, FgNib nib, FgPoint from, FgPoint to) {
  double left = floor(from.x), top = floor(from.y), across = floor(to.x) - left, down = floor(to.y) - top;
  int steps = (int)fmax(fabs(across), fabs(down)), reach = (nib.size - 1) / 2;
  for (int i = 0; i <= steps; i++) {
    double part = steps ? (double)i / steps : 0;
    set_ellipse(grid, nib,
                (FgArea){(int)(left + round(across * part)) - reach, (int)(top + round(down * part)) - reach,
                         nib.size, nib.size});
  }
}

void fg_pixels_line(cairo_surface_t *pixels, FgNib nib, const FgPoint *points, guint count) {
  if (!nib.is_smooth) {
    nib.is_filled = TRUE;
    for (guint i = 0; i < count; i++)
      set_line(grid_of(pixels), nib, points[i ? i - 1 : 0], points[i]);
    cairo_surface_mark_dirty(pixels);
    return;
  }
  g_autoptr(cairo_t) cairo = dip(pixels, nib);
  cairo_set_line_width(cairo, nib.size);
  cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
  cairo_move_to(cairo, points[0].x, points[0].y);
  for (guint i = 0; i < count; i++)
    cairo_line_to(cairo, points[i].x, points[i].y);
  cairo_stroke(cairo);
}

static void trace_rectangle(cairo_t *cairo, FgArea area) {
  cairo_rectangle(cairo, area.x, area.y, area.width, area.height);
}

static void trace_ellipse(cairo_t *cairo, FgArea area) {
  cairo_save(cairo);
  cairo_translate(cairo, area.x + area.width / 2.0, area.y + area.height / 2.0);
  cairo_scale(cairo, area.width / 2.0, area.height / 2.0);
  cairo_new_sub_path(cairo);
  cairo_arc(cairo, 0, 0, 1, 0, 2 * G_PI);
  cairo_restore(cairo);
}

static void draw_figure(cairo_surface_t *pixels, FgNib nib, FgArea area, void (*trace)(cairo_t *, FgArea)) {
  g_autoptr(cairo_t) cairo = dip(pixels, nib);
  trace(cairo, area);
  if (has_hole(nib, area))
    trace(cairo, shrink(area, nib.size));
  cairo_fill(cairo);
}

void fg_pixels_rectangle(cairo_surface_t *pixels, FgNib nib, FgArea area) {
  draw_figure(pixels, nib, area, trace_rectangle);
}

void fg_pixels_ellipse(cairo_surface_t *pixels, FgNib nib, FgArea area) {
  if (nib.is_smooth) {
    draw_figure(pixels, nib, area, trace_ellipse);
    return;
  }
  set_ellipse(grid_of(pixels), nib, area);
  cairo_surface_mark_dirty(pixels);
}

static gboolean is_like(guint32 a, guint32 b, int tolerance) {
  for (int i = 0; i < 4; i++)
    if (abs((int)channel(a, i) - (int)channel(b, i)) > tolerance)
      return FALSE;
  return TRUE;
}

static guint32 over(guint32 top, guint32 under) {
  guint32 rest = 255 - channel(top, 3);
  for (int i = 0; i < 4; i++)
    top += channel(under, i) * rest / 255 << 8 * i;
  return top;
}

void fg_pixels_fill(cairo_surface_t *pixels, FgNib nib, FgPoint point) {
  if (!fg_area_holds(fg_pixels_area(pixels), point))
    return;
  Grid grid = grid_of(pixels);
  int first = (int)point.y * grid.width + (int)point.x, count = grid.width * grid.height, waiting = 0;
  guint32 old = grid.at[first], new = to_pixel(nib.color);
  g_autofree guint8 *seen = g_new0(guint8, count);
  g_autofree int *stack = g_new(int, count);
  stack[waiting++] = first;
  seen[first] = TRUE;
  while (waiting) {
    int at = stack[--waiting], x = at % grid.width;
    if (!is_like(grid.at[at], old, nib.is_smooth ? SMOOTH_FILL_TOLERANCE : 0)) {
      if (nib.is_smooth && !old)
        grid.at[at] = over(grid.at[at], new);
      continue;
    }
    grid.at[at] = new;
    const int neighbours[] = {x ? at - 1 : -1, x + 1 < grid.width ? at + 1 : -1, at - grid.width,
                              at + grid.width};
    for (gsize i = 0; i < G_N_ELEMENTS(neighbours); i++) {
      int next = neighbours[i];
      if (next >= 0 && next < count && !seen[next]) {
        seen[next] = TRUE;
        stack[waiting++] = next;
      }
    }
  }
  cairo_surface_mark_dirty(pixels);
}
