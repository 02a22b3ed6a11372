#include "runtime/tasks.h"

static const struct {
  const char *name;
  GThreadFunc run;
} tasks[FG_TASK_COUNT] = {
    [FG_TASK_GAME_CYCLE] = {"game cycle", fg_game_cycle_run},
    [FG_TASK_TIMER] = {"timer", fg_timer_run},
    [FG_TASK_FRAMERATE] = {"framerate", fg_framerate_run},
    [FG_TASK_LOADER] = {"resource loader", fg_loader_run},
};

FgRuntime *fg_runtime_new(const FgRuntimeHost *host) {
  return fg_runtime_new_remote(host, &(FgRemote){0});
}

FgRuntime *fg_runtime_new_remote(const FgRuntimeHost *host, const FgRemote *remote) {
  FgRuntime *runtime = g_new0(FgRuntime, 1);
  runtime->remote = *remote;
  runtime->is_headless = host->is_headless;
  runtime->relay = fg_relay_new(host);
  runtime->saves_path = g_strdup(host->saves);
  runtime->has_bench = host->report != NULL;
  runtime->mixer = fg_mixer_new();
  g_mutex_init(&runtime->update_lock);
  g_mutex_init(&runtime->doorbell.lock);
  for (int task = 0; task < FG_TASK_COUNT; task++)
    runtime->queues[task] = fg_queue_new();
  for (int task = 0; task < FG_TASK_COUNT; task++)
    runtime->threads[task] = g_thread_new(
        tasks[task].name, task == FG_TASK_GAME_CYCLE && remote->draw ? fg_remote_cycle_run : tasks[task].run,
        runtime);
  return runtime;
}

void fg_runtime_free(FgRuntime *runtime) {
  fg_runtime_uninstall(runtime);
  for (int task = 0; task < FG_TASK_COUNT; task++) {
    fg_tell(runtime, task, (FgMessage){FG_MESSAGE_QUIT});
    g_thread_join(runtime->threads[task]);
  }
  for (int task = 0; task < FG_TASK_COUNT; task++)
    g_async_queue_unref(runtime->queues[task]);
  fg_draw_list_clear(&runtime->publication.list);
  fg_mixer_free(runtime->mixer);
  fg_relay_free(runtime->relay);
  g_mutex_clear(&runtime->doorbell.lock);
  g_mutex_clear(&runtime->update_lock);
  g_free(runtime->saves_path);
  g_free(runtime);
}

static void ask(FgRuntime *runtime, FgMessage message) {
  if (message.kind == FG_MESSAGE_STOP || message.kind == FG_MESSAGE_INSTALL)
    g_atomic_int_inc(&runtime->endings_ahead);
  fg_tell(runtime, FG_TASK_GAME_CYCLE, message);
}

void fg_runtime_install(FgRuntime *runtime, GBytes *cartridge, uint64_t seed, FgId scene) {
  ask(runtime, (FgMessage){FG_MESSAGE_INSTALL, fg_game_new(cartridge, seed, scene)});
}

void fg_runtime_uninstall(FgRuntime *runtime) {
  ask(runtime, (FgMessage){FG_MESSAGE_INSTALL});
}

uint64_t fg_runtime_fresh_seed(void) {
  return g_random_int();
}

void fg_runtime_play(FgRuntime *runtime) {
  ask(runtime, (FgMessage){FG_MESSAGE_PLAY});
}

void fg_runtime_pause(FgRuntime *runtime) {
  ask(runtime, (FgMessage){FG_MESSAGE_PAUSE});
}

void fg_runtime_step(FgRuntime *runtime) {
  ask(runtime, (FgMessage){FG_MESSAGE_STEP});
}

void fg_runtime_stop(FgRuntime *runtime) {
  ask(runtime, (FgMessage){FG_MESSAGE_STOP});
}

void fg_runtime_input(FgRuntime *runtime, const FgInput *input) {
  FgMessage message = {FG_MESSAGE_INPUT, .text = g_strdup(input->text), .input = *input};
  message.input.text = message.text;
  ask(runtime, message);
}

void fg_runtime_point(FgRuntime *runtime, double x, double y) {
  ask(runtime, (FgMessage){FG_MESSAGE_POINT, .input = {FG_INPUT_POINTER, .x = x, .y = y}});
}

void fg_runtime_look(FgRuntime *runtime, FgLookFunc look, void *data) {
  ask(runtime, (FgMessage){FG_MESSAGE_LOOK, .look = {look, data}});
}

void fg_runtime_set_frame_rate(FgRuntime *runtime, unsigned rate) {
  fg_tell(runtime, FG_TASK_FRAMERATE, (FgMessage){FG_MESSAGE_SET_RATE, .count = rate});
}

void fg_runtime_set_volume(FgRuntime *runtime, double volume) {
  fg_mixer_set_volume(runtime->mixer, volume);
}
