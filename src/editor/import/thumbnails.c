#include "editor/import/thumbnails.h"

#include "editor/scene/drawing.h"

struct FgThumbnails {
  FgArt art;
  GQueue waiting; /* images, each with its "record" */
  guint source;
};

static void thumbnails_free(gpointer data) {
  FgThumbnails *self = data;
  g_clear_handle_id(&self->source, g_source_remove);
  g_queue_clear_full(&self->waiting, g_object_unref);
  g_free(self);
}

FgThumbnails *fg_thumbnails_new(GtkWidget *holder, const FgProject *game) {
  FgThumbnails *self = g_new0(FgThumbnails, 1);
  self->art = (FgArt){game, G_OBJECT(holder)};
  g_object_set_data_full(G_OBJECT(holder), "thumbnails", self, thumbnails_free);
  return self;
}

static gboolean draw_next(gpointer data) {
  FgThumbnails *self = data;
  g_autoptr(GtkImage) image = g_queue_pop_head(&self->waiting);
  if (!image) {
    self->source = 0;
    return G_SOURCE_REMOVE;
  }
  if (!gtk_widget_get_root(GTK_WIDGET(image)))
    return G_SOURCE_CONTINUE;
  int side = gtk_image_get_pixel_size(image);
  g_autoptr(GdkPaintable) thumbnail =
      fg_draw_thumbnail(self->art, g_object_get_data(G_OBJECT(image), "record"), side, side);
  gtk_image_set_from_paintable(image, thumbnail);
  return G_SOURCE_CONTINUE;
}

GtkWidget *fg_thumbnails_create(FgThumbnails *thumbnails, const FgRecord *record, int side) {
  GtkWidget *image = g_object_new(GTK_TYPE_IMAGE, "pixel-size", side, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  g_object_set_data(G_OBJECT(image), "record", (gpointer)record);
  g_queue_push_tail(&thumbnails->waiting, g_object_ref(image));
  if (!thumbnails->source)
    thumbnails->source = g_idle_add(draw_next, thumbnails);
  return image;
}
