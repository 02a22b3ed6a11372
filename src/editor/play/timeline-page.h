/* The play so far, marked with its inputs, edits and errors. Dragging along it winds the game back. */
#pragma once

#include "editor/play/live-game.h"

#include <adwaita.h>

#define FG_TYPE_TIMELINE_PAGE (fg_timeline_page_get_type())
G_DECLARE_FINAL_TYPE(FgTimelinePage, fg_timeline_page, FG, TIMELINE_PAGE, AdwBin)

void fg_timeline_page_bind(FgTimelinePage *self, FgLiveGame *game);
