#include "paint/screenshot.h"

#include "paint/canvas.h"
#include "paint/pictures.h"

#include <glib/gi18n-lib.h>

static GPtrArray *decode_pictures(const FgCartridge *cartridge, GError **error) {
  g_autoptr(GPtrArray) pictures = fg_pictures_new();
  for (uint32_t i = 0; i < fg_cartridge_asset_count(cartridge); i++) {
    FgCartridgeAsset asset = fg_cartridge_asset(cartridge, i);
    cairo_surface_t *picture = fg_picture_decode(&asset, error);
    if (!picture)
      return NULL;
    g_ptr_array_add(pictures, picture);
  }
  return g_steal_pointer(&pictures);
}

static cairo_status_t append_bytes(void *file, const unsigned char *bytes, unsigned size) {
  g_byte_array_append(file, bytes, size);
  return CAIRO_STATUS_SUCCESS;
}

static gboolean paint_png(const FgCartridge *cartridge, const FgDrawList *list, const GPtrArray *pictures,
                          GByteArray *png) {
  int width = (int)list->width, height = (int)list->height;
  g_autoptr(FgCanvas) canvas = fg_canvas_new(width, height);
  if (!canvas)
    return FALSE;
  fg_painter_paint(fg_canvas_painter(canvas), list, pictures, cartridge);
  g_autoptr(GBytes) pixels = fg_canvas_read(canvas);
  g_autoptr(cairo_surface_t) image = cairo_image_surface_create_for_data(
      (unsigned char *)g_bytes_get_data(pixels, NULL), CAIRO_FORMAT_RGB24, width, height, width * 4);
  return cairo_surface_write_to_png_stream(image, append_bytes, png) == CAIRO_STATUS_SUCCESS;
}

gboolean fg_paint_screenshot(const FgCartridge *cartridge, const FgDrawList *list, const char *path,
                             GError **error) {
  g_autoptr(GPtrArray) pictures = decode_pictures(cartridge, error);
  g_autoptr(GByteArray) png = g_byte_array_new();
  if (!pictures)
    return FALSE;
  if (!paint_png(cartridge, list, pictures, png)) {
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_NOMEM,
                _("A screenshot of %u × %u pixels could not be made."), list->width, list->height);
    return FALSE;
  }
  return g_file_set_contents(path, (const char *)png->data, png->len, error);
}
