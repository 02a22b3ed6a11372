/* The game cycle's own state, which it shares with the test bench on the same thread. */
#pragma once

#include "runtime/audience.h"
#include "runtime/saves.h"
#include "runtime/tasks.h"

typedef struct FgBench FgBench;

typedef enum { FG_NOT_LOADED, FG_BEING_LOADED, FG_LOADED } FgLoading;

struct FgCycle {
  FgRuntime *runtime;
  FgHost world_host;
  FgBench *bench; /* only if the host wants reports */
  FgPlayState state;
  FgGame *game;
  FgGame *next_version; /* while it loads */
  FgLoading loading;
  FgWorld *world; /* only while playing or paused */
  FgSaves *saves; /* likewise, and only if the host names a file */
  FgSize surface; /* empty while there is none */
  /* What the host asked for while the game loaded. It is done afterwards in the same order, so that the time
   * that loading takes changes nothing. */
  GQueue postponed;
  FgAudience audience; /* zeroed while there is none */
  FgMusic music;
};

void fg_cycle_pause(FgCycle *cycle);
/* Has the world painted as it is now. */
void fg_cycle_show(FgCycle *cycle);
/* Turns a point of the surface into one of the game's window. Gives false while there is no surface. */
bool fg_cycle_locate(const FgCycle *cycle, double *x, double *y);
void fg_cycle_open_speaker(FgCycle *cycle);
/* The one door through which input reaches the world, and the recording. It is an FgInputFunc. */
void fg_cycle_admit(void *data, const FgInput *input);

/* audience.c */
/* Gives a cue to the mixer and to the audience. */
void fg_cycle_cue(FgCycle *cycle, const FgCue *cue, FgSound *sound);
void fg_cycle_tell_audience(FgCycle *cycle);
void fg_cycle_dismiss_audience(FgCycle *cycle);

/* install.c. The first needs a stopped game, and takes NULL to uninstall. */
void fg_cycle_install(FgCycle *cycle, FgGame *game);
void fg_cycle_load_next_version(FgCycle *cycle, FgGame *game);
/* Takes what the loader or the renderer says. Gives whether a game has just finished loading. */
bool fg_cycle_load_further(FgCycle *cycle, FgMessage *message);
