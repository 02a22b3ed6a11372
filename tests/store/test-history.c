/* Commits, undo and redo. */
#include "model/fields.h"
#include "store/store.h"
#include "support/projects.h"
#include "support/random-edit.h"
#include "support/scratch.h"

#include <signal.h>
#include <sys/resource.h>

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

/* `seed` 0 gives an empty project. */
static void set_up(Fixture *fixture, gconstpointer seed) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GRand) random = g_rand_new_with_seed(GPOINTER_TO_UINT(seed));
  g_autoptr(FgProject) project = seed ? fg_test_project_random(random) : fg_project_new("Start");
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

static void assert_stored_title(const Fixture *fixture, const char *title) {
  g_autoptr(FgProject) stored = fg_store_read(fixture->path, NULL);
  g_assert_cmpstr(stored->title, ==, title);
}

/* `states` ends with the present one. An edit that changed nothing adds none. */
static void make_step(Fixture *fixture, GRand *random, GPtrArray *states) {
  g_autofree char *label = g_strdup_printf("Step %u", states->len);
  for (int left = g_rand_int_range(random, 1, 4); left > 0; left--)
    fg_test_edit_randomly(project_of(fixture), random);
  commit(fixture, label, NULL);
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
}

static void test_labels_and_merging(Fixture *fixture, gconstpointer seed) {
  g_autoptr(GError) error = NULL;
  commit(fixture, "Nothing", NULL);
  g_assert_false(fg_store_undo(fixture->store, &error));
  fg_test_assert_error(&error, FG_ERROR_INVALID, "nothing to undo");

  retitle(fixture, "H", "typing");
  retitle(fixture, "Hop", "typing");
  retitle(fixture, "Skip", NULL);
  assert_stored_title(fixture, "Skip");
  take(fixture, fg_store_undo);
  assert_stored_title(fixture, "Hop");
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

/* A limit on the size of files stands in for the full disk. */
static void test_full_disk(Fixture *fixture, gconstpointer seed) {
  g_autoptr(GError) error = NULL;
  g_autofree char *large = g_strnfill(4 << 20, 'x');
  struct rlimit earlier;
  getrlimit(RLIMIT_FSIZE, &earlier);
  (void)signal(SIGXFSZ, SIG_IGN);
  fg_set_text(&project_of(fixture)->title, large);
  setrlimit(RLIMIT_FSIZE, &(struct rlimit){2 << 20, earlier.rlim_max});
  fg_store_commit(fixture->store, "Grow", NULL, &error);
  setrlimit(RLIMIT_FSIZE, &earlier);
  fg_test_assert_error(&error, FG_ERROR_STORAGE, "could not be written");
  assert_stored_title(fixture, "Start");
  g_assert_true(g_str_equal(project_of(fixture)->title, large));

  commit(fixture, "Grow", NULL);
  reopen(fixture);
  g_assert_true(g_str_equal(project_of(fixture)->title, large));
}

static void test_two_programs(Fixture *fixture, gconstpointer seed) {
  g_autoptr(GError) error = NULL;
  g_autoptr(FgStore) other = fg_store_open(fixture->path, NULL);
  gboolean replaced = FALSE;
  retitle(fixture, "Ours", NULL);
  g_assert_true(fg_store_refresh(other, &replaced, NULL) && replaced);
  g_assert_cmpstr(fg_store_get_project(other)->title, ==, "Ours");

  retitle(fixture, "Ours again", NULL);
  fg_set_text(&fg_store_get_project(other)->title, "Theirs");
  g_assert_false(fg_store_commit(other, "Theirs", NULL, &error));
  fg_test_assert_error(&error, FG_ERROR_STORAGE, "Another program has changed");
  g_assert_false(fg_store_refresh(other, &replaced, NULL));
  g_assert_cmpstr(fg_store_get_project(other)->title, ==, "Theirs");
  assert_stored_title(fixture, "Ours again");
}

/* An edit that went into the file that is gone would be lost without a word. */
static void test_replaced_while_open(Fixture *fixture, gconstpointer seed) {
  g_autoptr(GError) error = NULL;
  g_autoptr(FgProject) other = fg_project_new("Other");
  g_assert_true(fg_store_replace(fixture->path, other, NULL));
  fg_set_text(&project_of(fixture)->title, "Ours");
  g_assert_false(fg_store_commit(fixture->store, "Ours", NULL, &error));
  fg_test_assert_error(&error, FG_ERROR_STORAGE, "was replaced");
  assert_stored_title(fixture, "Other");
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
  g_test_init(&argc, &argv, NULL);
  for (guint seed = 0; seed < (g_test_thorough() ? 100 : SEEDS); seed++) {
    g_autofree char *path = g_strdup_printf("/history/random-edits/%u", seed);
    add(path, test_random_edits, seed);
  }
  add("/history/labels-and-merging", test_labels_and_merging, 0);
  add("/history/ids-are-not-used-again", test_ids_are_not_used_again, 0);
  add("/history/several-steps-at-once", test_several_steps_at_once, 0);
  add("/history/crowded-list", test_crowded_list, 0);
  add("/history/impossible-edit", test_impossible_edit, 0);
  add("/history/pitfall-full-disk", test_full_disk, 0);
  add("/history/two-programs", test_two_programs, 0);
  add("/history/replaced-while-open", test_replaced_while_open, 0);
  return g_test_run();
}
