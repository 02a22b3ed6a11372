#include "editor/scene/pen.h"

#include <adwaita.h>
#include <math.h>

enum { SLACK = 8, TAG_PADDING = 5 };

static const GdkRGBA white = {1, 1, 1, 1};

gboolean fg_wants_high_contrast(void) {
  return adw_style_manager_get_high_contrast(adw_style_manager_get_default());
}

FgPen fg_pen_new(GtkSnapshot *snapshot, GtkWidget *canvas, const FgViewpoint *view) {
  return (FgPen){
      snapshot, canvas, view,
      GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(canvas), (float)gtk_widget_get_height(canvas)),
      fg_wants_high_contrast()};
}

static GdkRGBA halo_of(const FgPen *pen) {
  return (GdkRGBA){1, 1, 1, pen->is_bold ? 1 : 0.7F};
}

static GdkRGBA ink_of(const FgPen *pen, const GdkRGBA *ink) {
  return pen->is_bold ? (GdkRGBA){ink->red * 0.55F, ink->green * 0.55F, ink->blue * 0.55F, 1} : *ink;
}

/* Cut off a little beyond the canvas, since a float cannot hold every place in a scene. */
static gboolean find_area(const FgPen *pen, FgExtent box, graphene_rect_t *area) {
  FgExtent upright = fg_extent_bounds(box);
  FgPoint low = fg_viewpoint_to_canvas(pen->view, fg_extent_point(upright, -1, -1));
  FgPoint high = fg_viewpoint_to_canvas(pen->view, fg_extent_point(upright, 1, 1));
  double left = fmax(round(low.x), -SLACK), right = fmin(round(high.x), pen->sight.size.width + SLACK);
  double top = fmax(round(low.y), -SLACK), bottom = fmin(round(high.y), pen->sight.size.height + SLACK);
  *area = GRAPHENE_RECT_INIT((float)left, (float)top, (float)(right - left), (float)(bottom - top));
  return left <= right && top <= bottom;
}

cairo_t *fg_pen_open(const FgPen *pen, FgExtent area) {
  graphene_rect_t bounds;
  if (!find_area(pen, area, &bounds))
    return NULL;
  return gtk_snapshot_append_cairo(pen->snapshot, graphene_rect_inset(&bounds, -SLACK, -SLACK));
}

void fg_pen_stroke(const FgPen *pen, cairo_t *cairo, const GdkRGBA *ink) {
  GdkRGBA halo = halo_of(pen), line = ink_of(pen, ink);
  gdk_cairo_set_source_rgba(cairo, &halo);
  cairo_set_line_width(cairo, pen->is_bold ? 7 : 4);
  cairo_stroke_preserve(cairo);
  gdk_cairo_set_source_rgba(cairo, &line);
  cairo_set_line_width(cairo, pen->is_bold ? 3 : 2);
  cairo_stroke(cairo);
}

static void append_ring(GtkSnapshot *snapshot, graphene_rect_t area, float outset, float width, float radius,
                        GdkRGBA ink) {
  GskRoundedRect outline;
  gsk_rounded_rect_init_from_rect(&outline, graphene_rect_inset(&area, -outset, -outset), radius);
  gtk_snapshot_append_border(snapshot, &outline, (float[]){width, width, width, width},
                             (GdkRGBA[]){ink, ink, ink, ink});
}

void fg_pen_outline(const FgPen *pen, FgExtent box, const GdkRGBA *ink, float width) {
  static const int corners[][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
  graphene_rect_t area;
  if (!find_area(pen, box, &area))
    return;
  if (box.angle == 0) {
    float line = width + (pen->is_bold ? 1.0F : 0), halo = pen->is_bold ? 2 : 1;
    append_ring(pen->snapshot, area, 1 + halo, line + 2 * halo, 0, halo_of(pen));
    append_ring(pen->snapshot, area, 1, line, 0, ink_of(pen, ink));
    return;
  }
  cairo_t *cairo = fg_pen_open(pen, box);
  for (gsize i = 0; i < G_N_ELEMENTS(corners); i++) {
    FgPoint corner = fg_viewpoint_to_canvas(pen->view, fg_extent_point(box, corners[i][0], corners[i][1]));
    cairo_line_to(cairo, corner.x, corner.y);
  }
  cairo_close_path(cairo);
  fg_pen_stroke(pen, cairo, ink);
  cairo_destroy(cairo);
}

void fg_pen_wash(const FgPen *pen, FgExtent box, const GdkRGBA *ink) {
  graphene_rect_t area;
  if (find_area(pen, box, &area))
    gtk_snapshot_append_color(pen->snapshot, &(GdkRGBA){ink->red, ink->green, ink->blue, 0.16F}, &area);
}

void fg_pen_rule(const FgPen *pen, FgDimension axis, double place, const GdkRGBA *ink) {
  float at = (float)round(fg_point_along(fg_viewpoint_to_canvas(pen->view, (FgPoint){place, place}), axis));
  float width = pen->is_bold ? 2 : 1;
  graphene_rect_t line = axis == FG_ACROSS ? GRAPHENE_RECT_INIT(at, 0, width, pen->sight.size.height)
                                           : GRAPHENE_RECT_INIT(0, at, pen->sight.size.width, width);
  graphene_rect_t around;
  GdkRGBA halo = {1, 1, 1, pen->is_bold ? 1 : 0.35F}, color = ink_of(pen, ink);
  graphene_rect_inset_r(&line, -1, -1, &around);
  gtk_snapshot_append_color(pen->snapshot, &halo, &around);
  gtk_snapshot_append_color(pen->snapshot, &color, &line);
}

void fg_pen_dot(const FgPen *pen, FgPoint at, double radius, const GdkRGBA *ink, gboolean filled) {
  graphene_rect_t centre = GRAPHENE_RECT_INIT((float)round(at.x), (float)round(at.y), 0, 0);
  float outer = (float)radius + (pen->is_bold ? 2.0F : 1.0F);
  GdkRGBA color = ink_of(pen, ink);
  if (pen->is_bold)
    append_ring(pen->snapshot, centre, outer + 1, 2, outer + 1, white);
  append_ring(pen->snapshot, centre, outer - 1, outer - 1, outer - 1, filled ? color : white);
  append_ring(pen->snapshot, centre, outer, 2, outer, color);
}

void fg_pen_tag(const FgPen *pen, FgPoint at, const char *text, const GdkRGBA *ink) {
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(pen->canvas, text);
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  int width = 0, height = 0;
  pango_attr_list_insert(attributes, pango_attr_scale_new(PANGO_SCALE_SMALL));
  pango_layout_set_attributes(layout, attributes);
  pango_layout_get_pixel_size(layout, &width, &height);
  graphene_size_t size = {(float)width + 2 * TAG_PADDING, (float)height + 2};
  graphene_point_t corner = {(float)round(fmax(0, fmin(at.x, pen->sight.size.width - size.width))),
                             (float)round(fmax(0, fmin(at.y, pen->sight.size.height - size.height)))};
  GdkRGBA color = ink_of(pen, ink);
  append_ring(pen->snapshot, (graphene_rect_t){corner, size}, 0, size.height / 2, 4, color);
  gtk_snapshot_save(pen->snapshot);
  gtk_snapshot_translate(pen->snapshot, &GRAPHENE_POINT_INIT(corner.x + TAG_PADDING, corner.y + 1));
  gtk_snapshot_append_layout(pen->snapshot, layout, &white);
  gtk_snapshot_restore(pen->snapshot);
}
