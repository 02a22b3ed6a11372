/* Pixels in memory for a painter to paint on, with SDL's software renderer. It needs no display. */
#pragma once

#include "paint/painter.h"

typedef struct FgCanvas FgCanvas;

/* NULL if there is not memory enough. */
FgCanvas *fg_canvas_new(int width, int height);
void fg_canvas_free(FgCanvas *canvas);

FgPainter *fg_canvas_painter(FgCanvas *canvas);

/* A copy of what was painted, as opaque CAIRO_FORMAT_ARGB32 with nothing between the rows. */
GBytes *fg_canvas_read(FgCanvas *canvas);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgCanvas, fg_canvas_free)
