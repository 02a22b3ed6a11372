#pragma once

#include "editor/help/markdown.h"

#include <gtk/gtk.h>

/* Shows one block of the manual. Its links activate "manual.open". */
GtkWidget *fg_block_view_new(const FgBlock *block);
