/* Shows what suggestions.h offers while code is typed. */
#pragma once

#include "editor/document.h"

#include <gtksourceview/gtksource.h>

/* `subject` is as for fg_script_suggest(). */
void fg_completion_attach(GtkSourceView *view, FgDocument *document, FgId subject);
