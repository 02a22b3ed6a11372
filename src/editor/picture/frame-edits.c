/* Adding, deleting, reordering and resizing frames. */
#include "editor/picture/easel-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static gboolean is_tileset(FgEasel *self) {
  FG_EACH (FgTileset, tileset, fg_document_get_project(self->document)->tilesets)
    if (tileset->picture == self->picture)
      return TRUE;
  return FALSE;
}

/* Whether the picture may become so many frames of that size. If not, the author is told why. */
static gboolean prepare(FgEasel *self, guint count, FgArea area) {
  g_autoptr(GError) error = NULL;
  fg_easel_settle(self);
  if (self->frames->len > 1 && is_tileset(self))
    fg_easel_tell(self, _("A tileset uses this picture, so its cells must stay where they are."));
  else if (!fg_frames_check((int)count, area.width, area.height, &error))
    fg_easel_tell(self, error->message);
  else
    return TRUE;
  fg_easel_announce(self);
  return FALSE;
}

static FgArea get_area(FgEasel *self) {
  return fg_pixels_area(fg_easel_get_frame(self));
}

static void follow(FgEasel *self, guint from, guint to) {
  fg_wearers_follow_frames(fg_document_get_project(self->document), self->picture,
                           (FgFrameMove){(int)from, (int)to, (int)self->frames->len}, self->wearer);
}

void fg_easel_add_frame(FgEasel *self, gboolean as_copy) {
  FgArea area = get_area(self);
  if (!prepare(self, self->frames->len + 1, area))
    return;
  cairo_surface_t *pixels =
      as_copy ? fg_pixels_copy(fg_easel_get_frame(self)) : fg_pixels_new(area.width, area.height);
  self->frame++;
  follow(self, 0, self->frame + 1);
  g_ptr_array_insert(self->frames, (int)self->frame, pixels);
  fg_easel_store(self, as_copy ? _("Duplicate a frame of %s") : _("Add a frame to %s"));
}

void fg_easel_delete_frame(FgEasel *self) {
  if (self->frames->len == 1 || !prepare(self, self->frames->len - 1, get_area(self)))
    return;
  follow(self, self->frame + 1, 0);
  g_ptr_array_remove_index(self->frames, self->frame);
  self->frame = MIN(self->frame, self->frames->len - 1);
  fg_easel_store(self, _("Delete a frame of %s"));
}

void fg_easel_move_frame(FgEasel *self, guint to) {
  if (to >= self->frames->len || to == self->frame || !prepare(self, self->frames->len, get_area(self)))
    return;
  follow(self, self->frame + 1, to + 1);
  fg_records_move(self->frames, self->frame, to);
  self->frame = to;
  fg_easel_store(self, _("Move a frame of %s"));
}

/* Tiles are counted from the top left, so a tileset's picture grows from there. */
void fg_easel_resize(FgEasel *self, int width, int height) {
  FgArea old = get_area(self), new = {0, 0, width, height};
  if ((width == old.width && height == old.height) || !prepare(self, self->frames->len, new))
    return;
  FgAsset *picture = fg_easel_get_picture(self);
  if (!is_tileset(self)) {
    new.x = (int)round((old.width - width) * CLAMP(picture->origin_x, 0, 1));
    new.y = (int)round((old.height - height) * CLAMP(picture->origin_y, 0, 1));
    picture->origin_x = CLAMP((self->origin.x - new.x) / width, -100, 100);
    picture->origin_y = CLAMP((self->origin.y - new.y) / height, -100, 100);
  }
  for (guint i = 0; i < self->frames->len; i++) {
    g_autoptr(cairo_surface_t) frame = self->frames->pdata[i];
    self->frames->pdata[i] = fg_pixels_cut(frame, new);
  }
  fg_wearers_follow_size(fg_document_get_project(self->document), self->picture,
                         (FgPoint){(double)width / old.width, (double)height / old.height});
  fg_easel_store(self, _("Resize %s"));
}
