#include "editor/browser/thumbnail.h"

#include "editor/fields/views.h"
#include "editor/scene/drawing.h"

static const char *const icons[FG_RECORD_KIND_COUNT] = {
    [FG_RECORD_SOUND] = "audio-x-generic-symbolic",
    [FG_RECORD_FONT] = "font-x-generic-symbolic",
    [FG_RECORD_SCRIPT] = "text-x-generic-symbolic",
    [FG_RECORD_GROUP] = "system-users-symbolic",
};

void fg_thumbnail_show(GtkImage *image, FgDocument *document, const FgRecord *record) {
  int side = gtk_image_get_pixel_size(image);
  fg_view_set_class(image, "stand-in", icons[record->kind] != NULL);
  if (icons[record->kind]) {
    gtk_image_set_from_icon_name(image, icons[record->kind]);
    return;
  }
  g_autoptr(GdkPaintable) thumbnail = fg_draw_thumbnail(fg_art_of(document), record, side, side);
  gtk_image_set_from_paintable(image, thumbnail);
}
