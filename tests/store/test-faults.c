/* Every write and sync of every way of storing fails in turn. The short form takes a sample. */
#include "checks.h"
#include "faulty-disk.h"

#include "model/fields.h"
#include "model/file.h"
#include "store/backups.h"
#include "store/restore.h"
#include "store/versions.h"

#include <glib/gstdio.h>

typedef struct {
  FgScratch *scratch;
  const char *path, *elsewhere;
  FgStore *store; /* NULL if the deed needs none */
  const FgProject *other;
} Trial;

typedef struct {
  const char *name;
  gboolean (*run)(Trial *trial, GError **error);
  guint samples;
  enum { EDITS, USES_STORE, NEEDS_NO_STORE } kind;
  const char *format; /* of the stored game, if it is not the current one */
} Deed;

static gboolean edit(Trial *trial, GError **error) {
  return fg_test_retitle(trial->store, "Edited", error);
}

/* It changes most tables, and makes the file grow. */
static gboolean restore(Trial *trial, GError **error) {
  fg_restore(trial->store, trial->other);
  return fg_store_commit(trial->store, "Restore", NULL, error);
}

static gboolean undo(Trial *trial, GError **error) {
  return fg_store_undo(trial->store, error);
}

static gboolean travel(Trial *trial, GError **error) {
  return fg_store_travel(trial->store, -3, error);
}

static gboolean keep_version(Trial *trial, GError **error) {
  return fg_versions_keep(trial->store, "Kept", error);
}

static gboolean delete_version(Trial *trial, GError **error) {
  return fg_versions_delete(trial->store, 1, error);
}

static gboolean back_up(Trial *trial, GError **error) {
  return fg_backup_make(trial->store, error);
}

static gboolean move(Trial *trial, GError **error) {
  gboolean is_whole = FALSE;
  return fg_store_move(trial->store, trial->elsewhere, &is_whole, error);
}

static gboolean replace(Trial *trial, GError **error) {
  return fg_store_replace(trial->path, trial->other, error);
}

static gboolean upgrade(Trial *trial, GError **error) {
  g_autoptr(FgStore) store = fg_store_open(trial->path, error);
  return store && fg_test_retitle(store, "Upgraded", error);
}

static const Deed deeds[] = {
    {"edit", edit, 6, EDITS},
    {"restore", restore, 3, EDITS},
    {"undo", undo, 4, USES_STORE},
    {"travel", travel, 2, USES_STORE},
    {"keep-version", keep_version, 2, USES_STORE},
    {"delete-version", delete_version, 1, USES_STORE},
    {"back-up", back_up, 1, USES_STORE},
    {"save-elsewhere", move, 2, USES_STORE},
    {"replace", replace, 1, NEEDS_NO_STORE},
    {"upgrade", upgrade, 3, NEEDS_NO_STORE, "1-early"},
};

/* The game, its history and its versions. */
static char *describe(const char *path) {
  g_autoptr(FgProject) project = fg_test_read_whole(path);
  g_autofree char *text = fg_test_project_text(project);
  g_autofree char *steps = fg_test_ask_sql(path, "SELECT label || undone FROM step");
  g_autofree char *format = fg_test_ask_sql(path, "PRAGMA user_version");
  g_autofree char *versions = fg_test_ask_sql(
      path,
      g_str_equal(format, "1") ? "" : "SELECT name || (SELECT count(*) FROM version_file) FROM version");
  return g_strconcat(text, steps, versions, NULL);
}

/* What the next start would find if the program ended now. */
static char *describe_after_crash(Trial *trial) {
  const char *const names[][2] = {{"game.fungo", "crashed.fungo"},
                                  {"game.fungo-journal", "crashed.fungo-journal"}};
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autoptr(GBytes) bytes = fg_file_read(fg_scratch_path(trial->scratch, names[i][0]), NULL);
    if (bytes)
      fg_test_overwrite(fg_scratch_path(trial->scratch, names[i][1]), bytes);
  }
  return describe(fg_scratch_path(trial->scratch, "crashed.fungo"));
}

typedef struct {
  const Deed *deed;
  GBytes *stored;
  FgProject *other;
  char *before, *after;
} Plan;

static Trial begin(const Plan *plan) {
  FgScratch *scratch = fg_scratch_new();
  Trial trial = {scratch, fg_scratch_path(scratch, "game.fungo"), fg_scratch_path(scratch, "elsewhere.fungo"),
                 NULL, plan->other};
  fg_test_overwrite(trial.path, plan->stored);
  trial.store = plan->deed->kind == NEEDS_NO_STORE ? NULL : fg_test_open(trial.path);
  return trial;
}

