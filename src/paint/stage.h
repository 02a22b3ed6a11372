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

/* A NULL place is the whole viewport. */
void fg_fill(const FgStage *stage, const SDL_Rect *place, FgColor color);

void fg_paint_sprite(const FgStage *stage, const FgSprite *sprite);
