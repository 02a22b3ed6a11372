/* What the painters of each kind of thing in a draw list share while one frame is painted. */
#pragma once

#include "engine/engine.h"
#include "paint/texture-cache.h"
#include "paint/viewport.h"

#include <glib.h>
#include <math.h>

typedef struct FgTextCache FgTextCache;

typedef struct {
  SDL_Renderer *renderer; /* its origin is the viewport's corner */
  FgTextureCache *textures;
  FgTextCache *texts;
  int largest_texture_side;
  const FgDrawList *list;
  const GPtrArray *pictures;
  const FgCartridge *cartridge;
  FgViewport viewport;
} FgStage;

/* It does not round at exactly one half, where edges often fall and the least error would part them. */
static inline int fg_nearest_pixel(double place) {
  return (int)floor(place + 0.503);
}

/* A NULL place is the whole viewport. */
void fg_fill(const FgStage *stage, const SDL_Rect *place, FgColor color);

typedef struct {
  double x, y, angle;
  FgColor tint;
} FgPlacing;

/* The slow way, for what is too large for a texture: cairo draws just the part of `bounds` that shows. */
void fg_paint_afresh(const FgStage *stage, SDL_Rect bounds, FgPlacing placing,
                     void (*draw)(cairo_t *cairo, const void *data), const void *data);

/* Any figure but a hole or a text. */
void fg_paint_sprite(const FgStage *stage, const FgSprite *sprite);
void fg_paint_hole(const FgStage *stage, const FgSprite *sprite);
