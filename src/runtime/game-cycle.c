/* The game cycle task owns the world. It runs frames, installs and uninstalls games, takes input, and tells
 * the other tasks and the host when the game plays, pauses, steps and stops. */
#include "paint/viewport.h"
#include "runtime/bench/bench-private.h"

#include <glib/gi18n-lib.h>

/* A batch of slow frames is cut short after this long, so that the game slows down but is still drawn. */
enum { LONGEST_BATCH = 50 * G_TIME_SPAN_MILLISECOND };

static void call_host(FgCycle *cycle, FgHostCall call) {
  fg_relay_call(cycle->runtime->relay, call);
}

static void relay_log(void *cycle, uint32_t frame, const char *text) {
  call_host(cycle, (FgHostCall){FG_CALL_LOG, {.frame = frame, .message = text}});
}

static void relay_error(void *data, const FgGameError *error) {
  FgCycle *cycle = data;
  if (cycle->bench && cycle->world)
    fg_bench_note_error(cycle->bench, error->frame);
  call_host(cycle, (FgHostCall){FG_CALL_ERROR, *error});
}

static void give_cue(void *data, const FgCue *cue) {
  FgCycle *cycle = data;
  FgSound *sound = cue->sound == FG_NONE ? NULL : cycle->game->sounds->pdata[cue->sound];
  fg_cycle_cue(cycle, cue, sound);
  if (cycle->bench)
    fg_bench_note_cue(cycle->bench, cue, sound);
}

static const char *translate(const char *text) {
  return _(text);
}

static void set_state(FgCycle *cycle, FgPlayState state) {
  if (cycle->state == state)
    return;
  cycle->state = state;
  fg_mixer_set_paused(cycle->runtime->mixer, state == FG_PLAY_PAUSED);
  fg_cycle_tell_audience(cycle);
  call_host(cycle, (FgHostCall){FG_CALL_STATE_CHANGED, .state = state});
}

static void forward(FgCycle *cycle, FgMessageKind kind) {
  fg_tell(cycle->runtime, FG_TASK_TIMER, (FgMessage){kind});
  fg_tell(cycle->runtime, FG_TASK_FRAMERATE, (FgMessage){kind});
}

/* Saved properties */

static const FgReading *load_property(void *data, const char *name) {
  FgCycle *cycle = data;
  return cycle->saves ? fg_saves_get(cycle->saves, name) : NULL;
}

static void save_property(void *cycle, const char *name, const FgReading *value) {
  fg_saves_set(((FgCycle *)cycle)->saves, name, value);
}

static void complain(FgCycle *cycle, const char *complaint) {
  if (complaint)
    relay_error(cycle, &(FgGameError){cycle->world ? fg_world_frame(cycle->world) : 0, _("Game"), complaint});
}

static void open_saves(FgCycle *cycle) {
  g_autofree char *complaint = NULL;
  if (cycle->runtime->saves_path)
    cycle->saves = fg_saves_open(cycle->runtime->saves_path, &complaint);
  complain(cycle, complaint);
}

static void write_saves(FgCycle *cycle) {
  if (!cycle->saves)
    return;
  fg_world_save(cycle->world);
  g_autofree char *complaint = fg_saves_write(cycle->saves);
  complain(cycle, complaint);
}

/* Frames and input */

/* Needs the update lock. */
static void publish(FgCycle *cycle) {
  FgPublication *publication = &cycle->runtime->publication;
  g_clear_pointer(&publication->game, fg_game_unref);
  if (cycle->world && !cycle->runtime->is_headless) {
    publication->game = fg_game_ref(cycle->bench ? fg_timeline_game(cycle->bench->timeline) : cycle->game);
    fg_world_draw(cycle->world, &publication->list);
    if (cycle->bench)
      fg_bench_decorate(cycle->bench, &publication->list);
  }
  g_atomic_int_inc(&publication->edition);
}

void fg_cycle_show(FgCycle *cycle) {
  g_mutex_lock(&cycle->runtime->update_lock);
  publish(cycle);
  g_mutex_unlock(&cycle->runtime->update_lock);
  fg_request_redraw(cycle->runtime);
  fg_cycle_tell_audience(cycle);
}

