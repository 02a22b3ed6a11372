/* The pictures of tilesets, tiles and image layers. */
#include "import/tiled/tiled.h"

static const char *source_of(JsonObject *holder) {
  JsonObject *image = fg_tree_child(holder, "image");
  return image ? fg_member_text(image, "source") : fg_member_text(holder, "image");
}

/* The color that is to be clear, or 0. */
static FgColor clear_color_of(JsonObject *holder) {
  return fg_tiled_color(fg_tree_child(holder, "image"), "trans",
                        fg_tiled_color(holder, "transparentcolor", 0));
}

gboolean fg_tiled_has_picture(JsonObject *holder) {
  return *source_of(holder);
}

static GdkPixbuf *load_pixels(const char *path, JsonObject *holder, GError **error) {
  g_autoptr(GdkPixbuf) pixels = fg_import_load_pixels(path, error);
  FgColor clear = clear_color_of(holder);
  if (pixels && clear && !fg_pixels_check_copy(path, pixels, error))
    return NULL;
  return pixels && clear
             ? gdk_pixbuf_add_alpha(pixels, TRUE, clear >> 24, clear >> 16 & 0xff, clear >> 8 & 0xff)
             : g_steal_pointer(&pixels);
}

FgAsset *fg_tiled_add_picture(const FgTiledMap *map, const char *from, JsonObject *holder, GError **error) {
  g_autofree char *path = fg_reading_locate(map->reading, from, source_of(holder), error);
  if (!path)
    return NULL;
  g_autofree char *origin = fg_import_origin(path);
  g_autofree char *name = fg_import_stem(path);
  FgAsset *known = fg_reading_find(map->reading, FG_RECORD_ASSET, origin);
  g_autoptr(GdkPixbuf) pixels = known ? NULL : load_pixels(path, holder, error);
  if (!pixels)
    return known;
  if (clear_color_of(holder))
    return fg_reading_add_pixels(map->reading, name, origin, pixels, error);
  g_autoptr(GBytes) data = fg_import_load(path, error);
  return data ? fg_reading_add_file(map->reading, FG_RECORD_ASSET, name, origin, data) : NULL;
}

static GdkPixbuf *load_pixels_of(const FgTiledMap *map, const FgTiledSet *set, JsonObject *holder,
                                 GError **error) {
  g_autofree char *path = fg_reading_locate(map->reading, set->path, source_of(holder), error);
  return path ? load_pixels(path, holder, error) : NULL;
}

gboolean fg_tiled_load_sheet(const FgTiledMap *map, FgTiledSet *set, GError **error) {
  return set->sheet || !fg_tiled_has_picture(set->tree) ||
         (set->sheet = load_pixels_of(map, set, set->tree, error));
}

/* A tile of a collection may be a part of its picture. */
GdkPixbuf *fg_tiled_tile_pixels(const FgTiledMap *map, FgTiledSet *set, guint32 number, GError **error) {
  JsonObject *tile = fg_tiled_tile(set, number);
  if (!fg_tiled_load_sheet(map, set, error))
    return NULL;
  if (!set->sheet && fg_tiled_has_picture(tile)) {
    g_autoptr(GdkPixbuf) whole = load_pixels_of(map, set, tile, error);
    GdkPixbuf *part =
        whole ? fg_reading_new_pixels(map->reading, fg_tree_int(tile, "width", gdk_pixbuf_get_width(whole)),
                                      fg_tree_int(tile, "height", gdk_pixbuf_get_height(whole)), error)
              : NULL;
    if (part)
      fg_pixels_put(whole, part, -fg_tree_int(tile, "x", 0), -fg_tree_int(tile, "y", 0));
    return part;
  }
  FgSheetGrid grid = set->grid;
  guint columns = set->sheet ? fg_sheet_count_cells(grid, grid.width, gdk_pixbuf_get_width(set->sheet)) : 0;
  if (!columns ||
      (int)(number / columns) >= fg_sheet_count_cells(grid, grid.height, gdk_pixbuf_get_height(set->sheet))) {
    fg_fail(error, FG_ERROR_INVALID, _("%s: The tileset “%s” has no picture for its tile %u."),
            map->reading->name, set->name, number);
    return NULL;
  }
  return gdk_pixbuf_new_subpixbuf(
      set->sheet, grid.margin + (int)(number % columns) * (grid.width + grid.spacing),
      grid.margin + (int)(number / columns) * (grid.height + grid.spacing), grid.width, grid.height);
}
