/* A store's hold on its file: the connection, what the file has in it, and how to tell that something else
 * has touched it. A store then takes a new hold, since SQLite does not expect a file to be swapped under it.
 */
#pragma once

#include "store/history.h"
#include "store/mirror.h"

#include <glib/gstdio.h>

typedef struct {
  FgDatabase *database;
  FgHistory history;
  FgMirror *mirror;
  GStatBuf status;         /* after the last read or write */
  gint64 data_version;     /* changes when another connection writes */
  gint64 lineage, commits; /* see schema.sql */
  gboolean is_stand_in;    /* the database is an upgraded copy in memory, and `status` is zeros */
  gboolean has_failed;     /* so that whatever became of the file, it is read again */
} FgHold;

/* Gives the file's project too. `earlier` is the hold that it follows; only a first hold makes do with an
 * upgrade in memory. */
FgHold *fg_hold_take(const char *path, const FgHold *earlier, FgProject **project, GError **error);
void fg_hold_free(FgHold *hold);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgHold, fg_hold_free)

/* Whether the file is as this hold left it. Within a transaction, the answer lasts. */
gboolean fg_hold_is_firm(FgHold *hold);
/* Whether `later` has the same file, which has only been edited since. */
gboolean fg_hold_is_followed_by(const FgHold *hold, const FgHold *later);
/* Whether the last write failed, and `later` finds the file as it was before that. */
gboolean fg_hold_wrote_in_vain(const FgHold *hold, const FgHold *later);

/* Ends a transaction that writes, as fg_database_finish() does. */
gboolean fg_hold_finish(FgHold *hold, gboolean succeeded, GError **error);
