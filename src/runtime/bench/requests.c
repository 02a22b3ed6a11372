/* The calls of bench.h. Each sends the game cycle a request, with the function that carries it out. */
#include "runtime/bench/bench-private.h"

#include <glib/gi18n-lib.h>

/* Owns its strings and its entries. Each function uses the members that it needs. */
typedef struct Request Request;
struct Request {
  void (*obey)(FgBench *bench, Request *request);
  bool needs_no_world;
  uint32_t frame;
  FgId record;
  double x, y;
  bool on_surface;
  char *name, *text;
  GArray *entries;
  FgLens lens;
  FgObserver observer;
  GDestroyNotify release;
  FgRecordingFunc receive;
  FgRecording *recording;
  void *data;
};

static void free_request(void *data) {
  Request *request = data;
  if (request->release)
    request->release(request->observer.data);
  g_clear_pointer(&request->entries, g_array_unref);
  g_clear_pointer(&request->recording, fg_recording_free);
  g_free(request->name);
  g_free(request->text);
  g_free(request);
}

static void carry_out(FgCycle *cycle, void *data) {
  Request *request = data;
  if (cycle->bench && (request->needs_no_world || cycle->world))
    request->obey(cycle->bench, request);
}

static void post(FgRuntime *runtime, FgMessageKind kind, Request request) {
  fg_tell(runtime, FG_TASK_GAME_CYCLE,
          (FgMessage){kind, .errand = {carry_out, g_memdup2(&request, sizeof request), free_request}});
}

static void ask(FgRuntime *runtime, Request request) {
  post(runtime, FG_MESSAGE_ERRAND, request);
}

void fg_runtime_edit(FgRuntime *runtime, GBytes *cartridge) {
  fg_tell(runtime, FG_TASK_GAME_CYCLE, (FgMessage){FG_MESSAGE_EDIT, fg_game_new(cartridge, 0, 0)});
}

/* Time */

static void seek(FgBench *bench, Request *request) {
  if (!g_atomic_int_dec_and_test(&bench->cycle->runtime->seeks_ahead) || !bench->timeline)
    return;
  fg_cycle_pause(bench->cycle);
  fg_bench_seek(bench, request->frame);
}

void fg_runtime_seek(FgRuntime *runtime, uint32_t frame) {
  g_atomic_int_inc(&runtime->seeks_ahead);
  ask(runtime, (Request){seek, true, frame});
}

static void step_back(FgBench *bench, Request *request) {
  fg_cycle_pause(bench->cycle);
  fg_bench_seek(bench, MAX(fg_world_frame(bench->cycle->world), 1) - 1);
}

void fg_runtime_step_back(FgRuntime *runtime) {
  ask(runtime, (Request){step_back});
}

static void rehearse(FgBench *bench, Request *request) {
  const GArray *entries = request->entries;
  guint next = 0;
  for (uint32_t frame = 1;
       frame <= request->frame && !g_atomic_int_get(&bench->cycle->runtime->endings_ahead); frame++) {
    for (; next < entries->len && g_array_index(entries, FgEntry, next).frame <= frame; next++)
      fg_timeline_input(bench->timeline, &g_array_index(entries, FgEntry, next).input);
    fg_bench_step(bench);
  }
  fg_timeline_input(bench->timeline, &(FgInput){FG_INPUT_BLUR});
  fg_bench_show(bench);
}

void fg_runtime_rehearse(FgRuntime *runtime, const GArray *inputs, uint32_t frames) {
  GArray *entries = fg_entries_new();
  for (guint i = 0; i < inputs->len; i++) {
    const FgInputLine *line = &g_array_index(inputs, FgInputLine, i);
    fg_entries_add(entries, &(FgEntry){FG_ENTRY_INPUT, line->frame, line->input});
  }
  post(runtime, FG_MESSAGE_STARTING_ERRAND, (Request){rehearse, .frame = frames, .entries = entries});
}

void fg_runtime_set_pace(FgRuntime *runtime, unsigned frames) {
  fg_tell(runtime, FG_TASK_TIMER, (FgMessage){FG_MESSAGE_SET_RATE, .count = frames});
}

/* Watching */

static void set_lens(FgBench *bench, Request *request) {
  FgLens old = bench->lens;
  bench->lens = request->lens;
  bench->lens.plotted = g_steal_pointer(&request->name);
  if (g_strcmp0(old.plotted, bench->lens.plotted) != 0)
    fg_bench_redo_plot(bench);
  if (old.compares != bench->lens.compares)
    fg_bench_compare(bench);
  if (!bench->lens.profiles)
    g_clear_pointer(&bench->costs, g_array_unref);
  g_free((char *)old.plotted);
  fg_bench_attach_observers(bench);
  fg_bench_show(bench);
}

void fg_runtime_set_lens(FgRuntime *runtime, const FgLens *lens) {
  ask(runtime, (Request){set_lens, true, .name = g_strdup(lens->plotted), .lens = *lens});
}

