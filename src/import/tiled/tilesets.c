/* Tiled's tilesets as Fungo's. A sheet is used as it is where it can be. A collection of pictures, tiles that
 * are smaller than the map's cells, and oblong ones that are rotated are put together into a new one. */
#include "import/tiled/tiled.h"
#include "model/fields.h"
#include "model/file.h"

#include <math.h>

enum { MOST_ANIMATION_STEPS = 256, MOST_COMPOSED_TILES = 65536 };

void fg_tiled_set_free(gpointer data) {
  FgTiledSet *set = data;
  json_object_unref(set->tree);
  g_free(set->path);
  g_free(set->origin);
  g_free(set->name);
  g_hash_table_unref(set->tiles);
  g_clear_object(&set->sheet);
  g_array_unref(set->cells);
  g_hash_table_unref(set->cell_of);
  g_free(set);
}

static int side(JsonObject *tree, const char *key, int least) {
  return CLAMP(fg_tree_int(tree, key, least), least, FG_MAX_PICTURE_SIDE);
}

static FgTiledSet *open_set(FgTiledMap *map, const char *path, JsonObject *tree) {
  g_autofree char *file = fg_import_origin(path);
  const char *name = fg_member_text(tree, "name");
  g_autofree char *origin = g_strconcat(file, "#", name, NULL);
  if (fg_member(tree, "firstgid") && g_hash_table_contains(map->sets, origin)) {
    g_free(origin);
    origin = g_strdup_printf("%s#%s %d", file, name, fg_tree_int(tree, "firstgid", 0));
  }
  FgTiledSet *set = g_hash_table_lookup(map->sets, origin);
  if (set)
    return set;
  set = g_new(FgTiledSet, 1);
  *set = (FgTiledSet){json_object_ref(tree),
                      g_strdup(path),
                      g_steal_pointer(&origin),
                      *name ? g_strdup(name) : fg_import_stem(path),
                      {side(tree, "tilewidth", 1), side(tree, "tileheight", 1), side(tree, "margin", 0),
                       side(tree, "spacing", 0)},
                      g_hash_table_new(NULL, NULL),
                      .cells = g_array_new(FALSE, FALSE, sizeof(guint32)),
                      .cell_of = g_hash_table_new(NULL, NULL)};
  FG_EACH_OBJECT(tile, tree, "tiles")
  g_hash_table_insert(set->tiles, GINT_TO_POINTER(fg_tree_int(tile, "id", 0)), tile);
  g_hash_table_insert(map->sets, set->origin, set);
  return set;
}

static gboolean add_range(FgTiledMap *map, const char *from, JsonObject *entry, GArray *ranges,
                          GError **error) {
  const char *source = fg_member_text(entry, "source");
  g_autofree char *path = *source ? fg_reading_locate(map->reading, from, source, error) : g_strdup(from);
  g_autoptr(JsonObject) tree = !path     ? NULL
                               : *source ? fg_import_load_tree(path, error)
                                         : json_object_ref(entry);
  if (tree)
    g_array_append_vals(ranges, &(FgTiledRange){fg_tree_int(entry, "firstgid", 1), open_set(map, path, tree)},
                        1);
  return tree != NULL;
}

GArray *fg_tiled_read_ranges(FgTiledMap *map, const char *path, JsonObject *tree, GError **error) {
  g_autoptr(GArray) ranges = g_array_new(FALSE, FALSE, sizeof(FgTiledRange));
  JsonObject *only = fg_member_object(tree, "tileset");
  FG_EACH_OBJECT(entry, tree, "tilesets")
  if (!add_range(map, path, entry, ranges, error))
    return NULL;
  return !only || add_range(map, path, only, ranges, error) ? g_steal_pointer(&ranges) : NULL;
}

FgTiledSet *fg_tiled_find_set(const FgTiledMap *map, const GArray *ranges, guint32 gid, guint32 *number,
                              GError **error) {
  FgTiledRange best = {0};
  for (guint i = 0; i < ranges->len; i++) {
    FgTiledRange range = g_array_index(ranges, FgTiledRange, i);
    best = range.first_gid <= FG_TILED_NUMBER(gid) && range.first_gid >= best.first_gid ? range : best;
  }
  *number = FG_TILED_NUMBER(gid) - best.first_gid;
  if (!best.set)
    fg_fail(error, FG_ERROR_INVALID, _("%s: Tile %u is in none of the tilesets."), map->reading->name,
            FG_TILED_NUMBER(gid));
  return best.set;
}

