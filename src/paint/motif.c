#include "paint/motif.h"

#include "paint/pictures.h"
#include "paint/texture.h"

#include <math.h>

/* cairo's arithmetic overflows on corners that lie very far outside the surface. */
static const double LARGEST_OUTLINE = 4e6;

void fg_cairo_set_color(cairo_t *cairo, FgColor color) {
  SDL_Color parts = fg_sdl_color(color);
  cairo_set_source_rgba(cairo, parts.r / 255.0, parts.g / 255.0, parts.b / 255.0, parts.a / 255.0);
}

/* The outlines go from (0, 0) to (1, 1). */

static void outline_visible_box(cairo_t *cairo) {
  double left, top, right, bottom;
  cairo_clip_extents(cairo, &left, &top, &right, &bottom);
  left = CLAMP(left, 0, 1);
  top = CLAMP(top, 0, 1);
  cairo_rectangle(cairo, left, top, CLAMP(right, 0, 1) - left, CLAMP(bottom, 0, 1) - top);
}

static void outline_round_box(cairo_t *cairo, double width, double height, double radius) {
  radius = fmin(radius, fmin(width, height) / 2);
  cairo_scale(cairo, 1 / width, 1 / height);
  cairo_arc(cairo, width - radius, height - radius, radius, 0, G_PI_2);
  cairo_arc(cairo, radius, height - radius, radius, G_PI_2, G_PI);
  cairo_arc(cairo, radius, radius, radius, G_PI, 3 * G_PI_2);
  cairo_arc(cairo, width - radius, radius, radius, 3 * G_PI_2, 2 * G_PI);
}

static void outline_figure(cairo_t *cairo, const FgMotif *motif, double width, double height) {
  if (fmax(width, height) > LARGEST_OUTLINE || (motif->figure == FG_FIGURE_BOX && motif->corners <= 0)) {
    outline_visible_box(cairo);
  } else if (motif->figure == FG_FIGURE_BOX) {
    outline_round_box(cairo, width, height, motif->corners);
  } else if (motif->figure == FG_FIGURE_ELLIPSE) {
    cairo_arc(cairo, 0.5, 0.5, 0.5, 0, 2 * G_PI);
  } else if (motif->figure == FG_FIGURE_STAR) {
    for (int corner = 0; corner < 10; corner++) {
      double reach = corner % 2 ? 0.25 : 0.5;
      cairo_line_to(cairo, 0.5 + reach * sin(corner * G_PI / 5), 0.5 - reach * cos(corner * G_PI / 5));
    }
  } else {
    cairo_move_to(cairo, motif->figure == FG_FIGURE_SLOPE_LEFT ? 0 : 1, 0);
    cairo_line_to(cairo, 1, 1);
    cairo_line_to(cairo, 0, 1);
  }
}

/* In whole pixels, so that nothing of a neighbouring cell is mixed in. */
static cairo_rectangle_t source_of(const FgMotif *motif) {
  double width = cairo_image_surface_get_width(motif->picture),
         height = cairo_image_surface_get_height(motif->picture);
  FgPart part = motif->part;
  double left = CLAMP(round(part.x * width), 0, width - 1),
         top = CLAMP(round(part.y * height), 0, height - 1);
  return (cairo_rectangle_t){left, top, fmax(round(((double)part.x + part.width) * width) - left, 1),
                             fmax(round(((double)part.y + part.height) * height) - top, 1)};
}

double fg_motif_area(const FgMotif *motif) {
  cairo_rectangle_t source = motif->picture ? source_of(motif) : (cairo_rectangle_t){0};
  return source.width * source.height;
}

static cairo_surface_t *cut_out(cairo_surface_t *picture, cairo_rectangle_t source) {
  if (source.width == cairo_image_surface_get_width(picture) &&
      source.height == cairo_image_surface_get_height(picture))
    return cairo_surface_reference(picture);
  cairo_surface_t *cut =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)source.width, (int)source.height);
  g_autoptr(cairo_t) cairo = cairo_create(cut);
  cairo_set_source_surface(cairo, picture, -source.x, -source.y);
  cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_REPEAT);
  cairo_paint(cairo);
  return cut;
}

static void use_picture(cairo_t *cairo, const FgMotif *motif, double longest_side) {
  cairo_rectangle_t source = source_of(motif);
  g_autoptr(cairo_surface_t) cut = cut_out(motif->picture, source);
  if (motif->is_transposed)
    cairo_transform(cairo, &(cairo_matrix_t){.yx = 1, .xy = 1});
  cairo_scale(cairo, 1 / source.width, 1 / source.height);
  cairo_set_source_surface(cairo, cut, 0, 0);
  /* Edges keep their own colour instead of fading out, so that tiles meet without a line. */
  cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
  if (motif->is_crisp && longest_side >= fmax(source.width, source.height))
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
}

void fg_motif_draw(cairo_t *cairo, const FgMotif *motif, double width, double height) {
  cairo_scale(cairo, width, height);
  cairo_translate(cairo, -0.5, -0.5);
  outline_figure(cairo, motif, fabs(width), fabs(height));
  if (motif->picture)
    use_picture(cairo, motif, fmax(fabs(width), fabs(height)));
  else
    fg_cairo_set_color(cairo, motif->color);
  cairo_fill(cairo);
}
