/* Reading and writing a project file in one go. */
#include "store/store-private.h"

#include "model/file.h"
#include "store/copy.h"
#include "store/rows.h"
#include "store/upgrade.h"

#include <glib/gi18n-lib.h>

FgProject *fg_store_read(const char *path, GError **error) {
  g_autoptr(FgDatabase) file = fg_database_open(path, error);
  g_autoptr(FgDatabase) database =
      file && fg_database_run(file, "BEGIN", error) ? fg_upgrade_in_memory(file, error) : NULL;
  return database ? fg_rows_read(database, NULL, NULL, error) : NULL;
}

static FgDraft *draft_afresh(const char *path, const FgProject *project, GError **error) {
  g_autoptr(FgDraft) draft = fg_draft_new(path, error);
  g_autoptr(FgDatabase) database = draft ? fg_database_create(draft, path, error) : NULL;
  if (!database)
    return NULL;
  g_autoptr(FgMirror) nothing = fg_mirror_new();
  g_autoptr(FgDifference) everything = fg_mirror_compare(nothing, project);
  return fg_database_finish(database, fg_rows_write(database, everything, project->last_id, error), error)
             ? g_steal_pointer(&draft)
             : NULL;
}

gboolean fg_store_write(const char *path, const FgProject *project, GError **error) {
  g_autoptr(FgDraft) draft = fg_file_check_absent(path, error) ? draft_afresh(path, project, error) : NULL;
  return draft && fg_file_check_absent(path, error) && fg_copy_place(draft, path, error);
}

gboolean fg_store_replace(const char *path, const FgProject *project, GError **error) {
  g_autoptr(FgDraft) draft = draft_afresh(path, project, error);
  return draft && fg_copy_place(draft, path, error);
}

FgDatabase *fg_store_get_source(FgStore *store) {
  if (!fg_hold_is_firm(store->hold))
    sqlite3_db_release_memory(store->hold->database->connection); /* its cache may be of another file */
  return store->hold->database;
}

/* A file that is gone can still be read through the connection. */
static FgDraft *draft_whole(FgStore *store, const char *path) {
  g_autoptr(FgDraft) draft = fg_copy_whole(fg_store_get_source(store), path, NULL);
  g_autoptr(FgStore) twin = draft ? fg_store_open(draft, NULL) : NULL;
  if (!twin || !fg_database_run(twin->hold->database, "PRAGMA journal_mode = MEMORY", NULL))
    return NULL;
  fg_store_set_project(twin, fg_record_clone(store->project));
  return fg_store_commit(twin, store->pending_label ? store->pending_label : _("Edit"), NULL, NULL)
             ? g_steal_pointer(&draft)
             : NULL;
}

FgDraft *fg_store_draft(FgStore *store, const char *path, gboolean *is_whole, GError **error) {
  FgDraft *draft = draft_whole(store, path);
  *is_whole = draft != NULL;
  return draft ? draft : draft_afresh(path, store->project, error);
}
