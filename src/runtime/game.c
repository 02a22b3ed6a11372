#include "runtime/game.h"

#include "paint/pictures.h"

FgGame *fg_game_new(GBytes *bytes, uint64_t seed, FgId scene) {
  FgGame *game = g_atomic_rc_box_new(FgGame);
  FgCartridge *cartridge = fg_cartridge_open(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  *game = (FgGame){g_bytes_ref(bytes), cartridge, seed, scene, fg_pictures_new()};
  game->sounds = g_ptr_array_new_with_free_func((GDestroyNotify)fg_sound_unref);
  return game;
}

FgGame *fg_game_ref(FgGame *game) {
  return g_atomic_rc_box_acquire(game);
}

static void clear(void *data) {
  FgGame *game = data;
  g_ptr_array_unref(game->pictures);
  g_ptr_array_unref(game->sounds);
  g_clear_pointer(&game->cartridge, fg_cartridge_free);
  g_bytes_unref(game->bytes);
}

void fg_game_unref(FgGame *game) {
  g_atomic_rc_box_release_full(game, clear);
}
