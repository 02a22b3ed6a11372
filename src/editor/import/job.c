#include "editor/import/job.h"

#include "editor/dialogs.h"
#include "editor/fields/views.h"

#include <glib/gi18n-lib.h>

enum { PATIENCE_MILLISECONDS = 400, TICK_MILLISECONDS = 100 };

typedef struct {
  GtkWindow *parent, *dialog;
  GtkProgressBar *bar;
  GStrv paths;
  FgImportOptions options;
  FgImportReport *report;
  FgImportDone done;
  gpointer data;
  GDestroyNotify free_data;
  guint timer;
  GMutex lock; /* for the two below */
  double fraction;
  char *file_name;
} Job;

static void on_progress(gpointer data, double fraction, const char *file_name) {
  Job *job = data;
  g_mutex_lock(&job->lock);
  job->fraction = MAX(job->fraction, fraction);
  fg_set_text(&job->file_name, file_name);
  g_mutex_unlock(&job->lock);
}

static void read_files(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  Job *job = data;
  GError *error = NULL;
  FgProject *parcel = fg_import_read((const char *const *)job->paths, &job->options, job->report, &error);
  if (parcel)
    g_task_return_pointer(task, parcel, fg_record_free);
  else
    g_task_return_error(task, error);
}

static gboolean show_progress(gpointer data) {
  Job *job = data;
  g_mutex_lock(&job->lock);
  if (!g_cancellable_is_cancelled(job->options.cancellable)) {
    gtk_progress_bar_set_fraction(job->bar, job->fraction);
    gtk_progress_bar_set_text(job->bar, job->file_name);
  }
  g_mutex_unlock(&job->lock);
  return G_SOURCE_CONTINUE;
}

static gboolean open_dialog(gpointer data) {
  Job *job = data;
  job->timer = 0;
  if (g_cancellable_is_cancelled(job->options.cancellable))
    return G_SOURCE_REMOVE;
  job->bar =
      g_object_new(GTK_TYPE_PROGRESS_BAR, "show-text", TRUE, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
  fg_view_name(job->bar, "%s", _("Progress of the import"));
  job->dialog = g_object_ref(
      fg_dialog_wait(job->parent, _("Importing…"), GTK_WIDGET(job->bar), job->options.cancellable));
  job->timer = g_timeout_add(TICK_MILLISECONDS, show_progress, job);
  show_progress(job);
  return G_SOURCE_REMOVE;
}

static void finish(GObject *source, GAsyncResult *result, gpointer data) {
  Job *job = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(FgProject) parcel = g_task_propagate_pointer(G_TASK(result), &error);
  g_clear_handle_id(&job->timer, g_source_remove);
  if (job->dialog)
    gtk_window_destroy(job->dialog);
  if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    job->done(job->parent, parcel, job->report, error, job->data);
  job->free_data(job->data);
  g_clear_object(&job->dialog);
  g_object_unref(job->options.cancellable);
  fg_import_report_free(job->report);
  g_strfreev(job->paths);
  g_mutex_clear(&job->lock);
  g_free(job->file_name);
  g_free(job);
}

void fg_import_job_start(GtkWindow *parent, const char *const *paths, FgImportOptions options,
                         FgImportDone done, gpointer data, GDestroyNotify free_data) {
  Job *job = g_new(Job, 1);
  options.cancellable = g_cancellable_new();
  options.progress = on_progress;
  options.data = job;
  *job = (Job){parent, NULL, NULL,     g_strdupv((char **)paths), options, fg_import_report_new(),
               done,   data, free_data};
  g_mutex_init(&job->lock);
  g_signal_connect_object(parent, "unrealize", G_CALLBACK(g_cancellable_cancel), options.cancellable,
                          G_CONNECT_SWAPPED);
  job->timer = g_timeout_add(PATIENCE_MILLISECONDS, open_dialog, job);
  g_autoptr(GTask) task = g_task_new(NULL, options.cancellable, finish, job);
  g_task_set_task_data(task, job, NULL);
  g_task_run_in_thread(task, read_files);
}
