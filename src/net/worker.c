#include "net/worker.h"

struct FgWorker {
  GMainContext *context;
  GThread *thread;
  gboolean is_ending;
};

static void *run(void *data) {
  FgWorker *worker = data;
  g_main_context_push_thread_default(worker->context);
  while (g_main_context_iteration(worker->context, !worker->is_ending) || !worker->is_ending)
    continue;
  g_main_context_pop_thread_default(worker->context);
  return NULL;
}

FgWorker *fg_worker_new(const char *name) {
  FgWorker *worker = g_new0(FgWorker, 1);
  worker->context = g_main_context_new();
  worker->thread = g_thread_new(name, run, worker);
  return worker;
}

static void end(void *worker) {
  ((FgWorker *)worker)->is_ending = TRUE;
}

void fg_worker_free(FgWorker *worker) {
  fg_worker_call(worker, end, worker);
  g_thread_join(worker->thread);
  g_main_context_unref(worker->context);
  g_free(worker);
}

typedef struct {
  FgWorkFunc work;
  void *data;
  GAsyncQueue *done;
} Call;

static gboolean make_call(void *data) {
  Call *call = data;
  g_autoptr(GAsyncQueue) done = g_async_queue_ref(call->done);
  call->work(call->data);
  g_async_queue_push(done, call);
  return G_SOURCE_REMOVE;
}

void fg_worker_call(FgWorker *worker, FgWorkFunc work, void *data) {
  g_autoptr(GAsyncQueue) done = g_async_queue_new();
  g_autoptr(GSource) source = g_idle_source_new();
  Call call = {work, data, done};
  g_source_set_priority(source, G_PRIORITY_DEFAULT);
  g_source_set_callback(source, make_call, &call, NULL);
  g_source_attach(source, worker->context);
  g_async_queue_pop(done);
}

typedef struct {
  GSource source;
  FgWorkFunc work;
  void *data;
} Bell;

static gboolean answer(GSource *source, GSourceFunc unused, void *data) {
  const Bell *bell = (Bell *)source;
  g_source_set_ready_time(source, -1);
  bell->work(bell->data);
  return G_SOURCE_CONTINUE;
}

GSource *fg_bell_new(FgWorkFunc work, void *data) {
  static GSourceFuncs functions = {.dispatch = answer};
  Bell *bell = (Bell *)g_source_new(&functions, sizeof(Bell));
  bell->work = work;
  bell->data = data;
  g_source_attach(&bell->source, g_main_context_get_thread_default());
  return &bell->source;
}

void fg_bell_ring(GSource *bell) {
  g_source_set_ready_time(bell, 0);
}

void fg_bell_ring_in(GSource *bell, double delay) {
  g_source_set_ready_time(bell, g_get_monotonic_time() + (gint64)(delay * G_TIME_SPAN_MILLISECOND));
}

void fg_bell_free(GSource *bell) {
  g_source_destroy(bell);
  g_source_unref(bell);
}

static void set_flag(void *flag) {
  *(gboolean *)flag = TRUE;
}

void fg_work_until(gboolean (*is_done)(void *data), void *data, int patience) {
  gboolean is_late = FALSE;
  GSource *alarm = fg_bell_new(set_flag, &is_late);
  fg_bell_ring_in(alarm, patience);
  while (!is_late && !is_done(data))
    g_main_context_iteration(g_main_context_get_thread_default(), TRUE);
  fg_bell_free(alarm);
}
