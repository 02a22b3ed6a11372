/* Draws painted tiles. A layer is read and drawn again only when it or the view has changed. */
#pragma once

#include "editor/project/textures.h"
#include "editor/tiles/raster.h"

#include <gtk/gtk.h>

/* Draws into the area from 0, 0 to that size. `map` is drawn in place of the layer's own tiles, unless it is
 * NULL.
 */
void fg_draw_tiles(GtkSnapshot *snapshot, FgArt art, const FgLayer *layer, const FgTileMap *map,
                   const FgViewpoint *view, int width, int height);
