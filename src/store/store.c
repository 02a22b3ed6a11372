#include "store/store.h"

#include "model/file.h"
#include "store/history.h"
#include "store/rows.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

struct FgStore {
  FgDatabase *database;
  FgHistory history;
  FgProject *project;
  FgMirror *mirror;
  gint64 data_version; /* changes when another connection writes */
  gboolean is_writing;
  char *merge_key;     /* of the last step, while it can still grow */
  char *pending_label; /* of an edit whose commit failed */
};

static gboolean fill_new_file(const char *scratch_path, const char *path, const FgProject *project,
                              GError **error) {
  g_autoptr(FgDatabase) database = fg_database_create(scratch_path, path, error);
  g_autoptr(FgMirror) nothing = fg_mirror_new();
  g_autoptr(FgDifference) everything = fg_mirror_compare(nothing, project);
  return database &&
         fg_database_finish(database, fg_rows_write(database, everything, project->last_id, error), error);
}

static gboolean move_into_place(const char *scratch_path, const char *path, GError **error) {
  /* A journal that an earlier file left behind would be played back into this one. */
  g_autofree char *journal = g_strconcat(path, "-journal", NULL);
  g_unlink(journal);
  return g_rename(scratch_path, path) == 0 || fg_file_fail_to_write(error, path, g_strerror(errno));
}

static gboolean write_file(const char *path, const FgProject *project, gboolean replace, GError **error) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *scratch_path = g_build_filename(folder, ".fungo-XXXXXX", NULL);
  int scratch = g_mkstemp_full(scratch_path, O_RDWR | O_CLOEXEC, 0666);
  if (scratch < 0)
    return fg_file_fail_to_write(error, path, g_strerror(errno));
  g_close(scratch, NULL);
  if (fill_new_file(scratch_path, path, project, error) && (replace || fg_file_check_absent(path, error)) &&
      move_into_place(scratch_path, path, error))
    return TRUE;
  g_unlink(scratch_path);
  return FALSE;
}

gboolean fg_store_write(const char *path, const FgProject *project, GError **error) {
  return fg_file_check_absent(path, error) && write_file(path, project, FALSE, error);
}

gboolean fg_store_replace(const char *path, const FgProject *project, GError **error) {
  return write_file(path, project, TRUE, error);
}

FgProject *fg_store_read(const char *path, GError **error) {
  /* Closing rolls the transaction back, and an upgrade with it. */
  g_autoptr(FgDatabase) database = fg_database_open(path, fg_migrations, error);
  if (!database || !fg_database_run(database, "BEGIN", error) ||
      !fg_database_upgrade(database, fg_migrations, error))
    return NULL;
  return fg_rows_read(database, NULL, NULL, error);
}

/* A write that fails, as on a full disk, changes the data version too. It must not pass for another
 * program's. */
static gboolean finish(FgStore *store, gboolean succeeded, GError **error) {
  gboolean committed = fg_database_finish(store->database, succeeded, error);
  gint64 data_version = 0;
  if (!committed && store->is_writing &&
      fg_database_get(store->database, "PRAGMA data_version", &data_version, NULL))
    store->data_version = data_version;
  store->is_writing = FALSE;
  return committed;
}

/* Ends the open transaction. If all is well, the file's project then takes the place of the one in memory. */
static gboolean finish_by_reading(FgStore *store, gboolean succeeded, GError **error) {
  g_autoptr(FgMirror) mirror = fg_mirror_new();
  g_autoptr(FgProject) project =
      succeeded ? fg_rows_read(store->database, mirror, store->mirror, error) : NULL;
  gint64 data_version = 0;
  succeeded = project && fg_database_get(store->database, "PRAGMA data_version", &data_version, error);
  if (!finish(store, succeeded, error) || !project)
    return FALSE;
  if (store->project)
    project->last_id = MAX(project->last_id, store->project->last_id);
  fg_project_free(store->project);
  fg_mirror_free(store->mirror);
  store->project = g_steal_pointer(&project);
  store->mirror = g_steal_pointer(&mirror);
  store->data_version = data_version;
  g_clear_pointer(&store->merge_key, g_free);
  g_clear_pointer(&store->pending_label, g_free);
  return fg_history_refresh(&store->history, error);
}

static gboolean read_again(FgStore *store, GError **error) {
  return finish_by_reading(store, fg_database_run(store->database, "BEGIN", error), error);
}

FgStore *fg_store_open(const char *path, GError **error) {
  g_autoptr(FgStore) store = g_new0(FgStore, 1);
  store->database = fg_database_open(path, fg_migrations, error);
  if (!store->database)
    return NULL;
  gboolean ready = fg_database_run(store->database, "BEGIN", error) &&
                   fg_database_upgrade(store->database, fg_migrations, error) &&
                   fg_history_attach(&store->history, store->database, error);
  if (!finish_by_reading(store, ready, error))
    return NULL;
  /* A project is one file, even if some other tool has switched it to a write-ahead log. */
  fg_database_run(store->database, "PRAGMA journal_mode = DELETE", NULL);
  return g_steal_pointer(&store);
}

