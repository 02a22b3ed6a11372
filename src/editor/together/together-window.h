/* Shows the link to a shared game, who may use it, and who has. Sharing goes on when it is closed. */
#pragma once

#include "editor/play/live-game.h"

#include <adwaita.h>

#define FG_TYPE_TOGETHER_WINDOW (fg_together_window_get_type())
G_DECLARE_FINAL_TYPE(FgTogetherWindow, fg_together_window, FG, TOGETHER_WINDOW, AdwWindow)

/* Shares and plays the game of the project window `parent`. If a game is shared already, it only shows that.
 */
void fg_together_window_open(GtkWindow *parent, FgLiveGame *game);
void fg_together_window_close(FgLiveGame *game);
