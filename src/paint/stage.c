#include "paint/stage.h"

#include "paint/texture.h"

void fg_fill(const FgStage *stage, const SDL_Rect *place, FgColor color) {
  SDL_Color parts = fg_sdl_color(color);
  SDL_SetRenderDrawBlendMode(stage->renderer, parts.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
  SDL_SetRenderDrawColor(stage->renderer, parts.r, parts.g, parts.b, parts.a);
  SDL_RenderFillRect(stage->renderer, place);
}

void fg_paint_afresh(const FgStage *stage, SDL_Rect bounds, FgPlacing placing,
                     void (*draw)(cairo_t *cairo, const void *data), const void *data) {
  SDL_Rect part;
  if (!SDL_IntersectRect(&bounds, &(SDL_Rect){0, 0, stage->viewport.width, stage->viewport.height}, &part))
    return;
  cairo_surface_t *drawing = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, part.w, part.h);
  cairo_t *cairo = cairo_create(drawing);
  cairo_translate(cairo, placing.x - part.x, placing.y - part.y);
  cairo_rotate(cairo, placing.angle * G_PI / 180);
  draw(cairo, data);
  cairo_destroy(cairo);
  SDL_Texture *texture = fg_texture_from_drawing(stage->renderer, drawing, NULL);
  fg_texture_tint(texture, placing.tint, false);
  SDL_RenderCopy(stage->renderer, texture, NULL, &part);
  g_clear_pointer(&texture, SDL_DestroyTexture);
}
