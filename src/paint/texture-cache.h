/* Textures of pictures at the very size and angle at which they are shown. cairo scales and turns far better
 * than a renderer does, and doing so once leaves only a plain copy for each frame. */
#pragma once

#include "paint/atlas.h"
#include "paint/motif.h"

#include <SDL.h>
#include <cairo.h>

typedef struct FgTextureCache FgTextureCache;

typedef struct {
  FgMotif motif;
  int width, height; /* in pixels; a negative one mirrors the picture */
  double angle;      /* degrees, clockwise */
} FgTextureKey;

/* What to have the renderer draw. Its middle is the picture's. */
typedef struct {
  const FgPatch *patch; /* lasts until the next frame begins */
  int width, height;
  double angle; /* what is left for the renderer to turn */
} FgStamp;

FgTextureCache *fg_texture_cache_new(SDL_Renderer *renderer);
void fg_texture_cache_free(FgTextureCache *cache);
void fg_texture_cache_clear(FgTextureCache *cache);
void fg_texture_cache_begin_frame(FgTextureCache *cache);

/* Once a frame has asked for too much that is new, it gets near textures for the renderer to stretch and
 * turn. */
FgStamp fg_texture_cache_get(FgTextureCache *cache, FgTextureKey key);
