/* The window of one project. */
#pragma once

#include "editor/document.h"

#include <adwaita.h>

#define FG_TYPE_WINDOW (fg_window_get_type())
G_DECLARE_FINAL_TYPE(FgWindow, fg_window, FG, WINDOW, AdwApplicationWindow)

/* Takes the store. */
FgWindow *fg_window_new(GtkApplication *application, FgStore *store);

/* The window in which that file is open, or NULL. */
FgWindow *fg_window_find(GtkApplication *application, const char *path);

void fg_window_start_guide(FgWindow *self);
/* Says where the project is kept. */
void fg_window_announce_location(FgWindow *self);
