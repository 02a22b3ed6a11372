#include "editor/project/warm-up.h"

#include "editor/digest.h"
#include "model/compile.h"
#include "model/fields.h"
#include "runtime/runtime.h"

enum { DELAY_MILLISECONDS = 100 };

typedef struct {
  FgDocument *document;
  guint64 digest; /* of the files that were warmed up last */
  guint delay;
  GThread *thread;
  FgProject *copy; /* the thread's */
  GSource *ending; /* which the thread wakes */
} WarmUp;

static guint64 digest_files(const FgProject *project) {
  guint64 digest = 0;
  FG_EACH (FgAsset, picture, project->assets)
    digest = fg_digest(digest, (guintptr)picture->data);
  FG_EACH (FgAsset, sound, project->sounds)
    digest = fg_digest(digest, (guintptr)sound->data);
  return digest;
}

static gpointer work(gpointer data) {
  WarmUp *self = data;
  g_autoptr(GPtrArray) problems = fg_problems_new();
  g_autoptr(GBytes) cartridge = fg_compile(self->copy, FG_COMPILE_WITH_MEDIA, problems);
  if (cartridge)
    fg_runtime_preload(cartridge);
  g_clear_pointer(&self->copy, fg_project_free);
  g_source_attach(self->ending, NULL);
  return NULL;
}

static void join(WarmUp *self) {
  g_thread_join(g_steal_pointer(&self->thread));
  g_source_destroy(self->ending);
  g_clear_pointer(&self->ending, g_source_unref);
}

static void on_changed(WarmUp *self);

static gboolean end(gpointer data) {
  join(data);
  on_changed(data);
  return G_SOURCE_REMOVE;
}

static void start(gpointer data) {
  WarmUp *self = data;
  self->delay = 0;
  self->copy = fg_record_clone(fg_document_get_project(self->document));
  self->digest = digest_files(self->copy);
  self->ending = g_idle_source_new();
  g_source_set_callback(self->ending, end, self, NULL);
  self->thread = g_thread_new("warm-up", work, self);
}

static void on_changed(WarmUp *self) {
  if (!self->thread && !self->delay && self->digest != digest_files(fg_document_get_project(self->document)))
    self->delay = g_timeout_add_once(DELAY_MILLISECONDS, start, self);
}

static void warm_up_free(gpointer data) {
  WarmUp *self = data;
  g_clear_handle_id(&self->delay, g_source_remove);
  if (self->thread)
    join(self);
  g_free(self);
}

void fg_warm_up_attach(FgDocument *document) {
  WarmUp *self = g_new0(WarmUp, 1);
  self->document = document;
  g_object_set_data_full(G_OBJECT(document), "fg-warm-up", self, warm_up_free);
  g_signal_connect_swapped(document, "changed", G_CALLBACK(on_changed), self);
  on_changed(self);
}
