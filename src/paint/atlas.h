/* Packs small pictures into a few large textures. A renderer draws a run of copies from one texture in one
 * go, and that, rather than the pixels, is what limits a graphics card. */
#pragma once

#include <SDL.h>
#include <cairo.h>
#include <stdbool.h>

typedef struct FgAtlas FgAtlas;
typedef struct FgAtlasPage FgAtlasPage;

typedef struct {
  SDL_Texture *texture; /* NULL if there was no room */
  SDL_Rect part;
  bool is_opaque;    /* and it is worth drawing it with no blending */
  FgAtlasPage *page; /* NULL if the texture is its own */
} FgPatch;

FgAtlas *fg_atlas_new(SDL_Renderer *renderer);
/* All its patches must have been released. */
void fg_atlas_free(FgAtlas *atlas);

/* Takes over `drawing`, an ARGB32 image. */
FgPatch fg_atlas_add(FgAtlas *atlas, cairo_surface_t *drawing);
void fg_patch_release(FgPatch *patch);
