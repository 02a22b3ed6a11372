/* A runtime for a game that runs elsewhere. It loads, paints and mixes as any other does, so offscreen.h and
 * window.h serve it too, but it has no world: its game cycle passes input on, and asks what to show. Playing,
 * pausing, stepping and stopping do nothing. */
#pragma once

#include "runtime/game.h"
#include "runtime/runtime.h"

/* Both are called on the game cycle's thread. */
typedef struct {
  void *data;
  FgInputFunc input; /* the pointer is in game pixels */
  /* 60 times a second. `game` is the last to have been installed and loaded, and has the sounds to cue. */
  void (*draw)(void *data, const FgGame *game, FgDrawList *list, FgCueFunc cue, void *listener);
} FgRemote;

FgRuntime *fg_runtime_new_remote(const FgRuntimeHost *host, const FgRemote *remote);
