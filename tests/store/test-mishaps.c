/* What can happen to a project's file while it is open. The edit is refused with the reason, kept, and can be
 * stored elsewhere. */
#include "checks.h"

#include "model/file.h"
#include "model/text/folder.h"
#include "store/backups.h"
#include "store/versions.h"

#include <glib/gstdio.h>
#include <linux/capability.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

typedef struct {
  FgScratch *scratch;
  const char *path;
  FgStore *store;
} Fixture;

static void set_up(Fixture *fixture, gconstpointer format) {
  g_autoptr(GBytes) stored = fg_test_stored_game(format ? format : "2");
  fixture->scratch = fg_scratch_new();
  fixture->path = fg_scratch_path(fixture->scratch, "game.fungo");
  fg_test_overwrite(fixture->path, stored);
  if (format)
    return;
  fixture->store = fg_test_open(fixture->path);
  g_assert_true(fg_test_retitle(fixture->store, "Start", NULL));
}

static void tear_down(Fixture *fixture, gconstpointer format) {
  g_chmod(fixture->scratch->folder, 0700);
  fg_store_close(fixture->store);
  fg_scratch_free(fixture->scratch);
}

static const char *title_of(const FgStore *store) {
  return fg_store_get_project(store)->title;
}

static void assert_edit_refused(Fixture *fixture, const char *words) {
  g_autoptr(GError) error = NULL;
  g_assert_false(fg_test_retitle(fixture->store, "Ours", &error));
  g_assert_nonnull(strstr(error->message, fixture->path));
  fg_test_assert_error(&error, FG_ERROR_STORAGE, words);
  g_assert_false(fg_store_undo(fixture->store, NULL));
  g_assert_true(fg_store_is_ahead(fixture->store));
  g_assert_cmpstr(title_of(fixture->store), ==, "Ours");
}

/* Even with no edit, or closing the window would lose the game. */
static void assert_noticed(Fixture *fixture, const char *words) {
  g_autoptr(GError) error = NULL;
  gboolean replaced = FALSE;
  g_assert_false(fg_store_refresh(fixture->store, &replaced, &error));
  fg_test_assert_error(&error, FG_ERROR_STORAGE, words);
  g_assert_cmpstr(title_of(fixture->store), ==, "Start");
}

static void assert_retry_works(Fixture *fixture) {
  g_assert_true(fg_store_commit(fixture->store, "Ours", NULL, NULL));
  fg_test_assert_title(fixture->path, "Ours");
}

/* `undone` is the title that undo then gives, or NULL if the history cannot come along. */
static void assert_saves_elsewhere(Fixture *fixture, const char *undone) {
  g_autoptr(FgScratch) elsewhere = fg_scratch_new();
  const char *path = fg_scratch_path(elsewhere, "saved.fungo");
  gboolean is_whole = FALSE;
  g_assert_true(fg_store_move(fixture->store, path, &is_whole, NULL));
  g_assert_false(fg_store_is_ahead(fixture->store));
  g_assert_cmpint(is_whole, ==, undone != NULL);
  fg_test_assert_title(path, "Ours");
  if (undone) {
    g_assert_true(fg_store_undo(fixture->store, NULL));
    fg_test_assert_title(path, undone);
  }
  g_assert_cmpuint(fg_scratch_count_files(elsewhere), ==, 1);
}

static void test_deleted(Fixture *fixture, gconstpointer format) {
  g_unlink(fixture->path);
  assert_noticed(fixture, "moved or deleted");
  assert_edit_refused(fixture, "moved or deleted");
  gboolean is_whole = FALSE;
  g_assert_true(fg_store_move(fixture->store, fixture->path, &is_whole, NULL) && is_whole);
  fg_test_assert_title(fixture->path, "Ours");
  fg_test_assert_sql(fixture->path, "SELECT name FROM version; SELECT count(*) FROM step",
                     "Before jumping\n5");
}

static void test_moved_and_back(Fixture *fixture, gconstpointer format) {
  const char *moved = fg_scratch_path(fixture->scratch, "moved.fungo");
  g_rename(fixture->path, moved);
  assert_edit_refused(fixture, "moved or deleted");
  fg_test_assert_title(moved, "Start");
  g_rename(moved, fixture->path);
  assert_retry_works(fixture);
}

static void test_replaced(Fixture *fixture, gconstpointer format) {
  g_autoptr(FgProject) other = fg_project_new("Other");
  g_assert_true(fg_store_replace(fixture->path, other, NULL));
  assert_noticed(fixture, "was replaced");
  assert_edit_refused(fixture, "was replaced");
  g_assert_true(fg_store_has_rival(fixture->store));
  assert_saves_elsewhere(fixture, "Start");
  fg_test_assert_title(fixture->path, "Other");
}

