/* An owner's rows, with a heading over each run of them that came from a shortcut, and which of them are
 * selected. Both rows and headings are items, known by the id of their behavior or run.
 *
 * Signal: "selection-changed" (). */
#pragma once

#include "editor/behaviors/place.h"
#include "model/problem.h"

#include <gtk/gtk.h>

#define FG_TYPE_BEHAVIOR_LIST (fg_behavior_list_get_type())
G_DECLARE_FINAL_TYPE(FgBehaviorList, fg_behavior_list, FG, BEHAVIOR_LIST, GtkBox)

void fg_behavior_list_show(FgBehaviorList *self, FgSite site);
FgSite fg_behavior_list_get_site(FgBehaviorList *self);
/* Opens the behavior's fold and scrolls to it, and opens the form of the call if the spot names one. */
void fg_behavior_list_reveal(FgBehaviorList *self, FgSpot spot);
/* Focuses the item of the behavior at that index, or of the last. */
void fg_behavior_list_focus_near(FgBehaviorList *self, guint index);
void fg_behavior_list_open_folds(FgBehaviorList *self, gboolean open);

/* The item's behaviors; or the selected ones, if the item is among them or is 0. The array borrows them. */
GPtrArray *fg_behavior_list_get_rows(FgBehaviorList *self, FgId item);
/* Says whether anything was selected. */
gboolean fg_behavior_list_unselect(FgBehaviorList *self);
void fg_behavior_list_select_all(FgBehaviorList *self);

/* How many behaviors stand above that item, or above its end. */
guint fg_behavior_list_get_gap(FgBehaviorList *self, FgId item, gboolean below);
void fg_behavior_list_move(FgBehaviorList *self, FgId item, guint gap);

/* For one of its items: the whole game's problems as they were a moment ago, or NULL. */
const GPtrArray *fg_behavior_list_get_reviewed(GtkWidget *item);
