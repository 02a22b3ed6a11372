#include "model/picture.h"

#include "model/error.h"
#include "model/gif.h"
#include "model/media.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n-lib.h>
#include <librsvg/rsvg.h>
#include <math.h>
#include <png.h>

enum { SVG_SEARCH_BYTES = 16384, SVG_FALLBACK_SIDE = 128, LARGEST_SHARP_AREA = 4 << 20 };
enum { MOST_DRAWN_BYTES = 64 << 20 };

/* Only later versions of librsvg work with g_autoptr(). */
typedef RsvgHandle Svg;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Svg, g_object_unref)

static gboolean starts_with(GBytes *data, const char *magic) {
  return g_bytes_get_size(data) >= strlen(magic) &&
         memcmp(g_bytes_get_data(data, NULL), magic, strlen(magic)) == 0;
}

static gboolean looks_like_svg(GBytes *data) {
  gsize size = 0;
  const char *bytes = g_bytes_get_data(data, &size);
  g_autofree char *start = g_strndup(size ? bytes : "", MIN(size, SVG_SEARCH_BYTES));
  return start[strspn(start, "\xef\xbb\xbf \t\r\n")] == '<' && strstr(start, "<svg") &&
         !strstr(start, "<html");
}

const char *fg_picture_format(GBytes *data) {
  if (starts_with(data, "\x89PNG\r\n\x1a\n"))
    return "png";
  if (starts_with(data, "\xff\xd8\xff"))
    return "jpg";
  if (starts_with(data, "GIF87a") || starts_with(data, "GIF89a"))
    return "gif";
  return looks_like_svg(data) ? "svg" : NULL;
}

static gboolean check_size(const char *name, double width, double height, GError **error) {
  if (width <= FG_MAX_PICTURE_SIDE && height <= FG_MAX_PICTURE_SIDE)
    return TRUE;
  return fg_fail(error, FG_ERROR_INVALID,
                 _("The picture “%s” is %.0f by %.0f pixels, and the limit is %d pixels a side."), name,
                 width, height, FG_MAX_PICTURE_SIDE);
}

static gpointer fail_to_decode(const char *name, const GError *cause, GError **error) {
  g_autofree char *detail = g_utf8_make_valid(cause ? cause->message : _("it holds no image"), -1);
  fg_fail(error, FG_ERROR_DAMAGED, _("The picture “%s” is damaged (%s)."), name, g_strstrip(detail));
  return NULL;
}

typedef struct {
  int width, height;
} Size;

static gboolean is_too_large(Size size) {
  return MAX(size.width, size.height) > FG_MAX_PICTURE_SIDE;
}

/* Stops the loader before it asks for the memory. */
static void on_size_prepared(GdkPixbufLoader *loader, int width, int height, Size *size) {
  *size = (Size){width, height};
  if (is_too_large(*size))
    gdk_pixbuf_loader_set_size(loader, 0, 0);
}

/* The loader takes a file that stops halfway for one that is still arriving. */
static gboolean is_cut_short(GBytes *data, const char *format) {
  gsize size = 0;
  const char *bytes = g_bytes_get_data(data, &size);
  const char *ending = g_str_equal(format, "png") ? "IEND" : "\xff\xd9";
  for (gsize at = size - strlen(ending); at > 0; at--)
    if (memcmp(bytes + at, ending, strlen(ending)) == 0)
      return FALSE;
  return !g_str_equal(format, "gif");
}

static GdkPixbuf *decode_pixels(const char *name, GBytes *data, const char *format, GError **error) {
  if (g_str_equal(format, "gif") && !fg_gif_count_frames(data))
    return fail_to_decode(name, NULL, error);
  g_autoptr(GError) cause = NULL;
  g_autoptr(GdkPixbufLoader) loader =
      gdk_pixbuf_loader_new_with_type(g_str_equal(format, "jpg") ? "jpeg" : format, &cause);
  if (!loader)
    return fail_to_decode(name, cause, error);
  Size size = {0};
  g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size_prepared), &size);
  gboolean decoded =
      gdk_pixbuf_loader_write_bytes(loader, data, &cause) && gdk_pixbuf_loader_close(loader, &cause);
  if (!check_size(name, size.width, size.height, error))
    return NULL;
  if (decoded && is_cut_short(data, format))
    fg_fail(&cause, FG_ERROR_DAMAGED, _("the file ends too early"));
  GdkPixbuf *pixels = cause ? NULL : gdk_pixbuf_loader_get_pixbuf(loader);
  return pixels ? gdk_pixbuf_apply_embedded_orientation(pixels) : fail_to_decode(name, cause, error);
}

