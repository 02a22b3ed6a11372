#include "store/history.h"

/* The latest steps stay whatever they weigh, or deleting a long piece of music could not be undone. */
enum { MAX_STEPS = 1000, MAX_BYTES = 64 << 20, SURE_STEPS = 10 };

gboolean fg_history_drop_unused_blobs(FgDatabase *database, GError **error) {
  g_autoptr(GString) sql = g_string_new("DELETE FROM blob WHERE hash NOT IN (SELECT data FROM version_file");
  for (FgRecordKind kind = 0; kind < FG_RECORD_KIND_COUNT; kind++)
    FG_EACH_FIELD (field, kind)
      if (field->type == FG_FIELD_BYTES)
        g_string_append_printf(
            sql, " UNION ALL SELECT \"%s\" FROM \"%s\" UNION ALL SELECT \"%s\" FROM old_%s WHERE existed",
            field->column, fg_table(kind)->name, field->column, fg_table(kind)->name);
  return fg_database_run_with(database, g_string_append_c(sql, ')')->str, 0, error);
}

gboolean fg_history_make_tables(FgDatabase *database, GError **error) {
  return fg_database_run_for_tables(
      database,
      "CREATE TABLE IF NOT EXISTS old_{table} (step INTEGER, existed INTEGER NOT NULL, {columns},"
      " PRIMARY KEY (step, id)) STRICT, WITHOUT ROWID",
      "{column} ANY", error);
}

static void give_logging_step(sqlite3_context *context, int count, sqlite3_value **arguments) {
  sqlite3_result_int64(context, ((FgHistory *)sqlite3_user_data(context))->logging);
}

#define LOG_OLD_ROW                                                                                          \
  " ON main.\"{table}\" BEGIN INSERT OR IGNORE INTO old_{table} (step, existed, {names})"                    \
  " VALUES (logging_step(), 1, {columns}); END;"

gboolean fg_history_attach(FgHistory *history, FgDatabase *database, GError **error) {
  history->database = database;
  sqlite3_create_function(database->connection, "logging_step", 0, SQLITE_UTF8, history, give_logging_step,
                          NULL, NULL);
  return fg_database_run_for_tables(database, "SELECT step, existed, {columns} FROM old_{table} LIMIT 0",
                                    "{column}", error) &&
         fg_database_run_for_tables(
             database,
             "CREATE TEMP TRIGGER {table}_inserted AFTER INSERT ON main.\"{table}\" BEGIN"
             " INSERT OR IGNORE INTO old_{table} (step, existed, id) VALUES (logging_step(), 0, new.id); END;"
             "CREATE TEMP TRIGGER {table}_updated AFTER UPDATE" LOG_OLD_ROW
             "CREATE TEMP TRIGGER {table}_deleted AFTER DELETE" LOG_OLD_ROW,
             "old.{column}", error);
}

void fg_history_clear(FgHistory *history) {
  g_clear_pointer(&history->next[FG_HISTORY_UNDO].label, g_free);
  g_clear_pointer(&history->next[FG_HISTORY_REDO].label, g_free);
}

static gboolean find_next(FgHistory *history, FgDirection direction, const char *sql, GError **error) {
  g_autoptr(FgQuery) query = fg_database_prepare(history->database, sql, error);
  if (!query)
    return FALSE;
  int status = sqlite3_step(query);
  if (status != SQLITE_ROW)
    return status == SQLITE_DONE || fg_database_fail(history->database, error);
  const char *label = (const char *)sqlite3_column_text(query, 1);
  history->next[direction].id = sqlite3_column_int64(query, 0);
  history->next[direction].label = g_utf8_make_valid(label ? label : "", -1);
  return TRUE;
}

gboolean fg_history_refresh(FgHistory *history, GError **error) {
  fg_history_clear(history);
  return find_next(history, FG_HISTORY_UNDO,
                   "SELECT id, label FROM step WHERE id > 0 AND NOT undone ORDER BY id DESC LIMIT 1",
                   error) &&
         find_next(history, FG_HISTORY_REDO,
                   "SELECT id, label FROM step WHERE id > 0 AND undone ORDER BY id LIMIT 1", error);
}

GPtrArray *fg_history_list(FgHistory *history, guint *done, GError **error) {
  g_autoptr(FgQuery) query = fg_database_prepare(
      history->database, "SELECT label, undone FROM step WHERE id > 0 ORDER BY id", error);
  g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
  int status = SQLITE_DONE;
  *done = 0;
  while (query && (status = sqlite3_step(query)) == SQLITE_ROW) {
    const char *label = (const char *)sqlite3_column_text(query, 0);
    g_ptr_array_add(labels, g_utf8_make_valid(label ? label : "", -1));
    *done += !sqlite3_column_int(query, 1);
  }
  return query && (status == SQLITE_DONE || fg_database_fail(history->database, error))
             ? g_steal_pointer(&labels)
             : NULL;
}

