/* A map becomes a scene, and its groups of layers one flat list. */
#include "import/tiled/tiled.h"
#include "model/names.h"

#include <math.h>

/* Tiled measures an infinite map in blocks of this many cells. */
enum { BLOCK_SIDE = 16 };

static const double FARTHEST = 1e9, MOST_PARALLAX = 100;

static void layer_free(gpointer layer) {
  g_clear_pointer(&((FgTiledLayer *)layer)->cells, g_array_unref);
  g_free(layer);
}

static gboolean is_kind(JsonObject *layer, const char *tag, const char *type) {
  return fg_member(layer, FG_TREE_TAG) ? g_str_equal(fg_member_text(layer, FG_TREE_TAG), tag)
                                       : g_str_equal(fg_member_text(layer, "type"), type);
}

static FgColor multiply(FgColor a, FgColor b) {
  FgColor product = 0;
  for (int shift = 0; shift < 32; shift += 8)
    product |= (a >> shift & 0xff) * (b >> shift & 0xff) / 0xff << shift;
  return product;
}

static void note_what_is_lost(const FgTiledMap *map, const FgTiledLayer *layer) {
  const char *name = fg_member_text(layer->tree, "name"), *mode = fg_member_text(layer->tree, "mode");
  if (layer->tint != G_MAXUINT32 && (layer->cells || fg_tiled_has_picture(layer->tree)))
    fg_reading_note(map->reading, _("The tint of the layer “%s” is not supported."), name);
  if (*mode && !g_str_equal(mode, "normal"))
    fg_reading_note(map->reading, _("The blend mode of the layer “%s” is not supported."), name);
  if (fg_member_element(layer->tree, "properties", fg_tiled_says_solid(layer->tree)))
    fg_reading_note(map->reading,
                    _("The properties of the layer “%s” were left out, since layers have none."), name);
}

static gboolean flatten(FgTiledMap *map, const FgTiledLayer *group, GPtrArray *layers, GError **error) {
  FG_EACH_OBJECT(tree, group->tree, "layers") {
    FgTiledLayer layer = {
        tree,
        group->x + fg_tree_number(tree, "offsetx", 0),
        group->y + fg_tree_number(tree, "offsety", 0),
        CLAMP(group->parallax_x * fg_tree_number(tree, "parallaxx", 1), -MOST_PARALLAX, MOST_PARALLAX),
        CLAMP(group->parallax_y * fg_tree_number(tree, "parallaxy", 1), -MOST_PARALLAX, MOST_PARALLAX),
        group->opacity * CLAMP(fg_tree_number(tree, "opacity", 1), 0, 1),
        group->visible && fg_tree_int(tree, "visible", 1),
        multiply(group->tint, fg_tiled_color(tree, "tintcolor", G_MAXUINT32))};
    if (!fg_reading_advance(map->reading, 0, error) ||
        (is_kind(tree, "layer", "tilelayer") && !(layer.cells = fg_tiled_read_cells(map, tree, error))))
      return FALSE;
    note_what_is_lost(map, &layer);
    if (!is_kind(tree, "group", "group"))
      g_ptr_array_add(layers, g_memdup2(&layer, sizeof layer));
    else if (!flatten(map, &layer, layers, error))
      return FALSE;
  }
  return TRUE;
}

typedef struct {
  int left, top, right, bottom; /* in cells */
} Extent;

static int block_start(int cell) {
  return (int)floor((double)cell / BLOCK_SIDE) * BLOCK_SIDE;
}

static Extent measure(JsonObject *tree, const GPtrArray *layers) {
  Extent whole = {0, 0, MAX(1, fg_tree_int(tree, "width", 1)), MAX(1, fg_tree_int(tree, "height", 1))};
  Extent used = {G_MAXINT, G_MAXINT, G_MININT, G_MININT};
  FG_EACH (FgTiledLayer, layer, layers) {
    for (guint i = 0; layer->cells && i < layer->cells->len; i++) {
      const FgTiledCell *cell = &g_array_index(layer->cells, FgTiledCell, i);
      int left = block_start(cell->column), top = block_start(cell->row);
      used = (Extent){MIN(used.left, left), MIN(used.top, top), MAX(used.right, left + BLOCK_SIDE),
                      MAX(used.bottom, top + BLOCK_SIDE)};
    }
  }
  return fg_tree_int(tree, "infinite", 0) && used.left < used.right ? used : whole;
}

