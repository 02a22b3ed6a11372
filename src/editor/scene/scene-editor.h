/* The canvas with its toolbar, and the words that say what to do while the scene is empty. */
#pragma once

#include "editor/scene/canvas.h"

#define FG_TYPE_SCENE_EDITOR (fg_scene_editor_get_type())
G_DECLARE_FINAL_TYPE(FgSceneEditor, fg_scene_editor, FG, SCENE_EDITOR, GtkBox)

void fg_scene_editor_bind(FgSceneEditor *self, FgSelection *selection);
FgSceneCanvas *fg_scene_editor_get_canvas(FgSceneEditor *self);
