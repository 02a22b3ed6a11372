#include "editor/behaviors/behavior-row.h"

#include "editor/behaviors/behavior-list.h"
#include "editor/behaviors/call-form.h"
#include "editor/behaviors/call-list.h"
#include "editor/behaviors/edits.h"
#include "editor/behaviors/item.h"
#include "editor/behaviors/sentence.h"
#include "editor/fields/notices.h"
#include "editor/fields/problem-note.h"
#include "editor/fields/text-field.h"
#include "editor/fields/views.h"
#include "editor/why/activity.h"
#include "editor/why/warning-notes.h"
#include "editor/why/why-view.h"
#include "model/compile.h"

#include <glib/gi18n-lib.h>

struct _FgBehaviorRow {
  GtkBox parent_instance;
  FgSite site; /* its call is the one whose form is open, or 0 */
  FgCallForm *form;
  GPtrArray *lists; /* FgCallList */
  GtkWidget *line, *up, *down, *menu, *heading, *off, *timing_box, *form_slot;
  GtkBox *when, *then;
  GtkLabel *name, *remark, *timing; /* the remark is the author's note */
  FgControl *name_field, *remark_field;
  FgProblemNote *note;
  GtkWidget *warnings, *why_slot;
  FgActivity *activity;
};

G_DEFINE_FINAL_TYPE(FgBehaviorRow, fg_behavior_row, GTK_TYPE_BOX)

static void remove_form(FgBehaviorRow *self) {
  if (gtk_widget_get_focus_child(self->form_slot))
    gtk_widget_grab_focus(self->line);
  fg_views_clear(self->form_slot);
  self->form = NULL;
  self->site.call = 0;
}

static void refresh_heading(FgBehaviorRow *self, const FgBehavior *behavior) {
  gboolean is_renaming = gtk_widget_get_visible(GTK_WIDGET(self->name_field));
  fg_view_show_text(self->name, is_renaming ? NULL : behavior->name);
  fg_control_set_value(self->name_field, behavior->name);
  fg_view_show_text(self->remark,
                    gtk_widget_get_visible(GTK_WIDGET(self->remark_field)) ? NULL : behavior->note);
  fg_control_set_value(self->remark_field, behavior->note);
  gtk_widget_set_visible(self->off, !behavior->enabled);
  gtk_widget_set_visible(self->heading, is_renaming || *behavior->name || !behavior->enabled);
  fg_view_set_class(self, "off", !behavior->enabled);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "row.otherwise", behavior->filters->len > 0);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "item.switch-off", behavior->enabled);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "item.switch-on", !behavior->enabled);
}

static void refresh_buttons(FgBehaviorRow *self, FgPlace place) {
  const GPtrArray *behaviors = place.owner->behaviors;
  g_autofree char *title = fg_behavior_get_title(place.behavior);
  fg_view_name(self->line, _("Behavior %s"), title);
  fg_view_name(self->up, _("Move %s up"), title);
  fg_view_name(self->down, _("Move %s down"), title);
  fg_view_name(self->menu, _("Menu of %s"), title);
  fg_view_enable(self->up, place.behavior != behaviors->pdata[0], self->line);
  fg_view_enable(self->down, place.behavior != behaviors->pdata[behaviors->len - 1], self->line);
}

void fg_behavior_row_refresh(FgBehaviorRow *self) {
  FgPlace place = fg_site_resolve(self->site);
  if (self->form && !place.call)
    remove_form(self);
  refresh_heading(self, place.behavior);
  refresh_buttons(self, place);

  const FgDescriptor *event = fg_descriptor_find(FG_ROLE_EVENT, place.behavior->event->name);
  gtk_widget_set_visible(self->timing_box, event && event->timing);
  gtk_label_set_label(self->timing, event && event->timing ? _(event->timing) : "");

  g_autoptr(GPtrArray) problems = fg_check_behavior(place.project, place.owner, place.behavior);
  g_autoptr(GPtrArray) marked = g_ptr_array_new();
  if (place.behavior->enabled)
    fg_warnings_collect(marked, fg_behavior_list_get_reviewed(GTK_WIDGET(self)), self->site.behavior,
                        problems);
  fg_warning_notes_show(self->warnings, marked, self->line);
  g_ptr_array_extend(marked, problems, NULL, NULL);
  FG_EACH (FgCallList, list, self->lists)
    fg_call_list_refresh(list, self->site.call, marked);
  const FgProblem *gravest = fg_problem_at(problems, (FgSpot){0});
  gboolean is_in_form = gravest && self->form && gravest->spot.call == self->site.call;
  fg_problem_note_show(self->note, is_in_form ? NULL : gravest);
  if (self->form)
    fg_call_form_refresh(self->form, problems);
}

