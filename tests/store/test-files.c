/* Project files that cannot be opened, or that a crash left behind. */
#include "model/file.h"
#include "store/database.h"
#include "store/store.h"
#include "support/projects.h"
#include "support/random-edit.h"
#include "support/scratch.h"

static const char *write_project(FgScratch *scratch) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(FgProject) project = fg_test_project_random(random);
  const char *path = fg_scratch_path(scratch, "game.fungo");
  fg_set_text(&project->title, "Hop");
  g_assert_true(fg_store_write(path, project, NULL));
  return path;
}

static void run_sql(const char *path, const char *sql) {
  sqlite3 *connection = NULL;
  sqlite3_open(path, &connection);
  g_assert_cmpint(sqlite3_exec(connection, sql, NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close(connection);
}

static void assert_untouched(FgScratch *scratch, const char *path, GBytes *before) {
  g_autoptr(GBytes) after = fg_file_read(path, NULL);
  g_assert_true(g_bytes_equal(before, after));
  g_assert_cmpuint(fg_scratch_count_files(scratch), ==, 1);
}

static void assert_refused(FgScratch *scratch, const char *path, FgErrorCode code, const char *words) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) before = fg_file_read(path, NULL);
  g_assert_null(fg_store_read(path, &error));
  fg_test_assert_error(&error, code, words);
  g_assert_null(fg_store_open(path, &error));
  g_assert_nonnull(strstr(error->message, path));
  fg_test_assert_error(&error, code, words);
  assert_untouched(scratch, path, before);
}

typedef struct {
  const char *name, *sql;
  FgErrorCode code;
  const char *words;
} Spoiling;

static const Spoiling spoilings[] = {
    {"foreign", "PRAGMA application_id = 7", FG_ERROR_NOT_A_PROJECT, "is not a Fungo project"},
    {"foreign-with-log", "PRAGMA application_id = 0; PRAGMA journal_mode = WAL", FG_ERROR_NOT_A_PROJECT,
     "is not a Fungo project"},
    {"newer", "PRAGMA user_version = 999", FG_ERROR_NEWER, "newer version of Fungo: it has format 999"},
    {"no-version", "PRAGMA user_version = 0", FG_ERROR_DAMAGED, "is damaged"},
    {"no-table", "DROP TABLE instance", FG_ERROR_DAMAGED, "is damaged"},
    {"no-project", "DELETE FROM project", FG_ERROR_DAMAGED, "is damaged"},
    {"no-event", "DELETE FROM call WHERE event_of", FG_ERROR_DAMAGED, "is damaged"},
    {"no-picture", "DELETE FROM blob", FG_ERROR_DAMAGED, "is damaged"},
    {"lost-actor", "UPDATE instance SET actor = 999999", FG_ERROR_DAMAGED, "is damaged"},
    {"lost-parent", "UPDATE instance SET scene = 999999", FG_ERROR_DAMAGED, "is damaged"},
    {"unknown-choice", "UPDATE actor SET body = 'jelly'", FG_ERROR_DAMAGED, "is damaged"},
    {"out-of-range", "UPDATE project SET window_width = -5", FG_ERROR_DAMAGED, "is damaged"},
    {"infinite", "UPDATE instance SET x = 1e999", FG_ERROR_DAMAGED, "is damaged"},
    {"not-utf8", "UPDATE project SET title = CAST(x'ff' AS TEXT)", FG_ERROR_DAMAGED, "is damaged"},
};

static void test_spoiled(gconstpointer data) {
  const Spoiling *spoiling = data;
  g_autoptr(FgScratch) scratch = fg_scratch_new();
  const char *path = write_project(scratch);
  run_sql(path, spoiling->sql);
  assert_refused(scratch, path, spoiling->code, spoiling->words);
}

static void test_other_files(void) {
  g_autoptr(FgScratch) scratch = fg_scratch_new();
  const char *path = fg_scratch_path(scratch, "game.fungo");
  const char *contents[] = {"", "Dear diary", "{\"format\": 1}"};
  for (size_t i = 0; i < G_N_ELEMENTS(contents); i++) {
    g_file_set_contents(path, contents[i], -1, NULL);
    assert_refused(scratch, path, FG_ERROR_NOT_A_PROJECT, "is not a Fungo project");
  }
}

