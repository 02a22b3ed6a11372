/* The window that shows the manual. There is one for all projects. */
#pragma once

#include <adwaita.h>

#define FG_TYPE_MANUAL_WINDOW (fg_manual_window_get_type())
G_DECLARE_FINAL_TYPE(FgManualWindow, fg_manual_window, FG, MANUAL_WINDOW, AdwWindow)

/* `link` is a place as manual.h writes them. */
void fg_manual_window_open(const char *link);
