/* Textures of pictures at the very size at which they are shown. cairo scales far better than a renderer
 * does, and doing so once leaves only a plain copy for each frame. */
#pragma once

#include <SDL.h>
#include <cairo.h>

typedef struct FgTextureCache FgTextureCache;

typedef struct {
  cairo_surface_t *picture; /* NULL for plain white */
  int width, height;        /* in pixels; a negative one mirrors the picture */
  int margin;               /* clear pixels all round, which give a turned texture smooth edges */
} FgTextureKey;

FgTextureCache *fg_texture_cache_new(SDL_Renderer *renderer);
void fg_texture_cache_free(FgTextureCache *cache);
void fg_texture_cache_clear(FgTextureCache *cache);
void fg_texture_cache_begin_frame(FgTextureCache *cache);

/* Lasts until the next frame begins. Once a frame has asked for too many new sizes, it gets a near one for
 * the renderer to stretch. NULL if there is no room. */
SDL_Texture *fg_texture_cache_get(FgTextureCache *cache, FgTextureKey key);
