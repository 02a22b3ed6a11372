#include "model/index.h"

#include "model/fields.h"
#include "model/names.h"

enum { SHORT_LIST = 16 };

typedef struct {
  guint seen;
  GHashTable *by_name, *by_origin;
  GHashTable *numbers; /* by folded name: those below it are all taken */
} Entry;

struct FgIndex {
  GHashTable *entries; /* by list */
};

static void entry_free(gpointer data) {
  Entry *entry = data;
  g_hash_table_unref(entry->by_name);
  g_hash_table_unref(entry->by_origin);
  g_hash_table_unref(entry->numbers);
  g_free(entry);
}

FgIndex *fg_index_new(void) {
  FgIndex *index = g_new(FgIndex, 1);
  index->entries = g_hash_table_new_full(NULL, NULL, (GDestroyNotify)g_ptr_array_unref, entry_free);
  return index;
}

void fg_index_free(FgIndex *index) {
  g_hash_table_unref(index->entries);
  g_free(index);
}

static GHashTable *new_table(void) {
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

/* Takes `key`. */
static void add_if_first(GHashTable *table, char *key, FgRecord *record) {
  if (key && !g_hash_table_contains(table, key))
    g_hash_table_insert(table, key, record);
  else
    g_free(key);
}

/* It knows all but the last record. NULL where going through the list is as quick. */
static Entry *catch_up(FgIndex *index, const GPtrArray *records) {
  if (!index || records->len < SHORT_LIST)
    return NULL;
  Entry *entry = g_hash_table_lookup(index->entries, records);
  if (!entry) {
    entry = g_memdup2(&(Entry){0, new_table(), new_table(), new_table()}, sizeof(Entry));
    g_hash_table_insert(index->entries, g_ptr_array_ref((GPtrArray *)records), entry);
  }
  for (; entry->seen + 1 < records->len; entry->seen++) {
    FgRecord *record = records->pdata[entry->seen];
    add_if_first(entry->by_name, fg_record_name(record) ? fg_name_fold(fg_record_name(record)) : NULL,
                 record);
    add_if_first(entry->by_origin, g_strdup(record->imported_from), record);
  }
  return entry;
}

gpointer fg_index_find_named(FgIndex *index, const GPtrArray *records, const char *name) {
  const Entry *entry = name && *name ? catch_up(index, records) : NULL;
  if (!entry)
    return fg_records_find_named(records, name);
  g_autofree char *folded = fg_name_fold(name);
  gpointer found = g_hash_table_lookup(entry->by_name, folded);
  return found ? found : fg_records_find_named(&(GPtrArray){records->pdata + entry->seen, 1}, name);
}

gpointer fg_index_find_imported(FgIndex *index, const GPtrArray *records, const char *origin) {
  if (!origin || !*origin)
    return NULL;
  const Entry *entry = catch_up(index, records);
  gpointer found = entry ? g_hash_table_lookup(entry->by_origin, origin) : NULL;
  for (guint i = entry ? entry->seen : 0; !found && i < records->len; i++)
    found = g_strcmp0(((FgRecord *)records->pdata[i])->imported_from, origin) == 0 ? records->pdata[i] : NULL;
  return found;
}

char *fg_index_unused_name(FgIndex *index, const GPtrArray *records, const char *wanted) {
  if (!fg_index_find_named(index, records, wanted))
    return g_strdup(wanted);
  const Entry *entry = catch_up(index, records);
  if (!entry)
    return fg_records_unused_name(records, wanted);
  g_autofree char *folded = fg_name_fold(wanted);
  for (guint number = MAX(2, GPOINTER_TO_UINT(g_hash_table_lookup(entry->numbers, folded)));; number++) {
    g_autofree char *name = g_strdup_printf("%s %u", wanted, number);
    if (fg_index_find_named(index, records, name))
      continue;
    g_hash_table_insert(entry->numbers, g_steal_pointer(&folded), GUINT_TO_POINTER(number));
    return g_steal_pointer(&name);
  }
}
