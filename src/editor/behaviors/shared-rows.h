/* The behaviors that run before an owner's own: those of its groups, or of the scenes that it includes. Each
 * of those has a button that opens its dialog, through the action editor.behaviors. */
#pragma once

#include "editor/behaviors/place.h"

#include <gtk/gtk.h>

/* Fills `box`, and shows it only if there are any. */
void fg_shared_rows_show(GtkWidget *box, FgPlace place);
