#include "store/restore.h"

#include "store/store-private.h"

typedef struct {
  GHashTable *ids; /* from those of the earlier project to those that they become */
  FgId last_id;
} Matching;

static const char *name_of(const FgRecord *record) {
  const char *name = fg_record_name(record);
  return name ? name : "";
}

static void match(Matching *matching, FgRecord *record, const FgRecord *present);

/* By name, and in order among those with one name or none. */
static void match_children(Matching *matching, const FgField *list, FgRecord *record,
                           const FgRecord *present) {
  guint count = 0, present_count = 0;
  FgRecord **children = fg_field_children(list, record, &count);
  if (count == 0)
    return;
  FgRecord **candidates = present ? fg_field_children(list, present, &present_count) : NULL;
  g_autoptr(GHashTable) by_name =
      g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_queue_free);
  for (guint i = 0; i < present_count; i++) {
    if (!g_hash_table_contains(by_name, name_of(candidates[i])))
      g_hash_table_insert(by_name, (gpointer)name_of(candidates[i]), g_queue_new());
    g_queue_push_tail(g_hash_table_lookup(by_name, name_of(candidates[i])), candidates[i]);
  }
  for (guint i = 0; i < count; i++) {
    GQueue *namesakes = g_hash_table_lookup(by_name, name_of(children[i]));
    match(matching, children[i], namesakes ? g_queue_pop_head(namesakes) : NULL);
  }
}

static void match(Matching *matching, FgRecord *record, const FgRecord *present) {
  FgId *earlier_id = g_memdup2(&record->id, sizeof record->id);
  record->id = present ? present->id : ++matching->last_id;
  g_hash_table_insert(matching->ids, earlier_id, &record->id);
  FG_EACH_FIELD (field, record->kind)
    match_children(matching, field, record, present);
}

static gboolean follow_references(FgRecord *record, gpointer ids) {
  FG_EACH_FIELD (field, record->kind)
    if (field->type == FG_FIELD_REFERENCE) {
      const FgId *id = g_hash_table_lookup(ids, &FG_FIELD(FgId, record, field));
      FG_FIELD(FgId, record, field) = id ? *id : 0;
    }
  return FALSE;
}

static FgProject *copy_with_ids_of(const FgProject *earlier, const FgProject *present) {
  FgProject *copy = fg_record_clone(earlier);
  g_autoptr(GHashTable) ids = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  Matching matching = {ids, present->last_id};
  match(&matching, &copy->record, &present->record);
  fg_record_walk(copy, follow_references, ids);
  copy->last_id = matching.last_id;
  return copy;
}

void fg_restore(FgStore *store, const FgProject *earlier) {
  fg_store_set_project(store, copy_with_ids_of(earlier, store->project));
}

static gboolean are_equal(const FgRecord *a, const FgRecord *b);

static gboolean are_equal_in(const FgField *field, const FgRecord *a, const FgRecord *b) {
  guint a_count = 0, b_count = 0;
  FgRecord **a_children = fg_field_children(field, a, &a_count);
  FgRecord **b_children = fg_field_children(field, b, &b_count);
  gboolean equal = a_count == b_count && fg_field_equal(field, a, b);
  for (guint i = 0; equal && i < a_count; i++)
    equal = are_equal(a_children[i], b_children[i]);
  return equal;
}

static gboolean are_equal(const FgRecord *a, const FgRecord *b) {
  FG_EACH_FIELD (field, a->kind)
    if (!are_equal_in(field, a, b))
      return FALSE;
  return TRUE;
}

/* `restored` is `earlier` with the present ids. */
static void plan_list(FgRestorePlan *plan, const GPtrArray *present, const GPtrArray *earlier,
                      const GPtrArray *restored) {
  g_autoptr(GHashTable) places = g_hash_table_new(g_int64_hash, g_int64_equal); /* in `present`, from 1 */
  for (guint i = 0; i < present->len; i++)
    g_hash_table_insert(places, &((FgRecord *)present->pdata[i])->id, GUINT_TO_POINTER(i + 1));
  guint last_place = 0;
  for (guint i = 0; i < restored->len; i++) {
    const FgRecord *record = restored->pdata[i];
    guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, &record->id));
    if (!place || !are_equal(record, present->pdata[place - 1]))
      g_ptr_array_add(place ? plan->changing : plan->returning, earlier->pdata[i]);
    plan->changes_settings |= place && place < last_place;
    last_place = MAX(last_place, place);
    g_hash_table_remove(places, &record->id);
  }
  FG_EACH (FgRecord, record, present)
    if (g_hash_table_contains(places, &record->id))
      g_ptr_array_add(plan->leaving, record);
}

FgRestorePlan *fg_restore_plan(const FgProject *present, const FgProject *earlier) {
  FgRestorePlan *plan = g_new(FgRestorePlan, 1);
  *plan = (FgRestorePlan){g_ptr_array_new(), g_ptr_array_new(), g_ptr_array_new()};
  g_autoptr(FgProject) restored = copy_with_ids_of(earlier, present);
  FG_EACH_FIELD (field, FG_RECORD_PROJECT)
    if (field->type == FG_FIELD_CHILDREN && fg_field_find(field->kind, "name"))
      plan_list(plan, FG_FIELD(GPtrArray *, present, field), FG_FIELD(GPtrArray *, earlier, field),
                FG_FIELD(GPtrArray *, restored, field));
    else
      plan->changes_settings |= !are_equal_in(field, &present->record, &restored->record);
  return plan;
}

gboolean fg_restore_plan_is_empty(const FgRestorePlan *plan) {
  return !plan->returning->len && !plan->changing->len && !plan->leaving->len && !plan->changes_settings;
}

void fg_restore_plan_free(FgRestorePlan *plan) {
  g_ptr_array_unref(plan->returning);
  g_ptr_array_unref(plan->changing);
  g_ptr_array_unref(plan->leaving);
  g_free(plan);
}
