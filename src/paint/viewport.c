#include "paint/viewport.h"

#include <math.h>

FgViewport fg_viewport_fit(unsigned game_width, unsigned game_height, int surface_width, int surface_height) {
  double across = fmax(game_width, 1), down = fmax(game_height, 1);
  double scale = fmin(surface_width / across, surface_height / down);
  int width = (int)fmax(round(across * scale), 1), height = (int)fmax(round(down * scale), 1);
  return (FgViewport){(surface_width - width) / 2,
                      (surface_height - height) / 2,
                      width,
                      height,
                      width / across,
                      height / down};
}

void fg_viewport_to_game(const FgViewport *viewport, double *x, double *y) {
  *x = fmin(fmax(*x - viewport->x, 0), viewport->width) / viewport->scale_x;
  *y = fmin(fmax(*y - viewport->y, 0), viewport->height) / viewport->scale_y;
}

FgTextField fg_viewport_find_field(const FgDrawList *list, int surface_width, int surface_height) {
  FgViewport viewport = fg_viewport_fit(list->width, list->height, surface_width, surface_height);
  return (FgTextField){viewport.x + (int)(list->field.x * viewport.scale_x),
                       viewport.y + (int)(list->field.y * viewport.scale_y),
                       (int)ceil(list->field.width * viewport.scale_x),
                       (int)ceil(list->field.height * viewport.scale_y)};
}
