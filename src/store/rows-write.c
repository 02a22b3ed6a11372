#include "store/rows.h"

#include "model/error.h"

#include <glib/gi18n-lib.h>

typedef enum { INSERT, UPDATE, DELETE, OPERATION_COUNT } Operation;

typedef struct {
  FgDatabase *database;
  sqlite3_stmt *statements[FG_RECORD_KIND_COUNT][OPERATION_COUNT];
} Writer;

static char *make_sql(FgRecordKind kind, Operation operation) {
  if (operation == DELETE)
    return fg_table_sql(kind, "DELETE FROM \"{table}\" WHERE id = ?1", NULL);
  if (operation == UPDATE) {
    g_autofree char *all = fg_table_sql(kind, "{columns}", "{column} = ?{number}");
    /* Assigning the id, even to itself, would make SQLite visit every row that points at it. */
    return g_strdup_printf("UPDATE \"%s\" SET%s WHERE id = ?1", fg_table(kind)->name, strchr(all, ',') + 1);
  }
  g_autofree char *head = fg_table_sql(kind, "INSERT INTO \"{table}\" ({columns}) VALUES ", "{column}");
  g_autofree char *values = fg_table_sql(kind, "({columns})", "?{number}");
  return g_strconcat(head, values, NULL);
}

static sqlite3_stmt *statement_for(Writer *writer, const FgRecord *record, Operation operation,
                                   GError **error) {
  sqlite3_stmt **statement = &writer->statements[record->kind][operation];
  if (!*statement) {
    g_autofree char *sql = make_sql(record->kind, operation);
    *statement = fg_database_prepare(writer->database, sql, error);
  }
  if (*statement) {
    sqlite3_clear_bindings(*statement);
    sqlite3_bind_int64(*statement, 1 + FG_COLUMN_ID, record->id);
  }
  return *statement;
}

static gboolean bind_blob(FgDatabase *database, sqlite3_stmt *statement, int index, GBytes *bytes,
                          GError **error) {
  char *hash = fg_database_put_blob(database, bytes, error);
  if (!hash)
    return FALSE;
  sqlite3_bind_text(statement, index, hash, -1, g_free);
  return TRUE;
}

static void bind_value(sqlite3_stmt *statement, int index, const FgField *field, const FgRecord *record) {
  if (field->type == FG_FIELD_TEXT)
    sqlite3_bind_text(statement, index, FG_FIELD(char *, record, field), -1, SQLITE_STATIC);
  else if (field->type == FG_FIELD_NUMBER)
    sqlite3_bind_double(statement, index, FG_FIELD(double, record, field) + 0.0); /* never negative zero */
  else if (field->type == FG_FIELD_CHOICE)
    sqlite3_bind_text(statement, index, field->choices[fg_field_get_integer(field, record)].name, -1,
                      SQLITE_STATIC);
  else if (field->type != FG_FIELD_REFERENCE || fg_field_get_integer(field, record) != 0)
    sqlite3_bind_int64(statement, index, fg_field_get_integer(field, record));
}

static gboolean bind_values(FgDatabase *database, sqlite3_stmt *statement, const FgRecord *record,
                            GError **error) {
  int index = 1 + FG_COLUMN_FIRST_LIST + fg_table(record->kind)->list_count;
  FG_EACH_FIELD (field, record->kind) {
    if (!fg_field_is_sound(field, record))
      return fg_fail(error, FG_ERROR_INVALID, _("The change gives “%s” (%s) a value that it cannot have."),
                     field->column, _(fg_record_types[record->kind].noun));
    if (field->type == FG_FIELD_BYTES) {
      if (!bind_blob(database, statement, index++, FG_FIELD(GBytes *, record, field), error))
        return FALSE;
    } else if (!fg_field_has_children(field)) {
      bind_value(statement, index++, field, record);
    }
  }
  return TRUE;
}

static gboolean write_row(Writer *writer, const FgChange *change, GError **error) {
  sqlite3_stmt *statement = statement_for(writer, change->record, change->is_new ? INSERT : UPDATE, error);
  if (!statement)
    return FALSE;
  const FgTable *table = fg_table(change->record->kind);
  sqlite3_bind_int64(statement, 1 + FG_COLUMN_POSITION, change->slot.position);
  for (int i = 0; i < table->list_count; i++)
    if (table->lists[i].field == change->slot.list)
      sqlite3_bind_int64(statement, 1 + FG_COLUMN_FIRST_LIST + i, change->slot.parent);
  return bind_values(writer->database, statement, change->record, error) &&
         fg_database_step(writer->database, statement, error);
}

gboolean fg_rows_write(FgDatabase *database, const FgDifference *difference, FgId last_id, GError **error) {
  Writer writer = {database};
  FG_EACH (FgRow, row, difference->removed) {
    sqlite3_stmt *statement = statement_for(&writer, row->values, DELETE, error);
    if (!statement || !fg_database_step(database, statement, error))
      return FALSE;
  }
  for (guint i = 0; i < difference->written->len; i++)
    if (!write_row(&writer, &g_array_index(difference->written, FgChange, i), error))
      return FALSE;
  return fg_database_run_with(database, "UPDATE counter SET last_id = ?1 WHERE last_id < ?1", last_id, error);
}
