#include "editor/behaviors/list-edits.h"

#include "editor/behaviors/edits.h"
#include "editor/behaviors/sentence.h"
#include "editor/fields/notices.h"
#include "editor/fields/views.h"
#include "editor/find/hits.h"
#include "model/clipboard.h"
#include "model/compile.h"
#include "model/fields.h"
#include "model/fold.h"

#include <glib/gi18n-lib.h>

/* Some rows, in the list's order. */
typedef struct {
  FgDocument *document;
  FgProject *project;
  FgOwner *owner;
  GPtrArray *rows;
  char *title;
} Batch;

static void batch_clear(Batch *batch) {
  g_ptr_array_unref(batch->rows);
  g_free(batch->title);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Batch, batch_clear)

static char *describe(const FgOwner *owner, const GPtrArray *rows) {
  const FgFold *fold = rows->len ? fg_fold_of(owner, rows->pdata[0]) : NULL;
  g_autoptr(GPtrArray) folded = fold ? fg_fold_list_rows(owner, fold) : g_ptr_array_new();
  gboolean is_fold = fold && folded->len == rows->len;
  FG_EACH (FgBehavior, row, rows)
    is_fold &= fg_fold_of(owner, row) == fold;
  if (rows->len != 1 && !is_fold)
    return g_strdup_printf(ngettext("%u behavior", "%u behaviors", rows->len), rows->len);
  g_autofree char *name =
      rows->len == 1 ? fg_behavior_get_title(rows->pdata[0]) : g_strdup(fg_fold_get_label(fold));
  return g_strdup_printf(_("“%s”"), name);
}

/* Takes `rows`. */
static Batch batch_of(FgBehaviorList *list, GPtrArray *rows) {
  FgSite site = fg_behavior_list_get_site(list);
  FgPlace place = fg_site_resolve(site);
  return (Batch){site.document, place.project, place.owner, rows, describe(place.owner, rows)};
}

static Batch take(FgBehaviorList *list, FgId item) {
  return batch_of(list, fg_behavior_list_get_rows(list, item));
}

void fg_list_copy(FgBehaviorList *list, FgId item) {
  g_auto(Batch) batch = take(list, item);
  if (!batch.rows->len)
    return;
  g_autofree char *text = fg_clipboard_write_behaviors(batch.project, batch.owner, batch.rows);
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(list)), text);
  fg_notice_show(fg_notices_of(list), _("Copied %s"), batch.title);
}

static void remove_rows(FgBehaviorList *list, FgId item, const char *label, const char *notice) {
  g_auto(Batch) batch = take(list, item);
  guint index = 0;
  if (!batch.rows->len || !g_ptr_array_find(batch.owner->behaviors, batch.rows->pdata[0], &index))
    return;
  FG_EACH (FgBehavior, row, batch.rows)
    g_ptr_array_remove(batch.owner->behaviors, row);
  fg_folds_prune(batch.owner);
  fg_document_commit(batch.document, NULL, label, batch.title);
  fg_behavior_list_focus_near(list, index);
  fg_notice_offer_undo(fg_notices_of(list), batch.document, notice, batch.title);
}

void fg_list_delete(FgBehaviorList *list, FgId item) {
  remove_rows(list, item, _("Delete %s"), _("Deleted %s"));
}

void fg_list_cut(FgBehaviorList *list, FgId item) {
  fg_list_copy(list, item);
  /* Translators: the name of an undo step, and then the message that it has been done. */
  remove_rows(list, item, _("Cut %s"), _("Cut %s to the clipboard"));
}

void fg_list_duplicate(FgBehaviorList *list, FgId item) {
  g_auto(Batch) batch = take(list, item);
  if (!batch.rows->len)
    return;
  FgPlace place = {batch.project, batch.owner, batch.rows->pdata[batch.rows->len - 1]};
  FgId first = 0;
  FG_EACH (FgBehavior, row, batch.rows) {
    FgBehavior *copy = fg_record_copy(batch.project, row);
    fg_edit_insert_behavior(place, copy);
    place.behavior = copy;
    first = first ? first : copy->record.id;
  }
  fg_document_commit(batch.document, NULL, _("Duplicate %s"), batch.title);
  fg_behavior_list_unselect(list);
  fg_behavior_list_reveal(list, (FgSpot){.record = first});
}

