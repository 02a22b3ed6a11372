#include "store/mirror.h"

#include "store/positions.h"

static void free_row(gpointer row) {
  fg_record_free(((FgRow *)row)->values);
  g_free(row);
}

FgMirror *fg_mirror_new(void) {
  FgMirror *mirror = g_new0(FgMirror, 1);
  mirror->rows = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, free_row);
  mirror->blobs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
  return mirror;
}

void fg_mirror_free(FgMirror *mirror) {
  if (!mirror)
    return;
  g_hash_table_unref(mirror->rows);
  g_hash_table_unref(mirror->blobs);
  g_free(mirror);
}

void fg_mirror_remember(FgMirror *mirror, const FgRecord *record, FgSlot slot) {
  FgRow *row = g_hash_table_lookup(mirror->rows, &record->id);
  if (!row || row->values->kind != record->kind) {
    fg_mirror_forget(mirror, record->id);
    row = g_new0(FgRow, 1);
    row->values = fg_record_alloc(record->kind, record->id);
    g_hash_table_insert(mirror->rows, &row->values->id, row);
  }
  row->slot = slot;
  FG_EACH_FIELD (field, record->kind)
    fg_field_copy(field, row->values, record);
}

void fg_mirror_forget(FgMirror *mirror, FgId id) {
  mirror->era += g_hash_table_remove(mirror->rows, &id);
}

typedef struct {
  FgMirror *mirror;
  FgDifference *difference;
  guint rows_met;
  FgRow *previous;
} Comparison;

/* Every commit does this for every record, so the commonest types of field are compared in place. */
static gboolean is_same(const FgField *field, const FgRecord *a, const FgRecord *b) {
  if (field->type == FG_FIELD_NUMBER)
    return FG_FIELD(double, a, field) == FG_FIELD(double, b, field);
  if (field->type != FG_FIELD_TEXT)
    return field->type == FG_FIELD_CHILDREN || fg_field_equal(field, a, b);
  const char *x = FG_FIELD(char *, a, field), *y = FG_FIELD(char *, b, field);
  return x && y ? *x == *y && (!*x || strcmp(x, y) == 0) : x == y;
}

static gboolean is_unchanged(const FgRow *row, const FgRecord *record, FgSlot slot) {
  if (row->slot.parent != slot.parent || row->slot.list != slot.list || row->slot.position != slot.position)
    return FALSE;
  FG_EACH_FIELD (field, record->kind)
    if (!is_same(field, row->values, record))
      return FALSE;
  return TRUE;
}

/* Records mostly come in the same order as last time, which spares the search. */
static FgRow *find_row(Comparison *comparison, FgId id) {
  FgRow *previous = comparison->previous;
  FgRow *row = previous && previous->era == comparison->mirror->era ? previous->next : NULL;
  if (!row || row->values->id != id)
    row = g_hash_table_lookup(comparison->mirror->rows, &id);
  if (row && previous) {
    previous->next = row;
    previous->era = comparison->mirror->era;
  }
  if (row && row->era == comparison->mirror->era && row->next)
    __builtin_prefetch(row->next->values);
  comparison->previous = row ? row : previous;
  return row;
}

/* NULL for a new record. A second record with one id counts as new too, which the file then refuses. */
static FgRow *meet(Comparison *comparison, const FgRecord *record) {
  FgRow *row = find_row(comparison, record->id);
  if (!row || row->visit == comparison->mirror->visit || row->values->kind != record->kind)
    return NULL;
  row->visit = comparison->mirror->visit;
  comparison->rows_met++;
  return row;
}

static void compare_list(Comparison *comparison, const FgRecord *parent, const FgField *list);

static void compare_record(Comparison *comparison, const FgRecord *record, const FgRow *row, FgSlot slot) {
  if (!row || !is_unchanged(row, record, slot)) {
    FgChange change = {record, slot, .is_new = !row};
    g_array_append_val(comparison->difference->written, change);
  }
  FG_EACH_FIELD (field, record->kind)
    if (field->type == FG_FIELD_CHILD ||
        (field->type == FG_FIELD_CHILDREN && FG_FIELD(GPtrArray *, record, field)->len))
      compare_list(comparison, record, field);
}

static void compare_list(Comparison *comparison, const FgRecord *parent, const FgField *list) {
  guint count = 0;
  FgRecord **children = fg_field_children(list, parent, &count);
  if (count == 0)
    return;
  enum { FEW = 16 };
  FgRow *few_rows[FEW];
  gint64 few_positions[FEW];
  g_autofree FgRow **many_rows = count > FEW ? g_new(FgRow *, count) : NULL;
  g_autofree gint64 *many_positions = count > FEW ? g_new(gint64, count) : NULL;
  FgRow **rows = many_rows ? many_rows : few_rows;
  gint64 *positions = many_positions ? many_positions : few_positions;
  for (guint i = 0; i < count; i++) {
    const FgRow *row = rows[i] = meet(comparison, children[i]);
    gboolean stayed = row && row->slot.parent == parent->id && row->slot.list == list;
    positions[i] = stayed ? row->slot.position : FG_NO_POSITION;
  }
  fg_positions_arrange(positions, count);
  for (guint i = 0; i < count; i++)
    compare_record(comparison, children[i], rows[i], (FgSlot){parent->id, list, positions[i]});
}

FgDifference *fg_mirror_compare(FgMirror *mirror, const FgProject *project) {
  FgDifference *difference = g_new(FgDifference, 1);
  *difference = (FgDifference){g_array_new(FALSE, FALSE, sizeof(FgChange)), g_ptr_array_new()};
  Comparison comparison = {mirror, difference};
  mirror->visit++;
  compare_record(&comparison, &project->record, meet(&comparison, &project->record), (FgSlot){0});
  if (comparison.rows_met == g_hash_table_size(mirror->rows))
    return difference;
  GHashTableIter rows;
  g_hash_table_iter_init(&rows, mirror->rows);
  for (gpointer row = NULL; g_hash_table_iter_next(&rows, NULL, &row);)
    if (((FgRow *)row)->visit != mirror->visit)
      g_ptr_array_add(difference->removed, row);
  return difference;
}

gboolean fg_difference_is_empty(const FgDifference *difference) {
  return difference->written->len == 0 && difference->removed->len == 0;
}

void fg_difference_free(FgDifference *difference) {
  g_array_unref(difference->written);
  g_ptr_array_unref(difference->removed);
  g_free(difference);
}

void fg_mirror_apply(FgMirror *mirror, const FgDifference *difference) {
  FG_EACH (FgRow, row, difference->removed)
    fg_mirror_forget(mirror, row->values->id);
  for (guint i = 0; i < difference->written->len; i++) {
    const FgChange *change = &g_array_index(difference->written, FgChange, i);
    fg_mirror_remember(mirror, change->record, change->slot);
  }
}