/* As a tool that syncs folders does. */
static void test_replaced_by_its_copy(Fixture *fixture, gconstpointer format) {
  g_autoptr(GBytes) same = fg_file_read(fixture->path, NULL);
  g_assert_true(fg_file_write(fixture->path, same, NULL));
  g_assert_true(fg_test_retitle(fixture->store, "Ours", NULL));
  fg_test_assert_title(fixture->path, "Ours");
}

/* The clock of a file system ticks in milliseconds. */
static void overwrite_later(const char *path, GBytes *bytes) {
  GStatBuf before, after;
  g_stat(path, &before);
  do {
    fg_test_overwrite(path, bytes);
    g_stat(path, &after);
  } while (memcmp(&before.st_ctim, &after.st_ctim, sizeof before.st_ctim) == 0);
}

/* The twin has the same size and the same count of changes, so SQLite itself sees no difference. */
static void test_overwritten(Fixture *fixture, gconstpointer format) {
  g_autoptr(GBytes) stored = fg_test_stored_game("2");
  const char *twin_path = fg_scratch_path(fixture->scratch, "twin.fungo");
  fg_test_overwrite(twin_path, stored);
  fg_test_assert_sql(twin_path, "UPDATE project SET title = 'Twin'", "");
  g_autoptr(GBytes) twin = fg_file_read(twin_path, NULL);
  overwrite_later(fixture->path, twin);
  assert_noticed(fixture, "was replaced");
  assert_edit_refused(fixture, "was replaced");
  fg_test_assert_bytes(fixture->path, twin);

  g_assert_true(fg_backup_rescue(fixture->store, NULL) && fg_store_reload(fixture->store, NULL));
  g_assert_cmpstr(title_of(fixture->store), ==, "Twin");
  g_autoptr(GPtrArray) backups = fg_backups_list(fixture->path);
  fg_test_assert_title(((FgBackup *)backups->pdata[0])->path, "Ours");
}

static void test_damaged(Fixture *fixture, gconstpointer format) {
  g_autoptr(GError) error = NULL;
  g_assert_cmpint(truncate(fixture->path, 9000), ==, 0);
  g_assert_false(fg_test_retitle(fixture->store, "Ours", &error));
  fg_test_assert_error(&error, FG_ERROR_DAMAGED, "is damaged");
  assert_saves_elsewhere(fixture, NULL);
}

static void test_two_programs(Fixture *fixture, gconstpointer format) {
  g_autoptr(FgStore) other = fg_test_open(fixture->path);
  gboolean replaced = FALSE;
  g_assert_true(fg_test_retitle(other, "Theirs", NULL));
  g_assert_true(fg_store_refresh(fixture->store, &replaced, NULL) && replaced);
  g_assert_cmpstr(title_of(fixture->store), ==, "Theirs");

  g_assert_true(fg_versions_keep(other, "No change to the game", NULL));
  g_assert_true(fg_test_retitle(fixture->store, "Agreed", NULL));
  g_assert_true(fg_store_refresh(other, &replaced, NULL));

  /* Both give the same id to a new record, of different kinds. */
  FgProject *theirs = fg_store_get_project(other), *ours = fg_store_get_project(fixture->store);
  fg_properties_set(theirs, theirs->properties, "Lives", NULL, 3);
  g_ptr_array_add(ours->credits, fg_record_new(ours, FG_RECORD_CREDIT));
  g_assert_true(fg_test_retitle(other, "Theirs again", NULL));
  assert_edit_refused(fixture, "Another program has changed");
  fg_test_assert_title(fixture->path, "Theirs again");

  g_assert_true(fg_store_overrule(fixture->store, "Keep", NULL));
  g_autoptr(FgProject) stored = fg_test_read_whole(fixture->path);
  fg_test_assert_same(fg_store_get_project(fixture->store), stored, TRUE);
  g_assert_cmpstr(stored->title, ==, "Ours");
  g_assert_true(fg_store_undo(fixture->store, NULL));
  fg_test_assert_same(theirs, fg_store_get_project(fixture->store), TRUE);
}

/* Root may write anything, unless it gives that up. */
static void heed_permissions(void) {
  struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3};
  struct __user_cap_data_struct data[_LINUX_CAPABILITY_U32S_3] = {0};
  g_assert_cmpint(syscall(SYS_capget, &header, data), ==, 0);
  data[0].effective &= ~(1U << CAP_DAC_OVERRIDE);
  g_assert_cmpint(syscall(SYS_capset, &header, data), ==, 0);
}

