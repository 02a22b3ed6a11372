/* A plus sign and an optional `label`, for a button that adds something. AdwButtonContent would add its
 * label to the button's accessible name. */
#pragma once

#include <gtk/gtk.h>

#define FG_TYPE_ADD_LABEL (fg_add_label_get_type())
G_DECLARE_FINAL_TYPE(FgAddLabel, fg_add_label, FG, ADD_LABEL, GtkBox)
