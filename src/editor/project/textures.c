#include "editor/project/textures.h"

#include "model/picture.h"

#include <math.h>

enum { MAX_TEXTURE_SIDE = 1024, SMALL_SIDE = 256, SMALL_SVG_DETAIL = 2, PIXEL_ART_DETAIL = 8, LEVELS = 24 };

/* Cairo shrinks quickly by this much, and by no more. */
static const double level_ratio = 0.8;

typedef struct {
  FgId asset;
  GBytes *source;
  gboolean is_pixel_art;
  FgTexture decoded;
  cairo_surface_t *pixels;    /* NULL until someone asks */
  GdkTexture *levels[LEVELS]; /* likewise; each is smaller than the one before */
} Entry;

static void entry_free(gpointer data) {
  Entry *entry = data;
  g_bytes_unref(entry->source);
  g_clear_object(&entry->decoded.texture);
  g_clear_pointer(&entry->pixels, cairo_surface_destroy);
  for (int i = 0; i < LEVELS; i++)
    g_clear_object(&entry->levels[i]);
  g_free(entry);
}

static G_DEFINE_QUARK(fg_surface, surface)

GdkTexture *fg_texture_take_surface(cairo_surface_t *surface) {
  int height = cairo_image_surface_get_height(surface);
  gsize stride = cairo_image_surface_get_stride(surface);
  g_autoptr(GBytes) pixels = g_bytes_new_with_free_func(
      cairo_image_surface_get_data(surface), stride * height, (GDestroyNotify)cairo_surface_destroy, surface);
  GdkTexture *texture = gdk_memory_texture_new(cairo_image_surface_get_width(surface), height,
                                               GDK_MEMORY_DEFAULT, pixels, stride);
  g_object_set_qdata(G_OBJECT(texture), surface_quark(), surface);
  return texture;
}

cairo_surface_t *fg_texture_peek_surface(GdkTexture *texture) {
  return g_object_get_qdata(G_OBJECT(texture), surface_quark());
}

cairo_surface_t *fg_texture_download(GdkTexture *texture) {
  cairo_surface_t *full = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, gdk_texture_get_width(texture),
                                                     gdk_texture_get_height(texture));
  gdk_texture_download(texture, cairo_image_surface_get_data(full), cairo_image_surface_get_stride(full));
  cairo_surface_mark_dirty(full);
  return full;
}

static GdkTexture *decode(const FgAsset *asset) {
  cairo_surface_t *drawn = fg_picture_draw_svg(asset, 1);
  if (drawn)
    return fg_texture_take_surface(drawn);
  g_autoptr(GBytes) png = fg_picture_to_png(asset, NULL);
  return png ? gdk_texture_new_from_bytes(png, NULL) : NULL;
}

static cairo_surface_t *draw_scaled(GdkTexture *texture, double scale) {
  int width = gdk_texture_get_width(texture), height = gdk_texture_get_height(texture);
  cairo_surface_t *full = fg_texture_download(texture);
  cairo_surface_t *scaled = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, MAX(1, (int)(width * scale)),
                                                       MAX(1, (int)(height * scale)));
  cairo_t *cairo = cairo_create(scaled);
  cairo_scale(cairo, (double)cairo_image_surface_get_width(scaled) / width,
              (double)cairo_image_surface_get_height(scaled) / height);
  cairo_set_source_surface(cairo, full, 0, 0);
  cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
  if (scale > 1)
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
  cairo_paint(cairo);
  cairo_destroy(cairo);
  cairo_surface_destroy(full);
  return scaled;
}

/* Cairo's pixels are in the format that GTK draws without converting again. A small SVG is drawn larger, to
 * stay sharp on a card and in a zoomed scene. So is pixel art, since GTK blurs whatever it enlarges. */
static GdkTexture *prepare(const FgAsset *asset, GdkTexture *texture, gboolean is_pixel_art) {
  int side = MAX(gdk_texture_get_width(texture), gdk_texture_get_height(texture));
  int detail = MIN(PIXEL_ART_DETAIL, MAX_TEXTURE_SIDE / side);
  if (is_pixel_art && detail > 1)
    return fg_texture_take_surface(draw_scaled(texture, detail));
  cairo_surface_t *surface = side <= SMALL_SIDE ? fg_picture_draw_svg(asset, SMALL_SVG_DETAIL) : NULL;
  if (!surface)
    surface = draw_scaled(texture, MIN(1, (double)MAX_TEXTURE_SIDE / side));
  return fg_texture_take_surface(surface);
}

