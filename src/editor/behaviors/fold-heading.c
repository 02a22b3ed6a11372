#include "editor/behaviors/fold-heading.h"

#include "editor/behaviors/behavior-list.h"
#include "editor/behaviors/fold-form.h"
#include "editor/behaviors/item.h"
#include "editor/fields/problem-note.h"
#include "editor/why/activity.h"
#include "editor/why/warning-notes.h"
#include "editor/widgets.h"
#include "model/compile.h"

#include <glib/gi18n-lib.h>

struct _FgFoldHeading {
  GtkBox parent_instance;
  FgSite site;
  FgId fold;
  GtkWidget *line, *up, *down, *toggle, *off, *menu;
  GtkImage *arrow;
  GtkLabel *title, *count, *summary;
  GtkToggleButton *settings;
  FgProblemNote *note;
  GtkWidget *form_slot, *warnings;
  FgActivity *activity;
};

G_DEFINE_FINAL_TYPE(FgFoldHeading, fg_fold_heading, GTK_TYPE_BOX)

/* A closed run still tells its rows in order, its first mistake, its warnings and its counts. */
static void show_rows(FgFoldHeading *self, const FgRun *run, gboolean is_open) {
  FgPlace place = fg_site_resolve(self->site);
  g_autofree char *titles = fg_run_list_titles(run, place.owner);
  g_autoptr(GPtrArray) problems = fg_problems_new();
  g_autoptr(GPtrArray) warnings = g_ptr_array_new();
  guint enabled = 0;
  for (guint i = run->first; i < run->first + run->count; i++) {
    const FgBehavior *row = place.owner->behaviors->pdata[i];
    enabled += row->enabled;
    if (is_open)
      continue;
    g_ptr_array_extend_and_steal(problems, fg_check_behavior(place.project, place.owner, row));
    fg_warnings_collect(warnings, fg_behavior_list_get_reviewed(GTK_WIDGET(self)), row->record.id, problems);
  }
  fg_warning_notes_show(self->warnings, warnings, self->toggle);
  fg_activity_cover(self->activity, run->first, is_open ? 0 : run->count);
  g_autofree char *count = g_strdup_printf(ngettext("%u behavior", "%u behaviors", run->count), run->count);
  gtk_label_set_text(self->count, count);
  fg_view_show_text(self->summary, is_open ? NULL : titles);
  fg_problem_note_show(self->note, fg_problem_at(problems, (FgSpot){0}));
  gtk_widget_set_visible(self->off, !enabled);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "item.switch-off", enabled > 0);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "item.switch-on", enabled < run->count);
  fg_view_enable(self->up, run->first > 0, self->toggle);
  fg_view_enable(self->down, run->first + run->count < place.owner->behaviors->len, self->toggle);
}

void fg_fold_heading_refresh(FgFoldHeading *self, const FgRun *run, gboolean is_open) {
  const FgShortcut *shortcut = fg_fold_get_shortcut(run->fold);
  g_autofree char *title =
      g_strdup_printf(run->continues ? _("%s, continued") : "%s", fg_fold_get_label(run->fold));
  gtk_label_set_text(self->title, title);
  fg_view_name(self->toggle, _("Shortcut %s"), title);
  fg_view_name(self->up, _("Move the shortcut %s up"), title);
  fg_view_name(self->down, _("Move the shortcut %s down"), title);
  fg_view_name(self->settings, _("Settings of the shortcut %s"), title);
  fg_view_name(self->menu, _("Menu of the shortcut %s"), title);
  gtk_accessible_update_state(GTK_ACCESSIBLE(self->toggle), GTK_ACCESSIBLE_STATE_EXPANDED, is_open, -1);
  gtk_image_set_from_icon_name(self->arrow, is_open ? "pan-down-symbolic" : "pan-end-symbolic");
  gtk_widget_set_visible(GTK_WIDGET(self->settings), shortcut && shortcut->parameters->len);
  show_rows(self, run, is_open);
  FG_EACH_CHILD (form, self->form_slot)
    fg_fold_form_refresh(FG_FOLD_FORM(form));
}

void fg_fold_heading_focus(FgFoldHeading *self) {
  gtk_widget_grab_focus(self->toggle);
  fg_view_scroll_to(GTK_WIDGET(self));
}