void fg_store_close(FgStore *store) {
  if (!store)
    return;
  fg_database_close(store->database);
  fg_history_clear(&store->history);
  fg_project_free(store->project);
  fg_mirror_free(store->mirror);
  g_free(store->merge_key);
  g_free(store->pending_label);
  g_free(store);
}

const char *fg_store_get_path(const FgStore *store) {
  return store->database->path;
}

FgProject *fg_store_get_project(const FgStore *store) {
  return store->project;
}

static gboolean fail_as_changed(FgStore *store, GError **error) {
  return fg_file_fail(error, FG_ERROR_STORAGE,
                      _("Another program has changed “%s”. Open it again, or save this version as a copy."),
                      store->database->path);
}

static gboolean begin_writing(FgStore *store, GError **error) {
  gint64 data_version = 0;
  store->is_writing = fg_database_run(store->database, "BEGIN IMMEDIATE", error) &&
                      fg_database_get(store->database, "PRAGMA data_version", &data_version, error) &&
                      (data_version == store->data_version || fail_as_changed(store, error));
  return store->is_writing;
}

gboolean fg_store_commit(FgStore *store, const char *label, const char *merge_key, GError **error) {
  g_autofree char *valid_label = g_utf8_make_valid(label, -1);
  g_autoptr(FgDifference) difference = fg_mirror_compare(store->mirror, store->project);
  if (g_strcmp0(merge_key, store->merge_key) != 0)
    g_clear_pointer(&store->merge_key, g_free);
  g_clear_pointer(&store->pending_label, g_free);
  if (fg_difference_is_empty(difference))
    return TRUE;
  gboolean written = begin_writing(store, error) &&
                     fg_history_begin_step(&store->history, store->merge_key ? NULL : valid_label, error) &&
                     fg_rows_write(store->database, difference, store->project->last_id, error);
  if (!finish(store, written, error)) {
    store->pending_label = g_steal_pointer(&valid_label);
    return FALSE;
  }
  fg_mirror_apply(store->mirror, difference);
  fg_set_text(&store->merge_key, merge_key);
  return fg_history_refresh(&store->history, error);
}

const char *fg_store_undo_label(const FgStore *store) {
  return store->pending_label ? store->pending_label : store->history.next[FG_HISTORY_UNDO].label;
}

const char *fg_store_redo_label(const FgStore *store) {
  return store->pending_label ? NULL : store->history.next[FG_HISTORY_REDO].label;
}

static gboolean take_step(FgStore *store, FgDirection direction, GError **error) {
  if (!store->history.next[direction].label)
    return fg_fail(error, FG_ERROR_INVALID,
                   direction == FG_HISTORY_UNDO ? _("There is nothing to undo.")
                                                : _("There is nothing to redo."));
  return fg_history_take_step(&store->history, direction, error) &&
         fg_history_refresh(&store->history, error);
}

/* Ends the transaction in which one step was taken, and changes in memory only what that changed. */
static gboolean finish_by_following(FgStore *store, GError **error) {
  g_clear_pointer(&store->merge_key, g_free);
  if (fg_rows_follow_step(store->database, store->history.logging, store->project, store->mirror)
          ? finish(store, TRUE, error)
          : finish_by_reading(store, TRUE, error))
    return TRUE;
  read_again(store, NULL);
  return FALSE;
}

gboolean fg_store_travel(FgStore *store, int steps, GError **error) {
  g_autoptr(GError) failure = NULL;
  if (store->pending_label && !fg_store_commit(store, store->pending_label, NULL, &failure)) {
    if (failure->code == FG_ERROR_INVALID)
      return read_again(store, error);
    g_propagate_error(error, g_steal_pointer(&failure));
    return FALSE;
  }
  gboolean taken = begin_writing(store, error);
  for (int i = 0; taken && i < ABS(steps); i++)
    taken = take_step(store, steps < 0 ? FG_HISTORY_UNDO : FG_HISTORY_REDO, error);
  if (taken && ABS(steps) == 1 ? finish_by_following(store, error) : finish_by_reading(store, taken, error))
    return TRUE;
  fg_history_refresh(&store->history, NULL);
  return FALSE;
}

gboolean fg_store_undo(FgStore *store, GError **error) {
  return fg_store_travel(store, -1, error);
}

gboolean fg_store_redo(FgStore *store, GError **error) {
  return fg_store_travel(store, 1, error);
}

GPtrArray *fg_store_list_steps(FgStore *store, guint *done, GError **error) {
  return fg_history_list(&store->history, done, error);
}

gboolean fg_store_refresh(FgStore *store, gboolean *replaced, GError **error) {
  gint64 data_version = 0;
  *replaced = FALSE;
  if (!fg_database_get(store->database, "PRAGMA data_version", &data_version, error))
    return FALSE;
  if (data_version == store->data_version)
    return TRUE;
  g_autoptr(FgDifference) unstored = fg_mirror_compare(store->mirror, store->project);
  *replaced = fg_difference_is_empty(unstored) ? read_again(store, error) : fail_as_changed(store, error);
  return *replaced;
}
