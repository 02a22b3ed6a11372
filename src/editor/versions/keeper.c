#include "editor/versions/keeper.h"

#include "store/backups.h"

enum { FIRST_SECONDS = 2, SECONDS_BETWEEN = 10 * 60 };

struct FgKeeper {
  FgDocument *document;
  void (*failed)(gpointer data, const char *message);
  gpointer data;
  gboolean has_complained;
  guint source; /* the wait for the next backup, or its steps */
  FgBackupJob *job;
  GThread *thread; /* finishes the job, and gives its GError */
  GSource *ending; /* which the thread wakes */
};

static void begin(gpointer data);

static void conclude(FgKeeper *self, const GError *error) {
  g_clear_pointer(&self->job, fg_backup_job_free);
  if (error && !self->has_complained)
    self->failed(self->data, error->message);
  self->has_complained = error != NULL;
  self->source = g_timeout_add_once(SECONDS_BETWEEN * 1000, begin, self);
}

static gpointer finish(gpointer data) {
  FgKeeper *self = data;
  GError *error = NULL;
  fg_backup_finish(self->job, &error);
  g_source_attach(self->ending, NULL);
  return error;
}

static GError *join(FgKeeper *self) {
  GError *error = g_thread_join(g_steal_pointer(&self->thread));
  g_source_destroy(self->ending);
  g_clear_pointer(&self->ending, g_source_unref);
  return error;
}

static gboolean on_finished(gpointer self) {
  g_autoptr(GError) error = join(self);
  conclude(self, error);
  return G_SOURCE_REMOVE;
}

static gboolean step(gpointer data) {
  FgKeeper *self = data;
  g_autoptr(GError) error = NULL;
  gboolean is_done = FALSE;
  if (!fg_backup_step(self->job, &is_done, &error)) {
    conclude(self, error);
  } else if (is_done) {
    self->source = 0;
    self->ending = g_idle_source_new();
    g_source_set_callback(self->ending, on_finished, self, NULL);
    self->thread = g_thread_new("backup", finish, self);
  }
  return !error && !is_done;
}

/* A game that its own file does not hold is in most need of a backup, and worth a pause. */
static void begin(gpointer data) {
  FgKeeper *self = data;
  FgStore *store = fg_document_get_store(self->document);
  g_autoptr(GError) error = NULL;
  if (fg_document_get_failure(self->document))
    fg_backup_rescue(store, &error);
  else if (fg_backup_is_due(store))
    self->job = fg_backup_begin(store, &error);
  if (self->job)
    self->source = g_idle_add(step, self);
  else
    conclude(self, error);
}

FgKeeper *fg_keeper_new(FgDocument *document, void (*failed)(gpointer data, const char *message),
                        gpointer data) {
  FgKeeper *self = g_new(FgKeeper, 1);
  *self = (FgKeeper){document, failed, data};
  self->source = g_timeout_add_once(FIRST_SECONDS * 1000, begin, self);
  return self;
}

void fg_keeper_end(FgKeeper *keeper) {
  g_clear_handle_id(&keeper->source, g_source_remove);
  g_autoptr(GError) unheard G_GNUC_UNUSED = keeper->thread ? join(keeper) : NULL;
  fg_backup_job_free(keeper->job);
  FgStore *store = fg_document_get_store(keeper->document);
  if (fg_document_get_failure(keeper->document))
    fg_backup_rescue(store, NULL);
  else if (fg_backup_is_due(store))
    fg_backup_make(store, NULL);
  g_free(keeper);
}
