#include "editor/why/detective.h"

#include "insight/why.h"
#include "model/fields.h"

static const char key[] = "fg-detective";

struct _FgDetective {
  GObject parent_instance;
  FgLiveGame *game; /* its owner */
  FgCounter *counter;
  GHashTable *breaks; /* behaviors' ids */
  GQueue waiting;     /* a GTask for each copy of the recording that is on its way */
};

G_DEFINE_FINAL_TYPE(FgDetective, fg_detective, G_TYPE_OBJECT)

static guint changed_signal;

FgDetective *fg_detective_of(FgDocument *document) {
  return g_object_get_data(G_OBJECT(document), key);
}

FgLiveGame *fg_detective_get_game(FgDetective *self) {
  return self->game;
}

FgCounts fg_detective_count(FgDetective *self, FgId behavior) {
  const FgReport *report = fg_live_game_get_report(self->game);
  return report ? fg_counter_count(self->counter, behavior, report->frame) : (FgCounts){0};
}

gboolean fg_detective_pauses_at(FgDetective *self, FgId behavior) {
  return g_hash_table_contains(self->breaks, &behavior);
}

void fg_detective_pause_at(FgDetective *self, FgId behavior, gboolean pauses) {
  if (pauses)
    g_hash_table_add(self->breaks, g_memdup2(&behavior, sizeof behavior));
  else
    g_hash_table_remove(self->breaks, &behavior);
  if (self->counter)
    fg_counter_set_break(self->counter, behavior, pauses);
  g_signal_emit(self, changed_signal, 0);
}

/* Asking */

/* All that the other thread works with is its own. */
typedef struct {
  FgQuestion question;
  FgProject *project;
  FgRecording *recording;
  guint32 frame;
} Job;

static void free_job(gpointer data) {
  Job *job = data;
  g_free(job->question.property);
  g_clear_pointer(&job->project, fg_project_free);
  g_clear_pointer(&job->recording, fg_recording_free);
  g_free(job);
}

static void clear_finding(gpointer finding) {
  g_free(((FgFinding *)finding)->text);
}

static void look_back(GArray *findings, FgInquiry inquiry, const FgQuestion *question, FgFindingKind kind,
                      guint32 frame) {
  inquiry.frame = frame;
  FgFinding finding = {kind, frame, fg_why_ran(&inquiry, question->owner, question->behavior).text};
  g_array_append_val(findings, finding);
}

/* Nobody can pause in the very frame of a key press, so the frames that matter are looked for too. */
static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  const Job *job = data;
  const FgQuestion *question = &job->question;
  FgInquiry inquiry = {job->project, job->recording, job->frame, cancellable};
  GArray *findings = g_array_new(FALSE, FALSE, sizeof(FgFinding));
  g_array_set_clear_func(findings, clear_finding);
  FgAnswer now = question->property ? fg_why_changed(&inquiry, question->who, question->property)
                                    : fg_why_ran(&inquiry, question->owner, question->behavior);
  if (!question->property && now.came && now.came < job->frame)
    look_back(findings, inquiry, question, FG_FINDING_EVENT, now.came);
  if (now.came_close > now.came && now.came_close < job->frame)
    look_back(findings, inquiry, question, FG_FINDING_NEAR_MISS, now.came_close);
  FgFinding last = {FG_FINDING_NOW, question->property ? now.came : job->frame, now.text};
  g_task_return_pointer(task, g_array_append_val(findings, last), (GDestroyNotify)g_array_unref);
}

static void on_recording(void *data, FgRecording *recording, uint32_t frame) {
  FgDetective *self = data;
  g_autoptr(GTask) task = g_queue_pop_head(&self->waiting);
  FgDocument *document = fg_live_game_get_document(self->game);
  Job *job = g_task_get_task_data(task);
  job->recording = recording;
  job->frame = frame;
  if (!recording || g_cancellable_is_cancelled(g_task_get_cancellable(task)) ||
      (job->question.behavior && !fg_document_find(document, job->question.behavior))) {
    g_task_return_pointer(task, NULL, NULL);
    return;
  }
  job->project = fg_record_clone(fg_document_get_project(document));
  g_task_run_in_thread(task, work);
}

void fg_detective_ask(FgDetective *self, const FgQuestion *question, GCancellable *cancellable,
                      GAsyncReadyCallback done, gpointer data) {
  GTask *task = g_task_new(NULL, cancellable, done, data);
  Job job = {*question};
  job.question.property = g_strdup(question->property);
  g_task_set_task_data(task, g_memdup2(&job, sizeof job), free_job);
  g_queue_push_tail(&self->waiting, task);
  fg_runtime_copy_recording(fg_live_game_get_runtime(self->game), on_recording, self);
}

GArray *fg_detective_ask_finish(GAsyncResult *result) {
  return g_task_propagate_pointer(G_TASK(result), NULL);
}

/* Following the game */

/* A runtime that has been freed calls nobody back. */
static void give_up(FgDetective *self) {
  for (GTask *task; (task = g_queue_pop_head(&self->waiting)); g_object_unref(task))
    g_task_return_pointer(task, NULL, NULL);
}

static void on_changed(FgDetective *self) {
  if (!fg_live_game_get_runtime(self->game))
    give_up(self);
}

static void pause_game(void *runtime) {
  fg_runtime_break(runtime);
}

static void copy_break(gpointer behavior, gpointer unused, gpointer counter) {
  fg_counter_set_break(counter, *(FgId *)behavior, TRUE);
}

static void on_started(FgDetective *self) {
  FgRuntime *runtime = fg_live_game_get_runtime(self->game);
  give_up(self);
  g_clear_pointer(&self->counter, fg_counter_unref);
  self->counter = fg_counter_new(pause_game, runtime);
  g_hash_table_foreach(self->breaks, copy_break, self->counter);
  FgObserver observer = fg_counter_observer(fg_counter_ref(self->counter));
  fg_runtime_observe(runtime, &observer, (GDestroyNotify)fg_counter_unref);
}

void fg_detective_attach(FgLiveGame *game) {
  FgDetective *self = g_object_new(FG_TYPE_DETECTIVE, NULL);
  self->game = game;
  g_object_set_data_full(G_OBJECT(game), key, self, g_object_unref);
  g_object_set_data(G_OBJECT(fg_live_game_get_document(game)), key, self);
  g_signal_connect_swapped(game, "started", G_CALLBACK(on_started), self);
  g_signal_connect_swapped(game, "changed", G_CALLBACK(on_changed), self);
}

static void fg_detective_finalize(GObject *object) {
  FgDetective *self = FG_DETECTIVE(object);
  g_clear_pointer(&self->counter, fg_counter_unref);
  g_hash_table_unref(self->breaks);
  G_OBJECT_CLASS(fg_detective_parent_class)->finalize(object);
}

static void fg_detective_class_init(FgDetectiveClass *class) {
  G_OBJECT_CLASS(class)->finalize = fg_detective_finalize;
  changed_signal =
      g_signal_new("changed", FG_TYPE_DETECTIVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void fg_detective_init(FgDetective *self) {
  self->breaks = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
}
