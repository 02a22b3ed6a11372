#include "paint/text.h"

#include "paint/lettering.h"
#include "paint/texture.h"

#include <math.h>

/* In frames, and in pixels. */
enum {
  KEPT_UNUSED = 2,
  LARGEST_SIDE = 4096,
  LARGEST_AREA = 4 << 20,
  LARGEST_EM = 8000,
  LARGEST_BOX = 10000000
};

typedef struct {
  FgTextStyle style;
  const char *text;
} Key;

typedef struct {
  Key key; /* owns its text */
  FgLettering lettering;
  SDL_Texture *texture; /* NULL until it is in the window, and for what is too large */
  uint64_t last_frame;
} Entry;

struct FgTextCache {
  FgFonts *fonts; /* NULL until there is a text */
  GHashTable *entries;
  uint64_t frame;
};

static guint hash_key(gconstpointer data) {
  const Key *key = data;
  return g_str_hash(key->text) ^ key->style.color ^ (guint)(key->style.caption.size * 64);
}

static gboolean keys_equal(gconstpointer first, gconstpointer second) {
  const Key *a = first, *b = second;
  // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison)
  return memcmp(&a->style, &b->style, sizeof a->style) == 0 && g_str_equal(a->text, b->text);
}

static void entry_free(void *data) {
  Entry *entry = data;
  g_clear_pointer(&entry->texture, SDL_DestroyTexture);
  fg_lettering_clear(&entry->lettering);
  g_free((char *)entry->key.text);
  g_free(entry);
}

FgTextCache *fg_text_cache_new(void) {
  FgTextCache *cache = g_new0(FgTextCache, 1);
  cache->entries = g_hash_table_new_full(hash_key, keys_equal, NULL, entry_free);
  return cache;
}

void fg_text_cache_clear(FgTextCache *cache) {
  g_hash_table_remove_all(cache->entries);
  g_clear_pointer(&cache->fonts, fg_fonts_free);
}

void fg_text_cache_free(FgTextCache *cache) {
  fg_text_cache_clear(cache);
  g_hash_table_unref(cache->entries);
  g_free(cache);
}

static gboolean is_stale(void *key, void *entry, void *cache) {
  return ((Entry *)entry)->last_frame + KEPT_UNUSED < ((FgTextCache *)cache)->frame;
}

void fg_text_cache_begin_frame(FgTextCache *cache) {
  cache->frame++;
  g_hash_table_foreach_remove(cache->entries, is_stale, cache);
}

static Entry *find_or_add(const FgStage *stage, const Key *key) {
  FgTextCache *cache = stage->texts;
  Entry *entry = g_hash_table_lookup(cache->entries, key);
  if (!entry) {
    if (!cache->fonts)
      cache->fonts = fg_fonts_new(stage->cartridge);
    entry = g_new(Entry, 1);
    *entry =
        (Entry){{key->style, g_strdup(key->text)}, fg_lettering_set(cache->fonts, &key->style, key->text)};
    g_hash_table_insert(cache->entries, &entry->key, entry);
  }
  entry->last_frame = cache->frame;
  return entry;
}

static bool fits_a_texture(const FgStage *stage, cairo_rectangle_t ink) {
  return fmax(ink.width, ink.height) <= MIN(LARGEST_SIDE, stage->largest_texture_side) &&
         ink.width * ink.height <= LARGEST_AREA;
}

static SDL_Texture *make_texture(const FgStage *stage, const FgLettering *lettering) {
  cairo_rectangle_t ink = lettering->ink;
  cairo_surface_t *drawing = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)ink.width, (int)ink.height);
  cairo_t *cairo = cairo_create(drawing);
  cairo_translate(cairo, -ink.x, -ink.y);
  fg_lettering_draw(lettering, cairo);
  cairo_destroy(cairo);
  return fg_texture_from_drawing(stage->renderer, drawing, NULL);
}

static void draw_round_origin(cairo_t *cairo, const void *data) {
  const FgLettering *lettering = data;
  cairo_translate(cairo, -lettering->style.width / 2, -lettering->style.height / 2);
  fg_lettering_draw(lettering, cairo);
}

void fg_paint_text(const FgStage *stage, const FgSprite *sprite) {
  const FgViewport *viewport = &stage->viewport;
  SDL_Rect window = {0, 0, viewport->width, viewport->height};
  Key key = {{stage->list->captions[sprite->caption], sprite->color | 0xff,
              (float)(fabsf(sprite->width) * viewport->scale_x),
              (float)(fabsf(sprite->height) * viewport->scale_y)}};
  key.text = stage->list->chars + key.style.caption.text;
  key.style.caption.text = 0;
  key.style.caption.size *= (float)viewport->scale_y;
  double x = sprite->x * viewport->scale_x, y = sprite->y * viewport->scale_y;
  if (!(key.style.caption.size >= 1 && key.style.caption.size <= LARGEST_EM &&
        fabs(x) + fabs(y) + key.style.width + key.style.height <= LARGEST_BOX))
    return;
  Entry *entry = find_or_add(stage, &key);
  cairo_rectangle_t ink = entry->lettering.ink;
  FgColor fading = sprite->color | 0xffffff00;
  if (!fits_a_texture(stage, ink)) {
    fg_paint_afresh(stage, window, (FgPlacing){x, y, sprite->angle, fading}, draw_round_origin,
                    &entry->lettering);
    return;
  }
  SDL_Rect place = {fg_nearest_pixel(x - key.style.width / 2.0) + (int)ink.x,
                    fg_nearest_pixel(y - key.style.height / 2.0) + (int)ink.y, (int)ink.width,
                    (int)ink.height};
  if (sprite->angle == 0 && !SDL_HasIntersection(&place, &window))
    return;
  if (!entry->texture)
    entry->texture = make_texture(stage, &entry->lettering);
  fg_texture_tint(entry->texture, fading, false);
  SDL_Point pivot = {(int)lround(key.style.width / 2 - ink.x), (int)lround(key.style.height / 2 - ink.y)};
  SDL_RenderCopyEx(stage->renderer, entry->texture, NULL, &place, sprite->angle, &pivot, SDL_FLIP_NONE);
}