static gboolean run_for_tables(FgDatabase *database, const char *pattern, gint64 step, GError **error) {
  for (FgRecordKind kind = 0; kind < FG_RECORD_KIND_COUNT; kind++) {
    g_autofree char *sql = fg_table_sql(kind, pattern, "{column}");
    if (!fg_database_run_with(database, sql, step, error))
      return FALSE;
  }
  return TRUE;
}

/* A step weighs its old rows, and the blobs that the game itself no longer has. */
static gpointer make_weighing(gpointer unused) {
  GString *sql = g_string_new("UPDATE step SET bytes = CAST(0");
  for (FgRecordKind kind = 0; kind < FG_RECORD_KIND_COUNT; kind++) {
    const char *table = fg_table(kind)->name;
    g_string_append_printf(sql, " + (SELECT total(%u", 8 * fg_table(kind)->columns->len);
    FG_EACH_FIELD (field, kind)
      if (field->type == FG_FIELD_TEXT)
        g_string_append_printf(sql, " + ifnull(length(CAST(old.\"%s\" AS BLOB)), 0)", field->column);
      else if (field->type == FG_FIELD_BYTES)
        g_string_append_printf(sql,
                               " + ifnull((SELECT length(blob.data) FROM blob WHERE hash = old.\"%s\" AND"
                               " NOT EXISTS (SELECT 1 FROM \"%s\" WHERE \"%s\" = hash)), 0)",
                               field->column, table, field->column);
    g_string_append_printf(sql, ") FROM old_%s AS old WHERE step = ?1)", table);
  }
  return g_string_free(g_string_append(sql, " AS INTEGER) WHERE id = ?1"), FALSE);
}

/* The latest step that no longer fits, or 0. */
static gboolean find_overflow(FgDatabase *database, gint64 last, gint64 *oldest, GError **error) {
  static GOnce weighing = G_ONCE_INIT;
  g_autofree char *search = g_strdup_printf("SELECT max(id) FROM (SELECT id, total(bytes) OVER (ORDER BY id "
                                            "DESC) AS weight FROM step WHERE NOT undone)"
                                            " WHERE weight > %d",
                                            MAX_BYTES);
  gint64 bytes = 0, too_heavy = 0;
  if (!fg_database_run_with(database, g_once(&weighing, make_weighing, NULL), last, error) ||
      !fg_database_get(database, "SELECT total(bytes) FROM step", &bytes, error) ||
      (bytes > MAX_BYTES && !fg_database_get(database, search, &too_heavy, error)))
    return FALSE;
  *oldest = MAX(MAX(MIN(too_heavy, last - (SURE_STEPS - 1)), last - (MAX_STEPS - 1)), 0);
  return TRUE;
}

/* Forgets the undone steps, and those up to `oldest`. */
static gboolean forget(FgDatabase *database, gint64 oldest, GError **error) {
  if (!fg_database_run_with(database, "DELETE FROM step WHERE undone OR id <= ?1", oldest, error))
    return FALSE;
  return sqlite3_changes(database->connection) == 0 ||
         (run_for_tables(database, "DELETE FROM old_{table} WHERE step <= ?1", oldest, error) &&
          fg_history_drop_unused_blobs(database, error));
}

gboolean fg_history_begin_step(FgHistory *history, const char *label, GError **error) {
  FgDatabase *database = history->database;
  gint64 oldest = 0;
  history->logging = history->next[FG_HISTORY_UNDO].label ? history->next[FG_HISTORY_UNDO].id : 0;
  if (!label)
    return TRUE;
  if (!find_overflow(database, history->logging, &oldest, error) || !forget(database, oldest, error))
    return FALSE;
  sqlite3_stmt *insert =
      fg_database_prepare(database, "INSERT INTO step (label, undone, bytes) VALUES (?1, 0, 0)", error);
  if (!insert)
    return FALSE;
  sqlite3_bind_text(insert, 1, label, -1, SQLITE_STATIC);
  gboolean begun = fg_database_step(database, insert, error);
  history->logging = sqlite3_last_insert_rowid(database->connection);
  return begun;
}

gboolean fg_history_take_step(FgHistory *history, FgDirection direction, GError **error) {
  FgDatabase *database = history->database;
  gint64 id = history->next[direction].id;
  gint64 filed = direction == FG_HISTORY_UNDO ? id : -id;
  history->logging = -filed;
  return run_for_tables(database,
                        "DELETE FROM \"{table}\" WHERE id IN (SELECT id FROM old_{table} WHERE step = ?1)",
                        filed, error) &&
         run_for_tables(database,
                        "INSERT INTO \"{table}\" ({columns}) SELECT {columns} FROM old_{table}"
                        " WHERE step = ?1 AND existed",
                        filed, error) &&
         run_for_tables(database, "DELETE FROM old_{table} WHERE step = ?1", filed, error) &&
         fg_database_run_with(database, "UPDATE step SET undone = NOT undone WHERE id = ?1", id, error);
}
