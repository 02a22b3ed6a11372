/* The lines on the canvas that are no part of the game. */
#pragma once

#include "editor/scene/board.h"

#include <gtk/gtk.h>

/* `bounds` is the part of the canvas that the scene covers. */
void fg_draw_grid(GtkSnapshot *snapshot, const FgBoard *board, const graphene_rect_t *bounds);

/* The window's frame, the paths, and the outline and handles of what is selected. */
void fg_draw_guides(GtkSnapshot *snapshot, const FgBoard *board, const graphene_rect_t *canvas);
