/* The properties of one instance of the running game, to read, to change and to plot. */
#pragma once

#include "editor/play/live-game.h"

#include <adwaita.h>

#define FG_TYPE_WATCH_PAGE (fg_watch_page_get_type())
G_DECLARE_FINAL_TYPE(FgWatchPage, fg_watch_page, FG, WATCH_PAGE, AdwBin)

void fg_watch_page_bind(FgWatchPage *self, FgLiveGame *game);