JsonObject *fg_tiled_tile(const FgTiledSet *set, guint32 number) {
  return g_hash_table_lookup(set->tiles, GUINT_TO_POINTER(number));
}

/* Naming tiles */

static int cell_for(FgTiledSet *set, guint32 tile) {
  if (!g_hash_table_contains(set->cell_of, GUINT_TO_POINTER(tile))) {
    g_hash_table_insert(set->cell_of, GUINT_TO_POINTER(tile), GUINT_TO_POINTER(set->cells->len));
    g_array_append_val(set->cells, tile);
  }
  return GPOINTER_TO_INT(g_hash_table_lookup(set->cell_of, GUINT_TO_POINTER(tile)));
}

static guint count_sheet_tiles(const FgTiledSet *set) {
  return fg_sheet_count_cells(set->grid, set->grid.width, gdk_pixbuf_get_width(set->sheet)) *
         fg_sheet_count_cells(set->grid, set->grid.height, gdk_pixbuf_get_height(set->sheet));
}

static FgTileId name_tile(FgTiledSet *set, guint32 tile) {
  int cell = set->cells->len ? cell_for(set, tile) : (int)tile;
  return fg_tile_at(cell % set->columns, cell / set->columns);
}

static gboolean has_tile(const FgTiledSet *set, guint32 number) {
  return set->sheet ? number < count_sheet_tiles(set) : fg_tiled_has_picture(fg_tiled_tile(set, number));
}

static gboolean start_tileset(const FgTiledMap *map, FgTiledSet *set, GError **error) {
  if (!fg_tiled_load_sheet(map, set, error))
    return FALSE;
  gboolean is_misfit = set->grid.width < map->cell_width || set->grid.height < map->cell_height ||
                       (set->is_rotated && set->grid.width != set->grid.height);
  if (set->sheet && is_misfit && count_sheet_tiles(set) > MOST_COMPOSED_TILES)
    return fg_fail(error, FG_ERROR_INVALID, _("%s: The tileset “%s” has more than %d tiles."),
                   map->reading->name, set->name, MOST_COMPOSED_TILES);
  for (guint i = 0; set->sheet && is_misfit && i < count_sheet_tiles(set); i++)
    cell_for(set, i);
  FG_EACH_OBJECT(tile, set->tree, "tiles")
  if (!set->sheet && fg_tiled_has_picture(tile))
    cell_for(set, FG_TILED_NUMBER((guint32)fg_tree_int(tile, "id", 0)));
  set->columns =
      MAX(1, set->sheet ? fg_sheet_count_cells(set->grid, set->grid.width, gdk_pixbuf_get_width(set->sheet))
                        : (int)ceil(sqrt(set->cells->len)));
  /* One that is put together suits this map alone. Maps that embed the same sheet share its tileset. */
  FgAsset *picture = set->sheet && !is_misfit ? fg_tiled_add_picture(map, set->path, set->tree, error) : NULL;
  if (set->sheet && !is_misfit && !picture)
    return FALSE;
  g_autofree char *file = fg_import_origin(map->path);
  g_autofree char *origin = picture ? g_strdup_printf("%s#%s %dx%d", picture->record.imported_from, set->name,
                                                      set->grid.width, set->grid.height)
                                    : g_strdup_printf("%s in %s", set->origin, file);
  set->tileset = fg_reading_find(map->reading, FG_RECORD_TILESET, origin);
  set->tileset =
      set->tileset ? set->tileset : fg_reading_add(map->reading, FG_RECORD_TILESET, set->name, origin);
  set->tileset->picture = picture ? picture->record.id : 0;
  return TRUE;
}

/* A flip turns a whole cell, so a picture that does not fill its cell gets a turned copy. */
FgTileId fg_tiled_use_tile(const FgTiledMap *map, FgTiledSet *set, guint32 number, guint32 flips,
                           GError **error) {
  if (!set->tileset && !start_tileset(map, set, error))
    return 0;
  if (!has_tile(set, number)) {
    fg_fail(error, FG_ERROR_INVALID, _("%s: The tileset “%s” has no picture for its tile %u."),
            map->reading->name, set->name, number);
    return 0;
  }
  if (set->cells->len)
    return name_tile(set, number | flips);
  return name_tile(set, number) | flips;
}

