/* The layers of the scene on the canvas, from front to back. */
#pragma once

#include "editor/project/selection.h"

#include <gtk/gtk.h>

#define FG_TYPE_LAYER_LIST (fg_layer_list_get_type())
G_DECLARE_FINAL_TYPE(FgLayerList, fg_layer_list, FG, LAYER_LIST, GtkBox)

/* Call it after every change. */
void fg_layer_list_show(FgLayerList *self, FgSelection *selection);
