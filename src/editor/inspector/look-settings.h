/* An actor's picture and colour, or a scene's background. */
#pragma once

#include "editor/document.h"

#include <gtk/gtk.h>

#define FG_TYPE_LOOK_SETTINGS (fg_look_settings_get_type())
G_DECLARE_FINAL_TYPE(FgLookSettings, fg_look_settings, FG, LOOK_SETTINGS, GtkBox)

/* Call it after every change. It hides itself for a record of another kind. */
void fg_look_settings_show(FgLookSettings *self, FgDocument *document, FgId id);
