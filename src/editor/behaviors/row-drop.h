/* Reordering behaviors by dragging: shows where a row would land, and moves it there. */
#pragma once

#include <gtk/gtk.h>

/* `rows` holds the FgBehaviorRow widgets, somewhere inside `scroller`. */
void fg_row_drop_attach(GtkScrolledWindow *scroller, GtkWidget *rows);
