/* The properties of an instance, actor, scene or the game: the usual built-in ones, those that are set, and
 * the author's own. Its + button offers the other built-in ones, and declares new ones. */
#pragma once

#include "editor/document.h"

#include <gtk/gtk.h>

#define FG_TYPE_PROPERTY_LIST (fg_property_list_get_type())
G_DECLARE_FINAL_TYPE(FgPropertyList, fg_property_list, FG, PROPERTY_LIST, GtkBox)

/* Call it after every change. The list hides itself if the record cannot have properties. */
void fg_property_list_show(FgPropertyList *self, FgDocument *document, FgId id);
