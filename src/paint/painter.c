#include "paint/painter.h"

#include "paint/stage.h"
#include "paint/texture.h"

struct FgPainter {
  FgStage stage;
};

FgPainter *fg_painter_new(SDL_Renderer *renderer) {
  SDL_RendererInfo info = {0};
  SDL_GetRendererInfo(renderer, &info);
  int limit = MIN(info.max_texture_width, info.max_texture_height); /* 0 if there is none */
  FgPainter *painter = g_new(FgPainter, 1);
  painter->stage = (FgStage){renderer, fg_texture_cache_new(renderer),
                             limit > 0 ? MIN(limit, FG_MAX_PICTURE_SIDE) : FG_MAX_PICTURE_SIDE};
  return painter;
}

void fg_painter_free(FgPainter *painter) {
  fg_texture_cache_free(painter->stage.textures);
  g_free(painter);
}

void fg_painter_forget_textures(FgPainter *painter) {
  fg_texture_cache_clear(painter->stage.textures);
}

void fg_fill(const FgStage *stage, const SDL_Rect *place, FgColor color) {
  SDL_Color parts = fg_sdl_color(color);
  SDL_SetRenderDrawBlendMode(stage->renderer, parts.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
  SDL_SetRenderDrawColor(stage->renderer, parts.r, parts.g, parts.b, parts.a);
  SDL_RenderFillRect(stage->renderer, place);
}

static void paint_background(const FgStage *stage, FgColor background) {
  const FgViewport *viewport = &stage->viewport;
  SDL_SetRenderDrawColor(stage->renderer, 0, 0, 0, 255);
  SDL_RenderClear(stage->renderer);
  SDL_RenderSetViewport(stage->renderer,
                        &(SDL_Rect){viewport->x, viewport->y, viewport->width, viewport->height});
  fg_fill(stage, NULL, background);
}

void fg_painter_paint(FgPainter *painter, const FgDrawList *list, const GPtrArray *pictures) {
  FgStage *stage = &painter->stage;
  int width = 0, height = 0;
  SDL_GetRendererOutputSize(stage->renderer, &width, &height);
  stage->viewport = fg_viewport_fit(list->width, list->height, width, height);
  stage->pictures = pictures;
  fg_texture_cache_begin_frame(stage->textures);
  paint_background(stage, list->background);
  for (uint32_t i = 0; i < list->sprite_count; i++)
    fg_paint_sprite(stage, &list->sprites[i]);
}
