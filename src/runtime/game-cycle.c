/* The game cycle task owns the world. It runs frames, installs and uninstalls games, takes input, and tells
 * the other tasks and the host when the game plays, pauses, steps and stops. */
#include "paint/viewport.h"
#include "runtime/saves.h"
#include "runtime/tasks.h"

#include <glib/gi18n-lib.h>

/* A batch of slow frames is cut short after this long, so that the game slows down but is still drawn. */
enum { LONGEST_BATCH = 50 * G_TIME_SPAN_MILLISECOND };

typedef enum { NOT_LOADED, BEING_LOADED, LOADED } Loading;

typedef struct {
  FgRuntime *runtime;
  FgHost world_host;
  FgPlayState state;
  FgGame *game;
  Loading loading;
  FgWorld *world; /* only while playing or paused */
  FgSaves *saves; /* likewise, and only if the host names a file */
  FgSize surface; /* empty while there is none */
  /* What the host asked for while the game loaded. It is done afterwards in the same order, so that the time
   * that loading takes changes nothing. */
  GQueue postponed;
} Cycle;

static void call_host(Cycle *cycle, FgHostCall call) {
  fg_relay_call(cycle->runtime->relay, call);
}

static void relay_log(void *cycle, uint32_t frame, const char *text) {
  call_host(cycle, (FgHostCall){FG_CALL_LOG, {.frame = frame, .message = text}});
}

static void relay_error(void *cycle, const FgGameError *error) {
  call_host(cycle, (FgHostCall){FG_CALL_ERROR, *error});
}

static void give_cue(void *data, const FgCue *cue) {
  const Cycle *cycle = data;
  fg_mixer_cue(cycle->runtime->mixer, cue,
               cue->sound == FG_NONE ? NULL : cycle->game->sounds->pdata[cue->sound]);
}

static const char *translate(const char *text) {
  return _(text);
}

static void set_state(Cycle *cycle, FgPlayState state) {
  if (cycle->state == state)
    return;
  cycle->state = state;
  fg_mixer_set_paused(cycle->runtime->mixer, state == FG_PLAY_PAUSED);
  call_host(cycle, (FgHostCall){FG_CALL_STATE_CHANGED, .state = state});
}

static void forward(Cycle *cycle, FgMessageKind kind) {
  fg_tell(cycle->runtime, FG_TASK_TIMER, (FgMessage){kind});
  fg_tell(cycle->runtime, FG_TASK_FRAMERATE, (FgMessage){kind});
}

/* Saved properties */

static const FgReading *load_property(void *data, const char *name) {
  Cycle *cycle = data;
  return cycle->saves ? fg_saves_get(cycle->saves, name) : NULL;
}

static void save_property(void *cycle, const char *name, const FgReading *value) {
  fg_saves_set(((Cycle *)cycle)->saves, name, value);
}

static void complain(Cycle *cycle, const char *complaint) {
  if (complaint)
    relay_error(cycle, &(FgGameError){cycle->world ? fg_world_frame(cycle->world) : 0, _("Game"), complaint});
}

static void open_saves(Cycle *cycle) {
  g_autofree char *complaint = NULL;
  if (cycle->runtime->saves_path)
    cycle->saves = fg_saves_open(cycle->runtime->saves_path, &complaint);
  complain(cycle, complaint);
}

static void write_saves(Cycle *cycle) {
  if (!cycle->saves)
    return;
  fg_world_save(cycle->world);
  g_autofree char *complaint = fg_saves_write(cycle->saves);
  complain(cycle, complaint);
}

/* Frames and input */

/* Needs the update lock. */
static void publish(Cycle *cycle) {
  FgPublication *publication = &cycle->runtime->publication;
  g_clear_pointer(&publication->game, fg_game_unref);
  if (cycle->world) {
    publication->game = fg_game_ref(cycle->game);
    fg_world_draw(cycle->world, &publication->list);
  }
  g_atomic_int_inc(&publication->edition);
}

static void run_frames(Cycle *cycle, unsigned count) {
  int64_t deadline = g_get_monotonic_time() + LONGEST_BATCH;
  while (count > 0 && g_atomic_int_get(&cycle->runtime->endings_ahead) == 0) {
    g_mutex_lock(&cycle->runtime->update_lock);
    fg_world_step(cycle->world);
    count = g_get_monotonic_time() < deadline ? count - 1 : 0;
    if (count == 0)
      publish(cycle);
    g_mutex_unlock(&cycle->runtime->update_lock);
    if (fg_world_frame(cycle->world) % FG_FRAME_RATE == 0)
      write_saves(cycle);
  }
}

