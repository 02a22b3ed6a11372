/* What the files of the canvas share. */
#pragma once

#include "editor/scene/canvas.h"
#include "editor/scene/flattener.h"
#include "editor/scene/tools.h"

struct _FgSceneCanvas {
  GtkWidget parent_instance;
  GtkPopoverMenu *menu;
  GMenuModel *instance_menu, *scene_menu, *guide_menu;
  GtkDropTarget *drop_target;
  FgFlattener *flattener;
  FgBoard board;
  FgDrag drag;
  FgId shown_scene;
  FgPoint pointer;
  gboolean menu_has_place; /* it was opened at the pointer, which has not been back since */
  gboolean space_pans;
  double zoom_before_pinch, announced_zoom;
  guint announcement;
  gboolean pressed_to_draw;
};

FgPoint fg_scene_canvas_middle(FgSceneCanvas *self);
void fg_scene_canvas_redraw(FgSceneCanvas *self);
/* Tells a screen reader what is selected. */
void fg_scene_canvas_describe(FgSceneCanvas *self);
void fg_scene_canvas_zoom_about(FgSceneCanvas *self, double zoom, FgPoint anchor);
void fg_scene_canvas_pan(FgSceneCanvas *self, double x, double y);
void fg_scene_canvas_cancel_drag(FgSceneCanvas *self);

/* Gives the template its handlers for the pointer and the keys. */
void fg_scene_canvas_class_bind_events(GtkWidgetClass *class);
