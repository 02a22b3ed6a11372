/* The inspector's sections for a scene, a layer, a path and a tileset, and for the layer of an instance. */
#pragma once

#include "editor/project/selection.h"

#include <gtk/gtk.h>

#define FG_TYPE_SCENE_SETTINGS (fg_scene_settings_get_type())
G_DECLARE_FINAL_TYPE(FgSceneSettings, fg_scene_settings, FG, SCENE_SETTINGS, GtkBox)

/* Call it after every change. */
void fg_scene_settings_show(FgSceneSettings *self, FgSelection *selection);
