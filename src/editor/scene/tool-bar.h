/* The bar over the canvas while actors are stamped, tiles are painted or a path is drawn. */
#pragma once

#include "editor/project/selection.h"

#include <gtk/gtk.h>

#define FG_TYPE_TOOL_BAR (fg_tool_bar_get_type())
G_DECLARE_FINAL_TYPE(FgToolBar, fg_tool_bar, FG, TOOL_BAR, GtkBox)

void fg_tool_bar_bind(FgToolBar *self, FgSelection *selection);