static void find_rotations(const FgTiledMap *map, const GPtrArray *layers) {
  FG_EACH (FgTiledLayer, layer, layers) {
    for (guint i = 0; layer->cells && i < layer->cells->len; i++) {
      guint32 gid = g_array_index(layer->cells, FgTiledCell, i).gid, number = 0;
      FgTiledSet *set =
          gid & FG_TILE_FLIP_DIAGONAL ? fg_tiled_find_set(map, map->ranges, gid, &number, NULL) : NULL;
      if (set)
        set->is_rotated = TRUE;
    }
  }
}

static FgLayer *add_layer(const FgTiledMap *map, const FgTiledLayer *from, const FgTiledSet *set) {
  FgLayer *layer = fg_record_new(map->reading->parcel, FG_RECORD_LAYER);
  g_autofree char *wanted = g_strstrip(g_strdup(fg_member_text(from->tree, "name")));
  g_autofree char *name = fg_index_unused_name(map->reading->index, map->scene->layers,
                                               !*wanted                              ? _("Layer")
                                               : fg_name_equal(wanted, FG_HUD_LAYER) ? _("Map’s HUD")
                                                                                     : wanted);
  g_autofree char *origin =
      g_strdup_printf("layer %d%s%s", fg_tree_int(from->tree, "id", (int)map->scene->layers->len + 1),
                      set ? " " : "", set ? set->name : "");
  JsonObject *offset = set ? fg_tree_child(set->tree, "tileoffset") : NULL;
  fg_set_text(&layer->name, name);
  fg_set_text(&layer->record.imported_from, origin);
  layer->parallax_x = from->parallax_x;
  layer->parallax_y = from->parallax_y;
  layer->opacity = from->opacity;
  layer->visible = from->visible;
  if (!is_kind(from->tree, "objectgroup", "objectgroup")) {
    layer->x = CLAMP(from->x + fg_tree_number(offset, "x", 0), -FARTHEST, FARTHEST);
    layer->y = CLAMP(from->y + fg_tree_number(offset, "y", 0), -FARTHEST, FARTHEST);
  }
  g_ptr_array_add(map->scene->layers, layer);
  return layer;
}

/* A layer has one tileset, so each tileset's tiles get a layer of their own. */
static gboolean paint(const FgTiledMap *map, const FgTiledLayer *from, FgTiledSet *only, Extent extent,
                      GError **error) {
  FgLayer *layer = NULL;
  g_autoptr(FgTileMap) tiles = NULL;
  for (guint i = 0; i < from->cells->len; i++) {
    const FgTiledCell *cell = &g_array_index(from->cells, FgTiledCell, i);
    guint32 number = 0;
    FgTiledSet *set = fg_tiled_find_set(map, map->ranges, cell->gid, &number, error);
    if (set && set != only)
      continue;
    FgTileId tile = set ? fg_tiled_use_tile(map, set, number, cell->gid & FG_TILE_FLIPS, error) : 0;
    if (!tile)
      return FALSE;
    if (!layer)
      tiles = fg_tile_map_read(layer = add_layer(map, from, set), NULL);
    if (!fg_tile_map_set(tiles, cell->column - extent.left, cell->row - extent.top, tile)) {
      fg_tile_map_fail_as_full(error);
      g_prefix_error(error, "%s: ", map->reading->name);
      return FALSE;
    }
  }
  if (!layer)
    return TRUE;
  fg_tile_map_write(tiles, map->reading->parcel, layer);
  layer->tileset = only->tileset->record.id;
  layer->cell_width = map->cell_width;
  layer->cell_height = map->cell_height;
  layer->collides = fg_tiled_marks_solids(only) || fg_tiled_says_solid(from->tree);
  return TRUE;
}

static gboolean add_tiles(const FgTiledMap *map, const FgTiledLayer *from, Extent extent, GError **error) {
  if (!from->cells->len)
    return add_layer(map, from, NULL) != NULL;
  for (guint i = 0; i < MAX(map->ranges->len, 1); i++)
    if (!paint(map, from, map->ranges->len ? g_array_index(map->ranges, FgTiledRange, i).set : NULL, extent,
               error))
      return FALSE;
  return TRUE;
}

static gboolean add_backdrop(const FgTiledMap *map, const FgTiledLayer *from, FgLayer *layer,
                             GError **error) {
  const FgAsset *picture = fg_tiled_add_picture(map, map->path, from->tree, error);
  layer->picture = picture ? picture->record.id : 0;
  layer->repeat = (fg_tree_int(from->tree, "repeatx", 0) ? FG_REPEAT_ACROSS : 0) |
                  (fg_tree_int(from->tree, "repeaty", 0) ? FG_REPEAT_DOWN : 0);
  return picture != NULL;
}

