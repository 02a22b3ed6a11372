#include "paint/texture-cache.h"

#include "paint/pictures.h"

#include <math.h>

/* Costs are in pixels. */
enum { CACHE_LIMIT = 32 << 20, WORK_FOR_EACH_FRAME = 8 << 20, COST_OF_ANY_TEXTURE = 4096 };

/* How far a texture is stretched while its picture is changing size. */
static const double MOST_STRETCH = 1.3;

enum {
  SMALLEST_COSTLY_AREA = 128 * 128,
  LARGEST_NEAR_SIDE = 1024,
  LARGEST_TURNED_SIDE = 128, /* anything larger has too many angles to keep */
  MARGIN = 2, /* clear pixels all round, which keep the edges smooth when a picture is turned */
};

/* The angle of a key whose picture is upright, but has the margin for being turned. */
static const double READY_TO_TURN = 1000;

typedef struct {
  FgTextureKey key; /* holds a reference to its picture */
  FgPatch patch;
  cairo_surface_t *upright; /* what the turned textures are made from, once one is wanted */
  uint64_t first_frame, last_frame;
} Entry;

typedef struct {
  FgTextureKey key;
  uint64_t frame;
} Wish;

struct FgTextureCache {
  FgAtlas *atlas;
  GHashTable *entries;
  GPtrArray *costly; /* the entries of large upright pictures, the newest last */
  GArray *wishes;    /* the sizes that were lately put off */
  uint64_t frame;
  int64_t size, work_left;
};

static guint hash_key(gconstpointer data) {
  const FgTextureKey *key = data;
  guint hash = g_direct_hash(key->motif.picture) ^ key->motif.color ^ key->motif.figure;
  hash = (hash * 8191 + (guint)(key->motif.part.x * 4096)) * 8191 + (guint)(key->motif.part.y * 4096);
  hash = (hash * 8191 + (guint)key->width) * 8191 + (guint)key->height;
  return hash * 8191 + (guint)(int)(key->angle * 8);
}

static gboolean keys_equal(gconstpointer first, gconstpointer second) {
  const FgTextureKey *a = first, *b = second;
  // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison)
  return memcmp(&a->motif, &b->motif, sizeof a->motif) == 0 && a->width == b->width &&
         a->height == b->height && a->angle == b->angle;
}

static int64_t size_of(const Entry *entry) {
  return (int64_t)entry->patch.part.w * entry->patch.part.h + COST_OF_ANY_TEXTURE;
}

static void entry_free(void *data) {
  Entry *entry = data;
  fg_patch_release(&entry->patch);
  cairo_surface_destroy(entry->upright);
  cairo_surface_destroy(entry->key.motif.picture);
  g_free(entry);
}

FgTextureCache *fg_texture_cache_new(SDL_Renderer *renderer) {
  FgTextureCache *cache = g_new0(FgTextureCache, 1);
  cache->atlas = fg_atlas_new(renderer);
  cache->entries = g_hash_table_new_full(hash_key, keys_equal, NULL, entry_free);
  cache->costly = g_ptr_array_new();
  cache->wishes = g_array_new(FALSE, FALSE, sizeof(Wish));
  return cache;
}

void fg_texture_cache_free(FgTextureCache *cache) {
  g_hash_table_unref(cache->entries);
  fg_atlas_free(cache->atlas);
  g_ptr_array_unref(cache->costly);
  g_array_unref(cache->wishes);
  g_free(cache);
}

void fg_texture_cache_clear(FgTextureCache *cache) {
  g_hash_table_remove_all(cache->entries);
  g_ptr_array_set_size(cache->costly, 0);
  cache->size = 0;
}

static gboolean drop_if_unused(void *key, void *value, void *data) {
  FgTextureCache *cache = data;
  if (((Entry *)value)->last_frame == cache->frame)
    return FALSE;
  cache->size -= size_of(value);
  g_ptr_array_remove(cache->costly, value);
  return TRUE;
}

