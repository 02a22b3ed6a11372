/* The resource loader decodes a game's pictures and passes each to the game cycle. The pixels stay with the
 * game, so that a renderer which has lost its textures can make them again. It also decodes the sounds, and
 * opens the audio device, which may take a while too. */
#include "paint/pictures.h"
#include "runtime/speaker.h"
#include "runtime/tasks.h"

#include <SDL.h>

/* Long enough for the last sounds to fade, and for a restart to find the device still open. */
enum { SPEAKER_LINGERS = 500 * G_TIME_SPAN_MILLISECOND };

/* What the last game's files became, by their bytes. Music takes long to decode, and an edit must not wait
 * for every picture. */
typedef struct {
  GHashTable *pictures, *sounds;
} Decoded;

static Decoded new_decoded(void) {
  GDestroyNotify free_file = (GDestroyNotify)g_bytes_unref;
  return (Decoded){
      g_hash_table_new_full(g_bytes_hash, g_bytes_equal, free_file, (GDestroyNotify)cairo_surface_destroy),
      g_hash_table_new_full(g_bytes_hash, g_bytes_equal, free_file, (GDestroyNotify)fg_sound_unref)};
}

static void clear_decoded(Decoded *decoded) {
  g_hash_table_unref(decoded->pictures);
  g_hash_table_unref(decoded->sounds);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Decoded, clear_decoded)

static void load_picture(FgRuntime *runtime, FgGame *game, uint32_t index, const Decoded *earlier,
                         Decoded *now) {
  g_autoptr(GError) error = NULL;
  FgCartridgeAsset asset = fg_cartridge_asset(game->cartridge, index);
  g_autoptr(GBytes) file = runtime->has_bench ? g_bytes_new(asset.bytes, asset.size) : NULL;
  cairo_surface_t *picture = file ? g_hash_table_lookup(earlier->pictures, file) : NULL;
  picture = picture ? cairo_surface_reference(picture) : fg_picture_decode(&asset, &error);
  if (picture && file)
    g_hash_table_insert(now->pictures, g_bytes_ref(file), cairo_surface_reference(picture));
  fg_tell(runtime, FG_TASK_GAME_CYCLE,
          (FgMessage){FG_MESSAGE_OBJECT_LOADED, fg_game_ref(game), picture,
                      error ? g_strdup(error->message) : NULL});
}

static void load_sound(FgRuntime *runtime, FgGame *game, uint32_t index, const Decoded *earlier,
                       Decoded *now) {
  g_autoptr(GError) error = NULL;
  FgCartridgeAsset asset = fg_cartridge_sound(game->cartridge, index);
  g_autoptr(GBytes) file = g_bytes_new(asset.bytes, asset.size);
  FgSound *sound = g_hash_table_lookup(earlier->sounds, file);
  sound = sound ? fg_sound_ref(sound) : fg_sound_decode(asset.name, file, &error);
  if (sound)
    g_hash_table_insert(now->sounds, g_bytes_ref(file), fg_sound_ref(sound));
  fg_tell(runtime, FG_TASK_GAME_CYCLE,
          (FgMessage){FG_MESSAGE_SOUND_LOADED, fg_game_ref(game),
                      .text = error ? g_strdup(error->message) : NULL, .sound = sound});
}

static void load(FgRuntime *runtime, FgGame *game, Decoded *kept) {
  g_auto(Decoded) now = new_decoded();
  uint32_t pictures = fg_cartridge_asset_count(game->cartridge);
  for (uint32_t i = 0, count = pictures + fg_cartridge_sound_count(game->cartridge); i < count; i++) {
    if (g_atomic_int_get(&game->uninstalled))
      return;
    if (i < pictures)
      load_picture(runtime, game, i, kept, &now);
    else
      load_sound(runtime, game, i - pictures, kept, &now);
  }
  fg_tell(runtime, FG_TASK_GAME_CYCLE, (FgMessage){FG_MESSAGE_ALL_LOADED, fg_game_ref(game)});
  Decoded earlier = *kept;
  *kept = now;
  now = earlier;
}

void *fg_loader_run(void *data) {
  FgRuntime *runtime = data;
  g_auto(Decoded) decoded = new_decoded();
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
      load(runtime, message->game, &decoded);
    }
  }
}
