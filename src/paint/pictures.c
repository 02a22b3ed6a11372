#include "paint/pictures.h"

#include <glib/gi18n-lib.h>

GPtrArray *fg_pictures_new(void) {
  return g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy);
}

static cairo_status_t read_bytes(void *data, unsigned char *into, unsigned size) {
  FgCartridgeAsset *rest = data;
  if (size > rest->size)
    return CAIRO_STATUS_READ_ERROR;
  memcpy(into, rest->bytes, size);
  rest->bytes += size;
  rest->size -= size;
  return CAIRO_STATUS_SUCCESS;
}

cairo_surface_t *fg_picture_decode(const FgCartridgeAsset *asset, GError **error) {
  FgCartridgeAsset rest = *asset;
  g_autoptr(cairo_surface_t) picture = cairo_image_surface_create_from_png_stream(read_bytes, &rest);
  if (cairo_surface_status(picture) == CAIRO_STATUS_SUCCESS)
    return g_steal_pointer(&picture);
  g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
              _("The picture “%s” could not be read, so it is drawn as a box."), asset->name);
  return NULL;
}
