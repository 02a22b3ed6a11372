/* Counts how each behavior fares in a running game, for any frame of its timeline. The game's thread writes,
 * and any other may read. */
#pragma once

#include "engine/observer.h"

#include <glib.h>

typedef struct FgCounter FgCounter;

/* `on_break` is called on the game's thread, at the end of a frame in which a chosen behavior has run. */
FgCounter *fg_counter_new(void (*on_break)(void *data), void *data);
FgCounter *fg_counter_ref(FgCounter *counter);
void fg_counter_unref(FgCounter *counter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgCounter, fg_counter_unref)

/* Its data is the counter. When it sees a frame again and that turns out differently, the later ones are
 * forgotten. */
FgObserver fg_counter_observer(FgCounter *counter);

void fg_counter_set_break(FgCounter *counter, FgId behavior, gboolean breaks);

/* Over all instances. A frame is 0 where there is none. */
typedef struct {
  guint64 runs, stops;
  guint32 last_run, last_stop;
  guint filter; /* the position of the one that stopped it last */
} FgCounts;

/* From the start up to that frame. */
FgCounts fg_counter_count(FgCounter *counter, FgId behavior, guint32 frame);
