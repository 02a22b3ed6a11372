#include "store/rows.h"

#include "model/file.h"
#include "model/text/text.h"
#include "store/patch.h"
#include "store/positions.h"

#include <glib/gi18n-lib.h>

/* Leaves room to count on, and is exact as a double. */
#define MAX_ID ((FgId)1 << 52)

typedef struct {
  FgDatabase *database;
  FgMirror *mirror;
  const FgMirror *earlier;
  GArray *entries;     /* each table's in the order of their positions */
  GHashTable *records; /* by id */
  GHashTable *blobs;   /* by hash, and borrowed from the records */
  gint64 step;         /* if not 0, only the rows that the history has filed under it are read */
  gint64 blob_bytes;   /* each counts as often as a row names it */
} Reader;

static gboolean fail_at(Reader *reader, const FgRecord *record, const char *column, GError **error) {
  g_autofree char *id = g_strdup_printf("%" G_GINT64_FORMAT, record->id);
  g_autofree char *detail = g_strdup_printf(_("row %s of the table “%s” has an impossible “%s”"), id,
                                            fg_table(record->kind)->name, column);
  return fg_file_fail_damaged(error, reader->database->path, detail);
}

static gboolean read_blob(Reader *reader, const char *hash, GBytes **field) {
  GBytes *known = reader->earlier ? g_hash_table_lookup(reader->earlier->blobs, hash) : NULL;
  known = known ? known : g_hash_table_lookup(reader->blobs, hash);
  GBytes *bytes = known ? g_bytes_ref(known) : fg_database_get_blob(reader->database, hash);
  if (!bytes)
    return FALSE;
  reader->blob_bytes += (gint64)g_bytes_get_size(bytes);
  g_hash_table_insert(reader->blobs, g_strdup(hash), bytes);
  if (reader->mirror)
    g_hash_table_insert(reader->mirror->blobs, g_strdup(hash), g_bytes_ref(bytes));
  g_bytes_unref(*field);
  *field = bytes;
  return reader->blob_bytes <= FG_MAX_PROJECT_BYTES;
}

static gboolean read_text(Reader *reader, const FgField *field, FgRecord *record, const char *text) {
  if (field->type == FG_FIELD_BYTES)
    return read_blob(reader, text, &FG_FIELD(GBytes *, record, field));
  if (field->type == FG_FIELD_TEXT)
    fg_set_text(&FG_FIELD(char *, record, field), text);
  else if (field->type == FG_FIELD_CHOICE)
    fg_field_set_integer(field, record, fg_choice_index(field->choices, text));
  return field->type == FG_FIELD_TEXT || field->type == FG_FIELD_CHOICE;
}

static gboolean read_integer(const FgField *field, FgRecord *record, gint64 value) {
  if (field->type == FG_FIELD_TEXT || field->type == FG_FIELD_BYTES || field->type == FG_FIELD_NUMBER ||
      !fg_field_accepts(field, (double)value))
    return FALSE;
  fg_field_set_integer(field, record, value);
  return TRUE;
}

static gboolean read_value(Reader *reader, sqlite3_stmt *query, int column, const FgField *field,
                           FgRecord *record) {
  switch (sqlite3_column_type(query, column)) {
  case SQLITE_NULL:
    return field->type == FG_FIELD_REFERENCE || (field->traits & FG_FIELD_NULLABLE);
  case SQLITE_TEXT:
    return read_text(reader, field, record, (const char *)sqlite3_column_text(query, column));
  case SQLITE_INTEGER:
    return read_integer(field, record, sqlite3_column_int64(query, column));
  case SQLITE_FLOAT:
    if (field->type == FG_FIELD_NUMBER)
      FG_FIELD(double, record, field) = sqlite3_column_double(query, column);
    return field->type == FG_FIELD_NUMBER;
  default:
    return FALSE;
  }
}