static void on_settings_toggled(FgFoldHeading *self) {
  if (gtk_widget_get_focus_child(self->form_slot))
    gtk_widget_grab_focus(GTK_WIDGET(self->settings));
  fg_views_clear(self->form_slot);
  if (!gtk_toggle_button_get_active(self->settings))
    return;
  gtk_box_append(GTK_BOX(self->form_slot), fg_fold_form_new(self->site, self->fold));
  fg_view_focus(self->form_slot);
  fg_view_scroll_to(GTK_WIDGET(self));
}

static gboolean close_form(GtkWidget *widget, GVariant *unused, gpointer data) {
  GtkToggleButton *settings = FG_FOLD_HEADING(widget)->settings;
  gboolean was_open = gtk_toggle_button_get_active(settings);
  gtk_toggle_button_set_active(settings, FALSE);
  return was_open;
}

static void finish_form(GtkWidget *widget, const char *action, GVariant *unused) {
  GtkWidget *form = gtk_widget_get_first_child(FG_FOLD_HEADING(widget)->form_slot);
  if (form && !fg_fold_form_has_mistake(FG_FOLD_FORM(form)))
    close_form(widget, NULL, NULL);
}

static gboolean on_delete_key(GtkWidget *widget, GVariant *unused, gpointer data) {
  return !gtk_widget_get_focus_child(FG_FOLD_HEADING(widget)->form_slot) &&
         gtk_widget_activate_action(widget, "item.delete", NULL);
}

static void ungroup(GtkWidget *widget, const char *action, GVariant *unused) {
  fg_widget_activate_for(widget, "behaviors.ungroup", fg_view_get_id(widget));
}

GtkWidget *fg_fold_heading_new(FgSite site, FgId fold) {
  FgFoldHeading *self = g_object_new(FG_TYPE_FOLD_HEADING, NULL);
  self->site = site;
  self->fold = fold;
  fg_activity_bind(self->activity, site, GTK_WIDGET(self));
  fg_view_set_action(self->toggle, "rows.toggle-fold", fold);
  return GTK_WIDGET(self);
}

static void fg_fold_heading_class_init(FgFoldHeadingClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_install_action(widget_class, "form.done", NULL, finish_form);
  gtk_widget_class_install_action(widget_class, "fold.ungroup", NULL, ungroup);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, close_form, NULL);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_Delete, 0, on_delete_key, NULL);
  g_type_ensure(FG_TYPE_PROBLEM_NOTE);
  g_type_ensure(FG_TYPE_ACTIVITY);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/behaviors/fold-heading.ui");
  gtk_widget_class_bind_template_child(widget_class, FgFoldHeading, line);
  gtk_widget_class_bind_template_child(widget_class, FgFoldHeading, up);
  gtk_widget_class_bind_template_child(widget_class, FgFoldHeading, down);
  gtk_widget_class_bind_template_child(widget_class, FgFoldHeading, toggle);
  gtk_widget_class_bind_template_child(widget_class, FgFoldHeading, off);
  gtk_widget_class_bind_template_child(widget_class, FgFoldHeading, menu);
  gtk_widget_class_bind_template_child(widget_class, FgFoldHeading, arrow);
  gtk_widget_class_bind_template_child(widget_class, FgFoldHeading, title);
  gtk_widget_class_bind_template_child(widget_class, FgFoldHeading, count);
  gtk_widget_class_bind_template_child(widget_class, FgFoldHeading, summary);
  gtk_widget_class_bind_template_child(widget_class, FgFoldHeading, settings);
  gtk_widget_class_bind_template_child(widget_class, FgFoldHeading, note);
  gtk_widget_class_bind_template_child(widget_class, FgFoldHeading, warnings);
  gtk_widget_class_bind_template_child(widget_class, FgFoldHeading, activity);
  gtk_widget_class_bind_template_child(widget_class, FgFoldHeading, form_slot);
  gtk_widget_class_bind_template_callback(widget_class, on_settings_toggled);
  fg_item_class_install(widget_class);
}

static void fg_fold_heading_init(FgFoldHeading *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  fg_item_set_up(self, self->line, self->menu);
}
