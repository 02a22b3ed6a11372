#include "editor/scene/viewpoint.h"

#include <math.h>

enum { FIT_MARGIN = 20 };

static const double zooms[] = {0.01, 0.02, 0.05, 0.1, 0.25, 1.0 / 3, 0.5, 0.75, 1, 1.5, 2, 3, 4, 6, 8, 16};

static double limit(double zoom) {
  return CLAMP(zoom, zooms[0], zooms[G_N_ELEMENTS(zooms) - 1]);
}

FgPoint fg_viewpoint_to_scene(const FgViewpoint *view, FgPoint on_canvas) {
  return (FgPoint){(on_canvas.x - view->origin.x) / view->zoom, (on_canvas.y - view->origin.y) / view->zoom};
}

FgPoint fg_viewpoint_to_canvas(const FgViewpoint *view, FgPoint in_scene) {
  return (FgPoint){in_scene.x * view->zoom + view->origin.x, in_scene.y * view->zoom + view->origin.y};
}

FgViewpoint fg_viewpoint_fit(FgPoint size, double width, double height) {
  double zoom = limit(fmin((width - 2 * FIT_MARGIN) / size.x, (height - 2 * FIT_MARGIN) / size.y));
  return (FgViewpoint){zoom, {round((width - size.x * zoom) / 2), round((height - size.y * zoom) / 2)}};
}

FgViewpoint fg_viewpoint_around(FgExtent box, double width, double height) {
  enum { CLOSEST = 4, MARGIN = 3 * FIT_MARGIN };
  box = fg_extent_bounds(box);
  double zoom =
      limit(fmin(CLOSEST, fmin((width - 2 * MARGIN) / box.width, (height - 2 * MARGIN) / box.height)));
  return (FgViewpoint){zoom, {round(width / 2 - box.x * zoom), round(height / 2 - box.y * zoom)}};
}

/* With room for a picture whose origin is at its edge. */
gboolean fg_viewpoint_shows(const FgViewpoint *view, FgExtent box, double width, double height) {
  FgPoint centre = fg_viewpoint_to_canvas(view, (FgPoint){box.x, box.y});
  double radius = (box.width + box.height) * view->zoom;
  return centre.x > -radius && centre.y > -radius && centre.x < width + radius && centre.y < height + radius;
}

void fg_viewpoint_zoom_to(FgViewpoint *view, double zoom, FgPoint anchor) {
  FgPoint fixed = fg_viewpoint_to_scene(view, anchor);
  view->zoom = limit(zoom);
  view->origin = (FgPoint){anchor.x - fixed.x * view->zoom, anchor.y - fixed.y * view->zoom};
}

double fg_viewpoint_next_zoom(const FgViewpoint *view, gboolean closer) {
  for (gsize i = 0; i < G_N_ELEMENTS(zooms); i++) {
    double zoom = zooms[closer ? i : G_N_ELEMENTS(zooms) - 1 - i];
    if (closer ? zoom > view->zoom * 1.01 : zoom < view->zoom / 1.01)
      return zoom;
  }
  return view->zoom;
}
