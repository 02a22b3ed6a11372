/* How an actor meets others: its body and its solid edges, with a sentence on what each choice means. */
#pragma once

#include "editor/document.h"

#include <gtk/gtk.h>

#define FG_TYPE_BODY_SETTINGS (fg_body_settings_get_type())
G_DECLARE_FINAL_TYPE(FgBodySettings, fg_body_settings, FG, BODY_SETTINGS, GtkBox)

/* Call it after every change. It hides itself for a record that is no actor. */
void fg_body_settings_show(FgBodySettings *self, FgDocument *document, FgId id);
