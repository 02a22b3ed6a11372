#include "editor/picture/easel-private.h"

#include <glib/gi18n-lib.h>

enum { FIRST_COLOR = 0x22202eff, LARGEST_CRISP_SIDE = 64, SMOOTH_SIZE = 3 };

G_DEFINE_FINAL_TYPE(FgEasel, fg_easel, G_TYPE_OBJECT)

enum { CHANGED, NOTICE, SIGNAL_COUNT };
static guint signals[SIGNAL_COUNT];

void fg_easel_announce(FgEasel *self) {
  g_signal_emit(self, signals[CHANGED], 0);
}

void fg_easel_tell(FgEasel *self, const char *message) {
  g_signal_emit(self, signals[NOTICE], 0, message);
}

FgAsset *fg_easel_get_picture(FgEasel *self) {
  return fg_records_find(fg_document_get_project(self->document)->assets, self->picture);
}

FgWearer fg_easel_get_wearer(FgEasel *self) {
  return fg_wearer_find(fg_document_get_project(self->document), self->wearer);
}

cairo_surface_t *fg_easel_get_frame(FgEasel *self) {
  return self->frames->pdata[self->frame];
}

void fg_easel_set_frame(FgEasel *self, cairo_surface_t *pixels) {
  cairo_surface_destroy(fg_easel_get_frame(self));
  self->frames->pdata[self->frame] = pixels;
}

void fg_easel_read_marks(FgEasel *self) {
  const FgAsset *picture = fg_easel_get_picture(self);
  if (!picture)
    return;
  g_autoptr(GPtrArray) wearers = fg_wearers_of(fg_document_get_project(self->document), self->picture);
  if (!fg_records_find(wearers, self->wearer))
    self->wearer = wearers->len ? ((FgRecord *)wearers->pdata[0])->id : 0;
  FgArea area = fg_pixels_area(fg_easel_get_frame(self));
  self->origin = (FgPoint){picture->origin_x * area.width, picture->origin_y * area.height};
  if (!self->wearer)
    return;
  FgWearer wearer = fg_easel_get_wearer(self);
  FgPoint drawn = fg_wearer_drawn_size(wearer), shape = fg_wearer_shape_size(wearer);
  self->shape =
      (FgPoint){shape.x * area.width / MAX(drawn.x, 0.01), shape.y * area.height / MAX(drawn.y, 0.01)};
}

void fg_easel_settle(FgEasel *self) {
  fg_easel_cancel(self);
  g_clear_pointer(&self->piece, cairo_surface_destroy);
  g_clear_pointer(&self->under, cairo_surface_destroy);
  self->selection = (FgArea){0};
}

static void remember_file(FgEasel *self, const FgAsset *picture) {
  g_clear_pointer(&self->file, g_bytes_unref);
  self->file = g_bytes_ref(picture->data);
  self->columns = picture->columns;
}

static guint find_change(const GPtrArray *old, const GPtrArray *new, guint current) {
  if (old->len == new->len && fg_pixels_equal(old->pdata[current], new->pdata[current]))
    for (guint i = 0; i < new->len; i++)
      if (!fg_pixels_equal(old->pdata[i], new->pdata[i]))
        return i;
  return MIN(current, new->len - 1);
}

/* It turns to the frame that changed, so that an undo is seen. */
static gboolean read_frames(FgEasel *self, const FgAsset *picture, GError **error) {
  GPtrArray *frames = fg_frames_split(picture, error);
  if (!frames)
    return FALSE;
  if (self->frames) {
    fg_easel_settle(self);
    self->frame = find_change(self->frames, frames, self->frame);
    g_ptr_array_unref(self->frames);
  }
  self->frames = frames;
  remember_file(self, picture);
  return TRUE;
}

static gboolean is_current(FgEasel *self, const FgAsset *picture) {
  return picture->columns == self->columns && (gint64)picture->columns * picture->rows == self->frames->len &&
         (picture->data == self->file || g_bytes_equal(picture->data, self->file));
}

static void follow_document(FgEasel *self) {
  const FgAsset *picture = fg_easel_get_picture(self);
  self->is_gone = !picture || !(is_current(self, picture) || read_frames(self, picture, NULL));
  fg_easel_read_marks(self);
  fg_easel_announce(self);
}

void fg_easel_store(FgEasel *self, const char *label) {
  FgAsset *picture = fg_easel_get_picture(self);
  gboolean was_svg = g_str_equal(picture->format, "svg");
  fg_frames_join(self->frames, picture);
  remember_file(self, picture);
  fg_document_commit(self->document, NULL, label, picture->name);
  if (was_svg && !self->has_told_of_pixels)
    fg_easel_tell(self, _("This SVG picture is now pixels. Undo brings it back."));
  self->has_told_of_pixels |= was_svg;
}

void fg_easel_store_change(FgEasel *self, cairo_surface_t *before, const char *label) {
  if (fg_pixels_equal(before, fg_easel_get_frame(self)))
    fg_easel_announce(self);
  else
    fg_easel_store(self, label);
}

void fg_easel_choose_tool(FgEasel *self, FgArtTool tool) {
  if (tool != self->tool) {
    fg_easel_settle(self);
    self->tool_before = self->tool;
    self->tool = tool;
  }
  fg_easel_announce(self);
}

void fg_easel_choose_frame(FgEasel *self, guint frame) {
  fg_easel_settle(self);
  self->frame = MIN(frame, self->frames->len - 1);
  fg_easel_announce(self);
}

void fg_easel_choose_wearer(FgEasel *self, FgId wearer) {
  fg_easel_cancel(self);
  self->wearer = wearer;
  fg_easel_read_marks(self);
  fg_easel_announce(self);
}

static gboolean looks_smooth(FgEasel *self, const FgAsset *picture) {
  FgArea area = fg_pixels_area(fg_easel_get_frame(self));
  return !picture->pixel_art && !fg_document_get_project(self->document)->pixel_art &&
         (g_str_equal(picture->format, "svg") || MAX(area.width, area.height) > LARGEST_CRISP_SIDE);
}

FgEasel *fg_easel_new(FgDocument *document, FgId picture, FgId wearer, GError **error) {
  g_autoptr(FgEasel) self = g_object_new(FG_TYPE_EASEL, NULL);
  self->document = g_object_ref(document);
  self->picture = picture;
  if (!read_frames(self, fg_easel_get_picture(self), error))
    return NULL;
  gboolean is_smooth = looks_smooth(self, fg_easel_get_picture(self));
  self->nib = (FgNib){FIRST_COLOR, is_smooth ? SMOOTH_SIZE : 1, is_smooth};
  self->shows_grid = self->shows_onion_skin = !is_smooth;
  fg_easel_choose_wearer(self, wearer);
  g_signal_connect_object(document, "changed", G_CALLBACK(follow_document), self, G_CONNECT_SWAPPED);
  return g_steal_pointer(&self);
}

static void fg_easel_finalize(GObject *object) {
  FgEasel *self = FG_EASEL(object);
  fg_easel_settle(self);
  g_clear_pointer(&self->frames, g_ptr_array_unref);
  g_clear_pointer(&self->file, g_bytes_unref);
  g_object_unref(self->document);
  G_OBJECT_CLASS(fg_easel_parent_class)->finalize(object);
}

static void fg_easel_class_init(FgEaselClass *class) {
  G_OBJECT_CLASS(class)->finalize = fg_easel_finalize;
  signals[CHANGED] =
      g_signal_new("changed", FG_TYPE_EASEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[NOTICE] = g_signal_new("notice", FG_TYPE_EASEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                 1, G_TYPE_STRING);
}

static void fg_easel_init(FgEasel *self) {}
