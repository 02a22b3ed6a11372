/* Lists a project's named versions and backups, shows what going back to one would change, and does that. */
#pragma once

#include "editor/document.h"

#include <adwaita.h>

#define FG_TYPE_VERSIONS_WINDOW (fg_versions_window_get_type())
G_DECLARE_FINAL_TYPE(FgVersionsWindow, fg_versions_window, FG, VERSIONS_WINDOW, AdwWindow)

/* `toasts` are the parent's. */
GtkWindow *fg_versions_window_new(GtkWindow *parent, FgDocument *document, AdwToastOverlay *toasts);
