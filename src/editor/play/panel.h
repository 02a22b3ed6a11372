/* The panel below the canvas: the checker's problems, and the console of the running game. What the author
 * types there goes to the action win.command.
 *
 * Signal "followed" (const FgSpot *spot): the author wants to see a remark's place. */
#pragma once

#include "editor/document.h"
#include "editor/play/log.h"

#include <gtk/gtk.h>

#define FG_TYPE_PANEL (fg_panel_get_type())
G_DECLARE_FINAL_TYPE(FgPanel, fg_panel, FG, PANEL, GtkBox)

void fg_panel_bind(FgPanel *self, FgDocument *document);
FgLog *fg_panel_get_log(FgPanel *self);

/* Brings these FgProblem to the front, until the next change. */
void fg_panel_show_problems(FgPanel *self, const GPtrArray *problems);

/* When a game starts, the console comes to the front, empty. It takes commands until the game stops. */
void fg_panel_game_started(FgPanel *self);
void fg_panel_game_stopped(FgPanel *self);
