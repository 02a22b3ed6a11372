#include "editor/behaviors/shortcut-saver.h"

#include "editor/behaviors/sentence.h"
#include "editor/behaviors/summary.h"
#include "editor/fields/problem-note.h"
#include "editor/fields/views.h"
#include "editor/resources.h"
#include "model/error.h"
#include "model/own-shortcuts.h"

#include <glib/gi18n-lib.h>

struct _FgShortcutSaver {
  GtkBox parent_instance;
  FgSite site;
  GtkEditable *name, *description;
  GtkWidget *boxes;
  GtkButton *save;
  FgProblemNote *note;
  gboolean replaces; /* the author has been told that the name is taken */
};

G_DEFINE_FINAL_TYPE(FgShortcutSaver, fg_shortcut_saver, GTK_TYPE_BOX)

static guint saved_signal;

static void show_error(FgShortcutSaver *self, const GError *error) {
  self->replaces = g_error_matches(error, FG_ERROR, FG_ERROR_EXISTS);
  gtk_button_set_label(self->save, self->replaces ? _("Replace") : _("Save"));
  fg_problem_note_show_error(self->note, error);
}

static void on_changed(FgShortcutSaver *self) {
  show_error(self, NULL);
}

static void save(FgShortcutSaver *self) {
  FgPlace place = fg_site_resolve(self->site);
  g_autoptr(GPtrArray) chosen = g_ptr_array_new();
  FG_EACH (FgBehavior, behavior, place.owner->behaviors) {
    GtkWidget *box = fg_views_find(self->boxes, behavior->record.id);
    if (box && gtk_check_button_get_active(GTK_CHECK_BUTTON(box)))
      g_ptr_array_add(chosen, behavior);
  }
  g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->name)));
  g_autoptr(GError) error = NULL;
  if (fg_own_shortcut_save(place.project, place.owner, chosen, name, gtk_editable_get_text(self->description),
                           self->replaces, &error))
    g_signal_emit(self, saved_signal, 0, name);
  else
    show_error(self, error);
}

static GtkWidget *new_box(gpointer saver, FgId behavior) {
  FgShortcutSaver *self = saver;
  FgPlace place = fg_site_resolve((FgSite){self->site.document, self->site.owner, behavior});
  g_autofree char *title = fg_behavior_get_title(place.behavior);
  GtkWidget *summary = fg_summary_new(place);
  gtk_widget_set_hexpand(summary, TRUE);
  GtkWidget *box = g_object_new(GTK_TYPE_CHECK_BUTTON, "child", summary, NULL);
  fg_view_name(box, _("Include %s"), title);
  return box;
}

void fg_shortcut_saver_start(FgShortcutSaver *self, FgSite site, const GPtrArray *rows) {
  self->site = site;
  FgPlace place = fg_site_resolve(site);
  fg_views_clear(self->boxes);
  fg_views_follow(self->boxes, place.owner->behaviors, new_box, self);
  FG_EACH (FgRecord, row, rows)
    gtk_check_button_set_active(GTK_CHECK_BUTTON(fg_views_find(self->boxes, row->id)), TRUE);
  gtk_editable_set_text(self->name, rows->len == 1 ? ((FgBehavior *)rows->pdata[0])->name : "");
  gtk_editable_set_text(self->description, "");
  show_error(self, NULL);
  gtk_widget_grab_focus(GTK_WIDGET(self->name));
}

static void fg_shortcut_saver_class_init(FgShortcutSaverClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  saved_signal = g_signal_new("saved", FG_TYPE_SHORTCUT_SAVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_STRING);
  g_type_ensure(FG_TYPE_PROBLEM_NOTE);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/behaviors/shortcut-saver.ui");
  gtk_widget_class_bind_template_child(widget_class, FgShortcutSaver, name);
  gtk_widget_class_bind_template_child(widget_class, FgShortcutSaver, description);
  gtk_widget_class_bind_template_child(widget_class, FgShortcutSaver, boxes);
  gtk_widget_class_bind_template_child(widget_class, FgShortcutSaver, save);
  gtk_widget_class_bind_template_child(widget_class, FgShortcutSaver, note);
  gtk_widget_class_bind_template_callback(widget_class, on_changed);
  gtk_widget_class_bind_template_callback(widget_class, save);
}

static void fg_shortcut_saver_init(FgShortcutSaver *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
