/* A tileset's picture, on which a click, a drag or the arrow keys choose tiles. It fills the width of its
 * scrolled window, unless the tiles would then be too small.
 *
 * Signal "picked" () follows the author's choice. */
#pragma once

#include "editor/project/selection.h"

#include <gtk/gtk.h>

#define FG_TYPE_TILE_SHEET (fg_tile_sheet_get_type())
G_DECLARE_FINAL_TYPE(FgTileSheet, fg_tile_sheet, FG, TILE_SHEET, GtkWidget)

/* Call it after every change. With `marks`, each tile shows what is solid in it. */
void fg_tile_sheet_show(FgTileSheet *self, FgDocument *document, FgId tileset, gboolean marks);

int fg_tile_sheet_get_height(FgTileSheet *self, int width);

/* Always within the picture, unless that has no whole tile. */
FgCellRange fg_tile_sheet_get_range(FgTileSheet *self);
void fg_tile_sheet_set_range(FgTileSheet *self, FgCellRange range);

/* Traces the solid part of a tile that fills that box. */
void fg_tile_shape_trace(cairo_t *cairo, FgTileShape shape, double x, double y, double width, double height);