/* Every record but the project stands in exactly one list. */
static gboolean read_slot(sqlite3_stmt *query, FgEntry *entry) {
  const FgTable *table = fg_table(entry->record->kind);
  int lists = 0;
  entry->slot.position = sqlite3_column_int64(query, FG_COLUMN_POSITION);
  for (int i = 0; i < table->list_count; i++) {
    if (sqlite3_column_type(query, FG_COLUMN_FIRST_LIST + i) == SQLITE_NULL)
      continue;
    entry->slot.parent = sqlite3_column_int64(query, FG_COLUMN_FIRST_LIST + i);
    entry->slot.list = table->lists[i].field;
    entry->parent_kind = table->lists[i].parent;
    lists++;
  }
  return lists == MIN(table->list_count, 1) && entry->slot.position > -FG_MAX_POSITION &&
         entry->slot.position < FG_MAX_POSITION;
}

static gboolean read_row(Reader *reader, sqlite3_stmt *query, FgRecordKind kind, GError **error) {
  FgEntry entry = {fg_record_alloc(kind, sqlite3_column_int64(query, FG_COLUMN_ID))};
  FgRecord *record = entry.record;
  gboolean placed = read_slot(query, &entry);
  g_array_append_val(reader->entries, entry);
  if (!placed)
    return fail_at(reader, record, "position", error);
  if (record->id < 1 || record->id > MAX_ID || !g_hash_table_insert(reader->records, &record->id, record))
    return fail_at(reader, record, "id", error);
  int column = FG_COLUMN_FIRST_LIST + fg_table(kind)->list_count;
  FG_EACH_FIELD (field, kind)
    if (!fg_field_has_children(field) &&
        !(read_value(reader, query, column++, field, record) && fg_field_is_sound(field, record)))
      return fail_at(reader, record, field->column, error);
  return TRUE;
}

static gboolean read_table(Reader *reader, FgRecordKind kind, GError **error) {
  g_autofree char *sql = fg_table_sql(
      kind,
      reader->step
          ? "SELECT {columns} FROM \"{table}\" WHERE id IN (SELECT id FROM old_{table} WHERE step = ?1)"
          : "SELECT {columns} FROM \"{table}\" ORDER BY position, id",
      "{column}");
  g_autoptr(FgQuery) query = fg_database_prepare(reader->database, sql, error);
  if (!query)
    return FALSE;
  if (reader->step)
    sqlite3_bind_int64(query, 1, reader->step);
  int status = sqlite3_step(query);
  for (; status == SQLITE_ROW; status = sqlite3_step(query))
    if (!read_row(reader, query, kind, error))
      return FALSE;
  return status == SQLITE_DONE || fg_database_fail(reader->database, error);
}

static FgRecord *find(Reader *reader, FgId id, FgRecordKind kind) {
  FgRecord *record = g_hash_table_lookup(reader->records, &id);
  return record && record->kind == kind ? record : NULL;
}

/* Hands the entry's record to its parent. */
static gboolean attach(Reader *reader, FgEntry *entry, GError **error) {
  const FgField *list = entry->slot.list;
  FgRecord *parent = find(reader, entry->slot.parent, entry->parent_kind);
  if (!parent || (list->type == FG_FIELD_CHILD && FG_FIELD(FgRecord *, parent, list)))
    return fail_at(reader, entry->record, list->column, error);
  if (reader->mirror)
    fg_mirror_remember(reader->mirror, entry->record, entry->slot);
  if (list->type == FG_FIELD_CHILD)
    FG_FIELD(FgRecord *, parent, list) = g_steal_pointer(&entry->record);
  else
    g_ptr_array_add(FG_FIELD(GPtrArray *, parent, list), g_steal_pointer(&entry->record));
  return TRUE;
}

/* A reference that leads nowhere, or a single child that is missing. */
static const FgField *find_loose_end(Reader *reader, const FgRecord *record) {
  FG_EACH_FIELD (field, record->kind) {
    FgId target = field->type == FG_FIELD_REFERENCE ? FG_FIELD(FgId, record, field) : 0;
    gboolean must_lead =
        field->type == FG_FIELD_REFERENCE && (target != 0 || (field->traits & FG_FIELD_REQUIRED));
    if ((must_lead && !find(reader, target, field->kind)) ||
        (field->type == FG_FIELD_CHILD && !fg_field_is_sound(field, record)))
      return field;
  }
  return NULL;
}

