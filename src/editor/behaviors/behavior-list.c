#include "editor/behaviors/behavior-list.h"

#include "editor/behaviors/behavior-row.h"
#include "editor/behaviors/fold-heading.h"
#include "editor/behaviors/sentence.h"
#include "editor/fields/views.h"

#include <glib/gi18n-lib.h>

/* The folds of a list that is longer than this start closed. */
enum { SHORT_LIST = 8 };
/* Warnings take the whole game to work out, so they wait for a rest in the typing. */
enum { REVIEW_DELAY_MILLISECONDS = 250 };

struct _FgBehaviorList {
  GtkBox parent_instance;
  FgSite site;
  GHashTable *selected; /* behaviors' ids */
  GHashTable *closed;   /* folds' ids; it is the document's, so that it outlasts the dialog */
  FgId anchor;          /* the item that a range starts from */
  GPtrArray *runs;
  GPtrArray *reviewed; /* the document's problems, as they last were */
  guint review;
};

G_DEFINE_FINAL_TYPE(FgBehaviorList, fg_behavior_list, GTK_TYPE_BOX)

static guint selection_signal;

static GHashTable *id_set_new(void) {
  return g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
}

static void id_set_put(GHashTable *set, FgId id, gboolean present) {
  if (present)
    g_hash_table_add(set, g_memdup2(&id, sizeof id));
  else
    g_hash_table_remove(set, &id);
}

static GPtrArray *get_behaviors(FgBehaviorList *self) {
  return fg_site_resolve(self->site).owner->behaviors;
}

static gboolean is_closed(FgBehaviorList *self, const FgRun *run) {
  return run && g_hash_table_contains(self->closed, &run->fold->record.id);
}

FgSite fg_behavior_list_get_site(FgBehaviorList *self) {
  return self->site;
}

guint fg_behavior_list_get_gap(FgBehaviorList *self, FgId item, gboolean below) {
  const FgRun *run = fg_records_find(self->runs, item);
  GPtrArray *behaviors = get_behaviors(self);
  guint index = 0;
  if (run)
    return run->first + (below ? run->count : 0);
  return g_ptr_array_find(behaviors, fg_records_find(behaviors, item), &index) ? index + below
                                                                               : behaviors->len;
}

/* Selecting */

static gboolean is_selected(FgBehaviorList *self, FgId item) {
  const GPtrArray *behaviors = get_behaviors(self);
  for (guint i = fg_behavior_list_get_gap(self, item, FALSE); i < fg_behavior_list_get_gap(self, item, TRUE);
       i++)
    if (!g_hash_table_contains(self->selected, &((FgRecord *)behaviors->pdata[i])->id))
      return FALSE;
  return TRUE;
}

static void show_selection(FgBehaviorList *self) {
  FG_EACH_CHILD (item, self) {
    gboolean selected = is_selected(self, fg_view_get_id(item));
    if (selected != gtk_widget_has_css_class(item, "selected"))
      gtk_accessible_update_state(GTK_ACCESSIBLE(gtk_widget_get_first_child(item)),
                                  GTK_ACCESSIBLE_STATE_SELECTED, selected, -1);
    fg_view_set_class(item, "selected", selected);
  }
  g_signal_emit(self, selection_signal, 0);
}

static void select_range(FgBehaviorList *self, FgId from, FgId to, gboolean selected) {
  const GPtrArray *behaviors = get_behaviors(self);
  guint end = MAX(fg_behavior_list_get_gap(self, from, TRUE), fg_behavior_list_get_gap(self, to, TRUE));
  for (guint i = MIN(fg_behavior_list_get_gap(self, from, FALSE), fg_behavior_list_get_gap(self, to, FALSE));
       i < end; i++)
    id_set_put(self->selected, ((FgRecord *)behaviors->pdata[i])->id, selected);
  show_selection(self);
}

static void toggle(FgBehaviorList *self, FgId item) {
  self->anchor = item;
  select_range(self, item, item, !is_selected(self, item));
}

static void extend(FgBehaviorList *self, GtkWidget *from, GtkWidget *to) {
  if (!g_hash_table_size(self->selected) || !fg_views_find(GTK_WIDGET(self), self->anchor))
    self->anchor = fg_view_get_id(from ? from : to);
  g_hash_table_remove_all(self->selected);
  select_range(self, self->anchor, fg_view_get_id(to), TRUE);
}