static void tick(Cycle *cycle, unsigned count) {
  if (cycle->state == FG_PLAY_PLAYING && !fg_relay_is_behind(cycle->runtime->relay))
    run_frames(cycle, count);
  fg_tell(cycle->runtime, FG_TASK_TIMER, (FgMessage){FG_MESSAGE_TICK_DONE});
}

static void take_input(Cycle *cycle, const FgInput *input) {
  if (!cycle->world)
    return;
  g_mutex_lock(&cycle->runtime->update_lock);
  fg_world_input(cycle->world, input);
  g_mutex_unlock(&cycle->runtime->update_lock);
}

static bool has_surface(const Cycle *cycle) {
  return cycle->surface.width > 0;
}

static void take_pointer(Cycle *cycle, FgInput input) {
  if (!cycle->world || !has_surface(cycle))
    return;
  uint32_t width, height;
  fg_cartridge_window(cycle->game->cartridge, &width, &height);
  FgViewport viewport = fg_viewport_fit(width, height, cycle->surface.width, cycle->surface.height);
  fg_viewport_to_game(&viewport, &input.x, &input.y);
  take_input(cycle, &input);
}

/* Play, pause, step and stop */

static void start_world(Cycle *cycle) {
  call_host(cycle, (FgHostCall){FG_CALL_GAME_STARTING});
  open_saves(cycle);
  if (cycle->game->sounds->len)
    fg_tell(cycle->runtime, FG_TASK_LOADER, (FgMessage){FG_MESSAGE_PLAY});
  cycle->world =
      fg_world_new(cycle->game->cartridge, cycle->game->seed, cycle->game->scene, &cycle->world_host);
}

static void play(Cycle *cycle) {
  if (!cycle->game || cycle->state == FG_PLAY_PLAYING)
    return;
  if (!cycle->world)
    start_world(cycle);
  set_state(cycle, FG_PLAY_PLAYING);
  forward(cycle, FG_MESSAGE_PLAY);
}

static void pause_game(Cycle *cycle) {
  if (cycle->state != FG_PLAY_PLAYING)
    return;
  take_input(cycle, &(FgInput){FG_INPUT_BLUR});
  write_saves(cycle);
  set_state(cycle, FG_PLAY_PAUSED);
  forward(cycle, FG_MESSAGE_PAUSE);
}

static void step(Cycle *cycle) {
  if (!cycle->game)
    return;
  if (!cycle->world)
    start_world(cycle);
  pause_game(cycle);
  set_state(cycle, FG_PLAY_PAUSED);
  run_frames(cycle, 1);
  forward(cycle, FG_MESSAGE_STEP);
}

/* Whoever asked for a look may be waiting for it. */
static void drop_postponed(Cycle *cycle) {
  while (!g_queue_is_empty(&cycle->postponed)) {
    g_autoptr(FgMessage) message = g_queue_pop_head(&cycle->postponed);
    if (message->kind == FG_MESSAGE_LOOK)
      message->look.call(message->look.data, NULL);
  }
}

static void stop(Cycle *cycle) {
  write_saves(cycle);
  g_clear_pointer(&cycle->saves, fg_saves_free);
  drop_postponed(cycle);
  g_mutex_lock(&cycle->runtime->update_lock);
  g_clear_pointer(&cycle->world, fg_world_free);
  publish(cycle);
  g_mutex_unlock(&cycle->runtime->update_lock);
  fg_mixer_stop(cycle->runtime->mixer);
  fg_tell(cycle->runtime, FG_TASK_LOADER, (FgMessage){FG_MESSAGE_STOP});
  set_state(cycle, FG_PLAY_STOPPED);
  forward(cycle, FG_MESSAGE_STOP);
  g_atomic_int_add(&cycle->runtime->endings_ahead, -1);
}

static void obey(Cycle *cycle, const FgMessage *message) {
  switch (message->kind) {
  case FG_MESSAGE_PLAY:
    play(cycle);
    break;
  case FG_MESSAGE_PAUSE:
    pause_game(cycle);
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
  default:
    g_assert_not_reached();
  }
}

