/* Draws actors and scenes as they are before the game starts. */
#pragma once

#include "editor/project/textures.h"
#include "editor/scene/board.h"

#include <gtk/gtk.h>

/* The scene, which there must be, with its grid and as the drag that is going on would leave it. */
void fg_draw_board(GtkSnapshot *snapshot, const FgBoard *board, int width, int height);

/* An actor, instance, scene or picture, fitted into that size. */
GdkPaintable *fg_draw_thumbnail(FgArt art, const FgRecord *record, int width, int height);
