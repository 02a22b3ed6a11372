/* The resource loader decodes a game's pictures and passes each to the game cycle. The pixels stay with the
 * game, so that a renderer which has lost its textures can make them again. It also decodes the sounds, and
 * opens the audio device, which may take a while too. */
#include "paint/pictures.h"
#include "runtime/speaker.h"
#include "runtime/tasks.h"

#include <SDL.h>

/* Long enough for the last sounds to fade, and for a restart to find the device still open. */
enum { SPEAKER_LINGERS = 500 * G_TIME_SPAN_MILLISECOND };

static void load_object(FgRuntime *runtime, FgGame *game, uint32_t index) {
  g_autoptr(GError) error = NULL;
  FgCartridgeAsset asset = fg_cartridge_asset(game->cartridge, index);
  cairo_surface_t *picture = fg_picture_decode(&asset, &error);
  char *mistake = error ? g_strdup(error->message) : NULL;
  fg_tell(runtime, FG_TASK_GAME_CYCLE,
          (FgMessage){FG_MESSAGE_OBJECT_LOADED, fg_game_ref(game), picture, mistake});
}

static GHashTable *new_sound_table(void) {
  return g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref,
                               (GDestroyNotify)fg_sound_unref);
}

/* Music takes long to decode, so the last game's sounds are kept, by their files, for the next play. */
static void load_sounds(FgRuntime *runtime, FgGame *game, GHashTable **decoded) {
  g_autoptr(GHashTable) earlier = *decoded;
  *decoded = new_sound_table();
  for (uint32_t i = 0; i < fg_cartridge_sound_count(game->cartridge) && !g_atomic_int_get(&game->uninstalled);
       i++) {
    g_autoptr(GError) error = NULL;
    FgCartridgeAsset asset = fg_cartridge_sound(game->cartridge, i);
    g_autoptr(GBytes) file = g_bytes_new(asset.bytes, asset.size);
    FgSound *sound = g_hash_table_lookup(earlier, file);
    sound = sound ? fg_sound_ref(sound) : fg_sound_decode(asset.name, file, &error);
    if (sound)
      g_hash_table_insert(*decoded, g_bytes_ref(file), fg_sound_ref(sound));
    fg_tell(runtime, FG_TASK_GAME_CYCLE,
            (FgMessage){FG_MESSAGE_SOUND_LOADED, fg_game_ref(game),
                        .text = error ? g_strdup(error->message) : NULL, .sound = sound});
  }
}

static void load(FgRuntime *runtime, FgGame *game, GHashTable **sounds) {
  for (uint32_t i = 0; i < fg_cartridge_asset_count(game->cartridge); i++) {
    if (g_atomic_int_get(&game->uninstalled))
      return;
    load_object(runtime, game, i);
  }
  load_sounds(runtime, game, sounds);
  fg_tell(runtime, FG_TASK_GAME_CYCLE, (FgMessage){FG_MESSAGE_ALL_LOADED, fg_game_ref(game)});
}

void *fg_loader_run(void *data) {
  FgRuntime *runtime = data;
  g_autoptr(GHashTable) sounds = new_sound_table();
  FgSpeaker *speaker = NULL;
  int64_t closing_time = FG_NEVER;
  for (;;) {
    g_autoptr(FgMessage) message =
        fg_receive(runtime->queues[FG_TASK_LOADER], speaker ? closing_time : FG_NEVER);
    if (!message || message->kind == FG_MESSAGE_QUIT) {
      g_clear_pointer(&speaker, fg_speaker_free);
      SDL_TLSCleanup(); /* SDL does this only for threads that it started. */
      if (message)
        return NULL;
    } else if (message->kind == FG_MESSAGE_PLAY) {
      speaker = speaker ? speaker : fg_speaker_new(runtime->mixer);
      closing_time = FG_NEVER;
    } else if (message->kind == FG_MESSAGE_STOP) {
      closing_time = g_get_monotonic_time() + SPEAKER_LINGERS;
    } else {
      load(runtime, message->game, &sounds);
    }
  }
}
