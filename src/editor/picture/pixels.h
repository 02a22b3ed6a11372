/* Drawing on cairo's ARGB32 surfaces. Whatever falls outside one is left out. No GTK here. */
#pragma once

#include "editor/scene/viewpoint.h"
#include "paint/pictures.h"

typedef cairo_rectangle_int_t FgArea;

typedef struct {
  FgColor color; /* 0 erases */
  int size;
  gboolean is_smooth; /* or else it sets whole pixels */
  gboolean is_filled; /* for rectangles and ellipses */
} FgNib;

cairo_surface_t *fg_pixels_new(int width, int height);
FgArea fg_pixels_area(cairo_surface_t *pixels);
/* The pixels that hold both points, and all between. */
FgArea fg_area_between(FgPoint a, FgPoint b);
gboolean fg_area_holds(FgArea area, FgPoint point);

cairo_surface_t *fg_pixels_cut(cairo_surface_t *pixels, FgArea area);
cairo_surface_t *fg_pixels_copy(cairo_surface_t *pixels);
gboolean fg_pixels_equal(cairo_surface_t *a, cairo_surface_t *b);
/* 0 outside. */
FgColor fg_pixels_get(cairo_surface_t *pixels, FgPoint point);

void fg_pixels_clear(cairo_surface_t *pixels, FgArea area);
/* Lays `piece` over what is there. */
void fg_pixels_paste(cairo_surface_t *pixels, cairo_surface_t *piece, int x, int y);
void fg_pixels_mirror(cairo_surface_t *pixels, gboolean upside_down);

/* A line through the points, or a dot if there is one. */
void fg_pixels_line(cairo_surface_t *pixels, FgNib nib, const FgPoint *points, guint count);
/* An outline lies inside the area. */
void fg_pixels_rectangle(cairo_surface_t *pixels, FgNib nib, FgArea area);
void fg_pixels_ellipse(cairo_surface_t *pixels, FgNib nib, FgArea area);
/* Spreads over the pixels of one color that share an edge. A smooth nib also takes similar colors, and goes
 * under the soft edges of what it meets. */
void fg_pixels_fill(cairo_surface_t *pixels, FgNib nib, FgPoint point);