void fg_behavior_list_select_all(FgBehaviorList *self) {
  FG_EACH (FgRecord, behavior, get_behaviors(self))
    id_set_put(self->selected, behavior->id, TRUE);
  show_selection(self);
}

GPtrArray *fg_behavior_list_get_rows(FgBehaviorList *self, FgId item) {
  const GPtrArray *behaviors = get_behaviors(self);
  const FgRun *run = fg_records_find(self->runs, item);
  gboolean takes_selection = !item || is_selected(self, item);
  if (run && !takes_selection)
    return fg_fold_list_rows(fg_site_resolve(self->site).owner, run->fold);
  GPtrArray *rows = g_ptr_array_new();
  FG_EACH (FgRecord, behavior, behaviors)
    if (takes_selection ? g_hash_table_contains(self->selected, &behavior->id) : behavior->id == item)
      g_ptr_array_add(rows, behavior);
  return rows;
}

gboolean fg_behavior_list_unselect(FgBehaviorList *self) {
  g_autoptr(GPtrArray) rows = fg_behavior_list_get_rows(self, 0);
  g_hash_table_remove_all(self->selected);
  show_selection(self);
  return rows->len > 0;
}

/* Showing */

static GtkWidget *new_item(gpointer list, FgId id) {
  FgBehaviorList *self = list;
  const FgRun *run = fg_records_find(self->runs, id);
  return run ? fg_fold_heading_new(self->site, run->fold->record.id)
             : fg_behavior_row_new((FgSite){self->site.document, self->site.owner, id});
}

/* A row in a closed fold has no widget, so a long list opens quickly. */
static void refresh(FgBehaviorList *self) {
  const FgOwner *owner = fg_site_resolve(self->site).owner;
  g_clear_pointer(&self->runs, g_ptr_array_unref);
  self->runs = fg_runs_list(owner);
  g_autoptr(GPtrArray) items = g_ptr_array_new();
  for (guint i = 0; i < owner->behaviors->len; i++) {
    const FgRun *run = fg_runs_find_at(self->runs, i);
    if (run && run->first == i)
      g_ptr_array_add(items, (gpointer)run);
    if (!is_closed(self, run))
      g_ptr_array_add(items, owner->behaviors->pdata[i]);
  }
  fg_views_follow(GTK_WIDGET(self), items, new_item, self);
  FG_EACH_CHILD (item, self) {
    const FgRun *run =
        fg_runs_find_at(self->runs, fg_behavior_list_get_gap(self, fg_view_get_id(item), FALSE));
    fg_view_set_class(item, "in-fold", run != NULL);
    if (FG_IS_FOLD_HEADING(item))
      fg_fold_heading_refresh(FG_FOLD_HEADING(item), run, !is_closed(self, run));
    else
      fg_behavior_row_refresh(FG_BEHAVIOR_ROW(item));
  }
  show_selection(self);
}

static void recall_folds(FgBehaviorList *self) {
  static const char key[] = "fg-closed-folds";
  GObject *document = G_OBJECT(self->site.document);
  if (!g_object_get_data(document, key))
    g_object_set_data_full(document, key, id_set_new(), (GDestroyNotify)g_hash_table_unref);
  self->closed = g_hash_table_ref(g_object_get_data(document, key));
  /* The owner's own id says that its list has been seen. */
  if (g_hash_table_contains(self->closed, &self->site.owner))
    return;
  id_set_put(self->closed, self->site.owner, TRUE);
  FG_EACH (FgRecord, fold, fg_site_resolve(self->site).owner->folds)
    id_set_put(self->closed, fold->id, get_behaviors(self)->len > SHORT_LIST);
}

const GPtrArray *fg_behavior_list_get_reviewed(GtkWidget *item) {
  return FG_BEHAVIOR_LIST(gtk_widget_get_parent(item))->reviewed;
}

static gboolean has_own_warning(FgBehaviorList *self) {
  for (guint i = 0; self->reviewed && i < self->reviewed->len; i++)
    if (((FgProblem *)self->reviewed->pdata[i])->spot.owner == self->site.owner)
      return TRUE;
  return FALSE;
}