static void end(Trial *trial) {
  g_autoptr(GPtrArray) backups = fg_backups_list(trial->path);
  FG_EACH (FgBackup, backup, backups) {
    fg_project_free(fg_test_read_whole(backup->path));
    g_unlink(backup->path);
  }
  fg_store_close(trial->store);
  fg_scratch_free(trial->scratch);
}

/* As the editor does for “Try Again” and “Save Elsewhere”. An edit is not made anew: it must have been kept.
 */
static void try_again(const Plan *plan, Trial *trial, gboolean goes_elsewhere) {
  g_autoptr(GError) error = NULL;
  gboolean is_whole = FALSE;
  if (plan->deed->kind == EDITS)
    g_assert_true(fg_store_is_ahead(trial->store));
  if (plan->deed->kind == EDITS && goes_elsewhere) {
    fg_store_move(trial->store, trial->elsewhere, &is_whole, &error);
    trial->path = trial->elsewhere;
  } else if (trial->store && fg_store_is_ahead(trial->store)) {
    fg_store_commit(trial->store, fg_store_undo_label(trial->store), NULL, &error);
  } else {
    plan->deed->run(trial, &error);
  }
  g_assert_no_error(error);
}

/* An undo that the disk would neither finish nor take back ends as an edit, so only the games are alike. */
static void assert_done(const Plan *plan, const Trial *trial, gboolean only_game) {
  g_autofree char *stored = describe(trial->path);
  if (!only_game)
    g_assert_cmpstr(stored, ==, plan->after);
  if (!trial->store)
    return;
  g_autofree char *shown = fg_test_project_text(fg_store_get_project(trial->store));
  g_assert_true(g_str_has_prefix(stored, shown) && g_str_has_prefix(plan->after, shown));
}

static void fail_at(const Plan *plan, FgFault fault, guint operation) {
  g_autoptr(GError) error = NULL;
  Trial trial = begin(plan);
  if (g_test_verbose())
    g_test_message("fault %d at %u", fault, operation);
  fg_faulty_disk_arm(fault, operation);
  gboolean succeeded = plan->deed->run(&trial, &error);
  g_assert_cmpuint(fg_faulty_disk_mend(), >=, operation);

  g_autofree char *found = describe_after_crash(&trial);
  gboolean took_effect = succeeded || !g_str_equal(found, plan->before);
  g_assert_cmpstr(found, ==, took_effect ? plan->after : plan->before);
  gboolean became_edit = plan->deed->run == undo && fg_store_is_ahead(trial.store);
  if (!succeeded)
    fg_test_assert_error(&error, FG_ERROR_STORAGE, ".fungo” could not be written: ");
  if (!took_effect || (trial.store && fg_store_is_ahead(trial.store)))
    try_again(plan, &trial, operation % 2);
  if (!succeeded && trial.store)
    g_assert_true(fg_store_refresh(trial.store, &(gboolean){0}, NULL));
  assert_done(plan, &trial, became_edit);
  if (plan->deed->run == move)
    fg_test_assert_title(trial.elsewhere, fg_store_get_project(trial.store)->title);
  end(&trial);
}

static void test_deed(gconstpointer deed) {
  Plan plan = {deed};
  plan.stored = fg_test_stored_game(plan.deed->format ? plan.deed->format : "2");
  plan.other = fg_project_new("Other");
  g_autofree char *long_text = g_strnfill(40000, 'x');
  fg_properties_set(plan.other, plan.other->properties, "Story", long_text, 0);

  Trial trial = begin(&plan);
  plan.before = describe(trial.path);
  fg_faulty_disk_arm(FG_FAULT_ONCE, 0);
  g_assert_true(plan.deed->run(&trial, NULL));
  guint operations = fg_faulty_disk_mend();
  plan.after = describe(trial.path);
  end(&trial);
  g_assert_cmpuint(operations, >, plan.deed->samples);

  guint count = fg_test_is_long() ? operations * FG_FAULT_COUNT : plan.deed->samples;
  for (guint i = 0; i < count; i++) /* a sample ends with the last operation, which is the commit itself */
    fail_at(&plan, (count - 1 - i + (guint)(plan.deed - deeds)) % FG_FAULT_COUNT,
            fg_test_is_long() ? i / FG_FAULT_COUNT + 1 : operations - operations * i / count);
  g_test_message("%u faults, among %u operations", count, operations);
  g_bytes_unref(plan.stored);
  fg_project_free(plan.other);
  g_free(plan.before);
  g_free(plan.after);
}

int main(int argc, char **argv) {
  fg_test_init(&argc, &argv);
  fg_faulty_disk_install();
  for (gsize i = 0; i < G_N_ELEMENTS(deeds); i++) {
    g_autofree char *path = g_strconcat("/faults/", deeds[i].name, NULL);
    g_test_add_data_func(path, &deeds[i], test_deed);
  }
  return g_test_run();
}
