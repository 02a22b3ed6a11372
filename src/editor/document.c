#include "editor/document.h"

#include "insight/review.h"
#include "store/backups.h"

#include <glib/gi18n-lib.h>

struct _FgDocument {
  GObject parent_instance;
  FgStore *store;
  GPtrArray *problems; /* NULL until someone asks */
  char *failure;
};

G_DEFINE_FINAL_TYPE(FgDocument, fg_document, G_TYPE_OBJECT)

enum { CHANGED, FAILED, OVERTAKEN, SIGNAL_COUNT };
static guint signals[SIGNAL_COUNT];

FgDocument *fg_document_new(FgStore *store) {
  FgDocument *self = g_object_new(FG_TYPE_DOCUMENT, NULL);
  self->store = store;
  return self;
}

FgProject *fg_document_get_project(FgDocument *self) {
  return fg_store_get_project(self->store);
}

gpointer fg_document_find(FgDocument *self, FgId id) {
  return id ? fg_project_find(fg_document_get_project(self), id) : NULL;
}

const GPtrArray *fg_document_get_problems(FgDocument *self) {
  if (!self->problems)
    self->problems = fg_review(fg_document_get_project(self));
  return self->problems;
}

static void announce(FgDocument *self, const GError *error) {
  g_clear_pointer(&self->problems, g_ptr_array_unref);
  g_signal_emit(self, signals[CHANGED], 0);
  if (error)
    g_signal_emit(self, signals[FAILED], 0, error->message);
}

/* After an attempt to write. A file that was in trouble may still be, though there was nothing to write. */
static void conclude(FgDocument *self, const GError *error) {
  g_autoptr(GError) trouble = NULL;
  gboolean replaced = FALSE;
  if (self->failure && !fg_store_is_ahead(self->store))
    fg_store_refresh(self->store, &replaced, &trouble);
  const GError *failure = fg_store_is_ahead(self->store) ? error : trouble;
  fg_set_text(&self->failure, failure ? failure->message : NULL);
  announce(self, error);
}

void fg_document_commit(FgDocument *self, const char *merge_key, const char *label_format, ...) {
  va_list arguments;
  va_start(arguments, label_format);
  g_autofree char *label = g_strdup_vprintf(label_format, arguments);
  va_end(arguments);

  g_autoptr(GError) error = NULL;
  fg_store_commit(self->store, label, merge_key, &error);
  conclude(self, error);
}

void fg_document_travel(FgDocument *self, int steps) {
  g_autoptr(GError) error = NULL;
  fg_store_travel(self->store, steps, &error);
  conclude(self, error);
}

void fg_document_undo(FgDocument *self) {
  if (fg_document_get_undo_label(self))
    fg_document_travel(self, -1);
}

void fg_document_redo(FgDocument *self) {
  if (fg_document_get_redo_label(self))
    fg_document_travel(self, 1);
}

GPtrArray *fg_document_list_steps(FgDocument *self, guint *done, GError **error) {
  if (self->failure)
    fg_document_refresh(self);
  return fg_store_list_steps(self->store, done, error);
}

const char *fg_document_get_undo_label(FgDocument *self) {
  return fg_store_undo_label(self->store);
}

const char *fg_document_get_redo_label(FgDocument *self) {
  return fg_store_redo_label(self->store);
}

const char *fg_document_get_path(FgDocument *self) {
  return fg_store_get_path(self->store);
}

const char *fg_document_get_failure(FgDocument *self) {
  return self->failure;
}

FgStore *fg_document_get_store(FgDocument *self) {
  return self->store;
}

void fg_document_refresh(FgDocument *self) {
  gboolean replaced = FALSE;
  g_autoptr(GError) error = NULL;
  if (!fg_store_is_ahead(self->store) ||
      fg_store_commit(self->store, fg_store_undo_label(self->store), NULL, &error))
    fg_store_refresh(self->store, &replaced, &error);
  if (!replaced && g_strcmp0(self->failure, error ? error->message : NULL) == 0)
    return;
  fg_set_text(&self->failure, error ? error->message : NULL);
  announce(self, error);
  if (replaced)
    g_signal_emit(self, signals[OVERTAKEN], 0);
}

/* The backup also has the history and the versions, which a file that was replaced takes with it. */
gboolean fg_document_settle(FgDocument *self, gboolean keeps_own, GError **error) {
  if (!fg_backup_rescue(self->store, keeps_own ? NULL : error) && !keeps_own)
    return FALSE;
  gboolean settled = keeps_own ? fg_store_overrule(self->store, _("Keep My Game"), error)
                               : fg_store_reload(self->store, error);
  if (settled)
    conclude(self, NULL);
  return settled;
}

gboolean fg_document_move(FgDocument *self, const char *path, gboolean *is_whole, GError **error) {
  gboolean moved = fg_store_move(self->store, path, is_whole, error);
  if (moved)
    conclude(self, NULL);
  return moved;
}

static void fg_document_finalize(GObject *object) {
  FgDocument *self = FG_DOCUMENT(object);
  g_clear_pointer(&self->problems, g_ptr_array_unref);
  g_clear_pointer(&self->store, fg_store_close);
  g_free(self->failure);
  G_OBJECT_CLASS(fg_document_parent_class)->finalize(object);
}

static void fg_document_class_init(FgDocumentClass *class) {
  G_OBJECT_CLASS(class)->finalize = fg_document_finalize;
  signals[CHANGED] =
      g_signal_new("changed", FG_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[OVERTAKEN] =
      g_signal_new("overtaken", FG_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[FAILED] = g_signal_new("failed", FG_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void fg_document_init(FgDocument *self) {}
