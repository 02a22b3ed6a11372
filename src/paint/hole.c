/* A hole changes its size in every frame, so it is filled row by row and not kept as a texture. */
#include "paint/stage.h"

/* The pixel in which the filling ends is covered in part. */
static void fill_from_side(const FgStage *stage, int row, double length, bool from_right, FgColor color) {
  int width = stage->viewport.width;
  length = CLAMP(length, 0, width);
  int whole = (int)length;
  if (whole)
    fg_fill(stage, &(SDL_Rect){from_right ? width - whole : 0, row, whole, 1}, color);
  fg_fill(stage, &(SDL_Rect){from_right ? width - whole - 1 : whole, row, 1, 1},
          (color & 0xffffff00) | (FgColor)((color & 0xff) * (length - whole)));
}

void fg_paint_hole(const FgStage *stage, const FgSprite *sprite) {
  const FgViewport *viewport = &stage->viewport;
  double x = sprite->x * viewport->scale_x, y = sprite->y * viewport->scale_y;
  double across = fabsf(sprite->width) * viewport->scale_x / 2,
         down = fabsf(sprite->height) * viewport->scale_y / 2;
  for (int row = 0; row < viewport->height; row++) {
    double height = (row + 0.5 - y) / down, reach = across * sqrt(fmax(1 - height * height, 0));
    if (reach > 0) {
      fill_from_side(stage, row, x - reach, false, sprite->color);
      fill_from_side(stage, row, viewport->width - x - reach, true, sprite->color);
    } else {
      fg_fill(stage, &(SDL_Rect){0, row, viewport->width, 1}, sprite->color);
    }
  }
}
