/* The scripts that an actor, group, scene or instance has, in the order in which they run. */
#pragma once

#include "editor/document.h"

#include <gtk/gtk.h>

#define FG_TYPE_SCRIPT_LIST (fg_script_list_get_type())
G_DECLARE_FINAL_TYPE(FgScriptList, fg_script_list, FG, SCRIPT_LIST, GtkBox)

/* For the inspector: with each one's exposed properties, and a button to attach another. It hides itself for
 * other records. */
void fg_script_list_show(FgScriptList *self, FgDocument *document, FgId id);
/* For the behavior dialog: with neither, and hidden while there are no scripts. */
void fg_script_list_show_briefly(FgScriptList *self, FgDocument *document, FgId id);
