/* The window in which one script is written. It needs the main window's actions under the prefix "editor",
 * and closes when its script is gone. */
#pragma once

#include "editor/document.h"

#include <adwaita.h>

#define FG_TYPE_SCRIPT_WINDOW (fg_script_window_get_type())
G_DECLARE_FINAL_TYPE(FgScriptWindow, fg_script_window, FG, SCRIPT_WINDOW, AdwWindow)

GtkWidget *fg_script_window_new(FgDocument *document, FgId script);
FgId fg_script_window_get_script(FgScriptWindow *self);
/* Goes to the line of an error, and marks it until the next change. */
void fg_script_window_reveal(FgScriptWindow *self, guint line);
