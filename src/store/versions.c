#include "store/versions.h"

#include "model/file.h"
#include "model/names.h"
#include "model/text/text.h"
#include "store/store-private.h"

#include <glib/gi18n-lib.h>

static void version_free(gpointer version) {
  g_free(((FgVersion *)version)->name);
  g_free(version);
}

GPtrArray *fg_versions_list(FgStore *store, GError **error) {
  FgDatabase *database = store->hold->database;
  g_autoptr(FgQuery) query =
      fg_database_prepare(database, "SELECT id, name, made FROM version ORDER BY id DESC", error);
  g_autoptr(GPtrArray) versions = g_ptr_array_new_with_free_func(version_free);
  int status = SQLITE_DONE;
  while (query && (status = sqlite3_step(query)) == SQLITE_ROW) {
    const char *name = (const char *)sqlite3_column_text(query, 1);
    FgVersion version = {sqlite3_column_int64(query, 0), g_utf8_make_valid(name ? name : "", -1),
                         sqlite3_column_int64(query, 2)};
    g_ptr_array_add(versions, g_memdup2(&version, sizeof version));
  }
  return query && (status == SQLITE_DONE || fg_database_fail(database, error)) ? g_steal_pointer(&versions)
                                                                               : NULL;
}

const FgVersion *fg_versions_find(const GPtrArray *versions, const char *name) {
  FG_EACH (FgVersion, version, versions)
    if (fg_name_equal(version->name, name))
      return version;
  return NULL;
}

static gboolean add_file(FgDatabase *database, gint64 version, const char *path, GBytes *bytes,
                         GError **error) {
  g_autofree char *hash = fg_database_put_blob(database, bytes, error);
  sqlite3_stmt *insert =
      hash ? fg_database_prepare(database,
                                 "INSERT INTO version_file (version, path, data) VALUES (?1, ?2, ?3)", error)
           : NULL;
  if (!insert)
    return FALSE;
  sqlite3_bind_int64(insert, 1, version);
  sqlite3_bind_text(insert, 2, path, -1, SQLITE_STATIC);
  sqlite3_bind_text(insert, 3, hash, -1, SQLITE_STATIC);
  return fg_database_step(database, insert, error);
}

static gboolean add_version(FgDatabase *database, const char *name, GTree *files, GError **error) {
  sqlite3_stmt *insert =
      fg_database_prepare(database, "INSERT INTO version (name, made) VALUES (?1, unixepoch())", error);
  if (!insert)
    return FALSE;
  sqlite3_bind_text(insert, 1, name, -1, SQLITE_STATIC);
  gboolean added = fg_database_step(database, insert, error);
  gint64 id = sqlite3_last_insert_rowid(database->connection);
  for (GTreeNode *file = g_tree_node_first(files); added && file; file = g_tree_node_next(file))
    added = add_file(database, id, g_tree_node_key(file), g_tree_node_value(file), error);
  return added;
}

static gboolean check_name(FgStore *store, const char *name, GError **error) {
  if (!*name)
    return fg_fail(error, FG_ERROR_INVALID, _("A version needs a name."));
  g_autoptr(GPtrArray) versions = fg_versions_list(store, error);
  return versions && (!fg_versions_find(versions, name) ||
                      fg_fail(error, FG_ERROR_INVALID, _("There is already a version called “%s”."), name));
}

gboolean fg_versions_keep(FgStore *store, const char *name, GError **error) {
  g_autofree char *tidy = g_strstrip(g_strdelimit(g_utf8_make_valid(name, -1), "\n\r\t", ' '));
  g_autoptr(GTree) files = fg_text_write(store->project);
  /* One that cannot be read back must be found out now, and not when it is needed. */
  g_autoptr(FgProject) proof = fg_text_read(fg_files_get, files, FG_TEXT_MAIN_FILE, error);
  if (!proof || !fg_store_begin_writing(store, error))
    return FALSE;
  if (!check_name(store, tidy, error))
    return fg_database_finish(store->hold->database, FALSE, NULL);
  return fg_hold_finish(store->hold, add_version(store->hold->database, tidy, files, error), error);
}

typedef struct {
  FgDatabase *database;
  gint64 id;
} Source;

static GBytes *get_file(gpointer data, const char *path, GError **error) {
  const Source *source = data;
  g_autoptr(FgQuery) query = fg_database_prepare(
      source->database, "SELECT data FROM version_file WHERE version = ?1 AND path = ?2", error);
  if (!query)
    return NULL;
  sqlite3_bind_int64(query, 1, source->id);
  sqlite3_bind_text(query, 2, path, -1, SQLITE_TRANSIENT);
  GBytes *bytes = sqlite3_step(query) == SQLITE_ROW
                      ? fg_database_get_blob(source->database, (const char *)sqlite3_column_text(query, 0))
                      : NULL;
  if (!bytes)
    fg_fail(error, FG_ERROR_DAMAGED, _("The file “%s” is missing."), path);
  return bytes;
}

FgProject *fg_versions_read(FgStore *store, gint64 id, GError **error) {
  return fg_text_read(get_file, &(Source){store->hold->database, id}, FG_TEXT_MAIN_FILE, error);
}

gboolean fg_versions_delete(FgStore *store, gint64 id, GError **error) {
  if (!fg_store_begin_writing(store, error))
    return FALSE;
  FgDatabase *database = store->hold->database;
  return fg_hold_finish(
      store->hold,
      fg_database_run_with(database, "DELETE FROM version_file WHERE version = ?1", id, error) &&
          fg_database_run_with(database, "DELETE FROM version WHERE id = ?1", id, error) &&
          fg_history_drop_unused_blobs(database, error),
      error);
}
