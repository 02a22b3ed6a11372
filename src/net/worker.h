/* A thread with a main context of its own, so that neither a busy window nor a slow game holds up a socket.
 */
#pragma once

#include <glib.h>

typedef struct FgWorker FgWorker;
typedef void (*FgWorkFunc)(void *data);

FgWorker *fg_worker_new(const char *name);
void fg_worker_free(FgWorker *worker);

/* Runs `work` on the worker's thread, and waits for it. */
void fg_worker_call(FgWorker *worker, FgWorkFunc work, void *data);

/* Runs `work` on the caller's thread-default context each time that it is rung. Any thread may ring it, and
 * rings that come together count as one. */
GSource *fg_bell_new(FgWorkFunc work, void *data);
void fg_bell_ring(GSource *bell);
/* In milliseconds. It takes the place of any ring that is still to come. */
void fg_bell_ring_in(GSource *bell, double delay);
void fg_bell_free(GSource *bell);

/* Serves the thread-default context until `is_done`, for at most that many milliseconds. */
void fg_work_until(gboolean (*is_done)(void *data), void *data, int patience);