static void measure_svg(RsvgHandle *svg, double *width, double *height) {
  gboolean has_box = FALSE;
  RsvgRectangle box = {0};
  rsvg_handle_set_dpi(svg, 96);
  if (!rsvg_handle_get_intrinsic_size_in_pixels(svg, width, height)) {
    rsvg_handle_get_intrinsic_dimensions(svg, NULL, NULL, NULL, NULL, &has_box, &box);
    *width = has_box ? box.width : SVG_FALLBACK_SIDE;
    *height = has_box ? box.height : SVG_FALLBACK_SIDE;
  }
  *width = fmax(1, round(*width));
  *height = fmax(1, round(*height));
}

/* With no base address, librsvg reads none of the files that a picture may name. */
static cairo_surface_t *draw_svg(const char *name, GBytes *data, int detail, GError **error) {
  g_autoptr(GError) cause = NULL;
  g_autoptr(Svg) svg =
      rsvg_handle_new_from_data(g_bytes_get_data(data, NULL), g_bytes_get_size(data), &cause);
  if (!svg)
    return fail_to_decode(name, cause, error);
  RsvgRectangle area = {0};
  measure_svg(svg, &area.width, &area.height);
  if (!check_size(name, area.width, area.height, error))
    return NULL;
  area.width *= detail;
  area.height *= detail;
  cairo_surface_t *surface =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)area.width, (int)area.height);
  cairo_t *cairo = cairo_create(surface);
  gboolean drawn = rsvg_handle_render_document(svg, cairo, &area, &cause);
  cairo_destroy(cairo);
  if (drawn)
    return surface;
  cairo_surface_destroy(surface);
  return fail_to_decode(name, cause, error);
}

static cairo_status_t append_png(void *png, const unsigned char *bytes, unsigned int size) {
  g_byte_array_append(png, bytes, size);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *fg_picture_encode(cairo_surface_t *surface) {
  GByteArray *file = g_byte_array_new();
  cairo_surface_write_to_png_stream(surface, append_png, file);
  return g_byte_array_free_to_bytes(file);
}

/* Several times quicker than fg_picture_encode(), for a file that is never stored. Spoils the surface. */
static GBytes *encode_quickly(cairo_surface_t *surface) {
  png_image image = {.version = PNG_IMAGE_VERSION,
                     .width = cairo_image_surface_get_width(surface),
                     .height = cairo_image_surface_get_height(surface),
                     .format = G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB,
                     .flags = PNG_IMAGE_FLAG_FAST};
  cairo_surface_flush(surface);
  guint32 *pixels = (guint32 *)cairo_image_surface_get_data(surface);
  if (!pixels)
    return fg_picture_encode(surface);
  for (gsize i = 0; i < (gsize)image.width * image.height; i++) {
    guint32 alpha = pixels[i] >> 24, straight = alpha << 24;
    if (alpha == 0 || alpha == 0xff)
      continue;
    for (int shift = 0; shift < 24; shift += 8)
      straight |= ((pixels[i] >> shift & 0xff) * 0xff + alpha / 2) / alpha << shift;
    pixels[i] = straight;
  }
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  void *file = g_malloc(size);
  if (!png_image_write_to_memory(&image, file, &size, 0, pixels, 0, NULL))
    size = 0;
  return g_bytes_new_take(g_realloc(file, size), size);
}

static gboolean convert_svg(const char *name, GBytes *data, Size *size, GBytes **png, GError **error) {
  cairo_surface_t *surface = draw_svg(name, data, 1, error);
  if (!surface)
    return FALSE;
  *size = (Size){cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface)};
  if (png)
    *png = fg_picture_encode(surface);
  cairo_surface_destroy(surface);
  return TRUE;
}

static GBytes *encode_png(const char *name, GdkPixbuf *pixels, GError **error) {
  g_autoptr(GError) cause = NULL;
  char *file = NULL;
  gsize size = 0;
  if (!gdk_pixbuf_save_to_buffer(pixels, &file, &size, "png", &cause, "compression", "1", NULL))
    return fail_to_decode(name, cause, error);
  return g_bytes_new_take(file, size);
}

/* Decodes a picture, and also makes a PNG file of it unless `png` is NULL. */
static gboolean convert(const char *name, GBytes *data, Size *size, GBytes **png, GError **error) {
  const char *format = fg_picture_format(data);
  if (!format)
    return fg_fail(error, FG_ERROR_INVALID, _("“%s” is not a PNG, JPEG, GIF or SVG picture."), name);
  if (g_str_equal(format, "svg"))
    return convert_svg(name, data, size, png, error);
  g_autoptr(GdkPixbuf) pixels = decode_pixels(name, data, format, error);
  if (!pixels)
    return FALSE;
  *size = (Size){gdk_pixbuf_get_width(pixels), gdk_pixbuf_get_height(pixels)};
  if (png)
    *png = g_str_equal(format, "png") ? g_bytes_ref(data) : encode_png(name, pixels, error);
  return !png || *png;
}

