#include "editor/tiles/tile-drawing.h"

#include "editor/digest.h"

#include <math.h>

enum { MOST_REMEMBERED = 64, PATCH_SIDE = 128 };

typedef struct {
  FgId layer;
  guint64 digest; /* of the chunks that `map` was read from */
  FgTileMap *map;
  /* From the digest of all that decides a patch's pixels to its texture. Thumbnails have their own, or the
   * two would drive each other's out. */
  GHashTable *patches[2];
} Entry;

static void entry_free(gpointer data) {
  Entry *entry = data;
  g_clear_pointer(&entry->patches[0], g_hash_table_unref);
  g_clear_pointer(&entry->patches[1], g_hash_table_unref);
  g_clear_pointer(&entry->map, fg_tile_map_free);
  g_free(entry);
}

static Entry *find_entry(FgArt art, const FgLayer *layer) {
  GHashTable *entries = g_object_get_data(art.keeper, "fg-tiles");
  if (!entries) {
    entries = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, entry_free);
    g_object_set_data_full(art.keeper, "fg-tiles", entries, (GDestroyNotify)g_hash_table_unref);
  }
  Entry *entry = g_hash_table_lookup(entries, &layer->record.id);
  if (entry)
    return entry;
  if (g_hash_table_size(entries) >= MOST_REMEMBERED)
    g_hash_table_remove_all(entries);
  entry = g_memdup2(&(Entry){layer->record.id}, sizeof *entry);
  g_hash_table_insert(entries, &entry->layer, entry);
  return entry;
}

static guint64 digest_chunks(const FgLayer *layer) {
  guint64 digest = 1;
  FG_EACH (FgChunk, chunk, layer->chunks)
    digest = fg_digest_text(fg_digest(fg_digest(digest, chunk->column), chunk->row), chunk->rows);
  return digest;
}

void fg_tiles_keep_map(FgArt art, const FgLayer *layer, FgTileMap *map) {
  Entry *entry = find_entry(art, layer);
  g_clear_pointer(&entry->map, fg_tile_map_free);
  entry->map = map;
  entry->digest = digest_chunks(layer);
}

const FgTileMap *fg_tiles_get_map(FgArt art, const FgLayer *layer) {
  const Entry *entry = find_entry(art, layer);
  if (digest_chunks(layer) != entry->digest)
    fg_tiles_keep_map(art, layer, fg_tile_map_read(layer, NULL));
  return entry->map;
}

/* Its `sheet` is NULL if there is nothing to draw with. */
static FgRaster raster_for(FgArt art, const FgLayer *layer, const FgViewpoint *view, int width, int height) {
  const FgTileset *tileset = fg_records_find(art.project->tilesets, layer->tileset);
  if (!tileset || width <= 0 || height <= 0)
    return (FgRaster){0};
  return (FgRaster){*view,
                    fg_lattice_of(layer, tileset),
                    fg_textures_get_pixels(art, tileset->picture),
                    tileset->tile_width,
                    tileset->tile_height,
                    tileset->margin,
                    tileset->spacing,
                    width,
                    height};
}

/* 0 if no tile reaches into it. */
static guint64 digest_patch(const FgRaster *raster, const GPtrArray *blocks, guint64 picture) {
  FgCellRange cells = fg_raster_cells(raster);
  guint64 digest = picture;
  gboolean is_empty = TRUE;
  FG_EACH (FgTileBlock, block, blocks) {
    int left = MAX(block->column, cells.column),
        right = MIN(block->column + FG_CHUNK_SIDE, cells.column + cells.columns);
    int bottom = MIN(block->row + FG_CHUNK_SIDE, cells.row + cells.rows);
    for (int row = MAX(block->row, cells.row); left < right && row < bottom; row++) {
      const FgTileId *tiles = &block->cells[(row - block->row) * FG_CHUNK_SIDE + left - block->column];
      for (int i = 0; is_empty && i < right - left; i++)
        is_empty = !tiles[i];
      digest =
          fg_digest_bytes(fg_digest(fg_digest(digest, left), row), tiles, (right - left) * sizeof *tiles);
    }
  }
  const double shape[] = {raster->view.zoom,      raster->view.origin.x, raster->view.origin.y,
                          raster->lattice.x,      raster->lattice.y,     raster->lattice.width,
                          raster->lattice.height, raster->tile_width,    raster->tile_height,
                          raster->margin,         raster->spacing,       raster->width,
                          raster->height};
  return is_empty ? 0 : fg_digest_bytes(digest, shape, sizeof shape) | 1;
}

static GdkTexture *recall_patch(GHashTable *kept, GHashTable *earlier, guint64 digest, const FgRaster *raster,
                                const FgTileMap *map) {
  GdkTexture *texture = earlier ? g_hash_table_lookup(earlier, &digest) : NULL;
  texture = texture ? g_object_ref(texture) : fg_texture_take_surface(fg_raster_draw(raster, map));
  g_hash_table_insert(kept, g_memdup2(&digest, sizeof digest), texture);
  return texture;
}

/* Patches are laid out from the scene's corner, so that they stay the same while the view pans. */
void fg_draw_tiles(GtkSnapshot *snapshot, FgArt art, const FgLayer *layer, const FgTileMap *map,
                   const FgViewpoint *view, int width, int height, gboolean is_thumbnail) {
  FgRaster raster = layer->tileset && (map || layer->chunks->len)
                        ? raster_for(art, layer, view, width, height)
                        : (FgRaster){0};
  if (!raster.sheet || (!map && !(map = fg_tiles_get_map(art, layer))))
    return;
  GHashTable **kept = &find_entry(art, layer)->patches[is_thumbnail];
  g_autoptr(GHashTable) earlier = *kept;
  g_autoptr(GPtrArray) blocks = fg_tile_map_blocks(map);
  *kept = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_object_unref);
  guint64 picture =
      fg_textures_get(art, ((FgTileset *)fg_records_find(art.project->tilesets, layer->tileset))->picture)
          ->serial;
  FgPoint origin = {round(view->origin.x), round(view->origin.y)};
  raster.width = is_thumbnail ? width : PATCH_SIDE;
  raster.height = is_thumbnail ? height : PATCH_SIDE;
  int left = is_thumbnail ? 0 : (int)(origin.x - ceil(origin.x / PATCH_SIDE) * PATCH_SIDE);
  int top = is_thumbnail ? 0 : (int)(origin.y - ceil(origin.y / PATCH_SIDE) * PATCH_SIDE);
  for (int y = top; y < height; y += raster.height)
    for (int x = left; x < width; x += raster.width) {
      raster.view.origin = (FgPoint){origin.x - x, origin.y - y};
      guint64 digest = digest_patch(&raster, blocks, picture);
      if (digest)
        gtk_snapshot_append_texture(
            snapshot, recall_patch(*kept, earlier, digest, &raster, map),
            &GRAPHENE_RECT_INIT((float)x, (float)y, (float)raster.width, (float)raster.height));
    }
}

void fg_draw_loose_tiles(GtkSnapshot *snapshot, FgArt art, const FgLayer *layer, const FgTileMap *map,
                         const FgViewpoint *view, graphene_rect_t area) {
  FgViewpoint within = {view->zoom,
                        {round(view->origin.x) - area.origin.x, round(view->origin.y) - area.origin.y}};
  FgRaster raster = raster_for(art, layer, &within, (int)area.size.width, (int)area.size.height);
  g_autoptr(GdkTexture) texture = raster.sheet ? fg_texture_take_surface(fg_raster_draw(&raster, map)) : NULL;
  if (texture)
    gtk_snapshot_append_texture(snapshot, texture, &area);
}
