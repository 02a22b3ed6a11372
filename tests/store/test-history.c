/* Commits, undo and redo. */
#include "checks.h"

#include "import/take.h"
#include "model/fields.h"
#include "model/rename.h"
#include "model/shortcut.h"
#include "model/template.h"
#include "model/tiles.h"
#include "store/restore.h"
#include "support/random-edit.h"

enum { SEEDS = 3, STEPS = 60 };

typedef struct {
  FgScratch *scratch;
  const char *path;
  FgStore *store;
} Fixture;

static void reopen(Fixture *fixture) {
  g_autoptr(GError) error = NULL;
  fg_store_close(fixture->store);
  fixture->store = fg_store_open(fixture->path, &error);
  g_assert_no_error(error);
}

/* `seed` 0 gives an empty project, and every tenth after it a real game, whose names have uses. */
static FgProject *make_project(guint seed) {
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  g_autoptr(GPtrArray) templates = fg_template_list();
  if (seed == 0)
    return fg_project_new("Start");
  return seed % 10
             ? fg_test_project_random(random)
             : fg_template_load(((FgTemplate *)templates->pdata[seed / 10 % templates->len])->name, NULL);
}

static void set_up(Fixture *fixture, gconstpointer seed) {
  g_autoptr(GError) error = NULL;
  g_autoptr(FgProject) project = make_project(GPOINTER_TO_UINT(seed));
  fixture->scratch = fg_scratch_new();
  fixture->path = fg_scratch_path(fixture->scratch, "game.fungo");
  fg_store_write(fixture->path, project, &error);
  g_assert_no_error(error);
  reopen(fixture);
  fg_test_assert_same(project, fg_store_get_project(fixture->store), TRUE);
}

static void tear_down(Fixture *fixture, gconstpointer seed) {
  fg_store_close(fixture->store);
  g_assert_cmpuint(fg_scratch_count_files(fixture->scratch), ==, 1);
  fg_scratch_free(fixture->scratch);
}

static FgProject *project_of(const Fixture *fixture) {
  return fg_store_get_project(fixture->store);
}

static void commit(Fixture *fixture, const char *label, const char *merge_key) {
  g_autoptr(GError) error = NULL;
  fg_store_commit(fixture->store, label, merge_key, &error);
  g_assert_no_error(error);
}

static void take(Fixture *fixture, gboolean (*step)(FgStore *, GError **)) {
  g_autoptr(GError) error = NULL;
  step(fixture->store, &error);
  g_assert_no_error(error);
}

static void retitle(Fixture *fixture, const char *title, const char *merge_key) {
  fg_set_text(&project_of(fixture)->title, title);
  commit(fixture, title, merge_key);
}

static gpointer any_of(const GPtrArray *records, GRand *random) {
  return records->len ? records->pdata[g_rand_int_range(random, 0, (gint32)records->len)] : NULL;
}

static gboolean collect(FgRecord *record, gpointer records) {
  g_ptr_array_add(records, record);
  return FALSE;
}

static gpointer any_record(const FgProject *project, FgRecordKind kind, GRand *random) {
  g_autoptr(GPtrArray) records = g_ptr_array_new();
  fg_record_walk(project, collect, records);
  for (guint i = records->len; i-- > 0;)
    if (((FgRecord *)records->pdata[i])->kind != kind)
      g_ptr_array_remove_index_fast(records, i);
  return any_of(records, random);
}

static void rename_any(FgProject *project, GRand *random) {
  static const FgRecordKind kinds[] = {FG_RECORD_ACTOR, FG_RECORD_SCENE, FG_RECORD_PROPERTY,
                                       FG_RECORD_COMMAND, FG_RECORD_ASSET};
  const FgRecord *record =
      any_record(project, kinds[g_rand_int_range(random, 0, G_N_ELEMENTS(kinds))], random);
  g_autofree char *name = g_strdup_printf("Name%u", g_rand_int(random));
  if (record)
    fg_project_rename(project, record->id, name, NULL);
}

static void apply_any_shortcut(FgProject *project, GRand *random) {
  const FgShortcut *shortcut = any_of(fg_shortcuts(), random);
  FgOwner *owner = any_record(project, shortcut->owner_kind, random);
  if (owner)
    fg_shortcut_apply(shortcut, project, owner, NULL, NULL);
}

static void paint_any_layer(FgProject *project, GRand *random) {
  FgLayer *layer = any_record(project, FG_RECORD_LAYER, random);
  g_autoptr(FgTileMap) map = layer ? fg_tile_map_read(layer, NULL) : NULL;
  for (int left = map ? 5 : 0; left > 0; left--) {
    int column = g_rand_int_range(random, -40, 40), row = g_rand_int_range(random, -40, 40);
    fg_tile_map_set(map, column, row, left % 2 ? fg_tile_at(left, 0) : 0);
  }
  if (map)
    fg_tile_map_write(map, project, layer);
}

