#include "store/table.h"

static void add_lists(FgTable *table, FgRecordKind kind, FgRecordKind parent) {
  FG_EACH_FIELD (field, parent) {
    if (!fg_field_has_children(field) || field->kind != kind)
      continue;
    g_assert(table->list_count < FG_MAX_LISTS);
    table->lists[table->list_count].parent = parent;
    table->lists[table->list_count++].field = field;
    g_ptr_array_add(table->columns, (gpointer)field->column);
  }
}

static void describe(FgTable *table, FgRecordKind kind) {
  table->name = fg_record_types[kind].table;
  table->columns = g_ptr_array_new();
  g_ptr_array_add(table->columns, "id");
  g_ptr_array_add(table->columns, "position");
  for (FgRecordKind parent = 0; parent < FG_RECORD_KIND_COUNT; parent++)
    add_lists(table, kind, parent);
  FG_EACH_FIELD (field, kind)
    if (!fg_field_has_children(field))
      g_ptr_array_add(table->columns, (gpointer)field->column);
}

static gpointer describe_all(gpointer tables) {
  for (FgRecordKind kind = 0; kind < FG_RECORD_KIND_COUNT; kind++)
    describe((FgTable *)tables + kind, kind);
  return tables;
}

const FgTable *fg_table(FgRecordKind kind) {
  static FgTable tables[FG_RECORD_KIND_COUNT];
  static GOnce once = G_ONCE_INIT;
  g_once(&once, describe_all, tables);
  return &tables[kind];
}

static void fill_in_list(GString *sql, const char *mark, const FgTable *table, const char *each) {
  if (!strstr(sql->str, mark))
    return;
  g_autoptr(GString) list = g_string_new(NULL);
  for (guint i = 0; i < table->columns->len; i++) {
    g_autofree char *quoted = g_strdup_printf("\"%s\"", (char *)table->columns->pdata[i]);
    g_autofree char *number = g_strdup_printf("%u", i + 1);
    g_string_append_printf(list, "%s%s", i > 0 ? ", " : "", each);
    g_string_replace(list, "{column}", quoted, 0);
    g_string_replace(list, "{number}", number, 0);
  }
  g_string_replace(sql, mark, list->str, 0);
}

char *fg_table_sql(FgRecordKind kind, const char *pattern, const char *each) {
  const FgTable *table = fg_table(kind);
  GString *sql = g_string_new(pattern);
  g_string_replace(sql, "{table}", table->name, 0);
  fill_in_list(sql, "{columns}", table, each);
  fill_in_list(sql, "{names}", table, "{column}");
  return g_string_free(sql, FALSE);
}
