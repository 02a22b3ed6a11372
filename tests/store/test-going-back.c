/* Named versions, backups, and the bounds on what is kept. */
#include "checks.h"

#include "export/export.h"
#include "model/fields.h"
#include "model/file.h"
#include "model/template.h"
#include "store/backups.h"
#include "store/restore.h"
#include "store/versions.h"
#include "support/random-edit.h"

#include <glib/gstdio.h>
#include <unistd.h>

enum { MEGABYTE = 1 << 20, HOUR = 60 * 60, DAY = 24 * HOUR };

typedef struct {
  FgScratch *scratch;
  const char *path;
  FgStore *store;
} Fixture;

static void set_up(Fixture *fixture, gconstpointer unused) {
  g_autoptr(GBytes) stored = fg_test_stored_game("2");
  fixture->scratch = fg_scratch_new();
  fixture->path = fg_scratch_path(fixture->scratch, "game.fungo");
  fg_test_overwrite(fixture->path, stored);
  fixture->store = fg_test_open(fixture->path);
}

static void tear_down(Fixture *fixture, gconstpointer unused) {
  fg_store_close(fixture->store);
  fg_scratch_free(fixture->scratch);
}

static FgProject *project_of(const Fixture *fixture) {
  return fg_store_get_project(fixture->store);
}

static gint64 size_of(const Fixture *fixture) {
  GStatBuf status;
  g_assert_cmpint(g_stat(fixture->path, &status), ==, 0);
  return status.st_size;
}

static gint64 find_version(Fixture *fixture, const char *name) {
  g_autoptr(GPtrArray) versions = fg_versions_list(fixture->store, NULL);
  return fg_versions_find(versions, name)->id;
}

static void test_restoring_can_be_undone(Fixture *fixture, gconstpointer unused) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (int round = 0; round < (fg_test_is_long() ? 100 : 2); round++) {
    g_autofree char *name = g_strdup_printf("Round <%d>", round);
    g_autoptr(FgProject) then = fg_record_clone(project_of(fixture));
    g_assert_true(fg_versions_keep(fixture->store, name, NULL));
    for (int i = 0; i < 20; i++)
      fg_test_edit_randomly(project_of(fixture), random);
    g_assert_true(fg_test_retitle(fixture->store, name, NULL));
    g_autoptr(FgProject) now = fg_record_clone(project_of(fixture));

    g_autoptr(FgProject) version = fg_versions_read(fixture->store, find_version(fixture, name), NULL);
    fg_restore(fixture->store, version);
    g_assert_true(fg_store_commit(fixture->store, "Restore", NULL, NULL));
    g_autoptr(FgProject) stored = fg_test_read_whole(fixture->path);
    fg_test_assert_same(then, stored, FALSE);
    g_autoptr(FgRestorePlan) plan = fg_restore_plan(stored, version);
    g_assert_true(fg_restore_plan_is_empty(plan));
    g_assert_true(fg_store_undo(fixture->store, NULL));
    fg_test_assert_same(now, project_of(fixture), TRUE);
  }
}

static void assert_names(const GPtrArray *records, const char *names) {
  g_autoptr(GString) text = g_string_new(NULL);
  FG_EACH (FgRecord, record, records)
    g_string_append_printf(text, "%s;", fg_record_name(record));
  g_assert_cmpstr(text->str, ==, names);
}

static void test_plan(Fixture *fixture, gconstpointer unused) {
  FgProject *project = project_of(fixture);
  g_assert_true(fg_versions_keep(fixture->store, "Then", NULL));
  FgId cave = ((FgRecord *)fg_records_find_named(project->scenes, "Cave"))->id;
  fg_project_remove(project, ((FgRecord *)fg_records_find_named(project->actors, "Hero"))->id);
  fg_properties_set(project, project->properties, "Lives", NULL, 3);
  g_autoptr(FgProject) version = fg_versions_read(fixture->store, find_version(fixture, "Then"), NULL);
  g_autoptr(FgRestorePlan) plan = fg_restore_plan(project, version);
  assert_names(plan->returning, "Hero;");
  assert_names(plan->changing, "Cave;");
  assert_names(plan->leaving, "Lives;");
  g_assert_false(plan->changes_settings);
  fg_restore(fixture->store, version);
  g_assert_cmpstr(fg_record_name(fg_project_find(project_of(fixture), cave)), ==, "Cave");
}

