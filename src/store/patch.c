#include "store/patch.h"

typedef struct {
  FgMirror *mirror;
  GHashTable *wanted;  /* the ids of what has changed, and of its old and new parents */
  GHashTable *records; /* those of them that have been found or made, by id */
  GHashTable *loose;   /* the records that have no parent just now */
} Patch;

static const FgRow *row_of(const Patch *patch, FgId id) {
  return g_hash_table_lookup(patch->mirror->rows, &id);
}

static FgRecord *record_of(const Patch *patch, FgId id) {
  return g_hash_table_lookup(patch->records, &id);
}

static void want(Patch *patch, FgId id) {
  g_hash_table_add(patch->wanted, g_memdup2(&id, sizeof id));
}

static gboolean collect(FgRecord *record, gpointer data) {
  Patch *patch = data;
  if (g_hash_table_contains(patch->wanted, &record->id))
    g_hash_table_insert(patch->records, &record->id, record);
  return g_hash_table_size(patch->records) == g_hash_table_size(patch->wanted);
}

static gboolean detach(Patch *patch, FgId id) {
  const FgRow *row = row_of(patch, id);
  if (!row || !row->slot.list)
    return TRUE;
  FgRecord *record = record_of(patch, id), *parent = record_of(patch, row->slot.parent);
  guint count = 0, index = 0;
  FgRecord **siblings = parent ? fg_field_children(row->slot.list, parent, &count) : NULL;
  while (index < count && siblings[index] != record)
    index++;
  if (index == count)
    return FALSE;
  if (row->slot.list->type == FG_FIELD_CHILD)
    *siblings = NULL;
  else
    g_ptr_array_steal_index(FG_FIELD(GPtrArray *, parent, row->slot.list), index);
  g_hash_table_add(patch->loose, record);
  return TRUE;
}

static gboolean take_values(Patch *patch, FgEntry *entry) {
  FgRecord *record = record_of(patch, entry->record->id);
  if (record && record->kind != entry->record->kind)
    return FALSE;
  if (!record) {
    record = fg_record_alloc(entry->record->kind, entry->record->id);
    g_hash_table_insert(patch->records, &record->id, record);
    g_hash_table_add(patch->loose, record);
  }
  FG_EACH_FIELD (field, record->kind)
    fg_field_copy(field, record, entry->record);
  fg_mirror_remember(patch->mirror, record, entry->slot);
  return TRUE;
}

/* As the file orders them: by position, and then by id. */
static guint find_place(const Patch *patch, const GPtrArray *siblings, const FgEntry *entry) {
  guint low = 0;
  for (guint high = siblings->len; low < high;) {
    guint middle = (low + high) / 2;
    FgId id = ((const FgRecord *)siblings->pdata[middle])->id;
    gint64 position = row_of(patch, id)->slot.position;
    if (position < entry->slot.position || (position == entry->slot.position && id < entry->record->id))
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static gboolean attach(Patch *patch, const FgEntry *entry) {
  const FgField *list = entry->slot.list;
  FgRecord *record = record_of(patch, entry->record->id), *parent = record_of(patch, entry->slot.parent);
  if (!list)
    return !g_hash_table_contains(patch->loose, record);
  if (!parent || parent->kind != entry->parent_kind || !row_of(patch, parent->id) ||
      (list->type == FG_FIELD_CHILD && FG_FIELD(FgRecord *, parent, list)))
    return FALSE;
  if (list->type == FG_FIELD_CHILD)
    FG_FIELD(FgRecord *, parent, list) = record;
  else
    g_ptr_array_insert(FG_FIELD(GPtrArray *, parent, list),
                       (int)find_place(patch, FG_FIELD(GPtrArray *, parent, list), entry), record);
  g_hash_table_remove(patch->loose, record);
  return TRUE;
}

typedef struct {
  const Patch *patch;
  guint count;
} Census;

static gboolean has_loose_end(FgRecord *record, gpointer data) {
  Census *census = data;
  census->count++;
  FG_EACH_FIELD (field, record->kind) {
    if (field->type == FG_FIELD_CHILD && !FG_FIELD(FgRecord *, record, field))
      return TRUE;
    if (field->type != FG_FIELD_REFERENCE ||
        (!FG_FIELD(FgId, record, field) && !(field->traits & FG_FIELD_REQUIRED)))
      continue;
    const FgRow *target = row_of(census->patch, FG_FIELD(FgId, record, field));
    if (!target || target->values->kind != field->kind)
      return TRUE;
  }
  return FALSE;
}

static gboolean rebuild(Patch *patch, GHashTable *changed, GArray *entries) {
  g_autoptr(GList) ids = g_hash_table_get_keys(changed);
  for (const GList *id = ids; id; id = id->next)
    if (!detach(patch, *(FgId *)id->data))
      return FALSE;
  for (const GList *id = ids; id; id = id->next)
    fg_mirror_forget(patch->mirror, *(FgId *)id->data);
  for (guint i = 0; i < entries->len; i++)
    if (!take_values(patch, &g_array_index(entries, FgEntry, i)))
      return FALSE;
  for (guint i = 0; i < entries->len; i++)
    if (!attach(patch, &g_array_index(entries, FgEntry, i)))
      return FALSE;
  return TRUE;
}

gboolean fg_patch_apply(FgProject *project, FgMirror *mirror, GHashTable *changed, GArray *entries) {
  g_autoptr(GHashTable) wanted = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr(GHashTable) records = g_hash_table_new(g_int64_hash, g_int64_equal);
  g_autoptr(GHashTable) loose = g_hash_table_new(NULL, NULL);
  g_autoptr(GList) ids = g_hash_table_get_keys(changed);
  Patch patch = {mirror, wanted, records, loose};
  for (const GList *id = ids; id; id = id->next) {
    const FgRow *row = row_of(&patch, *(FgId *)id->data);
    if (row)
      want(&patch, row->values->id);
    if (row && row->slot.list)
      want(&patch, row->slot.parent);
  }
  for (guint i = 0; i < entries->len; i++) {
    const FgEntry *entry = &g_array_index(entries, FgEntry, i);
    project->last_id = MAX(project->last_id, entry->record->id);
    if (row_of(&patch, entry->slot.parent))
      want(&patch, entry->slot.parent);
  }
  fg_record_walk(project, collect, &patch);
  gboolean rebuilt = rebuild(&patch, changed, entries);
  g_list_free_full(g_hash_table_get_keys(loose), fg_record_free);
  Census census = {&patch};
  return rebuilt && !fg_record_walk(project, has_loose_end, &census) &&
         census.count == g_hash_table_size(mirror->rows);
}