static Entry *entry_new(const FgAsset *asset, gboolean is_pixel_art) {
  static guint64 decodings;
  Entry *entry = g_new0(Entry, 1);
  entry->asset = asset->record.id;
  entry->source = g_bytes_ref(asset->data);
  entry->is_pixel_art = is_pixel_art;
  g_autoptr(GdkTexture) texture = decode(asset);
  if (texture)
    entry->decoded = (FgTexture){prepare(asset, texture, is_pixel_art), gdk_texture_get_width(texture),
                                 gdk_texture_get_height(texture), ++decodings};
  return entry;
}

/* Undo brings the same bytes back in a new GBytes. Adopting it keeps the next comparison cheap. */
static gboolean entry_follow(Entry *entry, GBytes *source) {
  if (entry->source == source)
    return TRUE;
  if (!g_bytes_equal(entry->source, source))
    return FALSE;
  g_bytes_unref(entry->source);
  entry->source = g_bytes_ref(source);
  return TRUE;
}

static GHashTable *get_entries(GObject *keeper) {
  GQuark key = g_quark_from_static_string("fg-textures");
  GHashTable *entries = g_object_get_qdata(keeper, key);
  if (!entries) {
    entries = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, entry_free);
    g_object_set_qdata_full(keeper, key, entries, (GDestroyNotify)g_hash_table_unref);
  }
  return entries;
}

FgArt fg_art_of(FgDocument *document) {
  return (FgArt){fg_document_get_project(document), G_OBJECT(document)};
}

const FgTexture *fg_textures_get(FgArt art, FgId asset) {
  const FgAsset *record = asset ? fg_records_find(art.project->assets, asset) : NULL;
  if (!record)
    return NULL;
  GHashTable *entries = get_entries(art.keeper);
  Entry *entry = g_hash_table_lookup(entries, &asset);
  gboolean is_pixel_art = art.project->pixel_art || record->pixel_art;
  if (!entry || entry->is_pixel_art != is_pixel_art || !entry_follow(entry, record->data)) {
    entry = entry_new(record, is_pixel_art);
    g_hash_table_replace(entries, &entry->asset, entry);
  }
  return entry->decoded.texture ? &entry->decoded : NULL;
}

cairo_surface_t *fg_textures_get_pixels(FgArt art, FgId asset) {
  if (!fg_textures_get(art, asset))
    return NULL;
  Entry *entry = g_hash_table_lookup(get_entries(art.keeper), &asset);
  if (!entry->pixels) {
    g_autoptr(GdkTexture) texture = decode(fg_records_find(art.project->assets, asset));
    entry->pixels = fg_texture_download(texture);
  }
  return entry->pixels;
}

/* Asked for with each sprite, so it is kept for a moment. */
static int find_largest_scale_factor(void) {
  static int factor;
  static gint64 expiry;
  if (g_get_monotonic_time() < expiry)
    return factor;
  expiry = g_get_monotonic_time() + G_TIME_SPAN_SECOND;
  GListModel *monitors =
      gdk_display_get_default() ? gdk_display_get_monitors(gdk_display_get_default()) : NULL;
  factor = 1;
  for (guint i = 0; monitors && i < g_list_model_get_n_items(monitors); i++) {
    g_autoptr(GdkMonitor) monitor = g_list_model_get_item(monitors, i);
    factor = MAX(factor, gdk_monitor_get_scale_factor(monitor));
  }
  return factor;
}

GdkTexture *fg_texture_for_width(const FgTexture *picture, double width) {
  Entry *entry = (Entry *)((const char *)picture - offsetof(Entry, decoded));
  double scale = width * find_largest_scale_factor() / gdk_texture_get_width(picture->texture);
  int level = (int)fmin(LEVELS, log(fmax(scale, 1e-9)) / log(level_ratio));
  if (level < 1)
    return picture->texture;
  if (!entry->levels[level - 1])
    entry->levels[level - 1] =
        fg_texture_take_surface(draw_scaled(picture->texture, pow(level_ratio, level)));
  return entry->levels[level - 1];
}
