#include "menu/bindings.h"

void fg_bindings_reset(FgBindings *bindings) {
  for (uint32_t key = 0; key < FG_MAX_KEYS; key++)
    bindings->meanings[key] = (uint8_t)key;
}

uint32_t fg_bindings_real_key(const FgBindings *bindings, uint32_t game_key) {
  uint32_t key = 0;
  while (bindings->meanings[key] != game_key)
    key++;
  return key;
}

bool fg_bindings_bind(FgBindings *bindings, uint32_t game_key, uint32_t real_key) {
  if (game_key >= fg_key_count() || real_key >= fg_key_count() || real_key == fg_key_from_name("f11"))
    return false;
  FgDevice device = fg_key_at(game_key)->device;
  if (device == FG_DEVICE_MOUSE || device != fg_key_at(real_key)->device)
    return false;
  bindings->meanings[fg_bindings_real_key(bindings, game_key)] = bindings->meanings[real_key];
  bindings->meanings[real_key] = (uint8_t)game_key;
  return true;
}
