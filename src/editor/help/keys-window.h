/* The list of keyboard shortcuts. GTK's own window for them is deprecated in later versions. */
#pragma once

#include <adwaita.h>

#define FG_TYPE_KEYS_WINDOW (fg_keys_window_get_type())
G_DECLARE_FINAL_TYPE(FgKeysWindow, fg_keys_window, FG, KEYS_WINDOW, AdwWindow)

void fg_keys_window_open(GtkWindow *parent);