static GtkWidget *find_chip(FgBehaviorRow *self, FgId call) {
  FG_EACH (GtkWidget, list, self->lists)
    if (fg_views_find(list, call))
      return fg_views_find(list, call);
  return NULL;
}

static void close_form(FgBehaviorRow *self) {
  if (!self->form)
    return;
  fg_view_focus(find_chip(self, self->site.call));
  remove_form(self);
  fg_behavior_row_refresh(self);
}

void fg_behavior_row_open(FgBehaviorRow *self, FgId call, const char *parameter) {
  FG_EACH_CHILD (row, gtk_widget_get_parent(GTK_WIDGET(self)))
    if (FG_IS_BEHAVIOR_ROW(row))
      close_form(FG_BEHAVIOR_ROW(row));
  if (!find_chip(self, call))
    return;
  self->site.call = call;
  self->form = FG_CALL_FORM(fg_call_form_new(self->site));
  gtk_box_append(GTK_BOX(self->form_slot), GTK_WIDGET(self->form));
  fg_behavior_row_refresh(self);
  fg_call_form_focus(self->form, parameter);
  fg_view_scroll_to(GTK_WIDGET(self));
}

void fg_behavior_row_select(FgBehaviorRow *self) {
  gtk_widget_grab_focus(self->line);
  fg_view_scroll_to(GTK_WIDGET(self));
}

void fg_behavior_row_invite_action(FgBehaviorRow *self) {
  if (fg_site_resolve(self->site).behavior->actions->len == 0)
    fg_view_focus(GTK_WIDGET(self->then));
}

static void toggle_form(GtkWidget *widget, const char *action, GVariant *call) {
  FgBehaviorRow *self = FG_BEHAVIOR_ROW(widget);
  if (g_variant_get_int64(call) == self->site.call)
    close_form(self);
  else
    fg_behavior_row_open(self, g_variant_get_int64(call), NULL);
}

static gboolean is_writing(FgBehaviorRow *self) {
  return gtk_widget_get_visible(GTK_WIDGET(self->name_field)) ||
         gtk_widget_get_visible(GTK_WIDGET(self->remark_field));
}

static void finish_form(GtkWidget *widget, const char *action, GVariant *unused) {
  FgBehaviorRow *self = FG_BEHAVIOR_ROW(widget);
  if (is_writing(self))
    gtk_widget_grab_focus(self->line);
  else
    close_form(self);
}

/* The call whose chip has the focus, or else the one whose form is open. */
static FgPlace get_current_call(FgBehaviorRow *self) {
  FG_EACH (GtkWidget, list, self->lists)
    if (gtk_widget_get_focus_child(list))
      return fg_site_resolve(fg_site_of_call(self->site, fg_view_get_id(gtk_widget_get_focus_child(list))));
  return fg_site_resolve(self->site);
}

static void move_call(GtkWidget *widget, const char *action, GVariant *step) {
  FgBehaviorRow *self = FG_BEHAVIOR_ROW(widget);
  FgPlace place = get_current_call(self);
  g_autofree char *title = fg_behavior_get_title(place.behavior);
  if (fg_edit_shift(place.siblings, place.call, g_variant_get_int32(step)))
    fg_document_commit(self->site.document, NULL, _("Reorder %s"), title);
}

static void remove_call(GtkWidget *widget, const char *action, GVariant *unused) {
  FgBehaviorRow *self = FG_BEHAVIOR_ROW(widget);
  FgPlace place = get_current_call(self);
  if (!place.call || !place.siblings)
    return;
  g_autofree char *sentence = fg_sentence_new(fg_place_get_descriptor(place), place.call, FG_SENTENCE_PLAIN);
  gtk_widget_grab_focus(self->line);
  g_ptr_array_remove(place.siblings, place.call);
  fg_document_commit(self->site.document, NULL, _("Remove “%s”"), sentence);
  fg_notice_offer_undo(fg_notices_of(self), self->site.document, _("Removed “%s”"), sentence);
}

static void start_writing(FgBehaviorRow *self, FgControl *field) {
  gtk_widget_set_visible(GTK_WIDGET(field), TRUE);
  fg_behavior_row_refresh(self);
  fg_view_focus(GTK_WIDGET(field));
  fg_view_scroll_to(GTK_WIDGET(self));
}