static void review(gpointer list) {
  FgBehaviorList *self = list;
  gboolean had_warning = has_own_warning(self);
  self->review = 0;
  g_clear_pointer(&self->reviewed, g_ptr_array_unref);
  self->reviewed = g_ptr_array_ref((GPtrArray *)fg_document_get_problems(self->site.document));
  if (had_warning || has_own_warning(self))
    refresh(self);
}

static void stop_reviewing(FgBehaviorList *self) {
  g_clear_handle_id(&self->review, g_source_remove);
}

/* Moving the list, as docking the game does, unrealizes it for a moment. */
static void review_soon(FgBehaviorList *self) {
  stop_reviewing(self);
  if (gtk_widget_get_realized(GTK_WIDGET(self)))
    self->review = g_timeout_add_once(self->reviewed ? REVIEW_DELAY_MILLISECONDS : 0, review, self);
}

void fg_behavior_list_show(FgBehaviorList *self, FgSite site) {
  self->site = site;
  if (!self->closed)
    recall_folds(self);
  refresh(self);
  review_soon(self);
}

void fg_behavior_list_open_folds(FgBehaviorList *self, gboolean open) {
  FG_EACH (FgRun, run, self->runs)
    id_set_put(self->closed, run->fold->record.id, !open);
  refresh(self);
}

static void focus_item(GtkWidget *item) {
  if (FG_IS_FOLD_HEADING(item))
    fg_fold_heading_focus(FG_FOLD_HEADING(item));
  else if (item)
    fg_behavior_row_select(FG_BEHAVIOR_ROW(item));
}

void fg_behavior_list_focus_near(FgBehaviorList *self, guint index) {
  GtkWidget *nearest = NULL;
  FG_EACH_CHILD (item, self)
    if (fg_behavior_list_get_gap(self, fg_view_get_id(item), FALSE) <= index)
      nearest = item;
  focus_item(nearest);
}

void fg_behavior_list_reveal(FgBehaviorList *self, FgSpot spot) {
  const FgRun *run = fg_runs_find_at(self->runs, fg_behavior_list_get_gap(self, spot.record, FALSE));
  if (is_closed(self, run)) {
    id_set_put(self->closed, run->fold->record.id, FALSE);
    refresh(self);
  }
  GtkWidget *row = fg_views_find(GTK_WIDGET(self), spot.record);
  focus_item(row);
  if (row && spot.call)
    fg_behavior_row_open(FG_BEHAVIOR_ROW(row), spot.call, spot.parameter);
  else if (FG_IS_BEHAVIOR_ROW(row))
    fg_behavior_row_invite_action(FG_BEHAVIOR_ROW(row));
}

/* Moving */

void fg_behavior_list_move(FgBehaviorList *self, FgId item, guint gap) {
  GPtrArray *behaviors = get_behaviors(self);
  const FgRun *run = fg_records_find(self->runs, item);
  guint first = fg_behavior_list_get_gap(self, item, FALSE);
  FgBehavior *leader = behaviors->pdata[first];
  FgId leader_id = leader->record.id;
  gboolean is_run = run != NULL;
  g_autofree char *title = run ? g_strdup(fg_fold_get_label(run->fold)) : fg_behavior_get_title(leader);
  if (!fg_rows_move(behaviors, first, run ? run->count : 1, gap))
    return;
  fg_document_commit(self->site.document, NULL, _("Move %s"), title);
  /* A run may have joined another, or changed places with one. */
  FgId moved = is_run
                   ? fg_runs_find_at(self->runs, fg_behavior_list_get_gap(self, leader_id, FALSE))->record.id
                   : item;
  GtkWidget *view = fg_views_find(GTK_WIDGET(self), moved);
  if (gtk_widget_get_focus_child(GTK_WIDGET(self)) != view)
    focus_item(view);
  fg_view_scroll_to(view);
}

/* A row passes a closed run as a whole, and a run passes any. */
static void step(GtkWidget *widget, const char *action, GVariant *parameter) {
  FgBehaviorList *self = FG_BEHAVIOR_LIST(widget);
  gint64 item = 0;
  int direction = 0;
  g_variant_get(parameter, "(xi)", &item, &direction);
  guint edge = fg_behavior_list_get_gap(self, item, direction > 0);
  const FgRun *passed = fg_runs_find_at(self->runs, direction > 0 ? edge : edge - 1);
  gboolean is_whole = passed && (item < 0 || is_closed(self, passed));
  fg_behavior_list_move(self, item, edge + direction * (is_whole ? (int)passed->count : 1));
}

