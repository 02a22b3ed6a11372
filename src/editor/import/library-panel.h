/* The sidebar's list of ready pictures, actors and tilesets. An entry is named by its place in the library:
 * it is dragged as a G_TYPE_UINT, and is the parameter of "win.take-from-library". */
#pragma once

#include <gtk/gtk.h>

#define FG_TYPE_LIBRARY_PANEL (fg_library_panel_get_type())
G_DECLARE_FINAL_TYPE(FgLibraryPanel, fg_library_panel, FG, LIBRARY_PANEL, GtkBox)

/* Unfolds it, ready for a search. */
void fg_library_panel_open(FgLibraryPanel *self);
gboolean fg_library_panel_is_open(FgLibraryPanel *self);
