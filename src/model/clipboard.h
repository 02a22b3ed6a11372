/* Behaviors as text for the clipboard, with all that they need in order to run on another owner or in another
 * game.
 */
#pragma once

#include "model/project.h"

char *fg_clipboard_write_behaviors(const FgProject *project, const FgOwner *owner,
                                   const GPtrArray *behaviors);

/* Puts the behaviors into the owner's list at `index`, and gives them in an array that borrows them. What
 * they name is added unless the game has something of that name, which is never changed. A key that is taken
 * is left out. One behavior in the text form will do for `text`. On failure nothing changes. */
GPtrArray *fg_clipboard_paste_behaviors(FgProject *project, FgOwner *owner, guint index, const char *text,
                                        GError **error);
