/* An actor in one of its states, enlarged and running, with its collision shape drawn over it. */
#pragma once

#include "editor/document.h"

#include <gtk/gtk.h>

#define FG_TYPE_POSE_VIEW (fg_pose_view_get_type())
G_DECLARE_FINAL_TYPE(FgPoseView, fg_pose_view, FG, POSE_VIEW, GtkWidget)

/* Call it after every change. With the state 0 it shows the actor's own shape. */
void fg_pose_view_show(FgPoseView *self, FgDocument *document, FgId actor, FgId state);
