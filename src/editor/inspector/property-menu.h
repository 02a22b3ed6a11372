/* The popover that renames a declared property, switches it between number and text, or deletes it. */
#pragma once

#include "editor/document.h"

#include <gtk/gtk.h>

#define FG_TYPE_PROPERTY_MENU (fg_property_menu_get_type())
G_DECLARE_FINAL_TYPE(FgPropertyMenu, fg_property_menu, FG, PROPERTY_MENU, GtkPopover)

GtkWidget *fg_property_menu_new(FgDocument *document, FgId property);
