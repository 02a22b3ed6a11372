#include "import/update.h"

#include "model/fields.h"
#include "model/names.h"

/* The keys that files decide. Kinds that are not listed follow the file in all. */
static const char *const followed[FG_RECORD_KIND_COUNT][12] = {
    [FG_RECORD_ASSET] = {"file", "grid"},
    [FG_RECORD_TILESET] = {"picture", "tile", "margin", "spacing", "tiles"},
    [FG_RECORD_TILE] = {"frames", "rate"},
    [FG_RECORD_ACTOR] = {"picture", "states", "properties"},
    [FG_RECORD_STATE] = {"frames", "rate", "durations", "loop"},
    [FG_RECORD_SCENE] = {"size", "color", "properties", "layers", "paths", "instances"},
    [FG_RECORD_LAYER] = {"name", "parallax", "offset", "opacity", "visible", "picture", "repeat", "tileset",
                         "cell", "tiles"},
};

static gboolean follows(const FgField *field, const FgRecord *fresh, FgUpdate extent) {
  if (extent == FG_UPDATE_PROPERTIES)
    return field->kind == FG_RECORD_PROPERTY;
  if (extent == FG_UPDATE_ALL || !field->key || !followed[fresh->kind][0])
    return TRUE;
  /* A plain picture says nothing of the grid that the author has given it. */
  if (g_str_equal(field->key, "grid"))
    return ((FgAsset *)fresh)->columns * ((FgAsset *)fresh)->rows > 1;
  return g_strv_contains(followed[fresh->kind], field->key);
}

static gboolean is_imported(const FgRecord *record) {
  return record->imported_from && *record->imported_from;
}

/* What pairs a child with its new self. */
static char *key_of(const FgRecord *record) {
  return is_imported(record) ? g_strconcat("\n", record->imported_from, NULL)
                             : fg_name_fold(fg_record_name(record));
}

/* Children are paired by their places. */
static gboolean replace_children(GPtrArray *children, GPtrArray *fresh) {
  gboolean changed = children->len != fresh->len;
  gsize count = 0;
  g_autofree FgRecord **records = (FgRecord **)g_ptr_array_steal(fresh, &count);
  g_ptr_array_set_size(children, (int)MIN(children->len, count));
  for (guint i = 0; i < count; i++) {
    if (i == children->len) {
      g_ptr_array_add(children, records[i]);
      continue;
    }
    changed |= fg_record_update(children->pdata[i], records[i], FG_UPDATE_ALL);
    fg_record_free(records[i]);
  }
  return changed;
}

/* The author's name for a child stays the author's. */
static void give_way(const GPtrArray *siblings, GHashTable *own_names, FgRecord *record) {
  g_autofree char *folded = fg_name_fold(fg_record_name(record));
  if (!*folded || !g_hash_table_contains(own_names, folded))
    return;
  g_autofree char *name = fg_records_unused_name(siblings, fg_record_name(record));
  fg_set_text(&FG_FIELD(char *, record, fg_field_find(record->kind, "name")), name);
}

/* The file's children take the places of those from before, in its order, and the author's stay between them.
 */
static gboolean weave(GPtrArray *children, const GPtrArray *imported, GHashTable *paired) {
  gsize count = 0;
  g_autofree FgRecord **before = (FgRecord **)g_ptr_array_steal(children, &count);
  g_autoptr(GHashTable) own_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  gsize last = 0;
  guint next = 0;
  gboolean changed = FALSE;
  for (gsize i = 0; i < count; i++)
    last = g_hash_table_contains(paired, before[i]) ? i + 1 : last;
  for (gsize i = 0; i <= count; i++) {
    while (i == (last ? last : count) && next < imported->len)
      g_ptr_array_add(children, imported->pdata[next++]);
    if (i == count)
      break;
    if (g_hash_table_contains(paired, before[i])) {
      changed |= imported->pdata[next] != before[i];
      g_ptr_array_add(children, imported->pdata[next++]);
    } else if (is_imported(before[i])) {
      changed = TRUE;
      fg_record_free(before[i]);
    } else {
      g_hash_table_add(own_names, fg_name_fold(fg_record_name(before[i])));
      g_ptr_array_add(children, before[i]);
    }
  }
  FG_EACH (FgRecord, record, imported)
    give_way(children, own_names, record);
  return changed;
}

/* With `keeps`, a child that is there already is left alone. */
static gboolean merge_children(GPtrArray *children, GPtrArray *fresh, gboolean keeps) {
  g_autoptr(GHashTable) by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) paired = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) imported = g_ptr_array_new();
  gsize count = 0;
  g_autofree FgRecord **records = (FgRecord **)g_ptr_array_steal(fresh, &count);
  gboolean changed = FALSE;
  FG_EACH (FgRecord, child, children)
    g_hash_table_insert(by_key, key_of(child), child);
  for (gsize i = 0; i < count; i++) {
    g_autofree char *key = key_of(records[i]);
    FgRecord *child = g_hash_table_lookup(by_key, key);
    g_hash_table_remove(by_key, key);
    changed |= !child || (!keeps && fg_record_update(child, records[i], FG_UPDATE_FROM_FILE));
    if (child && !is_imported(child)) {
      fg_record_free(records[i]);
      continue;
    }
    g_ptr_array_add(imported, child ? child : records[i]);
    if (child) {
      g_hash_table_add(paired, child);
      fg_record_free(records[i]);
    }
  }
  return weave(children, imported, paired) || changed;
}

gboolean fg_record_update(FgRecord *record, FgRecord *fresh, FgUpdate extent) {
  gboolean changed = FALSE;
  FG_EACH_FIELD (field, record->kind) {
    if (!follows(field, fresh, extent))
      continue;
    if (field->type == FG_FIELD_CHILD) {
      changed |=
          fg_record_update(FG_FIELD(FgRecord *, record, field), FG_FIELD(FgRecord *, fresh, field), extent);
    } else if (field->type == FG_FIELD_CHILDREN) {
      GPtrArray *children = FG_FIELD(GPtrArray *, record, field),
                *brought = FG_FIELD(GPtrArray *, fresh, field);
      gboolean is_whole =
          extent == FG_UPDATE_ALL || !followed[record->kind][0] || field->kind == FG_RECORD_CHUNK;
      changed |= is_whole
                     ? replace_children(children, brought)
                     : merge_children(children, brought,
                                      record->kind == FG_RECORD_ACTOR && field->kind == FG_RECORD_PROPERTY);
    } else {
      changed |= !fg_field_equal(field, record, fresh);
      fg_field_copy(field, record, fresh);
    }
  }
  return changed;
}
