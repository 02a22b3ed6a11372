/* One line of a form: a label, a control, and the mistake in it if there is one. */
#pragma once

#include "model/problem.h"

#include <gtk/gtk.h>

#define FG_TYPE_FORM_ROW (fg_form_row_get_type())
G_DECLARE_FINAL_TYPE(FgFormRow, fg_form_row, FG, FORM_ROW, GtkBox)

/* A control that is an FgControl gets `label` as its accessible name. `unit` may be NULL. */
GtkWidget *fg_form_row_new(const char *label, GtkWidget *control, const char *unit);
GtkWidget *fg_form_row_get_control(FgFormRow *self);
void fg_form_row_show_problem(FgFormRow *self, const FgProblem *problem);