static void run_frames(FgCycle *cycle, unsigned count) {
  int64_t deadline = g_get_monotonic_time() + LONGEST_BATCH;
  while (count > 0 && g_atomic_int_get(&cycle->runtime->endings_ahead) == 0) {
    if (cycle->audience.speak)
      cycle->audience.speak(cycle->audience.data, cycle->world, fg_cycle_admit, cycle);
    g_mutex_lock(&cycle->runtime->update_lock);
    if (cycle->bench)
      fg_bench_step(cycle->bench);
    else
      fg_world_step(cycle->world);
    count = g_get_monotonic_time() < deadline && !g_atomic_int_get(&cycle->runtime->breaks) ? count - 1 : 0;
    if (count == 0)
      publish(cycle);
    g_mutex_unlock(&cycle->runtime->update_lock);
    if (fg_world_frame(cycle->world) % FG_FRAME_RATE == 0)
      write_saves(cycle);
  }
  fg_cycle_tell_audience(cycle);
  if (g_atomic_int_compare_and_exchange(&cycle->runtime->breaks, true, false))
    fg_cycle_pause(cycle);
  if (cycle->bench)
    fg_bench_report_if_due(cycle->bench);
}

static void tick(FgCycle *cycle, unsigned count) {
  if (cycle->state == FG_PLAY_PLAYING && !fg_relay_is_behind(cycle->runtime->relay))
    run_frames(cycle, count);
  fg_tell(cycle->runtime, FG_TASK_TIMER, (FgMessage){FG_MESSAGE_TICK_DONE});
}

void fg_cycle_admit(void *data, const FgInput *input) {
  FgCycle *cycle = data;
  g_mutex_lock(&cycle->runtime->update_lock);
  if (cycle->bench)
    fg_timeline_input(cycle->bench->timeline, input);
  else
    fg_world_input(cycle->world, input);
  g_mutex_unlock(&cycle->runtime->update_lock);
}

/* A gamepad here may have the number of a guest, and must not speak for it. */
static void take_input(FgCycle *cycle, const FgInput *input) {
  bool is_device = input->kind == FG_INPUT_DOWN || input->kind == FG_INPUT_UP || input->kind == FG_INPUT_AXIS;
  if (cycle->world &&
      !(is_device && cycle->audience.speak && fg_world_has_guest(cycle->world, input->player)))
    fg_cycle_admit(cycle, input);
}

static bool has_surface(const FgCycle *cycle) {
  return cycle->surface.width > 0;
}

bool fg_cycle_locate(const FgCycle *cycle, double *x, double *y) {
  if (!cycle->game || !has_surface(cycle))
    return false;
  uint32_t width, height;
  fg_cartridge_window(cycle->game->cartridge, &width, &height);
  FgViewport viewport = fg_viewport_fit(width, height, cycle->surface.width, cycle->surface.height);
  fg_viewport_to_game(&viewport, x, y);
  return true;
}

static void take_pointer(FgCycle *cycle, FgInput input) {
  if (fg_cycle_locate(cycle, &input.x, &input.y))
    take_input(cycle, &input);
}

/* Play, pause, step and stop */

void fg_cycle_open_speaker(FgCycle *cycle) {
  if (cycle->game->sounds->len && !cycle->runtime->is_headless)
    fg_tell(cycle->runtime, FG_TASK_LOADER, (FgMessage){FG_MESSAGE_PLAY});
}

static void start_world(FgCycle *cycle) {
  call_host(cycle, (FgHostCall){FG_CALL_GAME_STARTING});
  open_saves(cycle);
  fg_cycle_open_speaker(cycle);
  cycle->world = cycle->bench ? fg_bench_start(cycle->bench, cycle->game, &cycle->world_host)
                              : fg_world_new(cycle->game->cartridge, cycle->game->seed, cycle->game->scene,
                                             &cycle->world_host);
}

static void play(FgCycle *cycle) {
  if (!cycle->game || cycle->state == FG_PLAY_PLAYING)
    return;
  if (!cycle->world)
    start_world(cycle);
  g_atomic_int_set(&cycle->runtime->breaks, false);
  set_state(cycle, FG_PLAY_PLAYING);
  forward(cycle, FG_MESSAGE_PLAY);
}

void fg_cycle_pause(FgCycle *cycle) {
  if (cycle->state != FG_PLAY_PLAYING)
    return;
  take_input(cycle, &(FgInput){FG_INPUT_BLUR});
  write_saves(cycle);
  set_state(cycle, FG_PLAY_PAUSED);
  forward(cycle, FG_MESSAGE_PAUSE);
  if (cycle->bench)
    fg_bench_report(cycle->bench);
}

static void start_paused(FgCycle *cycle) {
  if (!cycle->game || cycle->world)
    return;
  start_world(cycle);
  set_state(cycle, FG_PLAY_PAUSED);
}

static void step(FgCycle *cycle) {
  if (!cycle->game)
    return;
  start_paused(cycle);
  fg_cycle_pause(cycle);
  if (cycle->bench && fg_timeline_has_future(cycle->bench->timeline))
    fg_bench_seek(cycle->bench, fg_world_frame(cycle->world) + 1);
  else
    run_frames(cycle, 1);
  forward(cycle, FG_MESSAGE_STEP);
}

