/* The settings of the whole game, and where its file is. */
#pragma once

#include "editor/project/selection.h"

#include <adwaita.h>

#define FG_TYPE_GAME_PAGE (fg_game_page_get_type())
G_DECLARE_FINAL_TYPE(FgGamePage, fg_game_page, FG, GAME_PAGE, AdwBin)

void fg_game_page_bind(FgGamePage *self, FgSelection *selection);
