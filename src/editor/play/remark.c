#include "editor/play/remark.h"

#include <string.h>

enum { MAX_TEXT_BYTES = 1000 };

G_DEFINE_FINAL_TYPE(FgRemark, fg_remark, G_TYPE_OBJECT)

static char *shorten(const char *text) {
  if (strnlen(text, MAX_TEXT_BYTES + 1) <= MAX_TEXT_BYTES)
    return g_utf8_make_valid(text, -1);
  const char *end = g_utf8_find_prev_char(text, text + MAX_TEXT_BYTES);
  g_autofree char *start = g_utf8_make_valid(text, end ? end - text : 0);
  return g_strconcat(start, "…", NULL);
}

FgRemark *fg_remark_new(FgRemarkKind kind, const char *place, const char *text, FgSpot spot, guint frame) {
  FgRemark *self = g_object_new(FG_TYPE_REMARK, NULL);
  self->kind = kind;
  self->place = shorten(place ? place : "");
  self->text = shorten(text);
  self->spot = spot;
  self->frame = frame;
  self->count = 1;
  return self;
}

gboolean fg_remark_is_like(const FgRemark *self, const FgRemark *other) {
  return self->kind == other->kind && g_str_equal(self->text, other->text) &&
         g_str_equal(self->place, other->place);
}

static void fg_remark_finalize(GObject *object) {
  g_free(FG_REMARK(object)->place);
  g_free(FG_REMARK(object)->text);
  G_OBJECT_CLASS(fg_remark_parent_class)->finalize(object);
}

static void fg_remark_class_init(FgRemarkClass *class) {
  G_OBJECT_CLASS(class)->finalize = fg_remark_finalize;
}

static void fg_remark_init(FgRemark *self) {}
