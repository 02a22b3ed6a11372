/* Kills a process at random moments while it writes: 1,000 times in the long form. Whatever the moment, what
 * is on the disk is the whole of the old or the whole of the new. */
#include "checks.h"

#include "export/export.h"
#include "model/draft.h"
#include "model/fields.h"
#include "model/file.h"
#include "model/template.h"
#include "store/backups.h"
#include "store/versions.h"
#include "support/random-edit.h"

#include <glib/gstdio.h>
#include <poll.h>
#include <signal.h>
#include <sys/inotify.h>
#include <sys/wait.h>
#include <unistd.h>

enum { EDIT_KILLS = 440, KILLS_OF_A_JOB = 80 };

/* FALSE if it had ended by itself, and well. */
static gboolean kill_after(pid_t child, gint64 microseconds) {
  int status = 0;
  g_usleep((gulong)microseconds);
  kill(child, SIGKILL);
  g_assert_cmpint(waitpid(child, &status, 0), ==, child);
  g_assert_true(status == 0 || (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
  return status != 0;
}

/* Whether a journal or a draft shows that it was in the middle of writing. */
static gboolean has_remains(const char *folder) {
  g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
  for (const char *name; entries && (name = g_dir_read_name(entries));)
    if (fg_draft_is_named(name) || g_str_has_suffix(name, "-journal") ||
        (g_str_has_prefix(name, "out.") && !g_str_has_suffix(name, ".fungo")))
      return TRUE;
  return FALSE;
}

/* Edits, undo and redo */

/* What the child says before each change and after it: the state to come, and that it has been shown. */
typedef enum { SHOWN, EDITING, UNDOING } Phase;
typedef struct {
  guint state;
  Phase phase;
} Word;

typedef struct {
  guint writing, undoing; /* kills */
  guint changes;
} Tally;

static guint state_of(const FgProject *project) {
  g_autofree char *text = fg_test_project_text(project);
  return g_str_hash(text);
}

static void say(int pipe, guint state, Phase phase) {
  g_assert_cmpint(write(pipe, &(Word){state, phase}, sizeof(Word)), ==, sizeof(Word));
}

static void work_until_killed(const char *path, guint32 seed, int pipe) {
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  g_autoptr(FgStore) store = fg_test_open(path);
  g_autoptr(GArray) states = g_array_new(FALSE, FALSE, sizeof(guint));
  g_array_append_val(states, (guint){state_of(fg_store_get_project(store))});
  for (int at = 0;;) {
    say(pipe, g_array_index(states, guint, at), SHOWN);
    int choice = g_rand_int_range(random, 0, 40),
        to = g_rand_int_range(random, MAX(at - 2, 0), MIN(at + 3, (int)states->len));
    g_autofree char *name = g_strdup_printf("%u", g_rand_int(random));
    if (choice < 2) {
      g_assert_true(choice ? fg_versions_keep(store, name, NULL) : fg_backup_make(store, NULL));
    } else if (choice < 20 && to != at) {
      say(pipe, g_array_index(states, guint, to), UNDOING);
      g_assert_true(fg_store_travel(store, to - at, NULL));
      at = to;
    } else {
      fg_test_edit_randomly(fg_store_get_project(store), random);
      fg_set_text(&fg_store_get_project(store)->title, name);
      g_array_set_size(states, ++at + 1);
      say(pipe, g_array_index(states, guint, at) = state_of(fg_store_get_project(store)), EDITING);
      g_assert_true(fg_store_commit(store, name, NULL, NULL));
    }
  }
}

static void assert_still_works(const char *path, guint state) {
  g_autoptr(FgStore) store = fg_test_open(path);
  g_assert_true(fg_store_undo(store, NULL) && fg_store_redo(store, NULL));
  g_assert_cmpuint(state_of(fg_store_get_project(store)), ==, state);
  g_autoptr(GPtrArray) versions = fg_versions_list(store, NULL);
  g_autoptr(FgProject) version = fg_versions_read(store, ((FgVersion *)versions->pdata[0])->id, NULL);
  g_assert_nonnull(version);
  g_autoptr(GPtrArray) backups = fg_backups_list(path);
  if (backups->len)
    fg_project_free(fg_test_read_whole(((FgBackup *)backups->pdata[0])->path));
}

static gboolean hear(int pipe, Word *last, Word *shown, Tally *tally) {
  if (read(pipe, last, sizeof *last) != sizeof *last)
    return FALSE;
  tally->changes += last->phase != SHOWN;
  *shown = last->phase == SHOWN ? *last : *shown;
  return TRUE;
}

/* It waits for some changes first, so that a busy machine gets to an undo too. */
static void kill_an_editor(FgScratch *scratch, const char *path, GRand *random, Tally *tally) {
  int ends[2];
  g_assert_cmpint(pipe(ends), ==, 0);
  guint32 seed = g_rand_int(random);
  pid_t child = fork();
  g_assert_cmpint(child, >=, 0);
  if (child == 0)
    work_until_killed(path, seed, ends[1]);
  close(ends[1]);
  Word word = {0}, shown = {0};
  for (int words = g_rand_int_range(random, 1, 12); words > 0; words--)
    g_assert_true(hear(ends[0], &word, &shown, tally));
  g_assert_true(kill_after(child, g_rand_int_range(random, 0, 20000)));
  while (hear(ends[0], &word, &shown, tally))
    continue;
  close(ends[0]);

  tally->writing += has_remains(scratch->folder);
  tally->undoing += word.phase == UNDOING;
  g_autoptr(FgProject) found = fg_test_read_whole(path);
  guint state = state_of(found);
  g_assert_true(state == shown.state || state == word.state);
  assert_still_works(path, state);
}

static void test_editing(void) {
  enum { KILLS_OF_A_FILE = 40 };
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(GBytes) stored = fg_test_stored_game("2");
  guint kills = fg_test_is_long() ? EDIT_KILLS : 6;
  Tally tally = {0};
  for (guint done = 0; done < kills;) {
    g_autoptr(FgScratch) scratch = fg_scratch_new();
    const char *path = fg_scratch_path(scratch, "game.fungo");
    fg_test_overwrite(path, stored);
    do
      kill_an_editor(scratch, path, random, &tally);
    while (++done < kills && done % KILLS_OF_A_FILE);
  }
  g_test_message("%u kills, %u of them while writing and %u in undo or redo, among %u changes", kills,
                 tally.writing, tally.undoing, tally.changes);
}

/* The command line */

typedef struct {
  const char *name;
  const char *words[8]; /* GAME stands for a project, and "out" is what it writes */
  enum { MAKES, CHANGES, UPGRADES } kind;
} Job;

static const Job jobs[] = {
    {"import", {"import", "out", "GAME"}, CHANGES},
    {"upgrade", {"versions", "out"}, UPGRADES},
    {"pack", {"pack", "GAME", "out", "--force"}},
    {"unpack", {"unpack", "GAME", "out", "--force"}},
    {"bundle", {"export", "GAME", "--target", "bundle", "--output", "out"}},
    {"web", {"export", "GAME", "--target", "web", "--output", "out"}},
    {"linux", {"export", "GAME", "--target", "linux", "--output", "out"}},
};

typedef struct {
  pid_t child;
  int watch; /* hears of what is made in its folder */
} Run;

static Run start(const Job *job, const char *game, const char *folder) {
  const char *words[G_N_ELEMENTS(job->words) + 1] = {g_getenv("FUNGO_CLI")};
  for (gsize i = 0; job->words[i]; i++)
    words[i + 1] = g_str_equal(job->words[i], "GAME") ? game : job->words[i];
  Run run = {0, inotify_init1(IN_CLOEXEC | IN_NONBLOCK)};
  g_autofree char *out = g_build_filename(folder, "out", NULL);
  g_assert_cmpint(inotify_add_watch(run.watch, folder, IN_CREATE | IN_MOVE | IN_DELETE), >=, 0);
  inotify_add_watch(run.watch, out, IN_CREATE | IN_MOVE | IN_DELETE | IN_ONLYDIR);
  g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "ASAN_OPTIONS", "detect_leaks=0", TRUE);
  g_assert_true(
      g_spawn_async(folder, (char **)words, environment,
                    G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL, NULL,
                    NULL, &run.child, NULL));
  return run;
}

/* FALSE once it has ended. */
static gboolean wait_for_writing(Run run) {
  char events[4096];
  for (gboolean has_ended = FALSE;;) {
    if (poll(&(struct pollfd){run.watch, POLLIN}, 1, has_ended ? 0 : 5) > 0)
      return read(run.watch, events, sizeof events) > 0;
    if (has_ended)
      return FALSE;
    siginfo_t info = {0};
    has_ended = waitid(P_PID, (id_t)run.child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
  }
}

typedef struct {
  gint64 whole, writing;
} Durations;

static Durations run_to_end(const Job *job, const char *game, const char *folder) {
  Run run = start(job, game, folder);
  gint64 begun = g_get_monotonic_time(), first = 0, last = begun;
  while (wait_for_writing(run)) {
    last = g_get_monotonic_time();
    first = first ? first : last;
  }
  g_assert_false(kill_after(run.child, 0));
  close(run.watch);
  return (Durations){last - begun, first ? last - first : 0};
}

/* From the relative path of each file at `path` to its bytes, or for a project to its text. */
static void gather(const char *path, const char *relative, GHashTable *files) {
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  for (const char *name; folder && (name = g_dir_read_name(folder));) {
    g_autofree char *inner = g_build_filename(path, name, NULL),
                    *key = g_build_filename(relative, name, NULL);
    if (!fg_draft_is_named(name))
      gather(inner, key, files);
  }
  if (folder || !g_file_test(path, G_FILE_TEST_EXISTS))
    return;
  g_autoptr(FgProject) project = fg_file_starts_with(path, "SQLite") ? fg_test_read_whole(path) : NULL;
  char *text = project ? fg_test_project_text(project) : NULL;
  g_hash_table_insert(files, g_strdup(relative),
                      text ? g_bytes_new_take(text, strlen(text)) : fg_file_read(path, NULL));
}

static GHashTable *gather_output(FgScratch *scratch) {
  GHashTable *files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
  gather(fg_scratch_path(scratch, "out"), ".", files);
  return files;
}

static gboolean has_file(GHashTable *files, const char *path, GBytes *bytes) {
  GBytes *own = g_hash_table_lookup(files, path);
  return own && g_bytes_equal(own, bytes);
}

/* Whether every one of `files` is as in `a` or as in `b`, and none is missing. The two have the same paths.
 */
static gboolean is_made_of(GHashTable *files, GHashTable *a, GHashTable *b) {
  GHashTableIter each;
  g_hash_table_iter_init(&each, files);
  for (gpointer path = NULL, bytes = NULL; g_hash_table_iter_next(&each, &path, &bytes);)
    if (!has_file(a, path, bytes) && !has_file(b, path, bytes))
      return FALSE;
  return g_hash_table_size(files) == g_hash_table_size(a);
}

typedef struct {
  const Job *job;
  const char *old_game, *new_game;
  GHashTable *old, *new;
  Durations durations;
  guint kills, caught, mixed;
} Series;

static FgScratch *prepare(const Series *series, gboolean has_output) {
  FgScratch *scratch = fg_scratch_new();
  g_autoptr(GBytes) project = series->job->kind == MAKES
                                  ? NULL
                                  : fg_test_stored_game(series->job->kind == UPGRADES ? "1-early" : "2");
  if (project)
    fg_test_overwrite(fg_scratch_path(scratch, "out"), project);
  else if (has_output)
    run_to_end(series->job, series->old_game, scratch->folder);
  return scratch;
}

/* Three times in four it waits for the first write, since most of a run is spent reading. */
static void kill_a_job(Series *series, FgScratch *scratch, gboolean had_output, GRand *random) {
  const char *out = fg_scratch_path(scratch, "out");
  Run run = start(series->job, series->new_game, scratch->folder);
  gboolean is_aimed = series->kills % 4 != 3 && wait_for_writing(run);
  gint64 *span = is_aimed ? &series->durations.writing : &series->durations.whole;
  gboolean was_killed = kill_after(run.child, (gint64)(g_rand_double(random) * 1.1 * (double)*span));
  close(run.watch);
  *span = was_killed ? *span : *span * 3 / 4;
  series->kills += was_killed;
  series->caught += was_killed && (has_remains(scratch->folder) || has_remains(out));

  g_autoptr(GHashTable) found = gather_output(scratch);
  gboolean is_new = is_made_of(found, series->new, series->new);
  gboolean is_old =
      had_output ? is_made_of(found, series->old, series->old) : !g_file_test(out, G_FILE_TEST_EXISTS);
  /* The files of a folder that exists are renamed one by one. */
  g_assert_true(is_new ||
                (was_killed && (is_old || (had_output && is_made_of(found, series->old, series->new)))));
  series->mixed += !is_new && !is_old;
  g_autofree char *format =
      series->job->kind == UPGRADES ? fg_test_ask_sql(out, "PRAGMA user_version") : NULL;
  if (format && !g_str_equal(format, "1"))
    fg_project_free(fg_test_read_whole(fg_scratch_path(scratch, "out.format-1.fungo")));
  if (!fg_test_is_long() || is_new)
    return;
  run_to_end(series->job, series->new_game, scratch->folder);
  g_autoptr(GHashTable) again = gather_output(scratch);
  g_assert_true(is_made_of(again, series->new, series->new));
}

static void write_games(Series *series, FgScratch *scratch) {
  g_autoptr(FgProject) game = fg_template_load(fg_test_is_long() ? "platformer" : FG_TEMPLATE_EMPTY, NULL);
  series->old_game = fg_scratch_path(scratch, "old.fungo");
  series->new_game = fg_scratch_path(scratch, "new.fungo");
  g_assert_true(fg_store_write(series->old_game, game, NULL));
  fg_set_text(&game->title, "New");
  FG_EACH (FgOwner, scene, game->scenes)
    scene->width++;
  g_assert_true(fg_store_write(series->new_game, game, NULL));
}

static void test_job(gconstpointer job) {
  Series series = {job};
  if (g_str_equal(series.job->name, "web") && !fg_export_is_possible(FG_EXPORT_WEB, NULL)) {
    g_test_skip("This build has no web export");
    return;
  }
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(FgScratch) games = fg_scratch_new();
  write_games(&series, games);
  g_autoptr(FgScratch) model = prepare(&series, TRUE);
  g_autoptr(GHashTable) old = series.old = gather_output(model);
  series.durations = run_to_end(job, series.new_game, model->folder);
  g_autoptr(GHashTable) new = series.new = gather_output(model);
  g_assert_true(series.job->kind == UPGRADES || !is_made_of(new, old, old));

  /* On a busy machine a run may be over before its kill. The long form then tries again. */
  for (guint tries = 0; fg_test_is_long() ? series.kills < KILLS_OF_A_JOB : tries < 1; tries++) {
    gboolean has_output = series.job->kind != MAKES || tries % 3 != 2;
    g_autoptr(FgScratch) scratch = prepare(&series, has_output);
    kill_a_job(&series, scratch, has_output, random);
  }
  g_test_message("%u kills, %u of them while writing; %u left a folder of old and new files", series.kills,
                 series.caught, series.mixed);
}

int main(int argc, char **argv) {
  fg_test_init(&argc, &argv);
  g_test_add_func("/kills/editing", test_editing);
  for (gsize i = 0; i < G_N_ELEMENTS(jobs); i++) {
    g_autofree char *path = g_strconcat("/kills/", jobs[i].name, NULL);
    g_test_add_data_func(path, &jobs[i], test_job);
  }
  return g_test_run();
}
