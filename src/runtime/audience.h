/* Others who play a runtime's game from elsewhere. Their input goes through the same door as the host's own,
 * so it is recorded and replayed like any other. */
#pragma once

#include "runtime/game.h"
#include "runtime/runtime.h"

/* What should be heard now. */
typedef struct {
  FgCue cue;       /* FG_CUE_PLAY_MUSIC with all changes since, or any other kind for silence */
  uint32_t starts; /* how often music has been asked for */
} FgMusic;

typedef struct {
  FgGame *game;         /* NULL until one has loaded */
  const FgWorld *world; /* NULL while it is stopped */
  FgPlayState state;
  FgMusic music;
} FgSpectacle;

/* All of these are called on the game cycle's thread. */
typedef struct {
  void *data;
  /* Before each frame. */
  void (*speak)(void *data, const FgWorld *world, FgInputFunc admit, void *door);
  /* Each cue that is not about music. */
  FgCueFunc hear;
  /* After each batch of frames, and whenever anything else changes what there is to see. */
  void (*watch)(void *data, const FgSpectacle *spectacle);
  /* Once it has been replaced, or the runtime freed. */
  GDestroyNotify release;
} FgAudience;

/* It stays through stopping and installing. Like the calls of runtime.h, this only posts a message. */
void fg_runtime_set_audience(FgRuntime *runtime, const FgAudience *audience);
