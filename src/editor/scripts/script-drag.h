/* Dragging a script onto what it is to be attached to. */
#pragma once

#include "engine/basics.h"

#include <gtk/gtk.h>

GdkContentProvider *fg_script_drag_new(gpointer from, FgId script);

/* The actor, group or scene at that point of the widget, or 0. */
typedef FgId (*FgOwnerAt)(gpointer widget, double x, double y);

void fg_widget_take_scripts(gpointer widget, FgOwnerAt owner_at);
/* What a script that is dropped at that point of the window would be attached to, or 0. */
FgId fg_script_target_at(GtkWidget *window, double x, double y);
