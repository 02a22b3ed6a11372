/* The colors to draw with. */
#pragma once

#include "editor/picture/easel.h"

#include <gtk/gtk.h>

/* Fills `grid` with swatches, and has `current` show the easel's color. */
void fg_palette_bind(GtkGrid *grid, GtkDrawingArea *current, FgEasel *easel);
/* Takes the next color, or with -1 the one before. */
void fg_palette_step(FgEasel *easel, int direction);
/* A tool that uses no color gives way to the pencil. */
void fg_palette_choose(FgEasel *easel, FgColor color);
