/* Where the running game is shown: in place of the scene, at the side of a dialog, or in a window of its own.
 * A program cannot place its windows, so the only way to keep a dialog from hiding the game is to put the two
 * in one. */
#pragma once

#include <adwaita.h>

#define FG_TYPE_DOCK (fg_dock_get_type())
G_DECLARE_FINAL_TYPE(FgDock, fg_dock, FG, DOCK, GObject)

/* `preview` starts as a page of `stage`, and returns there when the window that has it closes.
 *
 * Signal "returned" (): that has happened. */
FgDock *fg_dock_new(GtkWidget *preview, GtkStack *stage);

/* With NULL, back to the stage. */
void fg_dock_move_beside(FgDock *self, AdwWindow *dialog);
void fg_dock_move_out(FgDock *self);

/* NULL while it is on the stage. */
GtkWindow *fg_dock_get_host(FgDock *self);
