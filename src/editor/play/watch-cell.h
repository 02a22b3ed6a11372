/* One property of the watched instance: its name, which plots it, and its value, which can be typed over. */
#pragma once

#include "editor/play/live-game.h"

#include <gtk/gtk.h>

#define FG_TYPE_WATCH_CELL (fg_watch_cell_get_type())
G_DECLARE_FINAL_TYPE(FgWatchCell, fg_watch_cell, FG, WATCH_CELL, GtkBox)

GtkWidget *fg_watch_cell_new(FgLiveGame *game, const char *property);
const char *fg_watch_cell_get_property(FgWatchCell *self);
void fg_watch_cell_show(FgWatchCell *self, const FgWatchedValue *value);
