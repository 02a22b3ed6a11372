/* The resource loader decodes a game's pictures and passes each to the game cycle. The pixels stay with the
 * game, so that a renderer which has lost its textures can make them again. */
#include "paint/pictures.h"
#include "runtime/tasks.h"

static void load_object(FgRuntime *runtime, FgGame *game, uint32_t index) {
  g_autoptr(GError) error = NULL;
  FgCartridgeAsset asset = fg_cartridge_asset(game->cartridge, index);
  cairo_surface_t *picture = fg_picture_decode(&asset, &error);
  char *mistake = error ? g_strdup(error->message) : NULL;
  fg_tell(runtime, FG_TASK_GAME_CYCLE,
          (FgMessage){FG_MESSAGE_OBJECT_LOADED, fg_game_ref(game), picture, mistake});
}

static void load(FgRuntime *runtime, FgGame *game) {
  for (uint32_t i = 0; i < fg_cartridge_asset_count(game->cartridge); i++) {
    if (g_atomic_int_get(&game->uninstalled))
      return;
    load_object(runtime, game, i);
  }
  fg_tell(runtime, FG_TASK_GAME_CYCLE, (FgMessage){FG_MESSAGE_ALL_LOADED, fg_game_ref(game)});
}

void *fg_loader_run(void *data) {
  FgRuntime *runtime = data;
  for (;;) {
    g_autoptr(FgMessage) message = fg_receive(runtime->queues[FG_TASK_LOADER], FG_NEVER);
    if (message->kind == FG_MESSAGE_QUIT)
      return NULL;
    load(runtime, message->game);
  }
}