static void take_request(Cycle *cycle, FgMessage *message) {
  bool starts = message->kind == FG_MESSAGE_PLAY || message->kind == FG_MESSAGE_STEP;
  if (starts && cycle->game && cycle->loading != LOADED)
    set_state(cycle, FG_PLAY_LOADING);
  if (cycle->state != FG_PLAY_LOADING) {
    obey(cycle, message);
    return;
  }
  g_queue_push_tail(&cycle->postponed, g_memdup2(message, sizeof *message));
  message->text = NULL; /* the copy owns it now */
}

/* Installing */

static void load_if_ready(Cycle *cycle) {
  if (!cycle->game || cycle->loading != NOT_LOADED || !has_surface(cycle))
    return;
  cycle->loading = BEING_LOADED;
  call_host(cycle, (FgHostCall){FG_CALL_START_LOADING});
  fg_tell(cycle->runtime, FG_TASK_LOADER, (FgMessage){FG_MESSAGE_LOAD, fg_game_ref(cycle->game)});
}

static void install(Cycle *cycle, FgGame *game) {
  stop(cycle);
  if (cycle->game)
    g_atomic_int_set(&cycle->game->uninstalled, true);
  g_clear_pointer(&cycle->game, fg_game_unref);
  cycle->loading = NOT_LOADED;
  if (game && game->cartridge)
    cycle->game = fg_game_ref(game);
  else if (game)
    relay_error(cycle, &(FgGameError){0, _("Game"), _("It was not compiled by this version of Fungo.")});
  load_if_ready(cycle);
}

/* The loader may still report on a game that has been replaced. */
static void install_object(Cycle *cycle, FgMessage *message) {
  if (message->game != cycle->game)
    return;
  FgCartridgeAsset asset = fg_cartridge_asset(cycle->game->cartridge, cycle->game->pictures->len);
  g_mutex_lock(&cycle->runtime->update_lock);
  g_ptr_array_add(cycle->game->pictures, g_steal_pointer(&message->picture));
  g_mutex_unlock(&cycle->runtime->update_lock);
  call_host(cycle, (FgHostCall){FG_CALL_OBJECT_LOADED,
                                {.owner = asset.id, .where = asset.name, .message = message->text}});
}

static void install_sound(Cycle *cycle, FgMessage *message) {
  if (message->game != cycle->game)
    return;
  FgCartridgeAsset asset = fg_cartridge_sound(cycle->game->cartridge, cycle->game->sounds->len);
  g_ptr_array_add(cycle->game->sounds, g_steal_pointer(&message->sound));
  call_host(cycle, (FgHostCall){FG_CALL_OBJECT_LOADED,
                                {.owner = asset.id, .where = asset.name, .message = message->text}});
}

static void finish_loading(Cycle *cycle, const FgGame *game) {
  if (game != cycle->game)
    return;
  cycle->loading = LOADED;
  while (!g_queue_is_empty(&cycle->postponed)) {
    g_autoptr(FgMessage) message = g_queue_pop_head(&cycle->postponed);
    obey(cycle, message);
  }
}

static void handle(Cycle *cycle, FgMessage *message) {
  switch (message->kind) {
  case FG_MESSAGE_TICK:
    tick(cycle, message->count);
    break;
  case FG_MESSAGE_STOP:
    stop(cycle);
    break;
  case FG_MESSAGE_INSTALL:
    install(cycle, message->game);
    break;
  case FG_MESSAGE_OBJECT_LOADED:
    install_object(cycle, message);
    break;
  case FG_MESSAGE_SOUND_LOADED:
    install_sound(cycle, message);
    break;
  case FG_MESSAGE_ALL_LOADED:
    finish_loading(cycle, message->game);
    break;
  case FG_MESSAGE_SURFACE_READY:
  case FG_MESSAGE_SURFACE_RESIZED:
  case FG_MESSAGE_SURFACE_LOST:
    cycle->surface = message->size;
    load_if_ready(cycle);
    break;
  default:
    take_request(cycle, message);
  }
}

void *fg_game_cycle_run(void *data) {
  Cycle cycle = {data,
                 {&cycle, relay_log, relay_error, translate, .load = load_property, .save = save_property,
                  .cue = give_cue}};
  for (;;) {
    g_autoptr(FgMessage) message = fg_receive(cycle.runtime->queues[FG_TASK_GAME_CYCLE], FG_NEVER);
    if (message->kind == FG_MESSAGE_QUIT)
      return NULL;
    handle(&cycle, message);
  }
}
