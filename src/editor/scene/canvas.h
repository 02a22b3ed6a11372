/* The widget on which a scene is arranged. It turns events into calls of tools.h, and takes actors that are
 * dragged onto it as an FgId in a G_TYPE_INT64.
 *
 * Properties: "snaps", and the read-only "zoom". */
#pragma once

#include "editor/project/edits.h"
#include "editor/project/selection.h"
#include "editor/scene/extent.h"

#include <gtk/gtk.h>

#define FG_TYPE_SCENE_CANVAS (fg_scene_canvas_get_type())
G_DECLARE_FINAL_TYPE(FgSceneCanvas, fg_scene_canvas, FG, SCENE_CANVAS, GtkWidget)

void fg_scene_canvas_bind(FgSceneCanvas *self, FgSelection *selection);

void fg_scene_canvas_zoom_step(FgSceneCanvas *self, gboolean closer);
void fg_scene_canvas_zoom_to(FgSceneCanvas *self, double zoom);
void fg_scene_canvas_zoom_to_fit(FgSceneCanvas *self);
/* Some instance must be selected. */
void fg_scene_canvas_zoom_to_selection(FgSceneCanvas *self);

/* The part of the scene that it shows. */
FgExtent fg_scene_canvas_get_sight(FgSceneCanvas *self);
/* Whether a click has just opened its menu, and then where in the scene. */
gboolean fg_scene_canvas_get_menu_place(FgSceneCanvas *self, FgPoint *place);

/* Puts an instance at that point of the canvas, or with NULL in its middle, ready for the arrow keys. */
void fg_scene_canvas_place(FgSceneCanvas *self, FgId actor, const graphene_point_t *at);
/* Pans, if that is needed to show what is selected. */
void fg_scene_canvas_reveal_selection(FgSceneCanvas *self);

/* Whether a point of the widget `from` lies on the scene, and where. */
gboolean fg_scene_canvas_locate(FgSceneCanvas *self, GtkWidget *from, double x, double y,
                                FgScenePlace *place);
