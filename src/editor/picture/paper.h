/* The easel's current frame, zoomed, for drawing on with the pointer or the keys.
 *
 * Signal "zoomed" () follows a change of the zoom. */
#pragma once

#include "editor/picture/easel.h"

#include <gtk/gtk.h>

#define FG_TYPE_PAPER (fg_paper_get_type())
G_DECLARE_FINAL_TYPE(FgPaper, fg_paper, FG, PAPER, GtkDrawingArea)

void fg_paper_bind(FgPaper *self, FgEasel *easel);
/* A step closer or further, or with 0 to show it all. */
void fg_paper_zoom(FgPaper *self, int direction);
double fg_paper_get_zoom(FgPaper *self);

gboolean fg_style_is_dark(void);
