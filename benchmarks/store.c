/* Times edits, backups and versions in the store alone, with the editor's large project. docs/safety.md has
 * the figures.
 *
 *   XDG_DATA_HOME=FOLDER store-benchmark FOLDER/large.fungo */
#include "editor/large-project.h"

#include "model/template.h"
#include "store/backups.h"
#include "store/restore.h"
#include "store/versions.h"

#include <time.h>

#define LEVEL "Sunny meadow"

enum { EDITS = 101 };

/* This thread's processor time, and the wall's, in milliseconds. */
typedef struct {
  double processor, wall;
} Time;

static Time since(Time start) {
  struct timespec used;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  return (Time){(double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6 - start.processor,
                (double)g_get_monotonic_time() / 1e3 - start.wall};
}

static Time now(void) {
  return since((Time){0});
}

static void print(const char *what, Time time) {
  g_print("| %s | %.1f | %.1f |\n", what, time.processor, time.wall);
}

static int compare(gconstpointer a, gconstpointer b) {
  double x = *(const double *)a, y = *(const double *)b;
  return (x > y) - (x < y);
}

static void time_edits(FgStore *store, const char *what) {
  FgScene *level = fg_records_find_named(fg_store_get_project(store)->scenes, LEVEL);
  double processor[EDITS], wall[EDITS];
  for (int i = 0; i < EDITS; i++) {
    Time start = now();
    ((FgInstance *)level->instances->pdata[i])->x++;
    g_assert_true(fg_store_commit(store, "Move", NULL, NULL));
    Time time = since(start);
    processor[i] = time.processor;
    wall[i] = time.wall;
  }
  qsort(processor, EDITS, sizeof(double), compare);
  qsort(wall, EDITS, sizeof(double), compare);
  print(what, (Time){processor[EDITS / 2], wall[EDITS / 2]});
}

static void time_backup(FgStore *store) {
  Time start = now();
  g_autoptr(FgBackupJob) job = fg_backup_begin(store, NULL);
  Time longest = since(start);
  gboolean is_done = FALSE;
  for (int step = 0; !is_done; step++) {
    start = now();
    g_assert_true(fg_backup_step(job, &is_done, NULL));
    longest = (Time){MAX(longest.processor, since(start).processor), MAX(longest.wall, since(start).wall)};
    if (step == 1)
      time_edits(store, "Store an edit while a backup is being made");
  }
  print("The longest step of a backup", longest);
  start = now();
  g_assert_true(fg_backup_finish(job, NULL));
  print("Check and file a backup, on another thread", since(start));
}

int main(int argc, char **argv) {
  g_assert_cmpint(argc, ==, 2);
  g_autoptr(FgProject) project = fg_template_load("platformer", NULL);
  grow_project(project, fg_records_find_named(project->scenes, LEVEL));
  g_assert_true(fg_store_replace(argv[1], project, NULL));
  g_autoptr(FgStore) store = fg_store_open(argv[1], NULL);
  Time start = now();
  g_assert_true(fg_versions_keep(store, "Start", NULL));
  Time keeping = since(start);
  time_edits(store, "Store an edit");
  time_backup(store);
  print("Keep a named version", keeping);
  start = now();
  g_autoptr(FgProject) version = fg_versions_read(store, 1, NULL);
  fg_restore(store, version);
  g_assert_true(fg_store_commit(store, "Restore", NULL, NULL));
  print("Read it and restore it", since(start));
  return 0;
}