static void test_read_only_file(Fixture *fixture, gconstpointer format) {
  g_chmod(fixture->path, 0444);
  fg_store_close(fixture->store);
  fixture->store = fg_test_open(fixture->path);
  assert_edit_refused(fixture, "read-only");
  g_chmod(fixture->path, 0644);
  assert_retry_works(fixture);
}

static void test_read_only_folder(Fixture *fixture, gconstpointer format) {
  g_chmod(fixture->scratch->folder, 0500);
  assert_edit_refused(fixture, "read-only");
  assert_saves_elsewhere(fixture, "Start");
  fg_test_assert_title(fixture->path, "Start");
}

static void test_read_only_and_older(Fixture *fixture, gconstpointer format) {
  g_autoptr(GBytes) before = fg_file_read(fixture->path, NULL);
  g_chmod(fixture->path, 0444);
  fixture->store = fg_test_open(fixture->path);
  g_autofree char *title = g_strdup(title_of(fixture->store));
  g_assert_true(fg_store_refresh(fixture->store, &(gboolean){0}, NULL));
  assert_edit_refused(fixture, "read-only");
  assert_saves_elsewhere(fixture, title);
  fg_test_assert_bytes(fixture->path, before);
  g_assert_cmpuint(fg_scratch_count_files(fixture->scratch), ==, 1);
}

/* A limit on the size of files stands in for the full disk. */
static void limit_files(rlim_t bytes) {
  struct rlimit limit;
  getrlimit(RLIMIT_FSIZE, &limit);
  (void)signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &(struct rlimit){MIN(bytes, limit.rlim_max), limit.rlim_max});
}

static void test_full_disk(Fixture *fixture, gconstpointer format) {
  FgProject *project = fg_store_get_project(fixture->store);
  g_autofree char *large = g_strnfill(1 << 20, 'x');
  fg_set_text(&project->author, large);
  limit_files(1 << 20);
  assert_edit_refused(fixture, "could not be written");
  limit_files(RLIM_INFINITY);
  fg_test_assert_title(fixture->path, "Start");
  assert_retry_works(fixture);
}

/* The last of its files is the one that does not fit. */
static void test_full_disk_while_unpacking(Fixture *fixture, gconstpointer format) {
  FgProject *project = fg_store_get_project(fixture->store);
  const char *folder = fg_scratch_path(fixture->scratch, "text"),
             *fresh = fg_scratch_path(fixture->scratch, "fresh");
  g_assert_true(fg_folder_write(project, folder, FALSE, NULL));
  g_autoptr(FgProject) before = fg_folder_read(folder, NULL);
  g_autofree char *large = g_strnfill(1 << 17, 'x');
  fg_set_text(&((FgScript *)project->scripts->pdata[0])->source, large);
  ((FgOwner *)project->actors->pdata[0])->width++;
  limit_files(1 << 16);
  gboolean written =
      fg_folder_write(project, folder, TRUE, NULL) || fg_folder_write(project, fresh, FALSE, NULL);
  limit_files(RLIM_INFINITY);
  g_assert_false(written);
  g_autoptr(FgProject) after = fg_folder_read(folder, NULL);
  fg_test_assert_same(before, after, FALSE);
  g_assert_cmpuint(fg_scratch_count_files(fixture->scratch), ==, 2);
}

static void add(const char *path, void (*test)(Fixture *, gconstpointer)) {
  g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv) {
  fg_test_init(&argc, &argv);
  add("/mishaps/deleted", test_deleted);
  add("/mishaps/moved-and-back", test_moved_and_back);
  add("/mishaps/replaced", test_replaced);
  add("/mishaps/replaced-by-its-copy", test_replaced_by_its_copy);
  add("/mishaps/overwritten", test_overwritten);
  add("/mishaps/damaged", test_damaged);
  add("/mishaps/two-programs", test_two_programs);
  add("/mishaps/read-only-file", test_read_only_file);
  add("/mishaps/read-only-folder", test_read_only_folder);
  g_test_add("/mishaps/read-only-and-older", Fixture, "1-early", set_up, test_read_only_and_older, tear_down);
  add("/mishaps/pitfall-full-disk", test_full_disk);
  add("/mishaps/full-disk-while-unpacking", test_full_disk_while_unpacking);
  heed_permissions();
  return g_test_run();
}
