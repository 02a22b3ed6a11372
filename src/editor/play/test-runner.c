#include "editor/play/test-runner.h"

#include "model/compile.h"

enum { DELAY_MILLISECONDS = 1500 };

struct _FgTestRunner {
  GObject parent_instance;
  FgDocument *document;
  GHashTable *verdicts; /* by id */
  GBytes *cartridge;    /* NULL until a test needs it */
  GCancellable *running;
  gboolean blocked;
  guint delay;
};

G_DEFINE_FINAL_TYPE(FgTestRunner, fg_test_runner, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct {
  FgTrial *trial;
  GBytes *cartridge;
  FgTestRunner *runner; /* there for as long as the job is not cancelled */
} Job;

static void free_job(void *data) {
  Job *job = data;
  fg_trial_free(job->trial);
  g_bytes_unref(job->cartridge);
  g_free(job);
}

static void run_job(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  const Job *job = data;
  FgVerdict *verdict = fg_trial_run(job->trial, job->cartridge, cancellable);
  g_task_return_pointer(task, verdict, verdict ? (GDestroyNotify)fg_verdict_free : NULL);
}

static void on_job_done(GObject *source, GAsyncResult *result, gpointer data) {
  const Job *job = g_task_get_task_data(G_TASK(result));
  FgVerdict *verdict = g_task_propagate_pointer(G_TASK(result), NULL);
  if (!verdict)
    return;
  g_hash_table_insert(job->runner->verdicts, g_memdup2(&job->trial->id, sizeof(FgId)), verdict);
  g_clear_object(&job->runner->running);
  fg_test_runner_start(job->runner);
}

static const FgPlayTest *find_waiting(FgTestRunner *self) {
  FG_EACH (FgPlayTest, test, fg_document_get_project(self->document)->tests)
    if (!fg_test_runner_get_verdict(self, test->record.id))
      return test;
  return NULL;
}

/* One at a time, which leaves the other cores to the game and the window. */
void fg_test_runner_start(FgTestRunner *self) {
  const FgPlayTest *test = self->running ? NULL : find_waiting(self);
  g_clear_handle_id(&self->delay, g_source_remove);
  if (test && !self->cartridge && !self->blocked) {
    g_autoptr(GPtrArray) problems = fg_problems_new();
    self->cartridge = fg_compile(fg_document_get_project(self->document), FG_COMPILE_WITHOUT_MEDIA, problems);
    self->blocked = !self->cartridge;
  }
  if (test && self->cartridge) {
    Job job = {fg_trial_new(test), g_bytes_ref(self->cartridge), self};
    self->running = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, self->running, on_job_done, NULL);
    g_task_set_task_data(task, g_memdup2(&job, sizeof job), free_job);
    g_task_run_in_thread(task, run_job);
  }
  g_signal_emit(self, changed_signal, 0);
}

static void on_rested(gpointer self) {
  FG_TEST_RUNNER(self)->delay = 0;
  fg_test_runner_start(self);
}

static void give_up(FgTestRunner *self) {
  g_cancellable_cancel(self->running);
  g_clear_object(&self->running);
  g_clear_handle_id(&self->delay, g_source_remove);
  g_clear_pointer(&self->cartridge, g_bytes_unref);
  g_hash_table_remove_all(self->verdicts);
  self->blocked = FALSE;
}

static void on_document_changed(FgTestRunner *self) {
  give_up(self);
  self->delay = g_timeout_add_once(DELAY_MILLISECONDS, on_rested, self);
  g_signal_emit(self, changed_signal, 0);
}

const FgVerdict *fg_test_runner_get_verdict(FgTestRunner *self, FgId test) {
  return g_hash_table_lookup(self->verdicts, &test);
}

gboolean fg_test_runner_is_blocked(FgTestRunner *self) {
  return self->blocked;
}

gboolean fg_test_runner_is_busy(FgTestRunner *self) {
  return self->running || self->delay;
}

FgTestRunner *fg_test_runner_new(FgDocument *document) {
  FgTestRunner *self = g_object_new(FG_TYPE_TEST_RUNNER, NULL);
  self->document = document;
  g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self, G_CONNECT_SWAPPED);
  return self;
}

static void fg_test_runner_finalize(GObject *object) {
  give_up(FG_TEST_RUNNER(object));
  g_hash_table_unref(FG_TEST_RUNNER(object)->verdicts);
  G_OBJECT_CLASS(fg_test_runner_parent_class)->finalize(object);
}

static void fg_test_runner_class_init(FgTestRunnerClass *class) {
  G_OBJECT_CLASS(class)->finalize = fg_test_runner_finalize;
  changed_signal =
      g_signal_new("changed", FG_TYPE_TEST_RUNNER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void fg_test_runner_init(FgTestRunner *self) {
  self->verdicts =
      g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, (GDestroyNotify)fg_verdict_free);
}