static gboolean has_loose_end(FgRecord *record, gpointer reader) {
  return find_loose_end(reader, record) != NULL;
}

static gboolean raise_last_id(FgRecord *record, gpointer last_id) {
  *(FgId *)last_id = MAX(*(FgId *)last_id, record->id);
  return FALSE;
}

static gboolean finish_project(Reader *reader, FgProject *project, GError **error) {
  const FgRecord *broken = fg_record_walk(project, has_loose_end, reader);
  const FgField *field = broken ? find_loose_end(reader, broken) : NULL;
  if (field)
    return fail_at(reader, broken, field->column, error);
  if (!fg_database_get(reader->database, "SELECT last_id FROM counter", &project->last_id, error))
    return FALSE;
  if (project->last_id > MAX_ID)
    return fail_at(reader, &project->record, "last_id", error);
  fg_record_walk(project, raise_last_id, &project->last_id);
  if (reader->mirror)
    fg_mirror_remember(reader->mirror, &project->record, (FgSlot){0});
  return TRUE;
}

static FgProject *read_project(Reader *reader, GError **error) {
  G_STATIC_ASSERT(FG_RECORD_PROJECT == 0);
  for (FgRecordKind kind = 0; kind < FG_RECORD_KIND_COUNT; kind++) {
    if (!read_table(reader, kind, error))
      return NULL;
    if (kind == FG_RECORD_PROJECT && reader->entries->len != 1) {
      fg_file_fail_damaged(error, reader->database->path, _("it does not hold exactly one game"));
      return NULL;
    }
  }
  FgEntry *entries = &g_array_index(reader->entries, FgEntry, 0);
  for (guint i = 1; i < reader->entries->len; i++)
    if (!attach(reader, &entries[i], error))
      return NULL;
  return finish_project(reader, (FgProject *)entries->record, error)
             ? (FgProject *)g_steal_pointer(&entries->record)
             : NULL;
}

static void clear_entry(gpointer entry) {
  fg_record_free(((FgEntry *)entry)->record);
}

FgProject *fg_rows_read(FgDatabase *database, FgMirror *mirror, const FgMirror *earlier, GError **error) {
  g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(FgEntry));
  g_autoptr(GHashTable) records = g_hash_table_new(g_int64_hash, g_int64_equal);
  g_autoptr(GHashTable) blobs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_array_set_clear_func(entries, clear_entry);
  return read_project(&(Reader){database, mirror, earlier, entries, records, blobs}, error);
}

/* Adds the ids of that table's rows in the step, and reads those that exist. */
static gboolean read_changes(Reader *reader, FgRecordKind kind, GHashTable *changed) {
  g_autofree char *sql = fg_table_sql(kind, "SELECT id FROM old_{table} WHERE step = ?1", NULL);
  g_autoptr(FgQuery) query = fg_database_prepare(reader->database, sql, NULL);
  if (!query)
    return FALSE;
  sqlite3_bind_int64(query, 1, reader->step);
  int status = sqlite3_step(query);
  if (status == SQLITE_DONE)
    return TRUE;
  for (; status == SQLITE_ROW; status = sqlite3_step(query))
    if (!g_hash_table_add(changed, g_memdup2(&(FgId){sqlite3_column_int64(query, 0)}, sizeof(FgId))))
      return FALSE;
  return status == SQLITE_DONE && read_table(reader, kind, NULL);
}

gboolean fg_rows_follow_step(FgDatabase *database, gint64 step, FgProject *project, FgMirror *mirror) {
  enum { MOST_CHANGES = 2000 };
  g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(FgEntry));
  g_autoptr(GHashTable) records = g_hash_table_new(g_int64_hash, g_int64_equal);
  g_autoptr(GHashTable) changed = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr(GHashTable) blobs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_array_set_clear_func(entries, clear_entry);
  Reader reader = {database, mirror, mirror, entries, records, blobs, step};
  for (FgRecordKind kind = 0; kind < FG_RECORD_KIND_COUNT; kind++)
    if (!read_changes(&reader, kind, changed) || g_hash_table_size(changed) > MOST_CHANGES)
      return FALSE;
  return fg_patch_apply(project, mirror, changed, entries);
}
