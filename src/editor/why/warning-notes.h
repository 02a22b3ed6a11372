/* The warnings before playing, as rows and folds show them, and their fixes. */
#pragma once

#include "editor/document.h"
#include "model/problem.h"

#include <gtk/gtk.h>

/* Adds to `found` the warnings among `reviewed` that are about the behavior, unless it has them already. It
 * does not own what it gets. */
void fg_warnings_collect(GPtrArray *found, const GPtrArray *reviewed, FgId behavior, const GPtrArray *known);
/* Gives the box a note for each, with a button for its fix. If the focus is on one that goes, `heir` gets it.
 */
void fg_warning_notes_show(GtkWidget *box, const GPtrArray *warnings, GtkWidget *heir);

/* The parameter of the action "fix-order". */
GVariant *fg_fix_to_variant(const FgFix *fix);
/* Gives the window that action, which makes the move as one undo step. */
void fg_fix_install_action(GActionMap *window, FgDocument *document);
