/* Hands what cairo has drawn to an SDL renderer. */
#pragma once

#include "engine/basics.h"

#include <SDL.h>
#include <cairo.h>

/* Takes over `drawing`, an ARGB32 image, and spoils its pixels. Gives NULL if either library ran out of room.
 */
SDL_Texture *fg_texture_from_drawing(SDL_Renderer *renderer, cairo_surface_t *drawing);

/* Fills the rectangle from (-0.5, -0.5) to (0.5, 0.5) with `picture`, or with `color` if that is NULL. */
void fg_draw_unit_picture(cairo_t *cairo, cairo_surface_t *picture, FgColor color);

static inline SDL_Color fg_sdl_color(FgColor color) {
  return (SDL_Color){color >> 24, (color >> 16) & 0xff, (color >> 8) & 0xff, color & 0xff};
}
