/* The running game with its buttons, and its profile over it. */
#pragma once

#include "editor/play/live-game.h"

#include <gtk/gtk.h>

#define FG_TYPE_PREVIEW (fg_preview_get_type())
G_DECLARE_FINAL_TYPE(FgPreview, fg_preview, FG, PREVIEW, GtkBox)

void fg_preview_bind(FgPreview *self, FgLiveGame *game);

/* Gives the game the keyboard. */
void fg_preview_focus_game(FgPreview *self);
/* Whether the pointer is over the game, and where on its surface. */
gboolean fg_preview_find_pointer(FgPreview *self, double *x, double *y);
