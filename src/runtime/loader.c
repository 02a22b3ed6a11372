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

/* Hashing every byte of every backdrop would be most of the time that a play takes to load. */
static guint hash_size(gconstpointer file) {
  return (guint)g_bytes_get_size((GBytes *)file);
}

static Decoded new_decoded(void) {
  GDestroyNotify free_file = (GDestroyNotify)g_bytes_unref;
  return (Decoded){
      g_hash_table_new_full(hash_size, g_bytes_equal, free_file, (GDestroyNotify)cairo_surface_destroy),
      g_hash_table_new_full(hash_size, g_bytes_equal, free_file, (GDestroyNotify)fg_sound_unref)};
}

static void clear_decoded(Decoded *decoded) {
  g_hash_table_unref(decoded->pictures);
  g_hash_table_unref(decoded->sounds);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Decoded, clear_decoded)

/* In the editor each play is a runtime of its own, so they all share what was decoded last. */
static struct {
  GMutex lock;
  Decoded decoded;
} shared;

static cairo_surface_t *decode_picture(FgCartridgeAsset asset, const Decoded *earlier, Decoded *now,
                                       GError **error) {
  g_autoptr(GBytes) file = g_bytes_new(asset.bytes, asset.size);
  cairo_surface_t *picture = g_hash_table_lookup(earlier->pictures, file);
  picture = picture ? cairo_surface_reference(picture) : fg_picture_decode(&asset, error);
  if (picture)
    g_hash_table_insert(now->pictures, g_bytes_ref(file), cairo_surface_reference(picture));
  return picture;
}

static FgSound *decode_sound(FgCartridgeAsset asset, const Decoded *earlier, Decoded *now, GError **error) {
  g_autoptr(GBytes) file = g_bytes_new(asset.bytes, asset.size);
  FgSound *sound = g_hash_table_lookup(earlier->sounds, file);
  sound = sound ? fg_sound_ref(sound) : fg_sound_decode(asset.name, file, error);
  if (sound)
    g_hash_table_insert(now->sounds, g_bytes_ref(file), fg_sound_ref(sound));
  return sound;
}

static void exchange(Decoded *a, Decoded *b) {
  Decoded was = *a;
  *a = *b;
  *b = was;
}

static void load(FgRuntime *runtime, FgGame *game, Decoded *kept) {
  g_auto(Decoded) now = new_decoded();
  uint32_t pictures = fg_cartridge_asset_count(game->cartridge);
  for (uint32_t i = 0, count = pictures + fg_cartridge_sound_count(game->cartridge); i < count; i++) {
    g_autoptr(GError) error = NULL;
    if (g_atomic_int_get(&game->uninstalled))
      return;
    cairo_surface_t *picture =
        i < pictures ? decode_picture(fg_cartridge_asset(game->cartridge, i), kept, &now, &error) : NULL;
    FgSound *sound =
        i < pictures ? NULL
                     : decode_sound(fg_cartridge_sound(game->cartridge, i - pictures), kept, &now, &error);
    fg_tell(runtime, FG_TASK_GAME_CYCLE,
            (FgMessage){i < pictures ? FG_MESSAGE_OBJECT_LOADED : FG_MESSAGE_SOUND_LOADED, fg_game_ref(game),
                        picture, error ? g_strdup(error->message) : NULL, .sound = sound});
  }
  exchange(kept, &now);
  fg_tell(runtime, FG_TASK_GAME_CYCLE, (FgMessage){FG_MESSAGE_ALL_LOADED, fg_game_ref(game)});
}

static GMutexLocker *lock_shared(void) {
  GMutexLocker *locker = g_mutex_locker_new(&shared.lock);
  if (!shared.decoded.pictures)
    shared.decoded = new_decoded();
  return locker;
}

void fg_runtime_preload(GBytes *bytes) {
  FgCartridge *cartridge = fg_cartridge_open(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  if (!cartridge)
    return;
  g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = lock_shared();
  g_auto(Decoded) now = new_decoded();
  for (uint32_t i = 0; i < fg_cartridge_asset_count(cartridge); i++)
    cairo_surface_destroy(decode_picture(fg_cartridge_asset(cartridge, i), &shared.decoded, &now, NULL));
  for (uint32_t i = 0; i < fg_cartridge_sound_count(cartridge); i++)
    fg_sound_unref(decode_sound(fg_cartridge_sound(cartridge, i), &shared.decoded, &now, NULL));
  exchange(&shared.decoded, &now);
  fg_cartridge_free(cartridge);
}

void *fg_loader_run(void *data) {
  FgRuntime *runtime = data;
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
      g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = lock_shared();
      load(runtime, message->game, &shared.decoded);
    }
  }
}