static void toggle_fold(GtkWidget *widget, const char *action, GVariant *fold) {
  FgBehaviorList *self = FG_BEHAVIOR_LIST(widget);
  FgId id = g_variant_get_int64(fold);
  id_set_put(self->closed, id, !g_hash_table_contains(self->closed, &id));
  refresh(self);
}

static void toggle_selected(GtkWidget *widget, const char *action, GVariant *item) {
  toggle(FG_BEHAVIOR_LIST(widget), g_variant_get_int64(item));
}

/* Only while an item itself has the focus, and not one of its parts. */
static gboolean on_key_pressed(FgBehaviorList *self, guint keyval, guint keycode, GdkModifierType held) {
  GtkWidget *item = gtk_widget_get_focus_child(GTK_WIDGET(self));
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
  held &= gtk_accelerator_get_default_mod_mask();
  if (!item || !focus || !gtk_widget_has_css_class(focus, "item-focus") || (held & GDK_ALT_MASK))
    return FALSE;
  if (keyval == GDK_KEY_space && (held == GDK_CONTROL_MASK || FG_IS_BEHAVIOR_ROW(item))) {
    toggle(self, fg_view_get_id(item));
    return TRUE;
  }
  GtkWidget *next = keyval == GDK_KEY_Up     ? gtk_widget_get_prev_sibling(item)
                    : keyval == GDK_KEY_Down ? gtk_widget_get_next_sibling(item)
                    : keyval == GDK_KEY_Home ? gtk_widget_get_first_child(GTK_WIDGET(self))
                    : keyval == GDK_KEY_End  ? gtk_widget_get_last_child(GTK_WIDGET(self))
                                             : NULL;
  if (next && held == GDK_SHIFT_MASK)
    extend(self, item, next);
  focus_item(next);
  return next || keyval == GDK_KEY_Down;
}

static void on_pressed(FgBehaviorList *self, int presses, double x, double y, GtkGesture *gesture) {
  GdkModifierType held = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture));
  GtkWidget *part = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT), *item = part;
  while (item && gtk_widget_get_parent(item) != GTK_WIDGET(self))
    item = gtk_widget_get_parent(item);
  GdkEvent *event = gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(gesture));
  if (!item || gtk_widget_get_ancestor(part, GTK_TYPE_EDITABLE) || GDK_IS_POPUP(gdk_event_get_surface(event)))
    return;
  if (!(held & (GDK_CONTROL_MASK | GDK_SHIFT_MASK))) {
    if (!is_selected(self, fg_view_get_id(item)))
      fg_behavior_list_unselect(self);
    return;
  }
  gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  if (held & GDK_SHIFT_MASK)
    extend(self, gtk_widget_get_focus_child(GTK_WIDGET(self)), item);
  else
    toggle(self, fg_view_get_id(item));
  focus_item(item);
}

static void finalize(GObject *object) {
  FgBehaviorList *self = FG_BEHAVIOR_LIST(object);
  g_hash_table_unref(self->selected);
  g_clear_pointer(&self->closed, g_hash_table_unref);
  g_clear_pointer(&self->runs, g_ptr_array_unref);
  g_clear_pointer(&self->reviewed, g_ptr_array_unref);
  G_OBJECT_CLASS(fg_behavior_list_parent_class)->finalize(object);
}

static void fg_behavior_list_class_init(FgBehaviorListClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = finalize;
  selection_signal = g_signal_new("selection-changed", FG_TYPE_BEHAVIOR_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "rows.step", "(xi)", step);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "rows.toggle-fold", "x", toggle_fold);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "rows.select", "x", toggle_selected);
}

static void capture(FgBehaviorList *self, gpointer controller, const char *signal, GCallback handler) {
  gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(controller, signal, handler, self);
  gtk_widget_add_controller(GTK_WIDGET(self), controller);
}

static void fg_behavior_list_init(FgBehaviorList *self) {
  g_signal_connect_after(self, "realize", G_CALLBACK(review_soon), NULL);
  g_signal_connect(self, "unrealize", G_CALLBACK(stop_reviewing), NULL);
  self->selected = id_set_new();
  capture(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key_pressed));
  capture(self, gtk_gesture_click_new(), "pressed", G_CALLBACK(on_pressed));
}
