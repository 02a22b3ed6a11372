/* A game's title, author and icon, and what it is a remix of. */
#pragma once

#include "editor/document.h"

#include <gtk/gtk.h>

#define FG_TYPE_GAME_CREDITS (fg_game_credits_get_type())
G_DECLARE_FINAL_TYPE(FgGameCredits, fg_game_credits, FG, GAME_CREDITS, GtkBox)

/* Call it after every change. */
void fg_game_credits_show(FgGameCredits *self, FgDocument *document);