static void test_names(Fixture *fixture, gconstpointer unused) {
  g_autoptr(GError) error = NULL;
  g_assert_false(fg_versions_keep(fixture->store, " \n", &error));
  fg_test_assert_error(&error, FG_ERROR_INVALID, "needs a name");
  g_assert_false(fg_versions_keep(fixture->store, "BEFORE JUMPING ", &error));
  fg_test_assert_error(&error, FG_ERROR_INVALID, "already a version");
  g_assert_true(fg_versions_keep(fixture->store, "'); --", NULL));
  fg_test_assert_sql(fixture->path, "SELECT name FROM version", "Before jumping\n'); --");
}

static void set_sound(Fixture *fixture, gsize size, guint mark, const char *merge_key) {
  FgAsset *sound = project_of(fixture)->sounds->pdata[0];
  char *bytes = g_malloc0(size);
  memcpy(bytes, g_bytes_get_data(sound->data, NULL), 44);
  memcpy(bytes + 44, &mark, sizeof mark);
  g_bytes_unref(sound->data);
  sound->data = g_bytes_new_take(bytes, size);
  g_assert_true(fg_store_commit(fixture->store, "Record", merge_key, NULL));
}

/* A version shares its assets with the game, outlives the history's hold on them, and takes them with it. */
static void test_assets_of_versions(Fixture *fixture, gconstpointer unused) {
  gint64 bare = size_of(fixture);
  set_sound(fixture, MEGABYTE, 0, "drag");
  g_assert_true(fg_versions_keep(fixture->store, "Loud", NULL));
  g_assert_cmpint(size_of(fixture), <, bare + MEGABYTE * 3 / 2);
  for (guint i = 1; i < 5; i++)
    set_sound(fixture, i < 4 ? MEGABYTE : 100, i, "drag");
  g_autoptr(FgProject) version = fg_versions_read(fixture->store, find_version(fixture, "Loud"), NULL);
  g_assert_cmpuint(g_bytes_get_size(((FgAsset *)version->sounds->pdata[0])->data), ==, MEGABYTE);
  g_assert_true(fg_versions_delete(fixture->store, find_version(fixture, "Loud"), NULL));
  g_assert_cmpint(size_of(fixture), <, bare + MEGABYTE / 4);
}

static guint count_steps(Fixture *fixture) {
  guint done = 0;
  g_ptr_array_unref(fg_store_list_steps(fixture->store, &done, NULL));
  return done;
}

/* The short form claims the weight that the long one really writes. */
static void test_history_has_a_weight(Fixture *fixture, gconstpointer unused) {
  set_sound(fixture, MEGABYTE, 0, NULL);
  set_sound(fixture, 100, 0, NULL);
  gint64 heavy = size_of(fixture);
  g_assert_true(fg_test_retitle(fixture->store, "Weighed", NULL));
  fg_test_assert_sql(fixture->path, "SELECT bytes >> 20 FROM step WHERE id > 3", "0\n1\n0");
  fg_test_assert_sql(fixture->path, "UPDATE step SET bytes = 100 << 20 WHERE id = 5", "");
  for (guint i = 1; i <= 9; i++) {
    g_assert_cmpint(size_of(fixture), >=, heavy);
    set_sound(fixture, 100, i, NULL);
  }
  g_assert_cmpuint(count_steps(fixture), ==, 10);
  g_assert_cmpint(size_of(fixture), <, heavy - MEGABYTE * 3 / 4);
  g_assert_true(fg_store_travel(fixture->store, -10, NULL));

  gint64 largest = 0;
  for (guint i = 0; fg_test_is_long() && i < 500; i++) {
    set_sound(fixture, 2 * (gsize)MEGABYTE, i, NULL);
    largest = MAX(largest, size_of(fixture));
  }
  g_assert_cmpint(largest, <, 72 * (gint64)MEGABYTE);
  if (fg_test_is_long())
    g_test_message("500 sounds of 2 MiB in turn: at most %.1f MiB", (double)largest / MEGABYTE);
}

static void test_history_has_a_length(Fixture *fixture, gconstpointer unused) {
  if (!fg_test_is_long())
    fg_test_assert_sql(fixture->path,
                       "WITH RECURSIVE n(i) AS (SELECT 4 UNION ALL SELECT i + 1 FROM n WHERE i < 998)"
                       " INSERT INTO step SELECT i, 'Edit', 0, 0 FROM n",
                       "");
  gint64 when_full = 0;
  for (guint i = 0; i < (fg_test_is_long() ? 10000 : 6); i++) {
    g_assert_true(fg_test_retitle(fixture->store, i % 2 ? "Tick" : "Tock", NULL));
    when_full = i == 2000 ? size_of(fixture) : when_full;
  }
  g_assert_cmpuint(count_steps(fixture), ==, 1000);
  fg_test_assert_sql(fixture->path, "SELECT count(*) FROM old_scene", "0");
  if (!fg_test_is_long())
    return;
  g_assert_cmpint(size_of(fixture), <=, when_full + when_full / 50);
  g_test_message("after 2,000 edits %" G_GINT64_FORMAT " bytes, after 10,000 %" G_GINT64_FORMAT, when_full,
                 size_of(fixture));
}

