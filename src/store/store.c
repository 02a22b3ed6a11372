#include "store/store-private.h"

#include "model/file.h"
#include "store/copy.h"
#include "store/rows.h"

#include <glib/gi18n-lib.h>

FgStore *fg_store_open(const char *path, GError **error) {
  g_autoptr(FgStore) store = g_new0(FgStore, 1);
  store->hold = fg_hold_take(path, NULL, &store->project, error);
  return store->hold ? g_steal_pointer(&store) : NULL;
}

void fg_store_close(FgStore *store) {
  if (!store)
    return;
  fg_hold_free(store->hold);
  fg_project_free(store->project);
  g_free(store->merge_key);
  g_free(store->pending_label);
  g_free(store);
}

const char *fg_store_get_path(const FgStore *store) {
  return store->hold->database->path;
}

FgProject *fg_store_get_project(const FgStore *store) {
  return store->project;
}

void fg_store_set_project(FgStore *store, FgProject *project) {
  project->last_id = MAX(project->last_id, store->project->last_id);
  fg_project_free(store->project);
  store->project = project;
  g_clear_pointer(&store->pending_label, g_free);
}

/* Keeping up with the file */

typedef enum {
  INSIST, /* the file must hold what was stored in it */
  FOLLOW, /* or else what another program made of that */
  OVERRULE,
  YIELD,
} Stance;

static gboolean holds(FgHold *hold, const FgProject *project) {
  g_autoptr(FgDifference) difference = fg_mirror_compare(hold->mirror, project);
  return fg_difference_is_empty(difference);
}

static gboolean fail_as_rivalled(FgStore *store, gboolean was_edited, GError **error) {
  store->has_rival = TRUE;
  return fg_file_fail(error, FG_ERROR_STORAGE,
                      was_edited ? _("Another program has changed “%s” too.")
                                 : _("“%s” was replaced by another file while it was open."),
                      fg_store_get_path(store));
}

/* A file that was only touched, or copied back, or whose last write is in doubt, passes for unchanged. */
static gboolean take_new_hold(FgStore *store, const char *path, Stance stance, GError **error) {
  store->has_rival = FALSE;
  if (!g_file_test(path, G_FILE_TEST_EXISTS))
    return fg_file_fail(error, FG_ERROR_STORAGE, _("“%s” was moved or deleted while it was open."), path);
  g_autoptr(FgProject) stored = NULL;
  g_autoptr(FgHold) hold = fg_hold_take(path, store->hold, &stored, error);
  if (!hold)
    return FALSE;
  gboolean is_ours = stance == OVERRULE || fg_hold_wrote_in_vain(store->hold, hold) ||
                     holds(store->hold, stored) || holds(hold, store->project);
  gboolean was_edited = fg_hold_is_followed_by(store->hold, hold);
  store->project->last_id = MAX(store->project->last_id, stored->last_id);
  if (stance == YIELD || (!is_ours && stance == FOLLOW && was_edited && holds(store->hold, store->project)))
    fg_store_set_project(store, g_steal_pointer(&stored));
  else if (!is_ours)
    return fail_as_rivalled(store, was_edited, error);
  if (!is_ours || hold->lineage != store->hold->lineage || hold->commits != store->hold->commits)
    g_clear_pointer(&store->merge_key, g_free);
  fg_hold_free(store->hold);
  store->hold = g_steal_pointer(&hold);
  return TRUE;
}

static gboolean renew_hold(FgStore *store, Stance stance, GError **error) {
  return take_new_hold(store, fg_store_get_path(store), stance, error);
}

gboolean fg_store_refresh(FgStore *store, gboolean *replaced, GError **error) {
  const FgProject *before = store->project;
  gboolean is_well =
      store->hold->is_stand_in || fg_hold_is_firm(store->hold) || renew_hold(store, FOLLOW, error);
  *replaced = store->project != before;
  return is_well;
}

gboolean fg_store_is_ahead(const FgStore *store) {
  return store->pending_label != NULL;
}

gboolean fg_store_has_rival(const FgStore *store) {
  return store->has_rival;
}

gboolean fg_store_overrule(FgStore *store, const char *label, GError **error) {
  return renew_hold(store, OVERRULE, error) && fg_store_commit(store, label, NULL, error);
}

gboolean fg_store_reload(FgStore *store, GError **error) {
  return renew_hold(store, YIELD, error);
}

gboolean fg_store_move(FgStore *store, const char *path, gboolean *is_whole, GError **error) {
  g_autoptr(FgDraft) draft = fg_store_draft(store, path, is_whole, error);
  if (!draft || !fg_copy_place(draft, path, error) || !take_new_hold(store, path, OVERRULE, error))
    return FALSE;
  g_clear_pointer(&store->pending_label, g_free);
  return TRUE;
}

/* Another program may write between the look at the file and the lock on it. */
gboolean fg_store_begin_writing(FgStore *store, GError **error) {
  enum { TRIES = 3 };
  for (int i = 0; i < TRIES; i++) {
    if ((!fg_hold_is_firm(store->hold) && !renew_hold(store, INSIST, error)) ||
        !fg_database_run(store->hold->database, "BEGIN IMMEDIATE", error))
      return FALSE;
    if (fg_hold_is_firm(store->hold))
      return TRUE;
    fg_database_finish(store->hold->database, FALSE, NULL);
  }
  return fg_file_fail(error, FG_ERROR_STORAGE, _("“%s” is in use by another program."),
                      fg_store_get_path(store));
}

/* Edits */

