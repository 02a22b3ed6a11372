/* The lines on the canvas that are no part of the game. They are many small nodes and never one large
 * drawing, so that GTK can tell how little of the canvas a change touches. */
#pragma once

#include "editor/scene/board.h"

#include <gtk/gtk.h>

/* `bounds` is the part of the canvas that the scene covers. */
void fg_draw_grid(GtkSnapshot *snapshot, const FgBoard *board, const graphene_rect_t *bounds);

/* The camera's frame, the guides, the paths, and the outlines and grips of what is selected. */
void fg_draw_overlay(GtkSnapshot *snapshot, const FgBoard *board, GtkWidget *canvas);
