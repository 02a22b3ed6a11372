#include "editor/browser/thumbnail.h"

#include "editor/fields/views.h"
#include "editor/scene/drawing.h"

static const char *const icons[FG_RECORD_KIND_COUNT] = {
    [FG_RECORD_SOUND] = "audio-x-generic-symbolic",
    [FG_RECORD_FONT] = "font-x-generic-symbolic",
    [FG_RECORD_SCRIPT] = "text-x-generic-symbolic",
    [FG_RECORD_GROUP] = "system-users-symbolic",
};

/* Without a graphics card, GTK shrinks each backdrop of each thumbnail again whenever any part of the window
 * changes, which stalls a running game. So there a thumbnail is drawn once, into a small texture. */
static void flatten(GtkWidget *image) {
  GdkPaintable *drawing = gtk_image_get_paintable(GTK_IMAGE(image));
  GskRenderer *renderer = gtk_native_get_renderer(gtk_widget_get_native(image));
  if (!drawing || GDK_IS_TEXTURE(drawing) || !GSK_IS_CAIRO_RENDERER(renderer))
    return;
  float side = (float)(gtk_image_get_pixel_size(GTK_IMAGE(image)) * gtk_widget_get_scale_factor(image));
  GtkSnapshot *snapshot = gtk_snapshot_new();
  gdk_paintable_snapshot(drawing, snapshot, side, side);
  g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);
  g_autoptr(GdkTexture) texture =
      gsk_renderer_render_texture(renderer, node, &GRAPHENE_RECT_INIT(0, 0, side, side));
  gtk_image_set_from_paintable(GTK_IMAGE(image), GDK_PAINTABLE(texture));
}

void fg_thumbnail_show(GtkImage *image, FgDocument *document, const FgRecord *record) {
  int side = gtk_image_get_pixel_size(image);
  fg_view_set_class(image, "stand-in", icons[record->kind] != NULL);
  if (icons[record->kind]) {
    gtk_image_set_from_icon_name(image, icons[record->kind]);
    return;
  }
  g_autoptr(GdkPaintable) thumbnail = fg_draw_thumbnail(fg_art_of(document), record, side, side);
  gtk_image_set_from_paintable(image, thumbnail);
  g_signal_handlers_disconnect_by_func(image, flatten, NULL);
  g_signal_connect(image, "map", G_CALLBACK(flatten), NULL);
  if (gtk_widget_get_mapped(GTK_WIDGET(image)))
    flatten(GTK_WIDGET(image));
}
