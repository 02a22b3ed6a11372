/* Chores that the editor's widgets share. */
#pragma once

#include "editor/fields/views.h"

#include <gtk/gtk.h>

/* Shows a sentence under a field and marks the field, or with NULL clears both. */
void fg_widget_show_mistake(gpointer field, GtkLabel *label, const char *message);

/* Activates an action of the window whose parameter is a record's id. */
void fg_widget_activate_for(gpointer widget, const char *action, FgId id);

/* Binds keys, written as for gtk_shortcut_trigger_parse_string(), while the focus is within the widget. */
void fg_widget_class_bind_keys(GtkWidgetClass *class, const char *keys, const char *action);
/* The same, ahead of the keys of everything inside the widget. */
void fg_widget_capture_keys(gpointer widget, const char *keys, const char *action);
/* Binds the keys that delete, duplicate and rename a record, and that open its behaviors and its picture.
 * With 0 they work on what is selected. */
void fg_widget_bind_record_keys(gpointer widget, FgId id);

/* The color of its text. */
GdkRGBA fg_widget_get_color(GtkWidget *widget);
GdkRGBA fg_color_to_rgba(FgColor color);
FgColor fg_color_from_rgba(const GdkRGBA *rgba);

/* Lets files be dropped anywhere on the widget. `dropped` is as for GtkDropTarget::drop, but gets the widget.
 */
void fg_widget_take_files(gpointer widget, GCallback dropped);

GtkWidget *fg_heading_new(const char *text);
/* Small print that wraps. */
GtkWidget *fg_caption_new(const char *text);