void fg_texture_cache_begin_frame(FgTextureCache *cache) {
  if (cache->size > CACHE_LIMIT)
    g_hash_table_foreach_remove(cache->entries, drop_if_unused, cache);
  cache->work_left = cache->size > CACHE_LIMIT ? 0 : WORK_FOR_EACH_FRAME;
  for (guint i = cache->wishes->len; i-- > 0;)
    if (g_array_index(cache->wishes, Wish, i).frame < cache->frame)
      g_array_remove_index_fast(cache->wishes, i);
  cache->frame++;
}

static cairo_surface_t *draw_upright(FgTextureCache *cache, const FgTextureKey *key) {
  int margin = key->angle == 0 ? 0 : MARGIN;
  int width = abs(key->width) + 2 * margin, height = abs(key->height) + 2 * margin;
  cairo_surface_t *drawing = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  g_autoptr(cairo_t) cairo = cairo_create(drawing);
  cairo_translate(cairo, width / 2.0, height / 2.0);
  fg_motif_draw(cairo, &key->motif, key->width, key->height);
  cache->work_left -= (int64_t)fg_motif_area(&key->motif);
  return drawing;
}

/* Grows by an even number, so that the middle stays on the same pixel at every angle. */
static int room_for(double needed, int side) {
  return side + 2 * (int)ceil((needed - side) / 2);
}

/* Takes over `drawing`, and cuts off as much that is clear as leaves its middle in place. */
static cairo_surface_t *trim(cairo_surface_t *drawing) {
  cairo_surface_flush(drawing);
  const uint32_t *pixels = (uint32_t *)cairo_image_surface_get_data(drawing);
  int width = cairo_image_surface_get_width(drawing), height = cairo_image_surface_get_height(drawing);
  int across = (width - 1) / 2, down = (height - 1) / 2;
  for (int y = 0; y < height; y++) {
    for (int x = 0; x < width; x++) {
      across = pixels[y * width + x] ? MIN(across, MIN(x, width - 1 - x)) : across;
      down = pixels[y * width + x] ? MIN(down, MIN(y, height - 1 - y)) : down;
    }
  }
  cairo_surface_t *trimmed =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width - 2 * across, height - 2 * down);
  g_autoptr(cairo_t) cairo = cairo_create(trimmed);
  cairo_set_source_surface(cairo, drawing, -across, -down);
  cairo_paint(cairo);
  cairo_surface_destroy(drawing);
  return trimmed;
}

static cairo_surface_t *draw_turned(cairo_surface_t *upright, double degrees) {
  int width = cairo_image_surface_get_width(upright), height = cairo_image_surface_get_height(upright);
  double angle = degrees * G_PI / 180, cosine = fabs(cos(angle)), sine = fabs(sin(angle));
  int across = room_for(width * cosine + height * sine, width),
      down = room_for(width * sine + height * cosine, height);
  cairo_surface_t *drawing = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, across, down);
  g_autoptr(cairo_t) cairo = cairo_create(drawing);
  cairo_translate(cairo, across / 2.0, down / 2.0);
  cairo_rotate(cairo, angle);
  cairo_set_source_surface(cairo, upright, -width / 2.0, -height / 2.0);
  cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_BILINEAR);
  cairo_paint(cairo);
  return drawing;
}

static Entry *find(FgTextureCache *cache, const FgTextureKey *key) {
  Entry *entry = g_hash_table_lookup(cache->entries, key);
  if (entry)
    entry->last_frame = cache->frame;
  return entry;
}

static bool is_costly(const FgTextureKey *key) {
  return key->motif.picture && (key->angle == 0 || key->angle == READY_TO_TURN) &&
         abs(key->width * key->height) >= SMALLEST_COSTLY_AREA;
}

static Entry *add(FgTextureCache *cache, FgTextureKey key, cairo_surface_t *drawing) {
  Entry *entry = g_new(Entry, 1);
  *entry = (Entry){key, fg_atlas_add(cache->atlas, drawing), .first_frame = cache->frame,
                   .last_frame = cache->frame};
  cairo_surface_reference(key.motif.picture);
  g_hash_table_insert(cache->entries, &entry->key, entry);
  if (is_costly(&key))
    g_ptr_array_add(cache->costly, entry);
  cache->size += size_of(entry);
  cache->work_left -= size_of(entry);
  return entry;
}

