/* The panel below the canvas: the checker's problems, the running game's console, timeline and watch, and the
 * play-tests. What the author types in the console goes to the action win.command.
 *
 * Signal "followed" (const FgSpot *spot): the author wants to see a remark's place. */
#pragma once

#include "editor/play/live-game.h"
#include "editor/play/test-runner.h"
#include "editor/project/selection.h"

#include <gtk/gtk.h>

#define FG_TYPE_PANEL (fg_panel_get_type())
G_DECLARE_FINAL_TYPE(FgPanel, fg_panel, FG, PANEL, GtkBox)

void fg_panel_bind(FgPanel *self, FgSelection *selection, FgLiveGame *game);
FgTestRunner *fg_panel_get_test_runner(FgPanel *self);
FgLog *fg_panel_get_log(FgPanel *self);

/* Brings these FgProblem to the front, until the next change. */
void fg_panel_show_problems(FgPanel *self, const GPtrArray *problems);

/* "problems", "console", "timeline", "watch" or "tests". */
void fg_panel_show_page(FgPanel *self, const char *name);
