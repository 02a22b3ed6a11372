/* Shows updates at an even pace, however unevenly they arrive. It stays just so far behind the host that the
 * slowest of the recent ones came in time, and glides from each to the next. Times are in milliseconds. */
#pragma once

#include "net/wire/delta.h"

enum { FG_PLAYOUT_SIGHTS = 24, FG_PLAYOUT_LAGS = 64 };

/* Starts zeroed. */
typedef struct {
  FgSight sights[FG_PLAYOUT_SIGHTS]; /* a ring, in which update N is at N; 0 is an empty one */
  double times[FG_PLAYOUT_SIGHTS];   /* the host's, which here do not wrap */
  double lags[FG_PLAYOUT_LAGS];
  uint32_t newest, shown;
  double delay, last_drawn;
  FgNote music; /* as it was last cued */
  uint32_t music_starts;
  bool has_music;
} FgPlayout;

void fg_playout_clear(FgPlayout *playout);

void fg_playout_add(FgPlayout *playout, FgReader *update, double now);

/* Passes over all but the newest update, and has its music cued afresh. */
void fg_playout_catch_up(FgPlayout *playout);

/* Cues the sounds that are due. Gives false, and leaves the list alone, until there has been an update. */
bool fg_playout_draw(FgPlayout *playout, double now, FgDrawList *list, FgCueFunc cue, void *data);
