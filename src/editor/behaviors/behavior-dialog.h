/* The window that lists and edits the behaviors of one actor, group or scene. It is not modal, so the game
 * can run beside it, and it closes itself when its owner is gone.
 *
 * It uses the actions editor.undo, editor.redo, editor.behaviors, editor.find and editor.play, which whoever
 * opens it inserts. */
#pragma once

#include "editor/document.h"
#include "model/problem.h"

#include <adwaita.h>

#define FG_TYPE_BEHAVIOR_DIALOG (fg_behavior_dialog_get_type())
G_DECLARE_FINAL_TYPE(FgBehaviorDialog, fg_behavior_dialog, FG, BEHAVIOR_DIALOG, AdwWindow)

GtkWidget *fg_behavior_dialog_new(FgDocument *document, FgId owner);
FgId fg_behavior_dialog_get_owner(FgBehaviorDialog *self);

/* Scrolls to the behavior, and opens the form of the call if the spot names one. */
void fg_behavior_dialog_reveal(FgBehaviorDialog *self, FgSpot spot);
