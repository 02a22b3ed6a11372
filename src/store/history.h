/* Undo for every table alike. Triggers copy a row to the table old_X before its first change in a step, or
 * note there that it did not exist. Taking a step puts those rows back, which logs the way to take it again.
 * The history holds rows and never SQL, so a stranger's history can do no more than a stranger's rows. */
#pragma once

#include "store/database.h"

typedef enum { FG_HISTORY_UNDO, FG_HISTORY_REDO } FgDirection;

typedef struct {
  FgDatabase *database;
  gint64 logging; /* what the triggers file rows under: a step's id while it is done, and -id while undone */
  struct {
    gint64 id;
    char *label; /* NULL if there is no such step */
  } next[2];     /* indexed by FgDirection */
} FgHistory;

/* Those that are not there yet. */
gboolean fg_history_make_tables(FgDatabase *database, GError **error);

/* Installs the triggers, for this connection only. `history` must stay where it is. */
gboolean fg_history_attach(FgHistory *history, FgDatabase *database, GError **error);
void fg_history_clear(FgHistory *history);

/* Reads `next` from the file. */
gboolean fg_history_refresh(FgHistory *history, GError **error);
/* See fg_store_list_steps(). */
GPtrArray *fg_history_list(FgHistory *history, guint *done, GError **error);

/* These work inside the caller's transaction. */

/* Blobs stay while a row, the history or a version names them. */
gboolean fg_history_drop_unused_blobs(FgDatabase *database, GError **error);

/* Changes from now on belong to a new step, or to the last one if `label` is NULL. */
gboolean fg_history_begin_step(FgHistory *history, const char *label, GError **error);
gboolean fg_history_take_step(FgHistory *history, FgDirection direction, GError **error);
