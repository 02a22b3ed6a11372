/* What the painters of each kind of thing in a draw list share while one frame is painted. */
#pragma once

#include "engine/draw.h"
#include "paint/texture-cache.h"
#include "paint/viewport.h"

#include <glib.h>

typedef struct {
  SDL_Renderer *renderer; /* its origin is the viewport's corner */
  FgTextureCache *textures;
  int largest_texture_side;
  const GPtrArray *pictures;
  FgViewport viewport;
} FgStage;

static inline SDL_Color fg_sdl_color(FgColor color) {
  return (SDL_Color){color >> 24, (color >> 16) & 0xff, (color >> 8) & 0xff, color & 0xff};
}

void fg_paint_sprite(const FgStage *stage, const FgSprite *sprite);
