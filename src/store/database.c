#include "store/database.h"

#include "model/file.h"

#include <glib/gi18n-lib.h>

FgDatabase *fg_database_ref(FgDatabase *database) {
  return g_rc_box_acquire(database);
}

static void disconnect(gpointer data) {
  FgDatabase *database = data;
  g_hash_table_unref(database->statements);
  sqlite3_close(database->connection);
  g_free(database->path);
}

void fg_database_close(FgDatabase *database) {
  if (database)
    g_rc_box_release_full(database, disconnect);
}

gboolean fg_database_has_moved(FgDatabase *database) {
  int has_moved = 0;
  sqlite3_file_control(database->connection, "main", SQLITE_FCNTL_HAS_MOVED, &has_moved);
  return has_moved;
}

static const char *explain_storage_fault(FgDatabase *database) {
  int system_error = sqlite3_system_errno(database->connection);
  if (sqlite3_extended_errcode(database->connection) == SQLITE_READONLY_DBMOVED)
    return _("it was moved, replaced or deleted while it was open");
  switch (sqlite3_errcode(database->connection)) {
  case SQLITE_FULL:
  case SQLITE_TOOBIG:
    return _("the disk is full, or the project has reached its limit of 2 GB");
  case SQLITE_READONLY:
    return _("the file or its folder is read-only");
  default:
    return system_error ? g_strerror(system_error) : sqlite3_errmsg(database->connection);
  }
}

gboolean fg_database_fail(FgDatabase *database, GError **error) {
  const char *detail = sqlite3_errmsg(database->connection);
  switch (sqlite3_errcode(database->connection)) {
  case SQLITE_ERROR: /* our SQL is sound, so the tables are not ours */
  case SQLITE_CORRUPT:
  case SQLITE_NOTADB:
  case SQLITE_MISMATCH:
    return fg_file_fail_damaged(error, database->path, detail);
  case SQLITE_CONSTRAINT:
    return fg_fail(error, FG_ERROR_INVALID, _("The change would leave the project inconsistent (%s)."),
                   detail);
  case SQLITE_BUSY:
    return fg_file_fail(error, FG_ERROR_STORAGE, _("“%s” is in use by another program."), database->path);
  default:
    return fg_file_fail_to_write(error, database->path, explain_storage_fault(database));
  }
}

gboolean fg_database_run(FgDatabase *database, const char *sql, GError **error) {
  return sqlite3_exec(database->connection, sql, NULL, NULL, NULL) == SQLITE_OK ||
         fg_database_fail(database, error);
}

gboolean fg_database_run_for_tables(FgDatabase *database, const char *pattern, const char *each,
                                    GError **error) {
  for (FgRecordKind kind = 0; kind < FG_RECORD_KIND_COUNT; kind++) {
    g_autofree char *sql = fg_table_sql(kind, pattern, each);
    if (!fg_database_run(database, sql, error))
      return FALSE;
  }
  return TRUE;
}

gboolean fg_database_finish(FgDatabase *database, gboolean succeeded, GError **error) {
  if (succeeded && fg_database_run(database, "COMMIT", error))
    return TRUE;
  fg_database_run(database, "ROLLBACK", NULL);
  return FALSE;
}

sqlite3_stmt *fg_database_prepare(FgDatabase *database, const char *sql, GError **error) {
  sqlite3_stmt *statement = g_hash_table_lookup(database->statements, sql);
  if (statement)
    return statement;
  if (sqlite3_prepare_v2(database->connection, sql, -1, &statement, NULL) == SQLITE_OK)
    g_hash_table_insert(database->statements, g_strdup(sql), statement);
  else
    fg_database_fail(database, error);
  return statement;
}

gboolean fg_database_step(FgDatabase *database, sqlite3_stmt *statement, GError **error) {
  gboolean done = sqlite3_step(statement) == SQLITE_DONE || fg_database_fail(database, error);
  sqlite3_reset(statement);
  sqlite3_clear_bindings(statement);
  return done;
}

gboolean fg_database_run_with(FgDatabase *database, const char *sql, gint64 number, GError **error) {
  sqlite3_stmt *statement = fg_database_prepare(database, sql, error);
  if (statement && sqlite3_bind_parameter_count(statement) > 0)
    sqlite3_bind_int64(statement, 1, number);
  return statement && fg_database_step(database, statement, error);
}

gboolean fg_database_get(FgDatabase *database, const char *sql, gint64 *value, GError **error) {
  g_autoptr(FgQuery) query = fg_database_prepare(database, sql, error);
  if (!query)
    return FALSE;
  int status = sqlite3_step(query);
  *value = status == SQLITE_ROW ? sqlite3_column_int64(query, 0) : 0;
  return status == SQLITE_ROW || status == SQLITE_DONE || fg_database_fail(database, error);
}

char *fg_database_put_blob(FgDatabase *database, GBytes *bytes, GError **error) {
  sqlite3_stmt *insert =
      fg_database_prepare(database, "INSERT OR IGNORE INTO blob (hash, data) VALUES (?1, ?2)", error);
  if (!insert)
    return NULL;
  g_autofree char *hash = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes);
  gsize size = 0;
  const void *data = g_bytes_get_data(bytes, &size);
  sqlite3_bind_text(insert, 1, hash, -1, SQLITE_TRANSIENT);
  gboolean stored = sqlite3_bind_blob64(insert, 2, size ? data : "", size, SQLITE_STATIC) == SQLITE_OK
                        ? fg_database_step(database, insert, error)
                        : fg_database_fail(database, error);
  return stored ? g_steal_pointer(&hash) : NULL;
}

GBytes *fg_database_get_blob(FgDatabase *database, const char *hash) {
  g_autoptr(FgQuery) query = fg_database_prepare(database, "SELECT data FROM blob WHERE hash = ?1", NULL);
  if (!query || sqlite3_bind_text(query, 1, hash, -1, SQLITE_TRANSIENT) != SQLITE_OK ||
      sqlite3_step(query) != SQLITE_ROW)
    return NULL;
  const void *data = sqlite3_column_blob(query, 0);
  g_autoptr(GBytes) bytes = g_bytes_new(data, (gsize)sqlite3_column_bytes(query, 0));
  g_autofree char *actual = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes);
  return g_strcmp0(actual, hash) == 0 ? g_steal_pointer(&bytes) : NULL;
}
