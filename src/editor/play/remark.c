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

FgRemark *fg_remark_of_problem(const FgProblem *problem) {
  FgRemark *self = fg_remark_new(problem->severity == FG_SEVERITY_ERROR ? FG_REMARK_ERROR : FG_REMARK_WARNING,
                                 problem->place, problem->message, problem->spot, 0);
  self->fix = problem->fix;
  self->fix.label = g_strdup(problem->fix.label);
  return self;
}

gboolean fg_remark_is_like(const FgRemark *self, const FgRemark *other) {
  return self->kind == other->kind && g_str_equal(self->text, other->text) &&
         g_str_equal(self->place, other->place) && g_strcmp0(self->fix.label, other->fix.label) == 0 &&
         self->fix.moved == other->fix.moved && self->fix.beside == other->fix.beside;
}

static void fg_remark_finalize(GObject *object) {
  g_free(FG_REMARK(object)->place);
  g_free(FG_REMARK(object)->text);
  g_free(FG_REMARK(object)->fix.label);
  G_OBJECT_CLASS(fg_remark_parent_class)->finalize(object);
}

static void fg_remark_class_init(FgRemarkClass *class) {
  G_OBJECT_CLASS(class)->finalize = fg_remark_finalize;
}

static void fg_remark_init(FgRemark *self) {}