static void watch(FgBench *bench, FgSerial who) {
  fg_watched_set(&bench->watched, bench->cycle->world, who);
  fg_bench_redo_plot(bench);
  fg_bench_compare(bench);
  fg_bench_show(bench);
}

static void watch_at(FgBench *bench, Request *request) {
  if (fg_cycle_locate(bench->cycle, &request->x, &request->y))
    watch(bench, fg_world_find_at(bench->cycle->world, request->x, request->y));
}

void fg_runtime_watch_at(FgRuntime *runtime, double x, double y) {
  ask(runtime, (Request){watch_at, .x = x, .y = y});
}

static void watch_next(FgBench *bench, Request *request) {
  const FgWorld *world = bench->cycle->world;
  FgSerial after =
      bench->watched.kind == request->record ? fg_watched_find(&bench->watched, world) : FG_NOBODY;
  watch(bench, fg_world_find_next(world, request->record, after));
}

void fg_runtime_watch_next(FgRuntime *runtime, FgId record) {
  ask(runtime, (Request){watch_next, .record = record});
}

/* Setting */

static void complain(FgBench *bench, const char *where, const char *message) {
  FgGameError error = {fg_world_frame(bench->cycle->world), where, message};
  fg_relay_call(bench->cycle->runtime->relay, (FgHostCall){FG_CALL_ERROR, error});
}

static bool set(FgBench *bench, FgSerial who, const char *property, FgReading value) {
  fg_bench_branch(bench);
  return fg_timeline_set(bench->timeline, who, property, &value);
}

static void set_watched(FgBench *bench, Request *request) {
  FgSerial who = fg_watched_find(&bench->watched, bench->cycle->world);
  if (who != FG_NOBODY && !set(bench, who, request->name, (FgReading){request->text, request->x})) {
    g_autofree char *message = g_strdup_printf(_("%s cannot hold that value."), request->name);
    complain(bench, bench->watched.name ? bench->watched.name : _("Game"), message);
  }
  fg_bench_show(bench);
}

void fg_runtime_set_watched(FgRuntime *runtime, const char *property, const char *text, double number) {
  ask(runtime, (Request){set_watched, .x = number, .name = g_strdup(property), .text = g_strdup(text)});
}

static void drop_hero(FgBench *bench, Request *request) {
  const FgWorld *world = bench->cycle->world;
  FgSerial hero = fg_world_find_hero(world);
  if (hero == FG_NOBODY) {
    complain(bench, fg_world_scene_name(world),
             _("Nothing here follows the player’s commands, so there is no hero to move."));
    return;
  }
  if (request->on_surface && fg_cycle_locate(bench->cycle, &request->x, &request->y))
    fg_world_locate(world, &request->x, &request->y);
  set(bench, hero, "X", (FgReading){.number = request->x});
  set(bench, hero, "Y", (FgReading){.number = request->y});
  if (fg_world_frame(world))
    set(bench, hero, "VY", (FgReading){0});
  fg_bench_show(bench);
}

void fg_runtime_drop_hero(FgRuntime *runtime, double x, double y, bool on_surface) {
  post(runtime, FG_MESSAGE_STARTING_ERRAND, (Request){drop_hero, .x = x, .y = y, .on_surface = on_surface});
}

/* For other tools */

/* The request leaves with the old observer, and releases that. */
static void observe(FgBench *bench, Request *request) {
  FgObserver old = bench->guest;
  GDestroyNotify release = bench->release_guest;
  bench->guest = request->observer;
  bench->release_guest = request->release;
  request->observer = old;
  request->release = release;
  fg_bench_attach_observers(bench);
}

void fg_runtime_observe(FgRuntime *runtime, const FgObserver *observer, GDestroyNotify release) {
  ask(runtime,
      (Request){observe, true, .observer = observer ? *observer : (FgObserver){0}, .release = release});
}

void fg_runtime_break(FgRuntime *runtime) {
  g_atomic_int_set(&runtime->breaks, true);
}

static void deliver_recording(const FgRuntimeHost *host, void *data) {
  Request *answer = data;
  answer->receive(answer->data, g_steal_pointer(&answer->recording), answer->frame);
}

static void copy_recording(FgBench *bench, Request *request) {
  Request answer = *request;
  answer.recording = bench->timeline ? fg_recording_copy(fg_timeline_recording(bench->timeline)) : NULL;
  answer.frame = bench->timeline ? fg_world_frame(bench->cycle->world) : 0;
  fg_relay_call(bench->cycle->runtime->relay,
                (FgHostCall){FG_CALL_PARCEL,
                             .parcel = {deliver_recording, g_memdup2(&answer, sizeof answer), free_request}});
}

void fg_runtime_copy_recording(FgRuntime *runtime, FgRecordingFunc receive, void *data) {
  ask(runtime, (Request){copy_recording, true, .receive = receive, .data = data});
}
