/* The heading over a run of a shortcut's rows. It opens and closes them, and has the form of the shortcut's
 * values.
 */
#pragma once

#include "editor/behaviors/place.h"
#include "editor/behaviors/runs.h"

#include <gtk/gtk.h>

#define FG_TYPE_FOLD_HEADING (fg_fold_heading_get_type())
G_DECLARE_FINAL_TYPE(FgFoldHeading, fg_fold_heading, FG, FOLD_HEADING, GtkBox)

GtkWidget *fg_fold_heading_new(FgSite site, FgId fold);
void fg_fold_heading_refresh(FgFoldHeading *self, const FgRun *run, gboolean is_open);
/* Focuses it and scrolls to it. */
void fg_fold_heading_focus(FgFoldHeading *self);