GBytes *fg_picture_to_png(const FgAsset *asset, GError **error) {
  Size size;
  GBytes *png = NULL;
  convert(asset->name, asset->data, &size, &png, error);
  return png;
}

static int choose_detail(FgPictureNeed need, Size size) {
  double across = size.width, down = size.height;
  double wanted = ceil(need.screen * fmax(1, fmax(need.width / across, need.height / down)));
  double most = fmin(sqrt(LARGEST_SHARP_AREA / (across * down)), FG_MAX_PICTURE_SIDE / fmax(across, down));
  return (int)fmax(1, fmin(wanted, most));
}

static gboolean measure(const FgAsset *asset, Size *size, GError **error) {
  g_autoptr(GError) cause = NULL;
  g_autoptr(Svg) svg =
      rsvg_handle_new_from_data(g_bytes_get_data(asset->data, NULL), g_bytes_get_size(asset->data), &cause);
  double width = 0, height = 0;
  if (!svg)
    return fail_to_decode(asset->name, cause, error) != NULL;
  measure_svg(svg, &width, &height);
  if (!check_size(asset->name, width, height, error))
    return FALSE;
  *size = (Size){(int)width, (int)height};
  return TRUE;
}

typedef struct {
  Size size;
  int detail;
  GBytes *png;
} Converted;

/* Drawing a game's backdrops takes seconds, and the editor compiles again for each play. */
static struct {
  GMutex lock;
  GHashTable *files; /* from a picture's file to its last conversion */
  gsize bytes;
} drawn;

static void converted_free(gpointer converted) {
  g_bytes_unref(((Converted *)converted)->png);
  g_free(converted);
}

/* Its `png` is a new reference, or NULL. */
static Converted recall_drawn(GBytes *file) {
  g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&drawn.lock);
  const Converted *known = drawn.files ? g_hash_table_lookup(drawn.files, file) : NULL;
  return known ? (Converted){known->size, known->detail, g_bytes_ref(known->png)} : (Converted){0};
}

static void keep_drawn(GBytes *file, Converted converted) {
  g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&drawn.lock);
  if (!drawn.files)
    drawn.files =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, converted_free);
  if (drawn.bytes > MOST_DRAWN_BYTES) {
    g_hash_table_remove_all(drawn.files);
    drawn.bytes = 0;
  }
  g_bytes_ref(converted.png);
  g_hash_table_insert(drawn.files, g_bytes_ref(file), g_memdup2(&converted, sizeof converted));
  drawn.bytes += g_bytes_get_size(converted.png);
}

GBytes *fg_picture_to_sharp_png(const FgAsset *asset, FgPictureNeed need, int *width, int *height,
                                GError **error) {
  gboolean is_svg = g_strcmp0(fg_picture_format(asset->data), "svg") == 0;
  Converted result = recall_drawn(asset->data);
  if (result.png && is_svg && result.detail != choose_detail(need, result.size))
    g_clear_pointer(&result.png, g_bytes_unref);
  if (!result.png) {
    if (!is_svg) {
      convert(asset->name, asset->data, &result.size, &result.png, error);
    } else if (measure(asset, &result.size, error)) {
      result.detail = choose_detail(need, result.size);
      cairo_surface_t *surface = draw_svg(asset->name, asset->data, result.detail, error);
      result.png = surface ? encode_quickly(surface) : NULL;
      cairo_surface_destroy(surface);
    }
    if (result.png)
      keep_drawn(asset->data, result);
  }
  *width = result.png ? result.size.width : 0;
  *height = result.png ? result.size.height : 0;
  return result.png;
}

cairo_surface_t *fg_picture_draw_svg(const FgAsset *asset, int detail) {
  return g_strcmp0(fg_picture_format(asset->data), "svg") == 0
             ? draw_svg(asset->name, asset->data, detail, NULL)
             : NULL;
}

FgAsset *fg_picture_add(FgProject *project, const char *file_name, GBytes *data, int *width, int *height,
                        GError **error) {
  g_autofree char *base_name = g_filename_display_basename(file_name);
  Size size = {0};
  if (!convert(base_name, data, &size, NULL, error))
    return NULL;
  if (width)
    *width = size.width;
  if (height)
    *height = size.height;
  return fg_media_keep(project, FG_RECORD_ASSET, base_name, data);
}
