/* What the inspector offers for several instances at once: lining them up, and the settings that they all
 * have. */
#pragma once

#include "editor/project/selection.h"

#include <gtk/gtk.h>

#define FG_TYPE_SELECTION_PANEL (fg_selection_panel_get_type())
G_DECLARE_FINAL_TYPE(FgSelectionPanel, fg_selection_panel, FG, SELECTION_PANEL, GtkBox)

/* Call it after every change. It shows itself only while several are selected. */
void fg_selection_panel_show(FgSelectionPanel *self, FgSelection *selection);
