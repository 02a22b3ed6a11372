#include "editor/behaviors/fold-form.h"

#include "editor/behaviors/parameter-field.h"
#include "editor/fields/form-row.h"
#include "editor/fields/text-field.h"
#include "editor/widgets.h"
#include "model/fold.h"

#include <glib/gi18n-lib.h>

struct _FgFoldForm {
  GtkBox parent_instance;
  FgSite site;
  FgId fold;
  GPtrArray *fields; /* FgControl, one for each parameter */
  FgControl *busy;   /* the one whose edit is being stored */
  FgControl *wrong;  /* the one that shows a mistake, and keeps what was typed */
};

G_DEFINE_FINAL_TYPE(FgFoldForm, fg_fold_form, GTK_TYPE_BOX)

static const char parameter_key[] = "fg-parameter";

static void show_problem(FgControl *field, const FgProblem *problem) {
  fg_form_row_show_problem(FG_FORM_ROW(gtk_widget_get_ancestor(GTK_WIDGET(field), FG_TYPE_FORM_ROW)),
                           problem);
}

void fg_fold_form_refresh(FgFoldForm *self) {
  FgPlace place = fg_site_resolve(self->site);
  const FgFold *fold = fg_records_find(place.owner->folds, self->fold);
  FG_EACH (FgControl, field, self->fields) {
    if (field == self->busy || field == self->wrong)
      continue;
    g_autofree char *value = fg_fold_get_value(place.project, place.owner, fold,
                                               g_object_get_data(G_OBJECT(field), parameter_key));
    fg_control_set_value(field, value);
    show_problem(field, NULL);
  }
}

gboolean fg_fold_form_has_mistake(FgFoldForm *self) {
  return self->wrong != NULL;
}

static void store(FgFoldForm *self, FgControl *field) {
  const FgShortcutParameter *parameter = g_object_get_data(G_OBJECT(field), parameter_key);
  FgPlace place = fg_site_resolve(self->site);
  FgFold *fold = place.owner ? fg_records_find(place.owner->folds, self->fold) : NULL;
  if (!fold || self->busy || !*fg_control_get_value(field))
    return;
  g_autofree char *present = fg_fold_get_value(place.project, place.owner, fold, parameter);
  gboolean is_same = g_str_equal(present, fg_control_get_value(field));
  g_autoptr(GHashTable) values = g_hash_table_new(g_str_hash, g_str_equal);
  g_hash_table_insert(values, parameter->name, (gpointer)fg_control_get_value(field));
  g_autoptr(GError) error = NULL;
  guint misses = 0;
  if (!is_same && !fg_fold_change(place.project, place.owner, fold, values, &misses, &error)) {
    self->wrong = field;
    show_problem(field, &(FgProblem){FG_SEVERITY_ERROR, NULL, error->message});
    return;
  }
  self->wrong = self->wrong == field ? NULL : self->wrong;
  show_problem(field,
               misses ? &(FgProblem){FG_SEVERITY_WARNING, NULL,
                                     _("Parts that you have changed, renamed or deleted yourself were left "
                                       "as they are.")}
                      : NULL);
  self->busy = field;
  if (!is_same)
    fg_document_commit(self->site.document, fg_control_get_merge_key(field), _("Change %s"),
                       parameter->label);
  self->busy = NULL;
}

static void add_field(FgFoldForm *self, const FgShortcutParameter *parameter) {
  FgControl *field = fg_parameter_field_new_for_shortcut(self->site, parameter);
  g_object_set_data(G_OBJECT(field), parameter_key, (gpointer)parameter);
  g_ptr_array_add(self->fields, field);
  gtk_box_append(GTK_BOX(self), fg_form_row_new(parameter->label, GTK_WIDGET(field), parameter->unit));
  /* Or else each half-typed name would become a property. */
  g_signal_connect_swapped(field, parameter->type == FG_PARAMETER_PROPERTY ? "finished" : "edited",
                           G_CALLBACK(store), self);
}

GtkWidget *fg_fold_form_new(FgSite site, FgId fold) {
  FgFoldForm *self =
      g_object_new(FG_TYPE_FOLD_FORM, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  const FgShortcut *shortcut =
      fg_fold_get_shortcut(fg_records_find(fg_site_resolve(site).owner->folds, fold));
  self->site = site;
  self->fold = fold;
  gtk_widget_add_css_class(GTK_WIDGET(self), "call-form");
  gtk_box_append(GTK_BOX(self), fg_caption_new(shortcut->description));
  FG_EACH (FgShortcutParameter, parameter, shortcut->parameters)
    add_field(self, parameter);
  fg_fold_form_refresh(self);
  return GTK_WIDGET(self);
}

static void finalize(GObject *object) {
  g_ptr_array_unref(FG_FOLD_FORM(object)->fields);
  G_OBJECT_CLASS(fg_fold_form_parent_class)->finalize(object);
}

static void fg_fold_form_class_init(FgFoldFormClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void fg_fold_form_init(FgFoldForm *self) {
  self->fields = g_ptr_array_new();
}