/* Shapes and animations */

static JsonObject *first_shape(JsonObject *tile) {
  JsonObject *shapes = fg_tree_child(tile, fg_member(tile, "layers") ? "layers" : "objectgroup");
  return fg_tree_child(shapes, "objects");
}

/* A triangle is a slope, which is named for the side that its top is on. */
static FgTileShape shape_of(const FgTiledSet *set, JsonObject *tile, guint32 flips) {
  JsonObject *shape = first_shape(tile);
  g_autoptr(GArray) points = fg_tiled_points(shape, "polygon");
  if (points->len != 6 || flips & (FG_TILE_FLIP_Y | FG_TILE_FLIP_DIAGONAL))
    return shape || fg_tiled_says_solid(tile) ? FG_TILE_SOLID : FG_TILE_OPEN;
  const double *top = (double *)points->data;
  for (guint i = 2; i < points->len; i += 2)
    top = g_array_index(points, double, i + 1) < top[1] ? &g_array_index(points, double, i) : top;
  gboolean is_left = fg_tree_number(shape, "x", 0) + top[0] < set->grid.width / 2.0;
  return is_left == !(flips & FG_TILE_FLIP_X) ? FG_TILE_SLOPE_LEFT : FG_TILE_SLOPE_RIGHT;
}

static int common_divisor(int a, int b) {
  return b ? common_divisor(b, a % b) : a;
}

/* Fungo's tiles keep one pace, so a longer frame is listed several times. */
static void animate(FgTiledSet *set, JsonObject *tile, guint32 flips, FgTileInfo *info) {
  int divisor = 0;
  double total = 0;
  FG_EACH_OBJECT(frame, tile, "animation") {
    divisor = common_divisor(MAX(1, fg_tree_int(frame, "duration", 0)), divisor);
    total += fg_tree_number(frame, "duration", 0);
  }
  double step = fmax(fmax(divisor, 1000.0 / FG_FRAME_RATE), total / MOST_ANIMATION_STEPS);
  g_autoptr(GString) names = g_string_new(NULL);
  FG_EACH_OBJECT(frame, tile, "animation") {
    guint32 number = fg_tree_int(frame, "tileid", 0);
    int steps = (int)CLAMP(round(fg_tree_number(frame, "duration", 0) / step), 1, MOST_ANIMATION_STEPS);
    for (int i = 0; has_tile(set, number) && i < steps; i++)
      fg_tile_append_name(g_string_append(names, names->len ? " " : ""), name_tile(set, number | flips));
  }
  fg_set_text(&info->frames, names->str);
  if (names->len)
    info->rate = CLAMP(1000 / step, 0.01, FG_FRAME_RATE);
}

static void describe_tile(const FgTiledMap *map, FgTiledSet *set, guint32 number, guint32 flips) {
  JsonObject *tile = fg_tiled_tile(set, number);
  FgTileShape shape = set->tileset->shape == FG_TILE_OPEN ? shape_of(set, tile, flips) : FG_TILE_SOLID;
  if (!has_tile(set, number) || (shape == set->tileset->shape && !fg_member_element(tile, "animation", 0)))
    return;
  g_autoptr(GString) name = g_string_new(NULL);
  fg_tile_append_name(name, name_tile(set, number | flips));
  if (fg_index_find_named(map->reading->index, set->tileset->tiles, name->str))
    return;
  FgTileInfo *info = fg_record_new(map->reading->parcel, FG_RECORD_TILE);
  fg_set_text(&info->name, name->str);
  info->shape = shape;
  animate(set, tile, flips, info);
  g_ptr_array_add(set->tileset->tiles, info);
}

gboolean fg_tiled_marks_solids(const FgTiledSet *set) {
  FG_EACH_OBJECT(tile, set->tree, "tiles")
  if (first_shape(tile) || fg_tiled_says_solid(tile))
    return TRUE;
  return FALSE;
}

/* The picture */

/* `changed` is NULL if there was no memory for it. */
static void replace(GdkPixbuf **pixels, GdkPixbuf *changed) {
  g_object_unref(*pixels);
  *pixels = changed;
}