/* Layers line up in Fungo while the camera is at the top left, and in Tiled while it looks at the origin. */
static double parallax_shift(JsonObject *tree, const char *key, double start, double parallax, int window) {
  double origin = fg_tree_number(tree, key, 0);
  return origin != 0 ? (1 - parallax) * (window / 2.0 - (origin - start)) : 0;
}

static gboolean add_layers(FgTiledMap *map, JsonObject *tree, const GPtrArray *layers, Extent extent,
                           GError **error) {
  double left = (double)extent.left * map->cell_width, top = (double)extent.top * map->cell_height;
  const FgImportOptions *options = map->reading->options;
  for (guint i = 0; i < layers->len; i++) {
    FgTiledLayer *from = layers->pdata[i];
    from->x += parallax_shift(tree, "parallaxoriginx", left, from->parallax_x, options->window_width) -
               (from->cells ? 0 : left);
    from->y += parallax_shift(tree, "parallaxoriginy", top, from->parallax_y, options->window_height) -
               (from->cells ? 0 : top);
    FgLayer *layer = from->cells ? NULL : add_layer(map, from, NULL);
    if (!fg_reading_advance(map->reading, (double)i / layers->len, error) ||
        !(!layer                             ? add_tiles(map, from, extent, error)
          : fg_tiled_has_picture(from->tree) ? add_backdrop(map, from, layer, error)
                                             : fg_tiled_read_objects(map, from, layer->name, error)))
      return FALSE;
  }
  return TRUE;
}

static void note_if_nothing_is_solid(const FgTiledMap *map) {
  gboolean has_tiles = FALSE, has_solids = FALSE;
  FG_EACH (FgLayer, layer, map->scene->layers) {
    has_tiles |= layer->tileset != 0;
    has_solids |= layer->tileset && layer->collides;
  }
  if (has_tiles && !has_solids)
    fg_reading_note(
        map->reading,
        _("No tile has a collision shape, so none is solid. You can make a layer solid in its settings."));
}

static gboolean fill_scene(FgTiledMap *map, JsonObject *tree, GError **error) {
  g_autoptr(GPtrArray) layers = g_ptr_array_new_with_free_func(layer_free);
  if (!flatten(map, &(FgTiledLayer){tree, 0, 0, 1, 1, 1, TRUE, G_MAXUINT32}, layers, error))
    return FALSE;
  find_rotations(map, layers);
  Extent extent = measure(tree, layers);
  FgOwner *owner = &map->scene->owner;
  owner->width = fmin((double)(extent.right - extent.left) * map->cell_width, FARTHEST);
  owner->height = fmin((double)(extent.bottom - extent.top) * map->cell_height, FARTHEST);
  owner->color = fg_tiled_color(tree, "backgroundcolor", owner->color);
  fg_tiled_read_properties(map, tree, FG_RECORD_SCENE, owner->properties);
  if (!add_layers(map, tree, layers, extent, error))
    return FALSE;
  note_if_nothing_is_solid(map);
  return fg_tiled_finish_sets(map, error);
}

gboolean fg_tiled_read_map(FgReading *reading, const char *path, JsonObject *tree, GError **error) {
  const char *orientation = fg_member_text(tree, "orientation");
  int width = fg_tree_int(tree, "tilewidth", 0), height = fg_tree_int(tree, "tileheight", 0);
  if (*orientation && !g_str_equal(orientation, "orthogonal"))
    return fg_fail(error, FG_ERROR_INVALID, _("%s: The map is %s, and only orthogonal maps are supported."),
                   reading->name, orientation);
  if (MIN(width, height) < 1 || MAX(width, height) > FG_MAX_PICTURE_SIDE)
    return fg_fail(error, FG_ERROR_INVALID,
                   _("%s: The map’s tiles are %d by %d pixels, and a side must be from 1 to %d."),
                   reading->name, width, height, FG_MAX_PICTURE_SIDE);
  g_autoptr(GHashTable) sets = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, fg_tiled_set_free);
  g_autoptr(GHashTable) templates =
      g_hash_table_new_full(g_str_hash, g_str_equal, NULL, fg_tiled_template_free);
  g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *name = fg_import_stem(path);
  g_autofree char *origin = fg_name_fold(reading->name);
  FgTiledMap map = {reading, path, width,     height,
                    sets,    NULL, templates, fg_reading_add(reading, FG_RECORD_SCENE, name, origin),
                    names};
  g_autoptr(GArray) ranges = map.ranges = fg_tiled_read_ranges(&map, path, tree, error);
  return ranges && fill_scene(&map, tree, error);
}