static void on_write(GtkWidget *widget, const char *action, GVariant *unused) {
  FgBehaviorRow *self = FG_BEHAVIOR_ROW(widget);
  start_writing(self, g_str_equal(action, "row.rename") ? self->name_field : self->remark_field);
}

static void on_text_edited(FgBehaviorRow *self, FgControl *field) {
  FgBehavior *behavior = fg_site_resolve(self->site).behavior;
  gboolean is_name = field == self->name_field;
  fg_set_text(is_name ? &behavior->name : &behavior->note, fg_control_get_value(field));
  fg_document_commit(self->site.document, fg_control_get_merge_key(field), "%s",
                     is_name ? _("Rename a Behavior") : _("Write a Note"));
}

/* A widget must not be hidden while the focus is still on its way out of it. */
static void stop_writing(gpointer data) {
  g_autoptr(GtkWidget) field = data;
  if (!gtk_widget_get_mapped(field) || gtk_widget_get_focus_child(field))
    return;
  gtk_widget_set_visible(field, FALSE);
  fg_behavior_row_refresh(FG_BEHAVIOR_ROW(gtk_widget_get_ancestor(field, FG_TYPE_BEHAVIOR_ROW)));
}

static void on_text_finished(FgBehaviorRow *self, FgControl *field) {
  g_idle_add_once(stop_writing, g_object_ref(field));
}

static void add_otherwise(GtkWidget *widget, const char *action, GVariant *unused) {
  fg_call_list_start_adding(
      FG_CALL_LIST(gtk_widget_get_last_child(GTK_WIDGET(FG_BEHAVIOR_ROW(widget)->then))));
}

static void toggle_why(GtkWidget *widget, const char *action, GVariant *unused) {
  FgBehaviorRow *self = FG_BEHAVIOR_ROW(widget);
  gboolean opens = !gtk_widget_get_first_child(self->why_slot);
  if (gtk_widget_get_focus_child(self->why_slot))
    gtk_widget_grab_focus(self->line);
  fg_views_clear(self->why_slot);
  fg_activity_show_why(self->activity, opens);
  if (opens)
    gtk_box_append(GTK_BOX(self->why_slot),
                   fg_why_view_new(fg_detective_of(self->site.document),
                                   &(FgQuestion){self->site.owner, self->site.behavior}));
}

/* The action row.pause-here flips this property, which gives its menu item a tick. */
static void get_pauses(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  FgSite site = FG_BEHAVIOR_ROW(object)->site;
  g_value_set_boolean(value,
                      site.document && fg_detective_pauses_at(fg_detective_of(site.document), site.behavior));
}

static void set_pauses(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  FgSite site = FG_BEHAVIOR_ROW(object)->site;
  fg_detective_pause_at(fg_detective_of(site.document), site.behavior, g_value_get_boolean(value));
}

/* Delete takes the smallest thing that has the focus. */
static gboolean on_delete_key(GtkWidget *widget, GVariant *unused, gpointer data) {
  FgBehaviorRow *self = FG_BEHAVIOR_ROW(widget);
  if (gtk_widget_get_focus_child(self->form_slot) || gtk_widget_get_focus_child(self->why_slot))
    return FALSE;
  gboolean is_on_chip = gtk_widget_get_focus_child(GTK_WIDGET(self->when)) ||
                        gtk_widget_get_focus_child(GTK_WIDGET(self->then));
  return gtk_widget_activate_action(widget, is_on_chip ? "call.remove" : "item.delete", NULL);
}

static gboolean on_escape_key(GtkWidget *widget, GVariant *unused, gpointer data) {
  FgBehaviorRow *self = FG_BEHAVIOR_ROW(widget);
  gboolean is_editing = self->form || is_writing(self);
  if (!is_editing && gtk_widget_get_first_child(self->why_slot))
    return gtk_widget_activate_action(widget, "row.why", NULL);
  return is_editing && gtk_widget_activate_action(widget, "form.done", NULL);
}

static void on_line_pressed(FgBehaviorRow *self, int presses, double x, double y) {
  GtkWidget *picked = gtk_widget_pick(self->line, x, y, GTK_PICK_DEFAULT);
  if (picked == GTK_WIDGET(self->name) && presses == 2)
    start_writing(self, self->name_field);
  else if (picked == GTK_WIDGET(self->remark) && presses == 2)
    start_writing(self, self->remark_field);
  else if (picked && !gtk_widget_get_ancestor(picked, GTK_TYPE_BUTTON) &&
           !gtk_widget_get_ancestor(picked, FG_TYPE_CONTROL))
    gtk_widget_grab_focus(self->line);
}

