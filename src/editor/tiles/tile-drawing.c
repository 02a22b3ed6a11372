#include "editor/tiles/tile-drawing.h"

enum { MOST_REMEMBERED = 64, TALLEST_THUMBNAIL = 150 };

typedef struct {
  FgRaster raster;
  GdkTexture *texture;
} Drawing;

typedef struct {
  FgId layer;
  guint64 digest; /* of the chunks that `map` was read from */
  FgTileMap *map;
  Drawing canvas, thumbnail;
} Entry;

static void forget(Drawing *drawing) {
  g_clear_object(&drawing->texture);
  g_clear_pointer(&drawing->raster.sheet, cairo_surface_destroy);
}

static void entry_free(gpointer data) {
  Entry *entry = data;
  forget(&entry->canvas);
  forget(&entry->thumbnail);
  g_clear_pointer(&entry->map, fg_tile_map_free);
  g_free(entry);
}

static guint64 mix(guint64 digest, guint32 value) {
  return (digest ^ value) * G_GUINT64_CONSTANT(0x100000001b3);
}

static guint64 digest_chunks(const FgLayer *layer) {
  guint64 digest = 1;
  FG_EACH (FgChunk, chunk, layer->chunks) {
    digest = mix(mix(digest, chunk->column), chunk->row);
    for (const char *at = chunk->rows; *at; at++)
      digest = mix(digest, (guchar)*at);
  }
  return digest;
}

static Entry *find_entry(FgArt art, const FgLayer *layer) {
  GHashTable *entries = g_object_get_data(art.keeper, "fg-tiles");
  if (!entries) {
    entries = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, entry_free);
    g_object_set_data_full(art.keeper, "fg-tiles", entries, (GDestroyNotify)g_hash_table_unref);
  }
  guint64 digest = digest_chunks(layer);
  Entry *entry = g_hash_table_lookup(entries, &layer->record.id);
  if (entry && entry->digest == digest)
    return entry;
  if (g_hash_table_size(entries) >= MOST_REMEMBERED)
    g_hash_table_remove_all(entries);
  entry = g_memdup2(&(Entry){layer->record.id, digest, fg_tile_map_read(layer, NULL)}, sizeof *entry);
  g_hash_table_replace(entries, &entry->layer, entry);
  return entry;
}

static GdkTexture *draw_map(const FgRaster *raster, const FgTileMap *map) {
  return fg_texture_take_surface(fg_raster_draw(raster, map));
}

static gboolean is_same_raster(const FgRaster *a, const FgRaster *b) {
  return a->sheet == b->sheet && a->width == b->width && a->height == b->height &&
         a->view.zoom == b->view.zoom && a->view.origin.x == b->view.origin.x &&
         a->view.origin.y == b->view.origin.y && a->lattice.x == b->lattice.x &&
         a->lattice.y == b->lattice.y && a->lattice.width == b->lattice.width &&
         a->lattice.height == b->lattice.height && a->tile_width == b->tile_width &&
         a->tile_height == b->tile_height && a->margin == b->margin && a->spacing == b->spacing;
}

static GdkTexture *draw_stored(FgArt art, const FgLayer *layer, const FgRaster *raster) {
  Entry *entry = find_entry(art, layer);
  if (!entry->map)
    return NULL;
  Drawing *drawing = raster->height <= TALLEST_THUMBNAIL ? &entry->thumbnail : &entry->canvas;
  if (!is_same_raster(raster, &drawing->raster)) {
    forget(drawing);
    cairo_surface_reference(raster->sheet);
    *drawing = (Drawing){*raster, draw_map(raster, entry->map)};
  }
  return g_object_ref(drawing->texture);
}

void fg_draw_tiles(GtkSnapshot *snapshot, FgArt art, const FgLayer *layer, const FgTileMap *map,
                   const FgViewpoint *view, int width, int height) {
  const FgTileset *tileset = fg_records_find(art.project->tilesets, layer->tileset);
  cairo_surface_t *sheet = tileset ? fg_textures_get_pixels(art, tileset->picture) : NULL;
  if (!sheet || width <= 0 || height <= 0 || (!map && !layer->chunks->len))
    return;
  FgRaster raster = {*view,
                     fg_lattice_of(layer, tileset),
                     sheet,
                     tileset->tile_width,
                     tileset->tile_height,
                     tileset->margin,
                     tileset->spacing,
                     width,
                     height};
  g_autoptr(GdkTexture) texture = map ? draw_map(&raster, map) : draw_stored(art, layer, &raster);
  if (texture)
    gtk_snapshot_append_texture(snapshot, texture, &GRAPHENE_RECT_INIT(0, 0, (float)width, (float)height));
}
