/* The line under a row, or under a closed fold, that tells how its behaviors fare in the running game. It
 * lights up the item that it stands in with the style classes "running" and "stopped".
 *
 * A row's uses the actions row.why and row.pause-here. */
#pragma once

#include "editor/behaviors/place.h"

#include <gtk/gtk.h>

#define FG_TYPE_ACTIVITY (fg_activity_get_type())
G_DECLARE_FINAL_TYPE(FgActivity, fg_activity, FG, ACTIVITY, GtkBox)

/* `item` is the row or the heading. */
void fg_activity_bind(FgActivity *self, FgSite site, GtkWidget *item);
/* For a heading: that part of the owner's list. */
void fg_activity_cover(FgActivity *self, guint first, guint count);
void fg_activity_show_why(FgActivity *self, gboolean is_open);