static void import_any_actor(FgProject *project, const FgProject *source, GRand *random) {
  const FgRecord *actor = any_of(source->actors, random);
  if (actor)
    fg_import_borrow(project, source, "elsewhere", actor->id, NULL);
}

static void move_any_instance(FgProject *project, GRand *random) {
  FgScene *from = any_of(project->scenes, random), *to = any_of(project->scenes, random);
  FgInstance *instance = from ? any_of(from->instances, random) : NULL;
  guint index = 0;
  if (instance && !fg_records_find_named(to->instances, instance->name) &&
      g_ptr_array_find(from->instances, instance, &index))
    g_ptr_array_add(to->instances, g_ptr_array_steal_index(from->instances, index));
}

/* Edits of single fields and records, and those of the editor that touch many. Any may be refused. */
static void edit(Fixture *fixture, GRand *random, const GPtrArray *states) {
  static void (*const edits[])(FgProject *, GRand *) = {rename_any, apply_any_shortcut, paint_any_layer,
                                                        move_any_instance};
  guint choice = (guint)g_rand_int_range(random, 0, 20);
  if (choice < 2 * G_N_ELEMENTS(edits))
    edits[choice / 2](project_of(fixture), random);
  else if (choice == 18)
    import_any_actor(project_of(fixture), states->pdata[0], random);
  else if (choice == 19)
    fg_restore(fixture->store, any_of(states, random));
  else
    fg_test_edit_randomly(project_of(fixture), random);
}

/* `states` ends with the present one. Edits that changed nothing add none. Half of the steps grow, as in a
 * drag. */
static void make_step(Fixture *fixture, GRand *random, GPtrArray *states) {
  g_autofree char *label = g_strdup_printf("Step %u", states->len);
  gboolean grows = g_rand_boolean(random);
  for (int left = g_rand_int_range(random, 1, 4); left > 0; left--) {
    edit(fixture, random, states);
    if (grows || left == 1)
      commit(fixture, label, label);
  }
  if (g_strcmp0(fg_store_undo_label(fixture->store), label) == 0)
    g_ptr_array_add(states, fg_record_clone(project_of(fixture)));
  else
    fg_test_assert_same(states->pdata[states->len - 1], project_of(fixture), TRUE);
}

static void step_to(Fixture *fixture, GRand *random, gboolean (*step)(FgStore *, GError **),
                    const FgProject *state) {
  if (g_rand_int_range(random, 0, 20) == 0)
    reopen(fixture);
  take(fixture, step);
  fg_test_assert_same(state, project_of(fixture), TRUE);
}

static gboolean changed_tables[FG_RECORD_KIND_COUNT];

static void note_changed_tables(const Fixture *fixture) {
  for (FgRecordKind kind = 0; fg_test_is_long() && kind < FG_RECORD_KIND_COUNT; kind++) {
    g_autofree char *sql =
        g_strdup_printf("SELECT 1 FROM old_%s WHERE existed LIMIT 1", fg_record_types[kind].table);
    g_autofree char *answer = changed_tables[kind] ? NULL : fg_test_ask_sql(fixture->path, sql);
    changed_tables[kind] |= answer && *answer;
  }
}

static void test_random_edits(Fixture *fixture, gconstpointer seed) {
  g_autoptr(GRand) random = g_rand_new_with_seed(GPOINTER_TO_UINT(seed) + 1000);
  g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func(fg_record_free);
  g_ptr_array_add(states, fg_record_clone(project_of(fixture)));
  while (states->len <= STEPS) {
    make_step(fixture, random, states);
    if (states->len > 1 && g_rand_int_range(random, 0, 8) == 0) { /* the next edit starts another branch */
      g_ptr_array_remove_index(states, states->len - 1);
      step_to(fixture, random, fg_store_undo, states->pdata[states->len - 1]);
    }
  }
  reopen(fixture);
  fg_test_assert_same(states->pdata[STEPS], project_of(fixture), TRUE);
  for (guint i = STEPS; i-- > 0;)
    step_to(fixture, random, fg_store_undo, states->pdata[i]);
  g_assert_null(fg_store_undo_label(fixture->store));
  reopen(fixture);
  for (guint i = 1; i <= STEPS; i++)
    step_to(fixture, random, fg_store_redo, states->pdata[i]);
  g_assert_null(fg_store_redo_label(fixture->store));
  note_changed_tables(fixture);
}

/* It follows the random edits, and shows that their long form leaves out no kind of record. */
static void test_every_table_was_changed(void) {
  for (FgRecordKind kind = 0; kind < FG_RECORD_KIND_COUNT; kind++)
    if (!changed_tables[kind])
      g_test_fail_printf("No step changed the table “%s”", fg_record_types[kind].table);
}

