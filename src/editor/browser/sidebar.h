/* The lists of scenes and actors beside the canvas. */
#pragma once

#include "editor/project/selection.h"

#include <gtk/gtk.h>

#define FG_TYPE_SIDEBAR (fg_sidebar_get_type())
G_DECLARE_FINAL_TYPE(FgSidebar, fg_sidebar, FG, SIDEBAR, GtkBox)

void fg_sidebar_bind(FgSidebar *self, FgSelection *selection);
void fg_sidebar_open_library(FgSidebar *self);
gboolean fg_sidebar_shows_library(FgSidebar *self);

/* The lists, to give them the focus. */
GtkWidget *fg_sidebar_get_scenes(FgSidebar *self);
GtkWidget *fg_sidebar_get_actors(FgSidebar *self);
