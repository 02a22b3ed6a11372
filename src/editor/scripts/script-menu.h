/* The list of ways to get a script. */
#pragma once

#include "editor/document.h"

#include <gtk/gtk.h>

/* What "win.add-script" takes, with an owner or 0: one of these, or the name of a stock script. */
#define FG_SCRIPT_BLANK "@blank"
#define FG_SCRIPT_PASTED "@pasted"

/* With an `owner`, which must last as long as the button, it offers the project's scripts too, and attaches
 * what is chosen. */
void fg_script_menu_attach(GtkMenuButton *button, FgDocument *document, const FgId *owner);
