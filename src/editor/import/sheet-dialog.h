/* Asks how a sprite sheet is cut, with the grid drawn over it. */
#pragma once

#include "import/import.h"

#include <gtk/gtk.h>

typedef void (*FgSheetChosen)(gpointer parent, const char *path, FgSheetGrid grid);

gboolean fg_sheet_dialog_open(GtkWindow *parent, const char *path, FgSheetChosen chosen, GError **error);
