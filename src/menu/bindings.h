/* The player's own choice of keys. Rebinding exchanges two keys of one device, so every key of the game stays
 * within reach, a press keeps its release, and the game and its recordings never know. */
#pragma once

#include "engine/keys.h"

typedef struct {
  uint8_t meanings[FG_MAX_KEYS]; /* for each real key, the game's key that it stands for */
} FgBindings;

void fg_bindings_reset(FgBindings *bindings);

/* The real key that stands for one of the game's. */
uint32_t fg_bindings_real_key(const FgBindings *bindings, uint32_t game_key);

/* False, with no change, for keys of two devices, for a mouse's buttons, which also click, and for F11. */
bool fg_bindings_bind(FgBindings *bindings, uint32_t game_key, uint32_t real_key);
