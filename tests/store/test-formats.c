/* What earlier versions of Fungo stored still opens. */
#include "checks.h"

#include "model/fields.h"
#include "model/file.h"
#include "model/text/folder.h"
#include "store/database.h"
#include "store/versions.h"

/* The last is of the current format. */
static const char *const formats[] = {"1-early", "1-late", "2"};

/* Every column, key and index, in no order that an upgrade would change. */
static const char shape[] =
    "SELECT s.name || '.' || c.name || ' ' || c.type || c.\"notnull\" || c.pk FROM sqlite_schema s,"
    " pragma_table_info(s.name) c UNION ALL SELECT s.name || '.' || k.\"from\" || ' ' || k.\"table\""
    " FROM sqlite_schema s, pragma_foreign_key_list(s.name) k UNION ALL SELECT name FROM sqlite_schema ORDER "
    "BY 1";

typedef struct {
  FgScratch *scratch;
  const char *path;
  GBytes *stored;
  FgProject *text;
} Fixture;

static void set_up(Fixture *fixture, gconstpointer format) {
  g_autoptr(GError) error = NULL;
  g_autofree char *folder = g_test_build_filename(G_TEST_DIST, "formats", format, "text", NULL);
  FgScratch *scratch = fg_scratch_new();
  *fixture = (Fixture){scratch, fg_scratch_path(scratch, "game.fungo"), fg_test_stored_game(format),
                       fg_folder_read(folder, &error)};
  g_assert_no_error(error);
  fg_test_overwrite(fixture->path, fixture->stored);
}

static void tear_down(Fixture *fixture, gconstpointer format) {
  fg_project_free(fixture->text);
  g_bytes_unref(fixture->stored);
  fg_scratch_free(fixture->scratch);
}

static void assert_current_shape(Fixture *fixture) {
  const char *fresh = fg_scratch_path(fixture->scratch, "fresh.fungo");
  g_assert_true(fg_store_write(fresh, fixture->text, NULL));
  g_autofree char *wanted = fg_test_ask_sql(fresh, shape);
  fg_test_assert_sql(fixture->path, shape, wanted);
}

static void test_opens_with_its_history(Fixture *fixture, gconstpointer format) {
  g_autoptr(FgProject) read = fg_test_read_whole(fixture->path);
  fg_test_assert_same(fixture->text, read, FALSE);
  fg_test_assert_bytes(fixture->path, fixture->stored);
  g_assert_cmpuint(fg_scratch_count_files(fixture->scratch), ==, 1);

  g_autoptr(FgStore) store = fg_test_open(fixture->path);
  fg_test_assert_same(read, fg_store_get_project(store), TRUE);
  g_assert_true(fg_store_undo(store, NULL) && fg_store_undo(store, NULL));
  const FgOwner *attic = fg_records_find_named(fg_store_get_project(store)->scenes, "Attic");
  g_assert_cmpfloat(attic->width, ==, 400);
  g_assert_true(fg_store_undo(store, NULL));
  g_assert_null(fg_records_find_named(fg_store_get_project(store)->scenes, "Attic"));
  g_assert_true(fg_store_travel(store, 3, NULL));
  fg_test_assert_same(read, fg_store_get_project(store), TRUE);

  g_assert_true(fg_test_retitle(store, "Edited", NULL) && fg_versions_keep(store, "Upgraded", NULL));
  fg_test_assert_title(fixture->path, "Edited");
  assert_current_shape(fixture);
}

static void test_migrating_twice(Fixture *fixture, gconstpointer format) {
  fg_store_close(fg_test_open(fixture->path));
  const char *copy = fg_scratch_path(fixture->scratch, "game.format-1.fungo");
  g_autoptr(FgProject) kept = fg_test_read_whole(copy);
  fg_test_assert_same(fixture->text, kept, FALSE);
  fg_test_assert_sql(copy, "PRAGMA user_version; SELECT count(*) FROM step", "1\n3");

  g_autoptr(GBytes) upgraded = fg_file_read(fixture->path, NULL);
  g_assert_false(g_bytes_equal(upgraded, fixture->stored));
  fg_store_close(fg_test_open(fixture->path));
  fg_test_assert_bytes(fixture->path, upgraded);
  g_assert_cmpuint(fg_scratch_count_files(fixture->scratch), ==, 2);
}

static void test_copy_replaces_nothing(Fixture *fixture, gconstpointer format) {
  g_autoptr(GBytes) notes = g_bytes_new_static("notes", 5);
  const char *taken = fg_scratch_path(fixture->scratch, "game.format-1.fungo");
  fg_test_overwrite(taken, notes);
  fg_store_close(fg_test_open(fixture->path));
  fg_test_assert_bytes(taken, notes);
  fg_test_assert_title(fg_scratch_path(fixture->scratch, "game.format-1-2.fungo"), fixture->text->title);
}

static void test_damaged_is_not_upgraded(Fixture *fixture, gconstpointer format) {
  g_autoptr(GError) error = NULL;
  fg_test_assert_sql(fixture->path, "UPDATE actor SET body = 'jelly'", "");
  g_autoptr(GBytes) before = fg_file_read(fixture->path, NULL);
  g_assert_null(fg_store_open(fixture->path, &error));
  fg_test_assert_error(&error, FG_ERROR_DAMAGED, "is damaged");
  fg_test_assert_bytes(fixture->path, before);
  g_assert_cmpuint(fg_scratch_count_files(fixture->scratch), ==, 1);
}

/* This fails when schema.sql changes and FG_STORE_FORMAT does not, or when a new format has no stored game.
 */
static void test_current_is_stored(Fixture *fixture, gconstpointer format) {
  g_autofree char *current = g_strdup_printf("%d", FG_STORE_FORMAT);
  fg_test_assert_sql(fixture->path, "PRAGMA user_version", current);
  assert_current_shape(fixture);
  g_autoptr(GString) empty =
      g_string_new("SELECT 'version_file' WHERE NOT EXISTS (SELECT 1 FROM version_file);");
  for (FgRecordKind kind = 0; kind < FG_RECORD_KIND_COUNT; kind++)
    g_string_append_printf(empty, "SELECT '%s' WHERE NOT EXISTS (SELECT 1 FROM \"%s\");",
                           fg_table(kind)->name, fg_table(kind)->name);
  fg_test_assert_sql(fixture->path, empty->str, "");

  g_autoptr(FgStore) store = fg_test_open(fixture->path);
  g_autoptr(GPtrArray) versions = fg_versions_list(store, NULL);
  g_autoptr(FgProject) kept = fg_versions_read(store, fg_versions_find(versions, "Before jumping")->id, NULL);
  g_assert_true(fg_store_undo(store, NULL));
  fg_test_assert_same(fg_store_get_project(store), kept, FALSE);
}

static void add(const char *name, const char *format, void (*test)(Fixture *, gconstpointer)) {
  g_autofree char *path = g_strdup_printf("/formats/%s/%s", format, name);
  g_test_add(path, Fixture, format, set_up, test, tear_down);
}

int main(int argc, char **argv) {
  fg_test_init(&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS(formats); i++)
    add("opens-with-its-history", formats[i], test_opens_with_its_history);
  add("pitfall-migrating-twice", formats[0], test_migrating_twice);
  add("copy-replaces-nothing", formats[1], test_copy_replaces_nothing);
  add("damaged-is-not-upgraded", formats[0], test_damaged_is_not_upgraded);
  add("current-is-stored", formats[G_N_ELEMENTS(formats) - 1], test_current_is_stored);
  return g_test_run();
}
