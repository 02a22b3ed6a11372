/* Lines, dots and tags that show on any background, and are bolder in high contrast. */
#pragma once

#include "editor/scene/viewpoint.h"

#include <gtk/gtk.h>

typedef struct {
  GtkSnapshot *snapshot;
  GtkWidget *canvas;
  const FgViewpoint *view;
  graphene_rect_t sight;
  gboolean is_bold;
} FgPen;

FgPen fg_pen_new(GtkSnapshot *snapshot, GtkWidget *canvas, const FgViewpoint *view);
gboolean fg_wants_high_contrast(void);

/* `box` is in the scene's pixels, and `width` in the canvas's. */
void fg_pen_outline(const FgPen *pen, FgExtent box, const GdkRGBA *ink, float width);
void fg_pen_wash(const FgPen *pen, FgExtent box, const GdkRGBA *ink);
/* From one side of the canvas to the other. */
void fg_pen_rule(const FgPen *pen, FgDimension axis, double place, const GdkRGBA *ink);

/* These take points of the canvas. */
void fg_pen_dot(const FgPen *pen, FgPoint at, double radius, const GdkRGBA *ink, gboolean filled);
/* With its top left there, or as near as keeps it in sight. */
void fg_pen_tag(const FgPen *pen, FgPoint at, const char *text, const GdkRGBA *ink);
/* For drawing within `area` of the scene and a little beyond, in the canvas's pixels. NULL if it is out of
 * sight. */
cairo_t *fg_pen_open(const FgPen *pen, FgExtent area);
void fg_pen_stroke(const FgPen *pen, cairo_t *cairo, const GdkRGBA *ink);
