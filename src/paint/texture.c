#include "paint/texture.h"

#include <glib.h>

enum { COLOR_BITS = 0xffffff };

static uint32_t alpha_of(uint32_t pixel) {
  return pixel >> 24;
}

/* cairo multiplies colours by their alpha, and SDL's software renderer can blend only those that are not. */
static uint32_t unmultiplied(uint32_t pixel) {
  uint32_t alpha = alpha_of(pixel), result = alpha << 24;
  if (alpha == 0 || alpha == 255)
    return pixel;
  for (int shift = 0; shift < 24; shift += 8)
    result |= MIN((((pixel >> shift) & 0xff) * 255 + alpha / 2) / alpha, 255) << shift;
  return result;
}

static uint32_t most_opaque_neighbour(const uint32_t *pixels, int width, int height, int x, int y) {
  uint32_t best = 0;
  for (int row = MAX(y - 1, 0); row <= MIN(y + 1, height - 1); row++)
    for (int column = MAX(x - 1, 0); column <= MIN(x + 1, width - 1); column++)
      best = MAX(best, pixels[(size_t)row * width + column]);
  return best;
}

/* Smoothing mixes in the colour of clear pixels too. If they stayed black, every edge would get a dark
 * fringe. */
static void colour_clear_pixels(uint32_t *pixels, int width, int height) {
  for (int y = 0; y < height; y++) {
    for (int x = 0; x < width; x++) {
      uint32_t *pixel = &pixels[(size_t)y * width + x];
      if (alpha_of(*pixel) == 0)
        *pixel = most_opaque_neighbour(pixels, width, height, x, y) & COLOR_BITS;
    }
  }
}

const uint32_t *fg_texture_prepare(cairo_surface_t *drawing, bool *is_opaque) {
  cairo_surface_flush(drawing);
  uint32_t *pixels = (uint32_t *)cairo_image_surface_get_data(drawing);
  int width = cairo_image_surface_get_width(drawing), height = cairo_image_surface_get_height(drawing);
  if (!pixels)
    return NULL;
  bool opaque = true;
  for (size_t i = 0; i < (size_t)width * height; i++) {
    opaque &= alpha_of(pixels[i]) == 255;
    pixels[i] = unmultiplied(pixels[i]);
  }
  if (is_opaque)
    *is_opaque = opaque;
  if (!opaque)
    colour_clear_pixels(pixels, width, height);
  return pixels;
}

SDL_Texture *fg_texture_new(SDL_Renderer *renderer, int width, int height) {
  SDL_Texture *texture =
      SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, width, height);
  if (texture)
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
  return texture;
}

SDL_Texture *fg_texture_from_drawing(SDL_Renderer *renderer, cairo_surface_t *drawing, bool *is_opaque) {
  const uint32_t *pixels = fg_texture_prepare(drawing, is_opaque);
  int width = cairo_image_surface_get_width(drawing), height = cairo_image_surface_get_height(drawing);
  SDL_Texture *texture = pixels ? fg_texture_new(renderer, width, height) : NULL;
  if (texture)
    SDL_UpdateTexture(texture, NULL, pixels, width * (int)sizeof *pixels);
  cairo_surface_destroy(drawing);
  return texture;
}

void fg_texture_tint(SDL_Texture *texture, FgColor tint, bool is_opaque) {
  SDL_Color parts = fg_sdl_color(tint);
  SDL_SetTextureColorMod(texture, parts.r, parts.g, parts.b);
  SDL_SetTextureAlphaMod(texture, parts.a);
  SDL_SetTextureBlendMode(texture, is_opaque && parts.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
}
