#include "paint/canvas.h"

struct FgCanvas {
  SDL_Surface *surface;
  SDL_Renderer *renderer;
  FgPainter *painter;
};

FgCanvas *fg_canvas_new(int width, int height) {
  SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
  SDL_Renderer *renderer = surface ? SDL_CreateSoftwareRenderer(surface) : NULL;
  if (!renderer) {
    SDL_FreeSurface(surface);
    return NULL;
  }
  FgCanvas *canvas = g_new(FgCanvas, 1);
  *canvas = (FgCanvas){surface, renderer, fg_painter_new(renderer)};
  return canvas;
}

void fg_canvas_free(FgCanvas *canvas) {
  fg_painter_free(canvas->painter);
  SDL_DestroyRenderer(canvas->renderer);
  SDL_FreeSurface(canvas->surface);
  g_free(canvas);
}

FgPainter *fg_canvas_painter(FgCanvas *canvas) {
  return canvas->painter;
}

GBytes *fg_canvas_read(FgCanvas *canvas) {
  SDL_RenderFlush(canvas->renderer);
  size_t count = (size_t)canvas->surface->w * canvas->surface->h;
  const uint32_t *painted = canvas->surface->pixels;
  uint32_t *copy = g_new(uint32_t, count);
  /* SDL leaves anything in the byte where alpha belongs. */
  for (size_t i = 0; i < count; i++)
    copy[i] = painted[i] | 0xff000000;
  return g_bytes_new_take(copy, count * sizeof *copy);
}
