/* What a sprite shows, whatever its place and size, and how cairo draws that. */
#pragma once

#include "engine/draw.h"

#include <cairo.h>

/* It has no padding, so it can be compared as bytes. */
typedef struct {
  cairo_surface_t *picture; /* NULL for a plain figure */
  FgPart part;
  FgColor color; /* of a plain figure */
  uint32_t figure;
  float corners; /* in pixels */
  uint16_t is_crisp, is_transposed;
} FgMotif;

/* Draws it round the origin. A negative side mirrors it. */
void fg_motif_draw(cairo_t *cairo, const FgMotif *motif, double width, double height);

/* How many of its picture's pixels that reads. */
double fg_motif_area(const FgMotif *motif);

void fg_cairo_set_color(cairo_t *cairo, FgColor color);
