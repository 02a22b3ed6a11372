/* The easel's frames as a row of buttons, and as a running animation. */
#pragma once

#include "editor/picture/easel.h"

#include <gtk/gtk.h>

/* Keeps one button in `strip` for each frame. They can be dragged into another order. */
void fg_film_bind_strip(GtkBox *strip, FgEasel *easel);
/* It runs as the easel's wearer shows it. */
void fg_film_bind_preview(GtkDrawingArea *preview, FgEasel *easel);