static void test_cut_short(void) {
  g_autoptr(FgScratch) scratch = fg_scratch_new();
  const char *path = write_project(scratch);
  g_autoptr(GBytes) whole = fg_file_read(path, NULL);
  gsize size = g_bytes_get_size(whole);
  const gsize lengths[] = {100, 4096, size / 2, size - 4096, size - 100};
  for (size_t i = 0; i < G_N_ELEMENTS(lengths); i++) {
    g_file_set_contents(path, g_bytes_get_data(whole, NULL), (gssize)lengths[i], NULL);
    assert_refused(scratch, path, FG_ERROR_DAMAGED, "is damaged");
  }
}

static void test_wiped_pages(void) {
  g_autoptr(FgScratch) scratch = fg_scratch_new();
  const char *path = write_project(scratch);
  g_autoptr(GBytes) whole = fg_file_read(path, NULL);
  gsize size = g_bytes_get_size(whole);
  for (gsize at = 4096; at < size; at += size / 4096 / 8 * 4096) {
    g_autofree char *bytes = g_memdup2(g_bytes_get_data(whole, NULL), size);
    memset(bytes + at, 0xff, 4096);
    g_file_set_contents(path, bytes, (gssize)size, NULL);
    assert_refused(scratch, path, FG_ERROR_DAMAGED, "is damaged");
  }
}

static void test_looking_changes_nothing(void) {
  g_autoptr(GError) error = NULL;
  g_autoptr(FgScratch) scratch = fg_scratch_new();
  const char *path = write_project(scratch);
  g_autoptr(GBytes) before = fg_file_read(path, NULL);
  g_autoptr(FgProject) project = fg_store_read(path, NULL);
  fg_store_close(fg_store_open(path, NULL));
  g_assert_false(fg_store_write(path, project, &error));
  fg_test_assert_error(&error, FG_ERROR_EXISTS, "already exists");
  assert_untouched(scratch, path, before);
}

static void test_files_own_triggers_never_run(void) {
  g_autoptr(FgScratch) scratch = fg_scratch_new();
  const char *path = write_project(scratch);
  run_sql(path, "CREATE TRIGGER meddle AFTER UPDATE ON project BEGIN DELETE FROM instance; END");
  g_autoptr(FgStore) store = fg_store_open(path, NULL);
  fg_set_text(&fg_store_get_project(store)->title, "Skip");
  g_assert_true(fg_store_commit(store, "Rename", NULL, NULL));
  g_autoptr(FgProject) stored = fg_store_read(path, NULL);
  fg_test_assert_same(fg_store_get_project(store), stored, TRUE);
}

static void copy_file(const char *from, const char *to) {
  g_autoptr(GBytes) bytes = fg_file_read(from, NULL);
  g_assert_true(fg_file_write(to, bytes, NULL));
}

/* A copy of the file and its journal, taken in the middle of a transaction, is what a power cut leaves. */
static void test_crash_in_a_commit(void) {
  g_autoptr(FgScratch) scratch = fg_scratch_new();
  const char *path = write_project(scratch), *crashed = fg_scratch_path(scratch, "crashed.fungo");
  g_autoptr(FgProject) before = fg_store_read(path, NULL);
  g_autoptr(FgDatabase) database = fg_database_open(path, NULL);
  g_assert_true(
      fg_database_run(database, "BEGIN; UPDATE project SET title = 'Half'; DELETE FROM blob", NULL));
  sqlite3_db_cacheflush(database->connection);
  copy_file(path, crashed);
  g_assert_null(fg_store_read(crashed, NULL));
  copy_file(fg_scratch_path(scratch, "game.fungo-journal"),
            fg_scratch_path(scratch, "crashed.fungo-journal"));
  g_autoptr(FgStore) store = fg_store_open(crashed, NULL);
  g_assert_nonnull(store);
  fg_test_assert_same(before, fg_store_get_project(store), TRUE);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(spoilings); i++) {
    g_autofree char *path = g_strconcat("/files/spoiled/", spoilings[i].name, NULL);
    g_test_add_data_func(path, &spoilings[i], test_spoiled);
  }
  g_test_add_func("/files/other-files", test_other_files);
  g_test_add_func("/files/cut-short", test_cut_short);
  g_test_add_func("/files/wiped-pages", test_wiped_pages);
  g_test_add_func("/files/looking-changes-nothing", test_looking_changes_nothing);
  g_test_add_func("/files/own-triggers-never-run", test_files_own_triggers_never_run);
  g_test_add_func("/files/crash-in-a-commit", test_crash_in_a_commit);
  return g_test_run();
}
