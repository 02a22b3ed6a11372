/* The game cycle's share of loading: a game, or the next version of one, comes in piece by piece. */
#include "runtime/bench/bench-private.h"

#include <glib/gi18n-lib.h>

static void load_if_ready(FgCycle *cycle) {
  if (!cycle->game || cycle->loading != FG_NOT_LOADED ||
      (cycle->surface.width <= 0 && !cycle->runtime->is_headless))
    return;
  cycle->loading = FG_BEING_LOADED;
  fg_relay_call(cycle->runtime->relay, (FgHostCall){FG_CALL_START_LOADING});
  fg_tell(cycle->runtime, FG_TASK_LOADER, (FgMessage){FG_MESSAGE_LOAD, fg_game_ref(cycle->game)});
}

static void give_up(FgGame **game) {
  if (*game)
    g_atomic_int_set(&(*game)->uninstalled, true);
  g_clear_pointer(game, fg_game_unref);
}

/* The game plays on meanwhile. */
void fg_cycle_load_next_version(FgCycle *cycle, FgGame *game) {
  if (!cycle->bench || !cycle->game || !game->cartridge)
    return;
  give_up(&cycle->next_version);
  game->seed = cycle->game->seed;
  game->scene = cycle->game->scene;
  cycle->next_version = fg_game_ref(game);
  fg_tell(cycle->runtime, FG_TASK_LOADER, (FgMessage){FG_MESSAGE_LOAD, fg_game_ref(game)});
}

static void take_next_version(FgCycle *cycle) {
  give_up(&cycle->game);
  cycle->game = g_steal_pointer(&cycle->next_version);
  if (!cycle->world)
    return;
  fg_cycle_open_speaker(cycle);
  fg_bench_edit(cycle->bench, cycle->game);
}

void fg_cycle_install(FgCycle *cycle, FgGame *game) {
  give_up(&cycle->game);
  give_up(&cycle->next_version);
  cycle->loading = FG_NOT_LOADED;
  if (game && game->cartridge)
    cycle->game = fg_game_ref(game);
  else if (game)
    cycle->world_host.error(cycle,
                            &(FgGameError){0, _("Game"), _("It was not compiled by this version of Fungo.")});
  load_if_ready(cycle);
}

/* The loader may still report on a game that has been replaced. */
static bool is_wanted(const FgCycle *cycle, const FgGame *game) {
  return game == cycle->game || game == cycle->next_version;
}

static void install_object(FgCycle *cycle, FgMessage *message) {
  if (!is_wanted(cycle, message->game))
    return;
  FgCartridgeAsset asset = fg_cartridge_asset(message->game->cartridge, message->game->pictures->len);
  g_mutex_lock(&cycle->runtime->update_lock);
  g_ptr_array_add(message->game->pictures, g_steal_pointer(&message->picture));
  g_mutex_unlock(&cycle->runtime->update_lock);
  fg_relay_call(cycle->runtime->relay,
                (FgHostCall){FG_CALL_OBJECT_LOADED,
                             {.owner = asset.id, .where = asset.name, .message = message->text}});
}

static void install_sound(FgCycle *cycle, FgMessage *message) {
  if (!is_wanted(cycle, message->game))
    return;
  FgCartridgeAsset asset = fg_cartridge_sound(message->game->cartridge, message->game->sounds->len);
  g_ptr_array_add(message->game->sounds, g_steal_pointer(&message->sound));
  fg_relay_call(cycle->runtime->relay,
                (FgHostCall){FG_CALL_OBJECT_LOADED,
                             {.owner = asset.id, .where = asset.name, .message = message->text}});
}

static bool finish_loading(FgCycle *cycle, FgGame *game) {
  if (!is_wanted(cycle, game))
    return false;
  if (cycle->bench)
    fg_game_slim(game, game == cycle->game ? NULL : cycle->game);
  if (game == cycle->next_version)
    take_next_version(cycle);
  cycle->loading = FG_LOADED;
  return true;
}

bool fg_cycle_load_further(FgCycle *cycle, FgMessage *message) {
  if (message->kind == FG_MESSAGE_ALL_LOADED)
    return finish_loading(cycle, message->game);
  if (message->kind == FG_MESSAGE_OBJECT_LOADED) {
    install_object(cycle, message);
  } else if (message->kind == FG_MESSAGE_SOUND_LOADED) {
    install_sound(cycle, message);
  } else {
    cycle->surface = message->size;
    load_if_ready(cycle);
  }
  return false;
}
