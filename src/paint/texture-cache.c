#include "paint/texture-cache.h"

#include "paint/pictures.h"
#include "paint/texture.h"

/* Costs are in pixels. */
enum {
  CACHE_LIMIT = 32 << 20,
  WORK_FOR_EACH_FRAME = 8 << 20,
  COST_OF_ANY_TEXTURE = 4096,
  LARGEST_NEAR_SIDE = 1024,
};

typedef struct {
  FgTextureKey key; /* holds a reference to its picture */
  SDL_Texture *texture;
  uint64_t last_frame;
} Entry;

struct FgTextureCache {
  SDL_Renderer *renderer;
  GHashTable *entries;
  uint64_t frame;
  int64_t size, work_left;
};

static guint hash_key(gconstpointer data) {
  const FgTextureKey *key = data;
  return (g_direct_hash(key->picture) * 31 + (guint)key->width) * 8191 + (guint)key->height;
}

static gboolean keys_equal(gconstpointer first, gconstpointer second) {
  const FgTextureKey *a = first, *b = second;
  return a->picture == b->picture && a->width == b->width && a->height == b->height && a->margin == b->margin;
}

static int64_t size_of(const FgTextureKey *key) {
  return (int64_t)abs(key->width) * abs(key->height) + COST_OF_ANY_TEXTURE;
}

static void entry_free(void *data) {
  Entry *entry = data;
  g_clear_pointer(&entry->texture, SDL_DestroyTexture);
  cairo_surface_destroy(entry->key.picture);
  g_free(entry);
}

FgTextureCache *fg_texture_cache_new(SDL_Renderer *renderer) {
  FgTextureCache *cache = g_new0(FgTextureCache, 1);
  cache->renderer = renderer;
  cache->entries = g_hash_table_new_full(hash_key, keys_equal, NULL, entry_free);
  return cache;
}

void fg_texture_cache_free(FgTextureCache *cache) {
  g_hash_table_unref(cache->entries);
  g_free(cache);
}

void fg_texture_cache_clear(FgTextureCache *cache) {
  g_hash_table_remove_all(cache->entries);
  cache->size = 0;
}

static gboolean drop_if_unused(void *key, void *value, void *data) {
  FgTextureCache *cache = data;
  if (((Entry *)value)->last_frame == cache->frame)
    return FALSE;
  cache->size -= size_of(key);
  return TRUE;
}

void fg_texture_cache_begin_frame(FgTextureCache *cache) {
  if (cache->size > CACHE_LIMIT)
    g_hash_table_foreach_remove(cache->entries, drop_if_unused, cache);
  cache->work_left = cache->size > CACHE_LIMIT ? 0 : WORK_FOR_EACH_FRAME;
  cache->frame++;
}

static cairo_surface_t *draw(const FgTextureKey *key) {
  int width = abs(key->width) + 2 * key->margin, height = abs(key->height) + 2 * key->margin;
  cairo_surface_t *drawing = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  g_autoptr(cairo_t) cairo = cairo_create(drawing);
  cairo_translate(cairo, width / 2.0, height / 2.0);
  cairo_scale(cairo, key->width, key->height);
  fg_draw_unit_picture(cairo, key->picture);
  return drawing;
}

static Entry *add(FgTextureCache *cache, FgTextureKey key) {
  Entry *entry = g_new0(Entry, 1);
  entry->key = key;
  entry->texture = fg_texture_from_drawing(cache->renderer, draw(&key));
  g_hash_table_insert(cache->entries, &entry->key, entry);
  cache->size += size_of(&key);
  cache->work_left -= size_of(&key);
  if (cairo_surface_reference(key.picture))
    cache->work_left -=
        (int64_t)cairo_image_surface_get_width(key.picture) * cairo_image_surface_get_height(key.picture);
  return entry;
}

static int near_side(int side) {
  int power = MIN(1 << g_bit_storage(abs(side) - 1), LARGEST_NEAR_SIDE);
  return side < 0 ? -power : power;
}

SDL_Texture *fg_texture_cache_get(FgTextureCache *cache, FgTextureKey key) {
  Entry *entry = g_hash_table_lookup(cache->entries, &key);
  if (!entry && cache->work_left <= 0) {
    key.width = near_side(key.width);
    key.height = near_side(key.height);
    entry = g_hash_table_lookup(cache->entries, &key);
  }
  if (!entry)
    entry = add(cache, key);
  entry->last_frame = cache->frame;
  return entry->texture;
}
