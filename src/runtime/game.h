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
  GPtrArray *files;    /* GBytes: those of the pictures and then of the sounds, once it is loaded */
  int uninstalled;     /* atomic; spares the loader the rest of its work */
  GPtrArray *tables;   /* GBytes, in place of `bytes` once it has been slimmed */
} FgGame;

/* Its cartridge is NULL if `bytes` are not one. */
FgGame *fg_game_new(GBytes *bytes, uint64_t seed, FgId scene);
FgGame *fg_game_ref(FgGame *game);
void fg_game_unref(FgGame *game);

/* So that a recording can afford many versions: frees the cartridge's copies of its pictures and sounds,
 * which must not be asked of it again, and shares each table that has not changed with the `last` version.
 * Call it once the game is loaded, and before any other thread has it. */
void fg_game_slim(FgGame *game, const FgGame *last);

/* Whether textures made for one serve the other. Either may be NULL. */
bool fg_game_looks_like(const FgGame *a, const FgGame *b);
