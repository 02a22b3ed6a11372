/* One behavior as a sentence, with its arrows, its menu, and the form of one of its parts when that is open.
 *
 * It is an item, as in item.h. */
#pragma once

#include "editor/behaviors/place.h"

#include <gtk/gtk.h>

#define FG_TYPE_BEHAVIOR_ROW (fg_behavior_row_get_type())
G_DECLARE_FINAL_TYPE(FgBehaviorRow, fg_behavior_row, FG, BEHAVIOR_ROW, GtkBox)

GtkWidget *fg_behavior_row_new(FgSite site);
void fg_behavior_row_refresh(FgBehaviorRow *self);

/* Opens the call's form in place of any other in the list, and focuses the parameter, which may be NULL. */
void fg_behavior_row_open(FgBehaviorRow *self, FgId call, const char *parameter);
/* Focuses the row and scrolls to it. */
void fg_behavior_row_select(FgBehaviorRow *self);
/* If it has no action yet, focuses the button that adds one. */
void fg_behavior_row_invite_action(FgBehaviorRow *self);