static const char *latest_of(const GPtrArray *backups) {
  return ((FgBackup *)backups->pdata[0])->path;
}

static void test_edits_during_a_backup(Fixture *fixture, gconstpointer unused) {
  g_assert_true(fg_backup_is_due(fixture->store));
  g_autoptr(FgBackupJob) job = fg_backup_begin(fixture->store, NULL);
  guint steps = 0;
  for (gboolean is_done = FALSE; !is_done; steps++) {
    g_assert_true(fg_test_retitle(fixture->store, steps % 2 ? "Tick" : "Tock", NULL));
    g_assert_true(fg_backup_step(job, &is_done, NULL));
  }
  g_assert_cmpuint(steps, >, 1);
  g_assert_true(fg_backup_finish(job, NULL));
  g_assert_false(fg_backup_is_due(fixture->store));
  g_autoptr(GPtrArray) backups = fg_backups_list(fixture->path);
  fg_test_assert_title(latest_of(backups), project_of(fixture)->title);
  g_assert_cmpuint(fg_scratch_count_files(fixture->scratch), ==, 1);
}

/* A backup every ten minutes, eight hours a day, for three months. */
static void test_rotation(void) {
  g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(gint64));
  gint64 now = 0;
  for (int i = 0; i < 90 * 48; i++) {
    now = (gint64)(i / 48) * DAY + (gint64)(i % 48) * HOUR / 6;
    g_array_prepend_val(times, now);
    g_autoptr(GPtrArray) spent = g_ptr_array_new_with_free_func(g_free);
    for (guint j = 0; j < times->len; j++)
      g_ptr_array_add(spent, g_memdup2(&(FgBackup){NULL, j, g_array_index(times, gint64, j), MEGABYTE},
                                       sizeof(FgBackup)));
    fg_backups_select_spent(spent);
    for (guint j = spent->len; j-- > 0;)
      g_array_remove_index(times, (guint)((FgBackup *)spent->pdata[j])->number);
  }
  g_autoptr(GString) days = g_string_new(NULL);
  for (guint i = 0; i < times->len; i++)
    g_string_append_printf(days, "%d ", (int)(now / DAY - g_array_index(times, gint64, i) / DAY));
  g_assert_cmpstr(days->str, ==, "0 0 0 0 0 0 1 2 3 4 5 6 7 13 20 27 34 ");

  g_autoptr(GPtrArray) heavy = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < 5; i++)
    g_ptr_array_add(heavy, g_memdup2(&(FgBackup){.size = 900 * (gint64)MEGABYTE}, sizeof(FgBackup)));
  fg_backups_select_spent(heavy);
  g_assert_cmpuint(heavy->len, ==, 3);
}

/* The earlier backups are empty files, which also shows that one that does not open is passed over. */
static void test_recovery(Fixture *fixture, gconstpointer unused) {
  g_autoptr(GError) error = NULL;
  g_autofree char *folder = fg_backups_folder(fixture->path);
  g_assert_true(fg_test_retitle(fixture->store, "Good", NULL));
  g_mkdir_with_parents(folder, 0700);
  for (int i = 1; i <= 8; i++) {
    g_autofree char *path = g_strdup_printf("%s/%d 1.fungo", folder, i);
    g_assert_true(g_file_set_contents(path, "", 0, NULL));
  }
  g_assert_true(fg_backup_make(fixture->store, NULL));
  g_autoptr(GPtrArray) backups = fg_backups_list(fixture->path);
  g_assert_cmpuint(backups->len, <=, 7); /* six, unless midnight has just passed */
  g_autofree char *empty = g_strconcat(folder, "/99 1.fungo", NULL);
  g_assert_true(g_file_set_contents(empty, "", 0, NULL));

  fg_test_assert_sql(fixture->path, "UPDATE actor SET body = 'jelly'", "");
  g_assert_false(fg_backup_make(fixture->store, &error));
  fg_test_assert_error(&error, FG_ERROR_DAMAGED, "a copy of it does not open");
  g_autoptr(GBytes) damaged = fg_file_read(fixture->path, NULL);
  g_assert_null(fg_store_open(fixture->path, &error));
  g_autoptr(FgBackup) remedy = fg_backups_find_remedy(fixture->path, error);
  g_assert_cmpstr(remedy->path, ==, latest_of(backups));

  g_autofree char *aside = NULL;
  g_assert_true(fg_backups_recover(fixture->path, remedy, &aside, NULL));
  g_assert_true(g_str_has_suffix(aside, "/game.damaged.fungo"));
  fg_test_assert_bytes(aside, damaged);
  fg_test_assert_title(fixture->path, "Good");
  fg_test_assert_sql(fixture->path, "SELECT name FROM version; SELECT count(*) FROM step",
                     "Before jumping\n4");

  error->code = FG_ERROR_NEWER;
  g_assert_null(fg_backups_find_remedy(fixture->path, error));
}

