/* Making and opening project files. */
#include "store/database.h"

#include "model/file.h"
#include "model/text/text.h"
#include "store-resources.h"
#include "store/history.h"
#include "store/vet.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

enum { HEADER_SIZE = 100, VERSION_OFFSET = 60, APPLICATION_OFFSET = 68, BUSY_MILLISECONDS = 2000 };

static void finalize_statement(gpointer statement) {
  sqlite3_finalize(statement);
}

/* See "Defense Against The Dark Arts" in SQLite's manual. Our own TEMP triggers still run. */
static void distrust(sqlite3 *connection) {
  static const int switched_off[] = {SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_ENABLE_TRIGGER,
                                     SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_DQS_DML};
  for (size_t i = 0; i < G_N_ELEMENTS(switched_off); i++)
    sqlite3_db_config(connection, switched_off[i], 0, NULL);
  sqlite3_db_config(connection, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
  sqlite3_drop_modules(connection, NULL);
  sqlite3_limit(connection, SQLITE_LIMIT_ATTACHED, 0);
}

static gboolean limit_size(FgDatabase *database, GError **error) {
  gint64 page_size = 0;
  if (!fg_database_get(database, "PRAGMA page_size", &page_size, error))
    return FALSE;
  g_autofree char *sql =
      g_strdup_printf("PRAGMA max_page_count = %" G_GINT64_FORMAT, FG_MAX_PROJECT_BYTES / MAX(page_size, 1));
  return fg_database_run(database, sql, error);
}

FgDatabase *fg_database_connect(const char *file, const char *path, GError **error) {
  g_autoptr(FgDatabase) database = g_rc_box_new0(FgDatabase);
  database->path = g_strdup(path);
  database->statements = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, finalize_statement);
  /* An absolute path cannot be taken for a URI or for ":memory:". Even a reader needs to write, if it has to
   * roll back what a crash left half done; SQLite falls back to reading where it may not. */
  g_autofree char *folder = g_get_current_dir();
  g_autofree char *absolute =
      !file || g_path_is_absolute(file) ? g_strdup(file) : g_build_filename(folder, file, NULL);
  if (sqlite3_open_v2(file ? absolute : ":memory:", &database->connection, SQLITE_OPEN_READWRITE, NULL) !=
      SQLITE_OK) {
    fg_database_fail(database, error);
    return NULL;
  }
  distrust(database->connection);
  sqlite3_busy_timeout(database->connection, BUSY_MILLISECONDS);
  gboolean ready =
      fg_database_run(database,
                      "PRAGMA cell_size_check = ON; PRAGMA mmap_size = 0; PRAGMA synchronous = FULL;"
                      "PRAGMA foreign_keys = ON; PRAGMA recursive_triggers = ON;"
                      "PRAGMA ignore_check_constraints = ON; PRAGMA temp_store = MEMORY",
                      error) &&
      limit_size(database, error);
  return ready ? g_steal_pointer(&database) : NULL;
}

/* Without these, removing a row would scan every table that can point at it. */
static gboolean index_foreign_keys(FgDatabase *database, GError **error) {
  g_autoptr(GString) sql =
      g_string_new("CREATE INDEX IF NOT EXISTS version_file_by_data ON version_file (data);");
  for (FgRecordKind kind = 0; kind < FG_RECORD_KIND_COUNT; kind++)
    FG_EACH_FIELD (field, kind) {
      if (!fg_field_has_children(field) && field->type != FG_FIELD_REFERENCE && field->type != FG_FIELD_BYTES)
        continue;
      const char *table = fg_table(fg_field_has_children(field) ? field->kind : kind)->name;
      g_string_append_printf(
          sql, "CREATE INDEX IF NOT EXISTS %s_by_%s ON \"%s\" (\"%s\") WHERE \"%s\" IS NOT NULL;", table,
          field->column, table, field->column, field->column);
    }
  return fg_database_run(database, sql->str, error);
}

gboolean fg_database_complete_schema(FgDatabase *database, GError **error) {
  g_autofree char *mark = g_strdup_printf("PRAGMA application_id = %d; PRAGMA user_version = %d",
                                          FG_APPLICATION_ID, FG_STORE_FORMAT);
  return index_foreign_keys(database, error) && fg_history_make_tables(database, error) &&
         fg_database_run(database, mark, error);
}