static gboolean replaces_blob(const FgDifference *difference) {
  for (guint i = 0; i < difference->written->len; i++)
    FG_EACH_FIELD (field, g_array_index(difference->written, FgChange, i).record->kind)
      if (field->type == FG_FIELD_BYTES)
        return TRUE;
  return FALSE;
}

/* The history has only the first of the blobs that a growing step replaces. */
static gboolean write_step(FgStore *store, const FgDifference *difference, const char *label,
                           GError **error) {
  FgHold *hold = store->hold;
  gboolean grows = store->merge_key != NULL;
  gboolean written =
      fg_history_begin_step(&hold->history, grows ? NULL : label, error) &&
      fg_rows_write(hold->database, difference, store->project->last_id, error) &&
      (!grows || !replaces_blob(difference) || fg_history_drop_unused_blobs(hold->database, error));
  if (!fg_hold_finish(hold, written, error))
    return FALSE;
  fg_mirror_apply(hold->mirror, difference);
  return TRUE;
}

gboolean fg_store_commit(FgStore *store, const char *label, const char *merge_key, GError **error) {
  g_autofree char *valid_label = g_utf8_make_valid(label, -1);
  if (g_strcmp0(merge_key, store->merge_key) != 0)
    g_clear_pointer(&store->merge_key, g_free);
  g_clear_pointer(&store->pending_label, g_free);
  g_autoptr(FgDatabase) compared = fg_database_ref(store->hold->database);
  g_autoptr(FgDifference) difference = fg_mirror_compare(store->hold->mirror, store->project);
  if (fg_difference_is_empty(difference))
    return TRUE;
  gboolean is_begun = fg_store_begin_writing(store, error);
  if (is_begun && store->hold->database != compared) {
    fg_difference_free(difference);
    difference = fg_mirror_compare(store->hold->mirror, store->project);
    if (fg_difference_is_empty(difference))
      return fg_database_finish(store->hold->database, TRUE, error);
  }
  if (!is_begun || !write_step(store, difference, valid_label, error)) {
    store->pending_label = g_steal_pointer(&valid_label);
    return FALSE;
  }
  fg_set_text(&store->merge_key, merge_key);
  return TRUE;
}

/* Undo */

const char *fg_store_undo_label(const FgStore *store) {
  return store->pending_label ? store->pending_label : store->hold->history.next[FG_HISTORY_UNDO].label;
}

const char *fg_store_redo_label(const FgStore *store) {
  return store->pending_label ? NULL : store->hold->history.next[FG_HISTORY_REDO].label;
}

static gboolean take_step(FgHistory *history, FgDirection direction, GError **error) {
  if (!history->next[direction].label)
    return fg_fail(error, FG_ERROR_INVALID,
                   direction == FG_HISTORY_UNDO ? _("There is nothing to undo.")
                                                : _("There is nothing to redo."));
  return fg_history_take_step(history, direction, error) && fg_history_refresh(history, error);
}

/* Ends the open transaction. If all is well, the file's project then takes the place of the one in memory. */
static gboolean finish_by_reading(FgStore *store, gboolean succeeded, GError **error) {
  FgHold *hold = store->hold;
  g_autoptr(FgMirror) mirror = fg_mirror_new();
  g_autoptr(FgProject) project = succeeded ? fg_rows_read(hold->database, mirror, hold->mirror, error) : NULL;
  if (!fg_hold_finish(hold, project != NULL, error) || !project)
    return FALSE;
  fg_store_set_project(store, g_steal_pointer(&project));
  fg_mirror_free(hold->mirror);
  hold->mirror = g_steal_pointer(&mirror);
  return TRUE;
}

/* Ends the transaction in which one step was taken, and changes in memory only what that changed. */
static gboolean finish_by_following(FgStore *store, GError **error) {
  FgHold *hold = store->hold;
  if (fg_rows_follow_step(hold->database, hold->history.logging, store->project, hold->mirror)
          ? fg_hold_finish(hold, TRUE, error)
          : finish_by_reading(store, TRUE, error))
    return TRUE;
  if (!fg_store_reload(store, NULL)) { /* so the step stands, as an edit that waits to be stored */
    fg_mirror_free(hold->mirror);
    hold->mirror = fg_mirror_new();
    store->pending_label = g_strdup(_("Edit"));
  }
  return FALSE;
}

gboolean fg_store_travel(FgStore *store, int steps, GError **error) {
  g_autoptr(GError) failure = NULL;
  if (store->pending_label && !fg_store_commit(store, store->pending_label, NULL, &failure)) {
    if (failure->code == FG_ERROR_INVALID)
      return fg_store_reload(store, error);
    g_propagate_error(error, g_steal_pointer(&failure));
    return FALSE;
  }
  if (!fg_store_begin_writing(store, error))
    return FALSE;
  g_clear_pointer(&store->merge_key, g_free);
  gboolean taken = TRUE;
  for (int i = 0; taken && i < ABS(steps); i++)
    taken = take_step(&store->hold->history, steps < 0 ? FG_HISTORY_UNDO : FG_HISTORY_REDO, error);
  return taken && ABS(steps) == 1 ? finish_by_following(store, error)
                                  : finish_by_reading(store, taken, error);
}

gboolean fg_store_undo(FgStore *store, GError **error) {
  return fg_store_travel(store, -1, error);
}

gboolean fg_store_redo(FgStore *store, GError **error) {
  return fg_store_travel(store, 1, error);
}

GPtrArray *fg_store_list_steps(FgStore *store, guint *done, GError **error) {
  return fg_history_list(&store->hold->history, done, error);
}