static void switch_over(FgBehaviorList *list, FgId item, gboolean enabled) {
  g_auto(Batch) batch = take(list, item);
  FG_EACH (FgBehavior, row, batch.rows)
    row->enabled = enabled;
  fg_document_commit(batch.document, NULL, enabled ? _("Switch On %s") : _("Switch Off %s"), batch.title);
}

void fg_list_switch_on(FgBehaviorList *list, FgId item) {
  switch_over(list, item, TRUE);
}

void fg_list_switch_off(FgBehaviorList *list, FgId item) {
  switch_over(list, item, FALSE);
}

void fg_list_ungroup(FgBehaviorList *list, FgId item) {
  g_auto(Batch) batch = take(list, item);
  guint index = fg_behavior_list_get_gap(list, item, FALSE);
  FG_EACH (FgBehavior, row, batch.rows)
    fg_set_text(&row->fold, "");
  fg_folds_prune(batch.owner);
  fg_document_commit(batch.document, NULL, _("Ungroup %s"), batch.title);
  fg_behavior_list_focus_near(list, index);
}

/* Pasting */

typedef struct {
  FgId newest; /* before the paste */
  GPtrArray *names;
} Arrivals;

static void note_arrivals(const FgRecord *record, Arrivals *arrivals) {
  FG_EACH_FIELD (field, record->kind) {
    guint count = 0;
    FgRecord **children = fg_field_children(field, record, &count);
    gboolean is_told = field->kind != FG_RECORD_BEHAVIOR && field->kind != FG_RECORD_FOLD;
    for (guint i = 0; is_told && i < count; i++) {
      if (children[i]->id <= arrivals->newest)
        note_arrivals(children[i], arrivals);
      else if (fg_record_name(children[i]))
        fg_names_add(arrivals->names, fg_record_name(children[i]));
    }
  }
}

/* The first place where the author has to choose something, or else just the first row. */
static FgSpot find_gap(const Batch *batch) {
  FG_EACH (FgBehavior, row, batch->rows) {
    g_autoptr(GPtrArray) problems = fg_check_behavior(batch->project, batch->owner, row);
    FG_EACH (FgProblem, problem, problems)
      if (problem->severity == FG_SEVERITY_ERROR && problem->spot.call)
        return problem->spot;
  }
  return (FgSpot){.record = ((FgRecord *)batch->rows->pdata[0])->id};
}

static char *report(const Batch *batch, FgId newest, gboolean has_gap) {
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  note_arrivals(&batch->project->record, &(Arrivals){newest, names});
  g_autofree char *list = fg_names_join(names);
  GString *text = g_string_new(NULL);
  /* Translators: "Pasted 3 behaviors, and added Score, Coin." */
  g_string_printf(text, names->len ? _("Pasted %s, and added %s.") : _("Pasted %s."), batch->title, list);
  if (has_gap)
    g_string_append_printf(text, " %s", _("Choose what the marked part should use here."));
  return g_string_free(text, FALSE);
}

void fg_list_paste(FgBehaviorList *list, FgId item, const char *text) {
  FgPlace place = fg_site_resolve(fg_behavior_list_get_site(list));
  FgId newest = place.project->last_id;
  g_autoptr(GError) error = NULL;
  GPtrArray *rows = fg_clipboard_paste_behaviors(place.project, place.owner,
                                                 fg_behavior_list_get_gap(list, item, TRUE), text, &error);
  if (!rows && strchr(text, '{'))
    fg_notice_show(fg_notices_of(list), _("Could not paste: %s"), error->message);
  else if (!rows)
    fg_notice_show(fg_notices_of(list), "%s", _("There is no behavior on the clipboard. Copy one first."));
  if (!rows)
    return;
  g_auto(Batch) batch = batch_of(list, rows);
  FG_EACH (FgBehavior, row, rows)
    fg_edit_bring_needs((FgPlace){place.project, place.owner, row});
  FgSpot spot = find_gap(&batch);
  g_autofree char *notice = report(&batch, newest, spot.call != 0);
  fg_document_commit(batch.document, NULL, _("Paste %s"), batch.title);
  fg_behavior_list_unselect(list);
  fg_behavior_list_reveal(list, spot);
  fg_notice_offer_undo(fg_notices_of(list), batch.document, "%s", notice);
}
