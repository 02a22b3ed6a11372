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

/* The versions of a game share the files that they have in common. */
static GBytes *keep_file(FgCartridgeAsset asset, GHashTable *earlier, GPtrArray *files) {
  g_autoptr(GBytes) borrowed = g_bytes_new_static(asset.bytes, asset.size);
  void *known = NULL;
  g_hash_table_lookup_extended(earlier, borrowed, &known, NULL);
  g_ptr_array_add(files, known ? g_bytes_ref(known) : g_bytes_new(asset.bytes, asset.size));
  return files->pdata[files->len - 1];
}

static cairo_surface_t *decode_picture(FgCartridgeAsset asset, GBytes *file, const Decoded *earlier,
                                       Decoded *now, GError **error) {
  cairo_surface_t *picture = g_hash_table_lookup(earlier->pictures, file);
  picture = picture ? cairo_surface_reference(picture) : fg_picture_decode(&asset, error);
  if (picture)
    g_hash_table_insert(now->pictures, g_bytes_ref(file), cairo_surface_reference(picture));
  return picture;
}

static FgSound *decode_sound(FgCartridgeAsset asset, GBytes *file, const Decoded *earlier, Decoded *now,
                             GError **error) {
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

static FgMessage load_file(FgGame *game, uint32_t index, bool decodes, const Decoded *earlier, Decoded *now) {
  g_autoptr(GError) error = NULL;
  uint32_t pictures = fg_cartridge_asset_count(game->cartridge);
  bool is_picture = index < pictures;
  FgCartridgeAsset asset = is_picture ? fg_cartridge_asset(game->cartridge, index)
                                      : fg_cartridge_sound(game->cartridge, index - pictures);
  GBytes *file = keep_file(asset, is_picture ? earlier->pictures : earlier->sounds, game->files);
  FgMessage message = {is_picture ? FG_MESSAGE_OBJECT_LOADED : FG_MESSAGE_SOUND_LOADED, fg_game_ref(game)};
  if (decodes && is_picture)
    message.picture = decode_picture(asset, file, earlier, now, &error);
  else if (decodes)
    message.sound = decode_sound(asset, file, earlier, now, &error);
  message.text = error ? g_strdup(error->message) : NULL;
  return message;
}

/* With no `runtime`, all that comes of it is what is `kept`. */
static void load(FgRuntime *runtime, FgGame *game, Decoded *kept) {
  g_auto(Decoded) now = new_decoded();
  for (uint32_t i = 0;
       i < fg_cartridge_asset_count(game->cartridge) + fg_cartridge_sound_count(game->cartridge); i++) {
    if (g_atomic_int_get(&game->uninstalled))
      return;
    FgMessage message = load_file(game, i, !runtime || !runtime->is_headless, kept, &now);
    if (runtime)
      fg_tell(runtime, FG_TASK_GAME_CYCLE, message);
    else
      fg_message_free(g_memdup2(&message, sizeof message));
  }
  exchange(kept, &now);
  if (runtime)
    fg_tell(runtime, FG_TASK_GAME_CYCLE, (FgMessage){FG_MESSAGE_ALL_LOADED, fg_game_ref(game)});
}

static GMutexLocker *lock_shared(void) {
  GMutexLocker *locker = g_mutex_locker_new(&shared.lock);
  if (!shared.decoded.pictures)
    shared.decoded = new_decoded();
  return locker;
}

void fg_runtime_preload(GBytes *bytes) {
  FgGame *game = fg_game_new(bytes, 0, 0);
  g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = lock_shared();
  if (game->cartridge)
    load(NULL, game, &shared.decoded);
  fg_game_unref(game);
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
