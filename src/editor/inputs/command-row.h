/* One declared command, with its arguments. */
#pragma once

#include "editor/document.h"

#include <gtk/gtk.h>

#define FG_TYPE_COMMAND_ROW (fg_command_row_get_type())
G_DECLARE_FINAL_TYPE(FgCommandRow, fg_command_row, FG, COMMAND_ROW, GtkBox)

/* `headings` is a box with one child for each column, to line up with. */
GtkWidget *fg_command_row_new(FgDocument *document, FgId id, GtkWidget *headings);
void fg_command_row_refresh(FgCommandRow *self);
