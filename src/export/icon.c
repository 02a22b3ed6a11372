#include "export/icon.h"

#include "export/notices.h"
#include "model/picture.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

static GdkPixbuf *decode(const FgAsset *picture, int side) {
  int width, height;
  FgPictureNeed need = {(double)side * picture->columns, (double)side * picture->rows, 1};
  g_autoptr(GBytes) png = fg_picture_to_sharp_png(picture, need, &width, &height, NULL);
  g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type("png", NULL);
  gboolean is_read = png && gdk_pixbuf_loader_write_bytes(loader, png, NULL);
  return gdk_pixbuf_loader_close(loader, NULL) && is_read ? g_object_ref(gdk_pixbuf_loader_get_pixbuf(loader))
                                                          : NULL;
}

static GBytes *make_icon(const FgAsset *picture, gboolean is_pixel_art, int side) {
  g_autoptr(GdkPixbuf) whole = decode(picture, side);
  if (!whole)
    return NULL;
  int width = MAX(gdk_pixbuf_get_width(whole) / picture->columns, 1);
  int height = MAX(gdk_pixbuf_get_height(whole) / picture->rows, 1);
  double scale = (double)side / MAX(width, height);
  int across = MAX((int)(width * scale + 0.5), 1), down = MAX((int)(height * scale + 0.5), 1);
  int x = (side - across) / 2, y = (side - down) / 2;
  g_autoptr(GdkPixbuf) cell = gdk_pixbuf_new_subpixbuf(whole, 0, 0, width, height);
  g_autoptr(GdkPixbuf) icon = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, side, side);
  gdk_pixbuf_fill(icon, 0);
  gdk_pixbuf_scale(cell, icon, x, y, across, down, x, y, scale, scale,
                   is_pixel_art && scale > 1 ? GDK_INTERP_NEAREST : GDK_INTERP_BILINEAR);
  char *file = NULL;
  gsize size = 0;
  gdk_pixbuf_save_to_buffer(icon, &file, &size, "png", NULL, NULL);
  return g_bytes_new_take(file, size);
}

GBytes *fg_export_icon(const FgProject *project, int side) {
  const FgAsset *picture = fg_records_find(project->assets, project->icon);
  GBytes *icon = picture ? make_icon(picture, project->pixel_art || picture->pixel_art, side) : NULL;
  if (icon)
    return icon;
  g_autoptr(GBytes) own = fg_export_own_icon();
  return make_icon(&(FgAsset){.name = "Fungo", .data = own, .columns = 1, .rows = 1}, FALSE, side);
}
