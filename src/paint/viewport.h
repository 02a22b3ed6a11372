/* Where a game's window lies on a surface of any size: as large as fits, centred between bars. */
#pragma once

#include "engine/draw.h"

typedef struct {
  int x, y, width, height; /* in the surface's pixels */
  double scale_x, scale_y; /* surface pixels for each game pixel; they differ only by rounding */
} FgViewport;

FgViewport fg_viewport_fit(unsigned game_width, unsigned game_height, int surface_width, int surface_height);

/* Turns a point on the surface into game pixels. A point on a bar goes to the nearest edge. */
void fg_viewport_to_game(const FgViewport *viewport, double *x, double *y);

/* In a surface's pixels. */
typedef struct {
  int x, y, width, height;
} FgTextField;

/* Where the list's text field is painted. Its width is 0 while none is open. */
FgTextField fg_viewport_find_field(const FgDrawList *list, int surface_width, int surface_height);
