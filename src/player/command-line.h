/* What fungo-player and an exported game's “play” have in common. */
#pragma once

#include "launch/headless.h"

typedef struct {
  const char *name;
  /* In a window if `options` is NULL. */
  FgExitStatus (*play)(const char *path, const FgRunOptions *options);
  /* Only an exported game has this. It is given no path. */
  FgExitStatus (*add_to_menu)(void);
} FgPlayerKind;

int fg_player_main(int argc, char **argv, const FgPlayerKind *kind);
