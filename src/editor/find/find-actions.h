/* The main window's actions find, find-uses and history, and its button for the last. */
#pragma once

#include "editor/window/window.h"

void fg_window_add_find_actions(FgWindow *self);
/* Deletes a record, with a notice that says what used it and offers to undo that. */
void fg_window_delete_record(FgWindow *self, FgId id);
