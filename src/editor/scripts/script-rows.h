/* The rows of the input table that scripts declare, which only the scripts can change. */
#pragma once

#include "model/project.h"

#include <gtk/gtk.h>

/* Fills `box` with the input rows or the commands, as `kind` says, in the columns of `headings`. FALSE if
 * there are none. */
gboolean fg_script_rows_show(GtkWidget *box, GtkWidget *headings, const FgProject *project,
                             FgRecordKind kind);
