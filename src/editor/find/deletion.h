/* Deleting a record, and saying what that did to the rest. No GTK here. */
#pragma once

#include "editor/document.h"

/* Deletes it as one undo step, and gives a message about that. `users` is set to the FgHits that used it and
 * are still there. */
char *fg_delete_and_report(FgDocument *document, FgId id, GPtrArray **users);
