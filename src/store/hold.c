#include "store/hold.h"

#include "model/error.h"
#include "store/rows.h"
#include "store/upgrade.h"

static gboolean read_state(FgHold *hold, GError **error) {
  return fg_database_get(hold->database, "PRAGMA data_version", &hold->data_version, error) &&
         fg_database_get(hold->database, "SELECT lineage FROM counter", &hold->lineage, error) &&
         fg_database_get(hold->database, "SELECT commits FROM counter", &hold->commits, error) &&
         fg_history_refresh(&hold->history, error);
}

static FgDatabase *open_current(const char *path, gboolean may_make_do, gboolean *stands_in, GError **error) {
  g_autoptr(FgDatabase) database = fg_database_open(path, error);
  g_autoptr(GError) failure = NULL;
  if (!database)
    return NULL;
  if (fg_upgrade_file(database, &failure)) {
    /* A project is one file, even if some other tool has switched it to a write-ahead log. */
    fg_database_run(database, "PRAGMA journal_mode = DELETE", NULL);
    return g_steal_pointer(&database);
  }
  *stands_in = may_make_do && failure->code == FG_ERROR_STORAGE;
  if (*stands_in)
    return fg_upgrade_in_memory(database, error);
  g_propagate_error(error, g_steal_pointer(&failure));
  return NULL;
}

FgHold *fg_hold_take(const char *path, const FgHold *earlier, FgProject **project, GError **error) {
  g_autoptr(FgHold) hold = g_new0(FgHold, 1);
  hold->mirror = fg_mirror_new();
  hold->database = open_current(path, !earlier, &hold->is_stand_in, error);
  if (!hold->database)
    return NULL;
  gboolean is_ready = fg_database_run(hold->database, "BEGIN", error) &&
                      fg_history_attach(&hold->history, hold->database, error) && read_state(hold, error);
  g_autoptr(FgProject) stored =
      is_ready ? fg_rows_read(hold->database, hold->mirror, earlier ? earlier->mirror : NULL, error) : NULL;
  if (!hold->is_stand_in)
    g_stat(path, &hold->status);
  if (!fg_database_finish(hold->database, stored != NULL, error))
    return NULL;
  *project = g_steal_pointer(&stored);
  return g_steal_pointer(&hold);
}

void fg_hold_free(FgHold *hold) {
  if (!hold)
    return;
  fg_database_close(hold->database);
  fg_history_clear(&hold->history);
  fg_mirror_free(hold->mirror);
  g_free(hold);
}

static gboolean is_same_file(const GStatBuf *a, const GStatBuf *b) {
  return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

/* The connection is asked last: it would trust its cache of a file that has been overwritten. */
gboolean fg_hold_is_firm(FgHold *hold) {
  GStatBuf now;
  gint64 data_version = 0;
  return !hold->has_failed && g_stat(hold->database->path, &now) == 0 && is_same_file(&now, &hold->status) &&
         now.st_size == hold->status.st_size && now.st_ctim.tv_sec == hold->status.st_ctim.tv_sec &&
         now.st_ctim.tv_nsec == hold->status.st_ctim.tv_nsec && !fg_database_has_moved(hold->database) &&
         fg_database_get(hold->database, "PRAGMA data_version", &data_version, NULL) &&
         data_version == hold->data_version;
}

gboolean fg_hold_is_followed_by(const FgHold *hold, const FgHold *later) {
  if (!is_same_file(&hold->status, &later->status))
    return FALSE;
  return hold->lineage ? later->lineage == hold->lineage && later->commits >= hold->commits
                       : later->commits > 0;
}

gboolean fg_hold_wrote_in_vain(const FgHold *hold, const FgHold *later) {
  return hold->has_failed && is_same_file(&hold->status, &later->status) && later->lineage == hold->lineage &&
         later->commits == hold->commits;
}

gboolean fg_hold_finish(FgHold *hold, gboolean succeeded, GError **error) {
  gint64 lineage = hold->lineage, commits = hold->commits;
  succeeded =
      succeeded &&
      fg_database_run_with(
          hold->database,
          "UPDATE counter SET lineage = iif(lineage, lineage, random()), commits = commits + 1", 0, error) &&
      read_state(hold, error);
  if (fg_database_finish(hold->database, succeeded, error)) {
    g_stat(hold->database->path, &hold->status);
    return TRUE;
  }
  hold->lineage = lineage;
  hold->commits = commits;
  fg_history_refresh(&hold->history, NULL);
  hold->has_failed = TRUE;
  return FALSE;
}
