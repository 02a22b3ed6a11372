/* An installed game, which the tasks pass to each other by reference. */
#pragma once

#include "engine/engine.h"
#include "sound/sound.h"

#include <glib.h>

typedef struct {
  GBytes *bytes;
  FgCartridge *cartridge;
  uint64_t seed;
  FgId scene;
  GPtrArray *pictures; /* the game cycle fills it before the first frame, and it never changes afterwards */
  GPtrArray *sounds;   /* likewise; NULL stands for a damaged one */
  int uninstalled;     /* atomic; spares the loader the rest of its work */
} FgGame;

/* Its cartridge is NULL if `bytes` are not one. */
FgGame *fg_game_new(GBytes *bytes, uint64_t seed, FgId scene);
FgGame *fg_game_ref(FgGame *game);
void fg_game_unref(FgGame *game);

/* Once it is loaded, and before any other thread has it: frees the files of its pictures and sounds, so that
 * a recording can afford to keep many versions. */
void fg_game_drop_files(FgGame *game);

/* Whether textures made for one serve the other. Either may be NULL. */
bool fg_game_looks_like(const FgGame *a, const FgGame *b);
