/* The selection: moving, mirroring, copying and pasting it. */
#include "editor/picture/easel-private.h"

#include <glib/gi18n-lib.h>

void fg_easel_select(FgEasel *self, FgArea area) {
  fg_easel_settle(self);
  self->selection = area;
  if (area.width)
    self->tool = FG_ART_SELECT;
  fg_easel_announce(self);
}

static FgArea get_target(FgEasel *self) {
  return self->selection.width ? self->selection : fg_pixels_area(fg_easel_get_frame(self));
}

static void lift(FgEasel *self) {
  if (self->piece)
    return;
  self->piece = fg_pixels_cut(fg_easel_get_frame(self), self->selection);
  self->under = fg_pixels_copy(fg_easel_get_frame(self));
  fg_pixels_clear(self->under, self->selection);
}

void fg_easel_carry(FgEasel *self, int x, int y) {
  lift(self);
  self->selection.x = x;
  self->selection.y = y;
  fg_easel_set_frame(self, fg_pixels_copy(self->under));
  fg_pixels_paste(fg_easel_get_frame(self), self->piece, x, y);
}

/* Gives the frame as it is. */
static cairo_surface_t *begin(FgEasel *self) {
  fg_easel_cancel(self);
  return fg_pixels_copy(fg_easel_get_frame(self));
}

void fg_easel_nudge(FgEasel *self, int across, int down) {
  g_autoptr(cairo_surface_t) before = begin(self);
  if (self->selection.width)
    fg_easel_carry(self, self->selection.x + across, self->selection.y + down);
  fg_easel_store_change(self, before, _("Move part of %s"));
}

void fg_easel_mirror(FgEasel *self, gboolean upside_down) {
  g_autoptr(cairo_surface_t) before = begin(self);
  if (self->selection.width) {
    lift(self);
    fg_pixels_mirror(self->piece, upside_down);
    fg_easel_carry(self, self->selection.x, self->selection.y);
  } else {
    fg_pixels_mirror(fg_easel_get_frame(self), upside_down);
  }
  fg_easel_store_change(self, before, _("Mirror %s"));
}

cairo_surface_t *fg_easel_copy(FgEasel *self) {
  self->copied = get_target(self);
  return self->piece ? fg_pixels_copy(self->piece) : fg_pixels_cut(fg_easel_get_frame(self), self->copied);
}

/* What was copied here lands where it was, so that a part lines up from frame to frame. */
void fg_easel_paste(FgEasel *self, cairo_surface_t *piece) {
  g_autoptr(cairo_surface_t) before = begin(self);
  FgArea area = fg_pixels_area(piece);
  if (area.width == self->copied.width && area.height == self->copied.height)
    area = self->copied;
  fg_easel_select(self, area);
  self->piece = fg_pixels_copy(piece);
  self->under = fg_pixels_copy(before);
  fg_easel_carry(self, area.x, area.y);
  fg_easel_store_change(self, before, _("Paste into %s"));
  FgArea frame = fg_pixels_area(before);
  if (area.width > frame.width || area.height > frame.height)
    fg_easel_tell(self, _("Only a part fits on the canvas."));
}

void fg_easel_clear(FgEasel *self) {
  g_autoptr(cairo_surface_t) before = begin(self);
  if (self->under)
    fg_easel_set_frame(self, fg_pixels_copy(self->under));
  else
    fg_pixels_clear(fg_easel_get_frame(self), get_target(self));
  fg_easel_settle(self);
  fg_easel_store_change(self, before, _("Erase part of %s"));
}
