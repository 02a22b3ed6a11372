/* What a row and a fold's heading have in common, as items of an FgBehaviorList. */
#pragma once

#include <gtk/gtk.h>

/* Gives the class the actions item.up, item.down, item.select, item.copy, item.cut, item.paste,
 * item.duplicate, item.switch-on, item.switch-off, item.save and item.delete, and their keys but for Delete.
 * Its template, which must be set already, can use the handlers on_up_clicked and on_down_clicked. */
void fg_item_class_install(GtkWidgetClass *widget_class);
/* Lets `line` be dragged, and opens `menu` for a right click on it and for the Menu key. */
void fg_item_set_up(gpointer item, GtkWidget *line, GtkWidget *menu);
