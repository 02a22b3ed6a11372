#include "editor/export/export-job.h"

#include "editor/project/files.h"
#include "export/linux.h"
#include "model/fields.h"
#include "model/file.h"

#include <glib/gi18n-lib.h>

enum { TICK_MILLISECONDS = 50, FILE_MANAGER_PATIENCE_MILLISECONDS = 2000 };

typedef struct {
  FgProject *project;
  FgExportOptions options;
  GCancellable *cancellable;
  void (*progress)(gpointer owner, double part);
  void (*done)(gpointer owner, const char *failure);
  gpointer owner;
  int percent; /* atomic */
  guint timer;
} Job;

static void note_progress(void *job, double part) {
  g_atomic_int_set(&((Job *)job)->percent, (int)(part * 100));
}

static gboolean tell_progress(gpointer data) {
  Job *job = data;
  if (!g_cancellable_is_cancelled(job->cancellable))
    job->progress(job->owner, g_atomic_int_get(&job->percent) / 100.0);
  return G_SOURCE_CONTINUE;
}

/* A damaged picture shows only now, since checking an edit decodes none. */
static char *describe_failure(const GError *error, const GPtrArray *problems) {
  GString *text = g_string_new(error->message);
  FG_EACH (FgProblem, problem, problems)
    if (problem->severity == FG_SEVERITY_ERROR)
      g_string_append_printf(text, "\n%s: %s", problem->place, problem->message);
  return g_string_free(text, FALSE);
}

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  Job *job = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) problems = fg_problems_new();
  fg_export(job->project, &job->options, problems, job->cancellable, &error);
  g_task_return_pointer(task, error ? describe_failure(error, problems) : NULL, g_free);
}

static void finish(GObject *source, GAsyncResult *result, gpointer data) {
  g_autofree Job *job = data;
  g_autofree char *failure = g_task_propagate_pointer(G_TASK(result), NULL);
  g_source_remove(job->timer);
  if (!g_cancellable_is_cancelled(job->cancellable))
    job->done(job->owner, failure);
  fg_project_free(job->project);
  g_free((char *)job->options.path);
  g_object_unref(job->cancellable);
  g_application_release(g_application_get_default());
}

void fg_export_job_start(const FgProject *project, FgExportOptions options, GCancellable *cancellable,
                         void (*progress)(gpointer owner, double part),
                         void (*done)(gpointer owner, const char *failure), gpointer owner) {
  Job *job = g_new(Job, 1);
  options.path = g_strdup(options.path);
  options.progress = note_progress;
  options.data = job;
  *job = (Job){fg_record_clone(project),
               options,
               g_object_ref(cancellable),
               progress,
               done,
               owner,
               0,
               g_timeout_add(TICK_MILLISECONDS, tell_progress, job)};
  /* Quitting must not leave half a folder. */
  g_application_hold(g_application_get_default());
  g_autoptr(GTask) task = g_task_new(NULL, NULL, finish, job);
  g_task_set_task_data(task, job, NULL);
  g_task_run_in_thread(task, work);
}

const char *fg_export_suffix(const FgExportOptions *options) {
  if (options->target == FG_EXPORT_WEB)
    return options->as_archive ? ".zip" : ".html";
  if (options->target == FG_EXPORT_LINUX)
    return options->as_archive ? ".tar.gz" : "";
  return FG_BUNDLE_SUFFIX;
}

static gboolean open_with_default(const char *path, GError **error) {
  g_autofree char *address = g_filename_to_uri(path, NULL, error);
  return address && g_app_info_launch_default_for_uri(address, NULL, error);
}

static gboolean start(const char *program, const char *argument, GError **error) {
  return g_spawn_async(NULL, (char *[]){(char *)program, (char *)argument, NULL}, NULL, G_SPAWN_DEFAULT, NULL,
                       NULL, NULL, error);
}

gboolean fg_export_play(const FgExportOptions *options, GError **error) {
  if (options->target == FG_EXPORT_WEB)
    return open_with_default(options->path, error);
  if (options->target == FG_EXPORT_LINUX) {
    g_autofree char *program = g_build_filename(options->path, FG_LINUX_PROGRAM, NULL);
    return start(program, NULL, error);
  }
  g_autofree char *installed = fg_file_from_program("fungo-player");
  g_autofree char *built = fg_file_from_program("../player/fungo-player");
  return start(g_file_test(built, G_FILE_TEST_IS_EXECUTABLE) ? built : installed, options->path, error);
}

/* A file manager that follows freedesktop.org's interface also selects the file. */
gboolean fg_export_reveal(const char *path, GError **error) {
  GDBusConnection *bus = g_application_get_dbus_connection(g_application_get_default());
  g_autofree char *address = g_filename_to_uri(path, NULL, NULL);
  g_autofree char *folder = g_path_get_dirname(path);
  g_autoptr(GVariant) answer =
      bus && address
          ? g_dbus_connection_call_sync(bus, "org.freedesktop.FileManager1", "/org/freedesktop/FileManager1",
                                        "org.freedesktop.FileManager1", "ShowItems",
                                        g_variant_new("(^ass)", (const char *[]){address, NULL}, ""), NULL,
                                        G_DBUS_CALL_FLAGS_NONE, FILE_MANAGER_PATIENCE_MILLISECONDS, NULL,
                                        NULL)
          : NULL;
  return answer || open_with_default(folder, error);
}
