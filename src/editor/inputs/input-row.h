/* One row of the input table. */
#pragma once

#include "editor/document.h"

#include <gtk/gtk.h>

#define FG_TYPE_INPUT_ROW_VIEW (fg_input_row_view_get_type())
G_DECLARE_FINAL_TYPE(FgInputRowView, fg_input_row_view, FG, INPUT_ROW_VIEW, GtkBox)

/* `headings` is a box with one child for each column, to line up with. */
GtkWidget *fg_input_row_view_new(FgDocument *document, FgId id, GtkWidget *headings);
void fg_input_row_view_refresh(FgInputRowView *self);