char *fg_database_schema(void) {
  g_autoptr(GBytes) file =
      g_resource_lookup_data(fg_store_get_resource(), "/io/github/fungo/Fungo/store/schema.sql", 0, NULL);
  /* Rows are written in any order, so keys are checked at the commit. */
  g_autoptr(GRegex) key = g_regex_new("REFERENCES \\w+", 0, 0, NULL);
  return g_regex_replace(key, g_bytes_get_data(file, NULL), -1, 0, "\\0 DEFERRABLE INITIALLY DEFERRED", 0,
                         NULL);
}

FgDatabase *fg_database_create(const char *draft, const char *path, GError **error) {
  g_autofree char *sql = fg_database_schema();
  g_autoptr(FgDatabase) database = fg_database_connect(draft, path, error);
  /* Vacuuming gives back to the disk what the history lets go of. */
  gboolean made =
      database &&
      fg_database_run(database, "PRAGMA journal_mode = MEMORY; PRAGMA auto_vacuum = FULL; BEGIN", error) &&
      fg_database_run(database, sql, error) && fg_database_complete_schema(database, error);
  return made ? g_steal_pointer(&database) : NULL;
}

static guint32 read_big_endian(const guchar *bytes) {
  return (guint32)bytes[0] << 24 | (guint32)bytes[1] << 16 | (guint32)bytes[2] << 8 | bytes[3];
}

/* Read without SQLite, which might recover or checkpoint a file that is not ours to touch. */
static gboolean check_header(const char *path, GError **error) {
  static const char magic[] = "SQLite format 3";
  guchar header[HEADER_SIZE];
  if (!fg_file_read_head(path, header, sizeof header, error))
    return FALSE;
  if (memcmp(header, magic, sizeof magic) != 0 ||
      read_big_endian(header + APPLICATION_OFFSET) != FG_APPLICATION_ID)
    return fg_file_fail(error, FG_ERROR_NOT_A_PROJECT, _("“%s” is not a Fungo project."), path);
  guint version = read_big_endian(header + VERSION_OFFSET);
  g_autofree char *shown = g_utf8_make_valid(path, -1);
  if (version > FG_STORE_FORMAT)
    return fg_fail(
        error, FG_ERROR_NEWER,
        _("“%s” is from a newer version of Fungo: it has format %u, and this version reads format %u."),
        shown, version, FG_STORE_FORMAT);
  return version > 0 || fg_file_fail_damaged(error, path, _("it has no version"));
}

static gboolean check_pages(FgDatabase *database, GError **error) {
  g_autoptr(FgQuery) query = fg_database_prepare(database, "PRAGMA quick_check(1)", error);
  if (!query)
    return FALSE;
  if (sqlite3_step(query) != SQLITE_ROW)
    return fg_database_fail(database, error);
  const char *verdict = (const char *)sqlite3_column_text(query, 0);
  const char *last_line = verdict ? strrchr(verdict, '\n') : NULL;
  return g_strcmp0(verdict, "ok") == 0 ||
         fg_file_fail_damaged(error, database->path, last_line ? last_line + 1 : verdict);
}

/* SQLite reads what is missing of the last page as zeros. */
static gboolean check_length(FgDatabase *database, GError **error) {
  gint64 page_size = 0;
  GStatBuf status;
  return fg_database_get(database, "PRAGMA page_size", &page_size, error) &&
         (g_stat(database->path, &status) != 0 || status.st_size % MAX(page_size, 1) == 0 ||
          fg_file_fail_damaged(error, database->path, _("the file ends too early")));
}

FgDatabase *fg_database_open(const char *path, GError **error) {
  if (!check_header(path, error) || !fg_vet_journal(path, error))
    return NULL;
  g_autoptr(FgDatabase) database = fg_database_connect(path, path, error);
  return database && fg_vet_schema(database, error) && check_pages(database, error) &&
                 check_length(database, error)
             ? g_steal_pointer(&database)
             : NULL;
}
