/* Shows an easel's pixels and marks on the screen. No GTK here. */
#pragma once

#include "editor/picture/easel.h"

/* A frame on a checkerboard, as large as fits. */
void fg_display_fitted(cairo_t *cairo, cairo_surface_t *frame, int width, int height, gboolean is_dark);

/* The current frame, with the onion skin, the grid, the selection, and the origin and shape for their tools.
 */
void fg_display_easel(cairo_t *cairo, FgEasel *easel, FgViewpoint view, gboolean is_dark);
/* Where the tool would act. */
void fg_display_nib(cairo_t *cairo, FgEasel *easel, FgViewpoint view, FgPoint point);
