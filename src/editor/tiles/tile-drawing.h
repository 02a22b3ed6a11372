/* Draws painted tiles. A layer is read again only when it has changed, and drawn in patches, of which only
 * those that show something new are drawn again. */
#pragma once

#include "editor/project/textures.h"
#include "editor/tiles/raster.h"

#include <gtk/gtk.h>

/* NULL if the layer's tiles cannot be read. It lasts until the next change. */
const FgTileMap *fg_tiles_get_map(FgArt art, const FgLayer *layer);
/* Takes a map that has just been written to the layer, which then need not be read again. */
void fg_tiles_keep_map(FgArt art, const FgLayer *layer, FgTileMap *map);

/* Draws into the area from 0, 0 to that size. `map` is drawn in place of the layer's own tiles, unless it is
 * NULL. A thumbnail is one patch, so it shows no seams when it is stretched. */
void fg_draw_tiles(GtkSnapshot *snapshot, FgArt art, const FgLayer *layer, const FgTileMap *map,
                   const FgViewpoint *view, int width, int height, gboolean is_thumbnail);
/* The same for a few tiles, of which nothing is kept. */
void fg_draw_loose_tiles(GtkSnapshot *snapshot, FgArt art, const FgLayer *layer, const FgTileMap *map,
                         const FgViewpoint *view, graphene_rect_t area);