GtkWidget *fg_behavior_row_new(FgSite site) {
  FgBehaviorRow *self = g_object_new(FG_TYPE_BEHAVIOR_ROW, NULL);
  self->site = site;
  fg_activity_bind(self->activity, site, GTK_WIDGET(self));
  g_object_notify(G_OBJECT(self), "pauses");
  for (const FgCallListKind *kind = fg_call_list_kinds; kind->add_label; kind++) {
    GtkWidget *list = fg_call_list_new(site, kind);
    g_ptr_array_add(self->lists, list);
    if (kind->role == FG_ROLE_FILTER)
      gtk_box_prepend(self->when, list);
    else
      gtk_box_append(self->then, list);
  }
  return GTK_WIDGET(self);
}

static void finalize(GObject *object) {
  g_ptr_array_unref(FG_BEHAVIOR_ROW(object)->lists);
  G_OBJECT_CLASS(fg_behavior_row_parent_class)->finalize(object);
}

static void install_actions(GtkWidgetClass *widget_class) {
  gtk_widget_class_install_action(widget_class, "form.done", NULL, finish_form);
  gtk_widget_class_install_action(widget_class, "call.toggle-form", "x", toggle_form);
  gtk_widget_class_install_action(widget_class, "call.move", "i", move_call);
  gtk_widget_class_install_action(widget_class, "call.remove", NULL, remove_call);
  gtk_widget_class_install_action(widget_class, "row.rename", NULL, on_write);
  gtk_widget_class_install_action(widget_class, "row.note", NULL, on_write);
  gtk_widget_class_install_action(widget_class, "row.otherwise", NULL, add_otherwise);
  gtk_widget_class_install_action(widget_class, "row.why", NULL, toggle_why);
  gtk_widget_class_install_property_action(widget_class, "row.pause-here", "pauses");
}

static void bind_keys(GtkWidgetClass *widget_class) {
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Left, GDK_ALT_MASK, "call.move", "i", -1);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Right, GDK_ALT_MASK, "call.move", "i", 1);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_F2, 0, "row.rename", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_F2, GDK_SHIFT_MASK, "row.note", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_F4, 0, "row.why", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_F4, GDK_SHIFT_MASK, "row.pause-here", NULL);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_Delete, 0, on_delete_key, NULL);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, on_escape_key, NULL);
}

static void bind_template(GtkWidgetClass *widget_class) {
  g_type_ensure(FG_TYPE_TEXT_FIELD);
  g_type_ensure(FG_TYPE_PROBLEM_NOTE);
  g_type_ensure(FG_TYPE_ACTIVITY);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/behaviors/behavior-row.ui");
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorRow, line);
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorRow, up);
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorRow, down);
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorRow, menu);
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorRow, heading);
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorRow, off);
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorRow, timing_box);
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorRow, form_slot);
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorRow, when);
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorRow, then);
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorRow, name);
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorRow, timing);
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorRow, name_field);
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorRow, remark);
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorRow, remark_field);
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorRow, note);
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorRow, warnings);
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorRow, activity);
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorRow, why_slot);
  gtk_widget_class_bind_template_callback(widget_class, on_text_edited);
  gtk_widget_class_bind_template_callback(widget_class, on_text_finished);
  gtk_widget_class_bind_template_callback(widget_class, on_line_pressed);
}

static void fg_behavior_row_class_init(FgBehaviorRowClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = finalize;
  G_OBJECT_CLASS(klass)->get_property = get_pauses;
  G_OBJECT_CLASS(klass)->set_property = set_pauses;
  g_object_class_install_property(G_OBJECT_CLASS(klass), 1,
                                  g_param_spec_boolean("pauses", NULL, NULL, FALSE, G_PARAM_READWRITE));
  install_actions(GTK_WIDGET_CLASS(klass));
  bind_keys(GTK_WIDGET_CLASS(klass));
  bind_template(GTK_WIDGET_CLASS(klass));
  fg_item_class_install(GTK_WIDGET_CLASS(klass));
}

static void fg_behavior_row_init(FgBehaviorRow *self) {
  self->lists = g_ptr_array_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  fg_control_set_name(self->name_field, "%s", _("Name of the behavior"));
  fg_text_field_set_placeholder(FG_TEXT_FIELD(self->name_field), _("Name"));
  fg_control_set_name(self->remark_field, "%s", _("Note on the behavior"));
  fg_text_field_set_placeholder(FG_TEXT_FIELD(self->remark_field),
                                _("A note to yourself, which players never see"));
  fg_item_set_up(self, self->line, self->menu);
}
