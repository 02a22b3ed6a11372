/* Counts how each behavior fares in a running game, for any frame of its timeline. The game's thread writes,
 * and any other may read. */
#pragma once

#include "engine/observer.h"

#include <glib.h>

typedef struct FgTally FgTally;

/* `on_break` is called on the game's thread, at the end of a frame in which a chosen behavior has run. */
FgTally *fg_tally_new(void (*on_break)(void *data), void *data);
FgTally *fg_tally_ref(FgTally *tally);
void fg_tally_unref(FgTally *tally);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgTally, fg_tally_unref)

/* Its data is the tally. When it sees a frame again and that turns out differently, the later ones are
 * forgotten. */
FgObserver fg_tally_observer(FgTally *tally);

void fg_tally_set_break(FgTally *tally, FgId behavior, gboolean breaks);

/* Over all instances. A frame is 0 where there is none. */
typedef struct {
  guint64 runs, stops;
  guint32 last_run, last_stop;
  guint filter; /* the position of the one that stopped it last */
} FgCounts;

/* From the start up to that frame. */
FgCounts fg_tally_count(FgTally *tally, FgId behavior, guint32 frame);