static GdkPixbuf *turn(FgReading *reading, GdkPixbuf *pixels, guint32 flips, GError **error) {
  gboolean diagonal = (flips & FG_TILE_FLIP_DIAGONAL) != 0;
  GdkPixbuf *turned = g_object_ref(pixels);
  if (diagonal)
    replace(&turned, gdk_pixbuf_rotate_simple(turned, GDK_PIXBUF_ROTATE_CLOCKWISE));
  if (turned && diagonal == !(flips & FG_TILE_FLIP_X))
    replace(&turned, gdk_pixbuf_flip(turned, TRUE));
  if (turned && (flips & FG_TILE_FLIP_Y))
    replace(&turned, gdk_pixbuf_flip(turned, FALSE));
  if (!turned)
    fg_file_fail_for_memory(error, reading->name);
  return turned;
}

static gboolean compose(const FgTiledMap *map, FgTiledSet *set, GError **error) {
  g_autoptr(GPtrArray) tiles = g_ptr_array_new_with_free_func(g_object_unref);
  int width = map->cell_width, height = map->cell_height;
  for (guint i = 0; i < set->cells->len; i++) {
    guint32 tile = g_array_index(set->cells, guint32, i);
    g_autoptr(GdkPixbuf) pixels = fg_reading_advance(map->reading, 1, error)
                                      ? fg_tiled_tile_pixels(map, set, FG_TILED_NUMBER(tile), error)
                                      : NULL;
    GdkPixbuf *turned = pixels ? turn(map->reading, pixels, tile & FG_TILE_FLIPS, error) : NULL;
    if (!turned)
      return FALSE;
    g_ptr_array_add(tiles, turned);
    width = MAX(width, gdk_pixbuf_get_width(tiles->pdata[i]));
    height = MAX(height, gdk_pixbuf_get_height(tiles->pdata[i]));
  }
  gint64 rows = (tiles->len + set->columns - 1) / set->columns;
  g_autoptr(GdkPixbuf) sheet =
      fg_reading_new_pixels(map->reading, (gint64)set->columns * width, rows * height, error);
  for (int i = 0; sheet && i < (int)tiles->len; i++)
    fg_pixels_put(tiles->pdata[i], sheet, i % set->columns * width,
                  (i / set->columns + 1) * height - gdk_pixbuf_get_height(tiles->pdata[i]));
  const FgAsset *picture =
      sheet ? fg_reading_add_pixels(map->reading, set->name, set->tileset->record.imported_from, sheet, error)
            : NULL;
  set->tileset->picture = picture ? picture->record.id : 0;
  set->tileset->tile_width = width;
  set->tileset->tile_height = height;
  return picture != NULL;
}

static gboolean finish_set(const FgTiledMap *map, FgTiledSet *set, GError **error) {
  FgTileset *tileset = set->tileset;
  tileset->shape = fg_tiled_marks_solids(set) ? FG_TILE_OPEN : FG_TILE_SOLID;
  for (guint i = 0; i < set->cells->len; i++)
    describe_tile(map, set, FG_TILED_NUMBER(g_array_index(set->cells, guint32, i)),
                  g_array_index(set->cells, guint32, i) & FG_TILE_FLIPS);
  if (set->cells->len)
    return compose(map, set, error);
  FG_EACH_OBJECT(tile, set->tree, "tiles")
  describe_tile(map, set, fg_tree_int(tile, "id", 0), 0);
  tileset->tile_width = set->grid.width;
  tileset->tile_height = set->grid.height;
  tileset->margin = set->grid.margin;
  tileset->spacing = set->grid.spacing;
  return TRUE;
}

gboolean fg_tiled_finish_sets(const FgTiledMap *map, GError **error) {
  for (guint i = 0; i < map->ranges->len; i++) {
    FgTiledSet *set = g_array_index(map->ranges, FgTiledRange, i).set;
    if (set->tileset && !finish_set(map, set, error))
      return FALSE;
  }
  return TRUE;
}

gboolean fg_tiled_read_tileset(FgReading *reading, const char *path, JsonObject *tree, GError **error) {
  g_autoptr(GHashTable) sets = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, fg_tiled_set_free);
  FgTiledMap map = {reading, path, 1, 1, sets};
  FgTiledSet *set = open_set(&map, path, tree);
  return start_tileset(&map, set, error) && finish_set(&map, set, error);
}
