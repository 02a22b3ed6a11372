/* Which part of a scene the canvas shows, and how large. */
#pragma once

#include "editor/scene/extent.h"

typedef struct {
  double zoom;    /* the canvas's pixels for each of the scene's */
  FgPoint origin; /* where on the canvas the scene's top left corner is */
} FgViewpoint;

FgPoint fg_viewpoint_to_scene(const FgViewpoint *view, FgPoint on_canvas);
FgPoint fg_viewpoint_to_canvas(const FgViewpoint *view, FgPoint in_scene);

/* Shows that much of a scene from its top left, in the middle of a canvas of that size. */
FgViewpoint fg_viewpoint_fit(FgPoint size, double width, double height);

/* Shows the box in the middle, with room around it. */
FgViewpoint fg_viewpoint_around(FgExtent box, double width, double height);
/* Whether any of the box may be on a canvas of that size. */
gboolean fg_viewpoint_shows(const FgViewpoint *view, FgExtent box, double width, double height);

/* Keeps what is under `anchor`, a point of the canvas, in its place. */
void fg_viewpoint_zoom_to(FgViewpoint *view, double zoom, FgPoint anchor);

/* The next round zoom above or below the current one. */
double fg_viewpoint_next_zoom(const FgViewpoint *view, gboolean closer);
