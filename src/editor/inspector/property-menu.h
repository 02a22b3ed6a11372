/* The popover that renames a declared property, says what it holds and whether it is saved, or deletes it. */
#pragma once

#include "editor/document.h"
#include "editor/fields/control.h"
#include "editor/project/settings.h"

#include <gtk/gtk.h>

#define FG_TYPE_PROPERTY_MENU (fg_property_menu_get_type())
G_DECLARE_FINAL_TYPE(FgPropertyMenu, fg_property_menu, FG, PROPERTY_MENU, GtkPopover)

GtkWidget *fg_property_menu_new(FgDocument *document, FgId property);

/* Sets up a field that picks an FgHolding, and reads it. */
void fg_holding_field_show(FgControl *field, FgHolding holding);
FgHolding fg_holding_field_read(FgControl *field);
void fg_holding_field_prepare(FgControl *field);
