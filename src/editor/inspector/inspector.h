/* The panel that edits the selected record. */
#pragma once

#include "editor/project/selection.h"

#include <gtk/gtk.h>

#define FG_TYPE_INSPECTOR_PANEL (fg_inspector_panel_get_type())
G_DECLARE_FINAL_TYPE(FgInspectorPanel, fg_inspector_panel, FG, INSPECTOR_PANEL, GtkBox)

void fg_inspector_panel_bind(FgInspectorPanel *self, FgSelection *selection);
void fg_inspector_panel_edit_name(FgInspectorPanel *self);
/* Focuses a setting of the selected actor's text or bar. */
void fg_inspector_panel_edit_text(FgInspectorPanel *self, const char *key);
/* Goes to a state, the label or the bar of the selected actor. */
void fg_inspector_panel_reveal(FgInspectorPanel *self, const FgRecord *part);
void fg_inspector_panel_reveal_scripts(FgInspectorPanel *self);
