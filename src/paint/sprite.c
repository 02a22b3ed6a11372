#include "paint/pictures.h"
#include "paint/stage.h"
#include "paint/texture.h"

#include <math.h>

enum { LARGEST_TEXTURE_AREA = 24 << 20, LARGEST_TURNED_SIDE = 2000, LARGEST_STAMPED_BOX = 64 };

/* Keeps every rectangle within an int. */
static const double LARGEST_SIDE = 2e8;

/* A sprite in the viewport's pixels. */
typedef struct {
  double x, y, width, height, angle;
  double reach_x, reach_y; /* from the centre to the sides of its bounding box */
  cairo_surface_t *picture;
  FgColor color;
} Shape;

static double radians(double degrees) {
  return degrees * G_PI / 180;
}

static Shape shape_of(const FgStage *stage, const FgSprite *sprite) {
  double across = stage->viewport.scale_x, down = stage->viewport.scale_y;
  Shape shape = {sprite->x * across, sprite->y * down,
                 CLAMP(sprite->width * across, -LARGEST_SIDE, LARGEST_SIDE),
                 CLAMP(sprite->height * down, -LARGEST_SIDE, LARGEST_SIDE), fmod(sprite->angle, 360)};
  double cosine = cos(radians(shape.angle)), sine = sin(radians(shape.angle));
  shape.reach_x = (fabs(shape.width * cosine) + fabs(shape.height * sine)) / 2;
  shape.reach_y = (fabs(shape.width * sine) + fabs(shape.height * cosine)) / 2;
  shape.picture = sprite->picture < stage->pictures->len ? stage->pictures->pdata[sprite->picture] : NULL;
  shape.color = shape.picture ? 0 : sprite->color;
  return shape;
}

/* Also false for what is not a number. */
static bool shows(const FgViewport *viewport, const Shape *shape) {
  return shape->width != 0 && shape->height != 0 && shape->x + shape->reach_x > 0 &&
         shape->y + shape->reach_y > 0 && shape->x - shape->reach_x < viewport->width &&
         shape->y - shape->reach_y < viewport->height;
}

/* A size is rounded up, and apart from the position: neighbours then leave no gap, and what moves keeps its
 * size. */
static int whole_pixels(double side) {
  return (int)fmax(ceil(fabs(side) - 0.001), 1);
}

static SDL_Rect rectangle_around(const Shape *shape, double width, double height) {
  return (SDL_Rect){(int)floor(shape->x - fabs(width) / 2 + 0.5),
                    (int)floor(shape->y - fabs(height) / 2 + 0.5), whole_pixels(width), whole_pixels(height)};
}

static void fill_box(const FgStage *stage, const Shape *shape) {
  SDL_Rect place = rectangle_around(shape, shape->width, shape->height);
  fg_fill(stage, &place, shape->color);
}

static void paint_cached(const FgStage *stage, const Shape *shape) {
  SDL_Rect place = rectangle_around(shape, shape->width, shape->height);
  FgTextureKey key = {shape->picture, shape->color, (int)copysign(place.w, shape->width),
                      (int)copysign(place.h, shape->height), shape->angle};
  FgStamp stamp = fg_texture_cache_get(stage->textures, key);
  place = (SDL_Rect){place.x - (stamp.width - place.w) / 2, place.y - (stamp.height - place.h) / 2,
                     stamp.width, stamp.height};
  if (stamp.angle == 0)
    SDL_RenderCopy(stage->renderer, stamp.texture, NULL, &place);
  else
    SDL_RenderCopyEx(stage->renderer, stamp.texture, NULL, &place, stamp.angle, NULL, SDL_FLIP_NONE);
}

static bool fits_a_texture(const FgStage *stage, const Shape *shape) {
  int side = shape->angle == 0 ? stage->largest_texture_side : LARGEST_TURNED_SIDE;
  return fabs(shape->width) <= side && fabs(shape->height) <= side &&
         fabs(shape->width * shape->height) <= LARGEST_TEXTURE_AREA;
}

/* The slow way, for a sprite too large for a texture: cairo draws just the part that shows. */
static void paint_visible_part(const FgStage *stage, const Shape *shape) {
  SDL_Rect bounds = rectangle_around(shape, 2 * shape->reach_x + 2, 2 * shape->reach_y + 2), part;
  if (!SDL_IntersectRect(&bounds, &(SDL_Rect){0, 0, stage->viewport.width, stage->viewport.height}, &part))
    return;
  cairo_surface_t *drawing = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, part.w, part.h);
  cairo_t *cairo = cairo_create(drawing);
  cairo_translate(cairo, shape->x - part.x, shape->y - part.y);
  cairo_rotate(cairo, radians(shape->angle));
  cairo_scale(cairo, shape->width, shape->height);
  fg_draw_unit_picture(cairo, shape->picture, shape->color);
  cairo_destroy(cairo);
  SDL_Texture *texture = fg_texture_from_drawing(stage->renderer, drawing);
  SDL_RenderCopy(stage->renderer, texture, NULL, &part);
  g_clear_pointer(&texture, SDL_DestroyTexture);
}

void fg_paint_sprite(const FgStage *stage, const FgSprite *sprite) {
  Shape shape = shape_of(stage, sprite);
  if (!shows(&stage->viewport, &shape))
    return;
  /* SDL fills past the processor's cache, which is slow for small boxes. */
  if (!shape.picture && shape.angle == 0 && fmax(fabs(shape.width), fabs(shape.height)) > LARGEST_STAMPED_BOX)
    fill_box(stage, &shape);
  else if (fits_a_texture(stage, &shape))
    paint_cached(stage, &shape);
  else
    paint_visible_part(stage, &shape);
}