/* Whoever asked for a look may be waiting for it. */
static void drop_postponed(FgCycle *cycle) {
  while (!g_queue_is_empty(&cycle->postponed)) {
    g_autoptr(FgMessage) message = g_queue_pop_head(&cycle->postponed);
    if (message->kind == FG_MESSAGE_LOOK)
      message->look.call(message->look.data, NULL);
    else if (message->errand.run)
      message->errand.run(cycle, message->errand.data);
  }
}

static void stop(FgCycle *cycle) {
  write_saves(cycle);
  g_clear_pointer(&cycle->saves, fg_saves_free);
  drop_postponed(cycle);
  g_mutex_lock(&cycle->runtime->update_lock);
  if (cycle->bench)
    fg_bench_stop(cycle->bench);
  else
    fg_world_free(cycle->world);
  cycle->world = NULL;
  publish(cycle);
  g_mutex_unlock(&cycle->runtime->update_lock);
  fg_mixer_stop(cycle->runtime->mixer);
  cycle->music.cue.kind = FG_CUE_STOP_MUSIC;
  fg_tell(cycle->runtime, FG_TASK_LOADER, (FgMessage){FG_MESSAGE_STOP});
  set_state(cycle, FG_PLAY_STOPPED);
  forward(cycle, FG_MESSAGE_STOP);
  g_atomic_int_add(&cycle->runtime->endings_ahead, -1);
}

static void obey(FgCycle *cycle, const FgMessage *message) {
  switch (message->kind) {
  case FG_MESSAGE_PLAY:
    play(cycle);
    break;
  case FG_MESSAGE_PAUSE:
    fg_cycle_pause(cycle);
    break;
  case FG_MESSAGE_STEP:
    step(cycle);
    break;
  case FG_MESSAGE_INPUT:
    take_input(cycle, &message->input);
    break;
  case FG_MESSAGE_POINT:
    take_pointer(cycle, message->input);
    break;
  case FG_MESSAGE_LOOK:
    message->look.call(message->look.data, cycle->world);
    break;
  case FG_MESSAGE_STARTING_ERRAND:
    start_paused(cycle);
    G_GNUC_FALLTHROUGH;
  case FG_MESSAGE_ERRAND:
    message->errand.run(cycle, message->errand.data);
    break;
  default:
    g_assert_not_reached();
  }
}

static void take_request(FgCycle *cycle, FgMessage *message) {
  bool starts = message->kind == FG_MESSAGE_PLAY || message->kind == FG_MESSAGE_STEP ||
                message->kind == FG_MESSAGE_STARTING_ERRAND;
  if (starts && cycle->game && cycle->loading != FG_LOADED)
    set_state(cycle, FG_PLAY_LOADING);
  if (cycle->state != FG_PLAY_LOADING) {
    obey(cycle, message);
    return;
  }
  g_queue_push_tail(&cycle->postponed, g_memdup2(message, sizeof *message));
  *message = (FgMessage){0}; /* The copy owns it all now. */
}

static void obey_postponed(FgCycle *cycle) {
  while (!g_queue_is_empty(&cycle->postponed)) {
    g_autoptr(FgMessage) message = g_queue_pop_head(&cycle->postponed);
    obey(cycle, message);
  }
}

static void handle(FgCycle *cycle, FgMessage *message) {
  switch (message->kind) {
  case FG_MESSAGE_TICK:
    tick(cycle, message->count);
    break;
  case FG_MESSAGE_STOP:
    stop(cycle);
    break;
  case FG_MESSAGE_INSTALL:
    stop(cycle);
    fg_cycle_install(cycle, message->game);
    break;
  case FG_MESSAGE_EDIT:
    fg_cycle_load_next_version(cycle, message->game);
    break;
  default:
    if (!fg_message_is_of_loading(message)) {
      take_request(cycle, message);
    } else if (fg_cycle_load_further(cycle, message)) {
      fg_cycle_tell_audience(cycle);
      obey_postponed(cycle);
    }
  }
}

void *fg_game_cycle_run(void *data) {
  FgCycle cycle = {data,
                   {&cycle, relay_log, relay_error, translate, .load = load_property, .save = save_property,
                    .cue = give_cue}};
  cycle.bench = cycle.runtime->has_bench ? fg_bench_new(&cycle) : NULL;
  for (;;) {
    g_autoptr(FgMessage) message = fg_receive(cycle.runtime->queues[FG_TASK_GAME_CYCLE], FG_NEVER);
    if (message->kind == FG_MESSAGE_QUIT)
      break;
    handle(&cycle, message);
  }
  fg_cycle_dismiss_audience(&cycle);
  g_clear_pointer(&cycle.bench, fg_bench_free);
  return NULL;
}
