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
  FgMotif motif;
  FgColor tint; /* what the renderer multiplies the motif by */
} Shape;

static double radians(double degrees) {
  return degrees * G_PI / 180;
}

/* A picture that is missing is drawn as a box. */
static FgMotif motif_of(const FgStage *stage, const FgSprite *sprite) {
  if (sprite->figure < FG_FIGURE_PICTURE)
    return (FgMotif){.color = sprite->color | 0xff,
                     .figure = sprite->figure,
                     .corners =
                         (float)fmin(round(sprite->corners * stage->viewport.scale_x), FG_MAX_PICTURE_SIDE)};
  cairo_surface_t *picture =
      sprite->picture < stage->pictures->len ? stage->pictures->pdata[sprite->picture] : NULL;
  return picture ? (FgMotif){picture, sprite->part, .is_crisp = stage->list->pixel_art || sprite->pixel_art}
                 : (FgMotif){.color = sprite->stand_in ? sprite->stand_in : 0xffffffff};
}

static Shape shape_of(const FgStage *stage, const FgSprite *sprite) {
  double across = stage->viewport.scale_x, down = stage->viewport.scale_y;
  Shape shape = {sprite->x * across, sprite->y * down,
                 CLAMP(sprite->width * across, -LARGEST_SIDE, LARGEST_SIDE),
                 CLAMP(sprite->height * down, -LARGEST_SIDE, LARGEST_SIDE),
                 fabsf(sprite->angle) < 360 ? sprite->angle : fmod(sprite->angle, 360)};
  double cosine = shape.angle == 0 ? 1 : cos(radians(shape.angle)),
         sine = shape.angle == 0 ? 0 : sin(radians(shape.angle));
  shape.reach_x = (fabs(shape.width * cosine) + fabs(shape.height * sine)) / 2;
  shape.reach_y = (fabs(shape.width * sine) + fabs(shape.height * cosine)) / 2;
  shape.motif = motif_of(stage, sprite);
  shape.tint = sprite->figure >= FG_FIGURE_PICTURE ? sprite->color : sprite->color | 0xffffff00;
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
  return (SDL_Rect){fg_nearest_pixel(shape->x - fabs(width) / 2),
                    fg_nearest_pixel(shape->y - fabs(height) / 2), whole_pixels(width), whole_pixels(height)};
}

static void fill_box(const FgStage *stage, const Shape *shape) {
  SDL_Rect place = rectangle_around(shape, shape->width, shape->height);
  fg_fill(stage, &place, shape->motif.color & shape->tint);
}

static void paint_cached(const FgStage *stage, const Shape *shape) {
  SDL_Rect place = rectangle_around(shape, shape->width, shape->height);
  FgTextureKey key = {shape->motif, (int)copysign(place.w, shape->width),
                      (int)copysign(place.h, shape->height), shape->angle};
  FgStamp stamp = fg_texture_cache_get(stage->textures, key);
  place = (SDL_Rect){place.x - (stamp.width - place.w) / 2, place.y - (stamp.height - place.h) / 2,
                     stamp.width, stamp.height};
  const FgPatch *patch = stamp.patch;
  fg_texture_tint(patch->texture, shape->tint, patch->is_opaque);
  if (stamp.angle == 0)
    SDL_RenderCopy(stage->renderer, patch->texture, &patch->part, &place);
  else
    SDL_RenderCopyEx(stage->renderer, patch->texture, &patch->part, &place, stamp.angle, NULL, SDL_FLIP_NONE);
}

static bool fits_a_texture(const FgStage *stage, const Shape *shape) {
  int side = shape->angle == 0 ? stage->largest_texture_side : LARGEST_TURNED_SIDE;
  return fabs(shape->width) <= side && fabs(shape->height) <= side &&
         fabs(shape->width * shape->height) <= LARGEST_TEXTURE_AREA;
}

/* A tile is cut off where the next begins. Its texture keeps one size, so that it does not shimmer as it
 * scrolls. */
static void paint_tile(const FgStage *stage, Shape shape) {
  shape.motif.is_transposed = shape.angle != 0;
  double width = shape.angle != 0 ? -shape.height : shape.width,
         height = shape.angle != 0 ? shape.width : shape.height;
  SDL_Rect place = rectangle_around(&shape, width, height);
  /* Its edges come rounded, so its size wavers a little. */
  int across = whole_pixels(fabs(width) - 0.05), down = whole_pixels(fabs(height) - 0.05);
  place.w = fg_nearest_pixel(shape.x + fabs(width) / 2) - place.x;
  place.h = fg_nearest_pixel(shape.y + fabs(height) / 2) - place.y;
  if (SDL_RectEmpty(&place))
    return;
  across = MAX(across, place.w);
  down = MAX(down, place.h);
  FgStamp stamp =
      fg_texture_cache_get(stage->textures, (FgTextureKey){shape.motif, (int)copysign(across, width),
                                                           (int)copysign(down, height)});
  SDL_Rect part = stamp.patch->part;
  part.w = part.w * place.w / across;
  part.h = part.h * place.h / down;
  fg_texture_tint(stamp.patch->texture, shape.tint, stamp.patch->is_opaque);
  SDL_RenderCopy(stage->renderer, stamp.patch->texture, &part, &place);
}

static void draw_shape(cairo_t *cairo, const void *data) {
  const Shape *shape = data;
  fg_motif_draw(cairo, &shape->motif, shape->width, shape->height);
}

void fg_paint_sprite(const FgStage *stage, const FgSprite *sprite) {
  Shape shape = shape_of(stage, sprite);
  if (!shows(&stage->viewport, &shape))
    return;
  bool is_plain_box = sprite->figure == FG_FIGURE_BOX && shape.motif.corners <= 0;
  /* SDL fills past the processor's cache, which is slow for small boxes. */
  if (is_plain_box && shape.angle == 0 && fmax(fabs(shape.width), fabs(shape.height)) > LARGEST_STAMPED_BOX)
    fill_box(stage, &shape);
  else if (!fits_a_texture(stage, &shape))
    fg_paint_afresh(stage, rectangle_around(&shape, 2 * shape.reach_x + 2, 2 * shape.reach_y + 2),
                    (FgPlacing){shape.x, shape.y, shape.angle, shape.tint}, draw_shape, &shape);
  else if (sprite->figure == FG_FIGURE_TILE)
    paint_tile(stage, shape);
  else
    paint_cached(stage, &shape);
}
