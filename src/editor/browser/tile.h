/* One scene, actor, group or asset in a list: its thumbnail, its name, the gear that opens its behaviors, and
 * its menu. An actor's row can be dragged onto the canvas. */
#pragma once

#include "editor/document.h"

#include <gtk/gtk.h>

#define FG_TYPE_TILE (fg_tile_get_type())
G_DECLARE_FINAL_TYPE(FgTile, fg_tile, FG, TILE, GtkBox)

/* These give a GtkListBoxRow and a GtkFlowBoxChild that hold a tile. They fit gtk_list_box_bind_model() and
 * gtk_flow_box_bind_model() for a list of id-list.h, with the FgDocument as the data. */
GtkWidget *fg_tile_create_row(gpointer item, gpointer document);
GtkWidget *fg_tile_create_card(gpointer item, gpointer document);

/* The record that it shows. A drag from an actor's row carries the tile. */
FgId fg_tile_get_id(FgTile *self);
