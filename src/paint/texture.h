/* Hands what cairo has drawn to an SDL renderer. */
#pragma once

#include "engine/basics.h"

#include <SDL.h>
#include <cairo.h>

/* Takes over `drawing`, an ARGB32 image, and spoils its pixels. Gives NULL if either library ran out of room.
 * `is_opaque` may be NULL. */
SDL_Texture *fg_texture_from_drawing(SDL_Renderer *renderer, cairo_surface_t *drawing, bool *is_opaque);

/* Its two halves. The first turns the drawing's own pixels into a texture's, and gives NULL if it has none.
 */
const uint32_t *fg_texture_prepare(cairo_surface_t *drawing, bool *is_opaque);
SDL_Texture *fg_texture_new(SDL_Renderer *renderer, int width, int height);

/* Call it before each copy of the texture, which is then multiplied by `tint`. */
void fg_texture_tint(SDL_Texture *texture, FgColor tint, bool is_opaque);

static inline SDL_Color fg_sdl_color(FgColor color) {
  return (SDL_Color){color >> 24, (color >> 16) & 0xff, (color >> 8) & 0xff, color & 0xff};
}