static void test_labels_and_merging(Fixture *fixture, gconstpointer seed) {
  g_autoptr(GError) error = NULL;
  commit(fixture, "Nothing", NULL);
  g_assert_false(fg_store_undo(fixture->store, &error));
  fg_test_assert_error(&error, FG_ERROR_INVALID, "nothing to undo");

  retitle(fixture, "H", "typing");
  retitle(fixture, "Hop", "typing");
  retitle(fixture, "Skip", NULL);
  fg_test_assert_title(fixture->path, "Skip");
  take(fixture, fg_store_undo);
  fg_test_assert_title(fixture->path, "Hop");
  g_assert_cmpstr(fg_store_undo_label(fixture->store), ==, "H");
  g_assert_cmpstr(fg_store_redo_label(fixture->store), ==, "Skip");

  retitle(fixture, "Hops", "typing"); /* an undo ends the run of typing */
  g_assert_null(fg_store_redo_label(fixture->store));
  take(fixture, fg_store_undo);
  g_assert_cmpstr(project_of(fixture)->title, ==, "Hop");
  take(fixture, fg_store_undo);
  g_assert_cmpstr(project_of(fixture)->title, ==, "Start");
}

static void test_ids_are_not_used_again(Fixture *fixture, gconstpointer seed) {
  FgId first =
      fg_properties_set(project_of(fixture), project_of(fixture)->properties, "A", NULL, 1)->record.id;
  commit(fixture, "Add", NULL);
  take(fixture, fg_store_undo);
  reopen(fixture);
  FgId second =
      fg_properties_set(project_of(fixture), project_of(fixture)->properties, "B", NULL, 1)->record.id;
  g_assert_cmpint(second, >, first);
}

/* Always inserting at one place uses up the gap between two positions. */
static void test_crowded_list(Fixture *fixture, gconstpointer seed) {
  FgProject *project = project_of(fixture);
  for (guint i = 0; i < 80; i++) {
    g_autofree char *name = g_strdup_printf("P%u", i);
    fg_properties_set(project, project->properties, name, NULL, i);
    fg_records_move(project->properties, i, MIN(i, 1));
    commit(fixture, name, NULL);
  }
  g_autoptr(FgProject) stored = fg_store_read(fixture->path, NULL);
  fg_test_assert_same(project, stored, TRUE);
}

static void test_impossible_edit(Fixture *fixture, gconstpointer seed) {
  g_autoptr(GError) error = NULL;
  retitle(fixture, "Hop", NULL);
  project_of(fixture)->start = 12345;
  g_assert_false(fg_store_commit(fixture->store, "Start nowhere", NULL, &error));
  fg_test_assert_error(&error, FG_ERROR_INVALID, "inconsistent");
  take(fixture, fg_store_undo);
  g_assert_cmpint(project_of(fixture)->start, ==, 0);
  g_assert_cmpstr(project_of(fixture)->title, ==, "Hop");
}

static void add(const char *path, void (*test)(Fixture *, gconstpointer), guint seed) {
  g_test_add(path, Fixture, GUINT_TO_POINTER(seed), set_up, test, tear_down);
}

static void assert_steps(const Fixture *fixture, const char *labels, guint done, const char *title) {
  guint in_force = 0;
  g_autoptr(GPtrArray) steps = fg_store_list_steps(fixture->store, &in_force, NULL);
  g_ptr_array_add(steps, NULL);
  g_autofree char *joined = g_strjoinv(" ", (char **)steps->pdata);
  g_assert_cmpstr(joined, ==, labels);
  g_assert_cmpuint(in_force, ==, done);
  g_assert_cmpstr(project_of(fixture)->title, ==, title);
}

static void test_several_steps_at_once(Fixture *fixture, gconstpointer seed) {
  for (const char *const *title = (const char *const[]){"A", "B", "C", NULL}; *title; title++) {
    fg_set_text(&project_of(fixture)->title, *title);
    g_assert_true(fg_store_commit(fixture->store, *title, NULL, NULL));
  }
  g_assert_true(fg_store_travel(fixture->store, -3, NULL));
  assert_steps(fixture, "A B C", 0, "Start");
  g_assert_true(fg_store_travel(fixture->store, 2, NULL));
  assert_steps(fixture, "A B C", 2, "B");
  g_assert_false(fg_store_travel(fixture->store, -3, NULL));
  assert_steps(fixture, "A B C", 2, "B");
  g_assert_cmpstr(fg_store_undo_label(fixture->store), ==, "B");
}

int main(int argc, char **argv) {
  fg_test_init(&argc, &argv);
  for (guint seed = 0; seed < (fg_test_is_long() ? 100 : SEEDS); seed++) {
    g_autofree char *path = g_strdup_printf("/history/random-edits/%u", seed);
    add(path, test_random_edits, seed);
  }
  if (fg_test_is_long())
    g_test_add_func("/history/random-edits/every-table", test_every_table_was_changed);
  add("/history/labels-and-merging", test_labels_and_merging, 0);
  add("/history/ids-are-not-used-again", test_ids_are_not_used_again, 0);
  add("/history/several-steps-at-once", test_several_steps_at_once, 0);
  add("/history/crowded-list", test_crowded_list, 0);
  add("/history/impossible-edit", test_impossible_edit, 0);
  return g_test_run();
}