static Entry *find_or_add_upright(FgTextureCache *cache, FgTextureKey key) {
  Entry *entry = find(cache, &key);
  return entry ? entry : add(cache, key, draw_upright(cache, &key));
}

static int near_side(int side) {
  int power = MIN(1 << g_bit_storage(abs(side) - 1), LARGEST_NEAR_SIDE);
  return side < 0 ? -power : power;
}

static bool is_near(int side, int wanted) {
  double stretch = (double)wanted / side;
  return stretch >= 1 / MOST_STRETCH && stretch <= MOST_STRETCH;
}

/* A large picture that zooms or grows is too slow to draw anew in every frame. It is stretched from a size
 * that it had, until it keeps one size for two frames. */
static Entry *find_stand_in(FgTextureCache *cache, const FgTextureKey *key) {
  for (guint i = 0; i < cache->wishes->len; i++) {
    const Wish *wish = &g_array_index(cache->wishes, Wish, i);
    if (wish->frame < cache->frame && keys_equal(&wish->key, key))
      return NULL;
  }
  for (guint i = cache->costly->len; i-- > 0;) {
    Entry *entry = cache->costly->pdata[i];
    FgTextureKey resized = {entry->key.motif, key->width, key->height, entry->key.angle};
    if (entry->first_frame < cache->frame && is_near(entry->key.width, key->width) &&
        is_near(entry->key.height, key->height) && keys_equal(&resized, key)) {
      g_array_append_val(cache->wishes, ((Wish){*key, cache->frame}));
      entry->last_frame = cache->frame;
      return entry;
    }
  }
  return NULL;
}

/* Leaves any turning, and with no work left also the last bit of stretching, to the renderer. */
static FgStamp get_upright(FgTextureCache *cache, FgTextureKey key) {
  int margin = key.angle == 0 ? 0 : MARGIN;
  FgStamp stamp = {NULL, abs(key.width) + 2 * margin, abs(key.height) + 2 * margin, key.angle};
  key.angle = key.angle == 0 ? 0 : READY_TO_TURN;
  const Entry *entry = find(cache, &key);
  if (!entry && is_costly(&key))
    entry = find_stand_in(cache, &key);
  if (!entry && cache->work_left <= 0) {
    key.width = near_side(key.width);
    key.height = near_side(key.height);
  }
  if (!entry)
    entry = find_or_add_upright(cache, key);
  stamp.patch = &entry->patch;
  return stamp;
}

static Entry *add_turned(FgTextureCache *cache, FgTextureKey key) {
  FgTextureKey upright_key = key;
  upright_key.angle = READY_TO_TURN;
  Entry *base = find_or_add_upright(cache, upright_key);
  if (!base->upright)
    base->upright = draw_upright(cache, &upright_key);
  return add(cache, key, trim(draw_turned(base->upright, key.angle)));
}

/* From one angle that is kept to the next, no corner moves by more than a pixel. Right angles are among them.
 */
static double nearest_kept_angle(const FgTextureKey *key) {
  double steps = 4 * ceil(sqrt(key->width * key->width + key->height * key->height) * G_PI / 4);
  int step = (int)(round(key->angle / 360 * steps) + steps) % (int)steps;
  return step * 360 / steps;
}

FgStamp fg_texture_cache_get(FgTextureCache *cache, FgTextureKey key) {
  bool is_small = abs(key.width) <= LARGEST_TURNED_SIDE && abs(key.height) <= LARGEST_TURNED_SIDE;
  if (is_small && key.angle != 0)
    key.angle = nearest_kept_angle(&key);
  if (!is_small || key.angle == 0)
    return get_upright(cache, key);
  Entry *entry = find(cache, &key);
  if (!entry && cache->work_left > 0)
    entry = add_turned(cache, key);
  return entry ? (FgStamp){&entry->patch, entry->patch.part.w, entry->patch.part.h} : get_upright(cache, key);
}