/* Runs fungo-cli, and wants `words` in what it prints. */
G_GNUC_NULL_TERMINATED static void assert_cli(int status, const char *words, ...) {
  g_autoptr(GPtrArray) command = g_ptr_array_new_null_terminated(8, NULL, TRUE);
  va_list arguments;
  va_start(arguments, words);
  for (const char *word = g_getenv("FUNGO_CLI"); word; word = va_arg(arguments, const char *))
    g_ptr_array_add(command, (gpointer)word);
  va_end(arguments);
  g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "LC_ALL", "C", TRUE);
  g_autofree char *output = NULL, *errors = NULL;
  int ending = 0;
  g_assert_true(g_spawn_sync(NULL, (char **)command->pdata, environment, 0, NULL, NULL, &output, &errors,
                             &ending, NULL));
  if (ending != status << 8 || !strstr(status ? errors : output, words))
    g_error("Expected %d and «%s», and got %d and «%s%s»", status, words, ending >> 8, output, errors);
}

static void test_command_line(Fixture *fixture, gconstpointer unused) {
  const char *path = fixture->path;
  g_assert_true(fg_test_retitle(fixture->store, "Then", NULL));
  assert_cli(0, "", "versions", path, "keep", "Zoë’s", NULL);
  g_assert_true(fg_test_retitle(fixture->store, "Now", NULL) && fg_backup_make(fixture->store, NULL));
  assert_cli(1, "Did you mean “Zoë’s”?", "versions", path, "delete", "Zoe’s", NULL);
  assert_cli(0, "", "versions", path, "restore", "ZOË’S", NULL);
  fg_test_assert_title(path, "Then");
  assert_cli(1, "is not damaged", "versions", path, "recover", NULL);
  g_assert_cmpint(truncate(path, 0), ==, 0);
  assert_cli(1, "' recover", "check", path, NULL);
  assert_cli(0, "game.damaged.fungo", "versions", path, "recover", NULL);
  fg_test_assert_title(path, "Now");
  assert_cli(0, "\tBefore jumping\nbackup\t", "versions", path, NULL);
}

static void test_exports_hold_only_the_game(Fixture *fixture, gconstpointer unused) {
  g_autoptr(FgProject) game = fg_template_load(FG_TEMPLATE_EMPTY, NULL);
  const char *bare = fg_scratch_path(fixture->scratch, "bare.fungogame");
  const char *output = fg_scratch_path(fixture->scratch, "game.fungogame");
  g_autoptr(GPtrArray) problems = fg_problems_new();
  g_assert_true(fg_export(game, &(FgExportOptions){FG_EXPORT_BUNDLE, bare}, problems, NULL, NULL));
  fg_restore(fixture->store, game);
  g_assert_true(fg_store_commit(fixture->store, "Restore", NULL, NULL));
  assert_cli(0, "", "export", fixture->path, "--target", "bundle", "--output", output, NULL);
  g_autoptr(GBytes) wanted = fg_file_read(bare, NULL);
  fg_test_assert_bytes(output, wanted);
}

static void add(const char *path, void (*test)(Fixture *, gconstpointer)) {
  g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv) {
  fg_test_init(&argc, &argv);
  add("/versions/restoring-can-be-undone", test_restoring_can_be_undone);
  add("/versions/plan", test_plan);
  add("/versions/names", test_names);
  add("/versions/assets", test_assets_of_versions);
  add("/history/has-a-weight", test_history_has_a_weight);
  add("/history/has-a-length", test_history_has_a_length);
  add("/backups/edits-meanwhile", test_edits_during_a_backup);
  g_test_add_func("/backups/rotation", test_rotation);
  add("/backups/recovery", test_recovery);
  add("/versions/command-line", test_command_line);
  add("/versions/are-not-exported", test_exports_hold_only_the_game);
  return g_test_run();
}
