#include "runtime/game.h"

#include "engine/studio/edit.h"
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

void fg_game_drop_files(FgGame *game) {
  size_t size;
  void *bytes = fg_cartridge_copy_lean(game->cartridge, &size);
  fg_cartridge_free(game->cartridge);
  g_bytes_unref(game->bytes);
  game->bytes = g_bytes_new_with_free_func(bytes, size, free, bytes);
  game->cartridge = fg_cartridge_open(bytes, size);
}

bool fg_game_looks_like(const FgGame *a, const FgGame *b) {
  if (!a || !b || a == b)
    return a == b;
  uint32_t fonts = fg_cartridge_font_count(a->cartridge);
  bool alike = a->pictures->len == b->pictures->len && fonts == fg_cartridge_font_count(b->cartridge);
  for (guint i = 0; alike && i < a->pictures->len; i++)
    alike = a->pictures->pdata[i] == b->pictures->pdata[i];
  for (uint32_t i = 0; alike && i < fonts; i++) {
    FgCartridgeAsset font = fg_cartridge_font(a->cartridge, i), other = fg_cartridge_font(b->cartridge, i);
    alike = font.id == other.id && font.size == other.size;
  }
  return alike;
}
