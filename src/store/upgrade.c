#include "store/upgrade.h"

#include "model/file.h"
#include "store/copy.h"
#include "store/rows.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

typedef struct {
  int format; /* the first that always has it */
  const char *table;
  const char *column; /* NULL for a whole table */
  const char *value;  /* for the rows that are there */
} Addition;

/* Each is declared as schema.sql has it. A file of format 1 may have any of these already. */
static const Addition additions[] = {
    {2, "credit"},
    {2, "fold"},
    {2, "version"},
    {2, "version_file"},
    {2, "project", "author", "''"},
    {2, "project", "icon", "NULL"},
    {2, "property", "fold", "NULL"},
    {2, "tile", "edges", "'none'"},
    {2, "scene", "vertical_guides", "''"},
    {2, "scene", "horizontal_guides", "''"},
    {2, "layer", "locked", "0"},
    {2, "behavior", "note", "''"},
    {2, "behavior", "fold", "''"},
    {2, "play_test", "scene", "NULL"},
    {2, "counter", "lineage", "0"},
    {2, "counter", "commits", "0"},
    {2, "step", "bytes", "0"},
};

static gboolean can_select(FgDatabase *database, const char *table, const char *column) {
  g_autofree char *sql = g_strdup_printf("SELECT %s FROM \"%s\" LIMIT 0", column, table);
  return sqlite3_exec(database->connection, sql, NULL, NULL, NULL) != SQLITE_ERROR;
}

static char *find_in(const char *text, const char *pattern) {
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_DOTALL, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  g_regex_match(regex, text, 0, &match);
  return g_match_info_fetch(match, 0);
}

static gboolean add_column(FgDatabase *database, const char *prefix, const Addition *addition,
                           const char *declaration, GError **error) {
  g_autofree char *table = g_strconcat(prefix, addition->table, NULL);
  g_autofree char *sql = g_strdup_printf("ALTER TABLE \"%s\" ADD COLUMN \"%s\" %s DEFAULT %s", table,
                                         addition->column, declaration, addition->value);
  return fg_database_run(database, sql, error);
}

static gboolean add(FgDatabase *database, const char *schema, const Addition *addition, GError **error) {
  if (can_select(database, addition->table, addition->column ? addition->column : "1"))
    return TRUE;
  g_autofree char *table_pattern = g_strdup_printf("CREATE TABLE %s \\(.*?\\n\\)[^;]*;", addition->table);
  g_autofree char *table = find_in(schema, table_pattern);
  if (!addition->column)
    return fg_database_run(database, table, error);
  g_autofree char *column_pattern = g_strdup_printf("(?<=\\n  %s )[\\w ]+", addition->column);
  g_autofree char *declaration = find_in(table, column_pattern);
  g_autofree char *history = g_strconcat("old_", addition->table, NULL);
  return add_column(database, "", addition, declaration, error) &&
         (!can_select(database, history, "1") || add_column(database, "old_", addition, "ANY", error));
}

static gboolean migrate(FgDatabase *database, gint64 format, GError **error) {
  g_autofree char *schema = fg_database_schema();
  for (gsize i = 0; i < G_N_ELEMENTS(additions); i++)
    if (additions[i].format > format && !add(database, schema, &additions[i], error))
      return FALSE;
  return fg_database_complete_schema(database, error);
}

/* The header was looked at before a journal was played back, or before another program had its turn. */
static gboolean get_format(FgDatabase *database, gint64 *format, GError **error) {
  return fg_database_get(database, "PRAGMA user_version", format, error) &&
         ((*format >= 1 && *format <= FG_STORE_FORMAT) ||
          fg_file_fail_damaged(error, database->path, _("it has no version")));
}

static gboolean is_readable(FgDatabase *database, GError **error) {
  g_autoptr(FgProject) project = fg_rows_read(database, NULL, NULL, error);
  return project != NULL;
}

/* Inside a transaction that has read `format`, so that nobody writes between the copy and the change. */
static gboolean finish_upgrading(FgDatabase *database, gint64 format, GError **error) {
  g_autofree char *word = g_strdup_printf("format-%d", (int)format);
  g_autofree char *kept = fg_copy_path_beside(database->path, word);
  g_autoptr(FgDraft) draft = fg_copy_whole(database, database->path, error);
  gboolean is_kept = draft && fg_copy_place(draft, kept, error);
  if (fg_database_finish(database,
                         is_kept && migrate(database, format, error) && is_readable(database, error), error))
    return TRUE;
  gint64 format_now = 0;
  if (is_kept && get_format(database, &format_now, NULL) && format_now == format)
    g_unlink(kept);
  return FALSE;
}

gboolean fg_upgrade_file(FgDatabase *database, GError **error) {
  gint64 format = 0;
  gboolean is_known = fg_database_run(database, "BEGIN", error) && get_format(database, &format, error);
  return is_known && format < FG_STORE_FORMAT ? finish_upgrading(database, format, error)
                                              : fg_database_finish(database, is_known, error);
}

FgDatabase *fg_upgrade_in_memory(FgDatabase *database, GError **error) {
  gint64 format = 0;
  if (!get_format(database, &format, error))
    return NULL;
  if (format == FG_STORE_FORMAT)
    return fg_database_ref(database);
  g_autoptr(FgDatabase) twin = fg_database_connect(NULL, database->path, error);
  g_autoptr(FgCopy) copy = twin ? fg_copy_new(database, twin) : NULL;
  gboolean is_done = FALSE;
  return copy && fg_copy_step(copy, -1, &is_done, error) && migrate(twin, format, error)
             ? g_steal_pointer(&twin)
             : NULL;
}
