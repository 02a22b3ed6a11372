/* The panel that edits the selected instance, actor, scene or picture. */
#pragma once

#include "editor/project/selection.h"

#include <gtk/gtk.h>

#define FG_TYPE_INSPECTOR_PANEL (fg_inspector_panel_get_type())
G_DECLARE_FINAL_TYPE(FgInspectorPanel, fg_inspector_panel, FG, INSPECTOR_PANEL, GtkBox)

void fg_inspector_panel_bind(FgInspectorPanel *self, FgSelection *selection);
void fg_inspector_panel_edit_name(FgInspectorPanel *self);
