/* Changes to a scene's layers and to what it includes. The caller commits. */
#pragma once

#include "model/project.h"

/* Adds a layer behind the actors: in front of the others there, or as a backdrop behind them all. Where
 * an instance fills the scene and would hide it, it goes in front of the actors. */
FgLayer *fg_layer_add(FgProject *project, FgScene *scene, const char *name, gboolean is_backdrop);

/* One step in the drawing order. A step past the actors changes the layer's place. */
gboolean fg_layer_can_step(const FgScene *scene, const FgLayer *layer, gboolean forward);
void fg_layer_step(FgScene *scene, FgLayer *layer, gboolean forward);

/* What stood on it goes to the actors' layer, or from a fixed layer to the HUD. */
void fg_layer_remove(FgProject *project, const FgLayer *layer);

/* The scenes that `scene` does not include yet, and can without including itself. */
GPtrArray *fg_scene_list_includable(const FgProject *project, const FgScene *scene);
