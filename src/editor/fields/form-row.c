#include "editor/fields/form-row.h"

#include "editor/fields/control.h"
#include "editor/fields/problem-note.h"
#include "editor/fields/views.h"

struct _FgFormRow {
  GtkBox parent_instance;
  GtkWidget *control;
  GtkLabel *label, *unit;
  GtkBox *slot;
  FgProblemNote *note;
};

G_DEFINE_FINAL_TYPE(FgFormRow, fg_form_row, GTK_TYPE_BOX)

GtkWidget *fg_form_row_new(const char *label, GtkWidget *control, const char *unit) {
  FgFormRow *self = g_object_new(FG_TYPE_FORM_ROW, NULL);
  self->control = control;
  gtk_label_set_label(self->label, label);
  fg_view_show_text(self->unit, unit);
  gtk_box_prepend(self->slot, control);
  if (FG_IS_CONTROL(control))
    fg_control_set_name(FG_CONTROL(control), "%s", label);
  return GTK_WIDGET(self);
}

GtkWidget *fg_form_row_get_control(FgFormRow *self) {
  return self->control;
}

void fg_form_row_show_problem(FgFormRow *self, const FgProblem *problem) {
  fg_problem_note_show(self->note, problem);
  fg_view_mark(self->control, problem);
}

static void fg_form_row_class_init(FgFormRowClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  g_type_ensure(FG_TYPE_PROBLEM_NOTE);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/fields/form-row.ui");
  gtk_widget_class_bind_template_child(widget_class, FgFormRow, label);
  gtk_widget_class_bind_template_child(widget_class, FgFormRow, unit);
  gtk_widget_class_bind_template_child(widget_class, FgFormRow, slot);
  gtk_widget_class_bind_template_child(widget_class, FgFormRow, note);
}

static void fg_form_row_init(FgFormRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
