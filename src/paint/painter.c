#include "paint/painter.h"

#include "paint/text.h"

struct FgPainter {
  FgStage stage;
};

FgPainter *fg_painter_new(SDL_Renderer *renderer) {
  SDL_RendererInfo info = {0};
  SDL_GetRendererInfo(renderer, &info);
  int limit = MIN(info.max_texture_width, info.max_texture_height); /* 0 if there is none */
  FgPainter *painter = g_new(FgPainter, 1);
  painter->stage = (FgStage){renderer, fg_texture_cache_new(renderer), fg_text_cache_new(),
                             limit > 0 ? MIN(limit, FG_MAX_PICTURE_SIDE) : FG_MAX_PICTURE_SIDE};
  return painter;
}

void fg_painter_free(FgPainter *painter) {
  fg_texture_cache_free(painter->stage.textures);
  fg_text_cache_free(painter->stage.texts);
  g_free(painter);
}

void fg_painter_forget_textures(FgPainter *painter) {
  fg_texture_cache_clear(painter->stage.textures);
  fg_text_cache_clear(painter->stage.texts);
}

static void paint_background(const FgStage *stage, FgColor background) {
  const FgViewport *viewport = &stage->viewport;
  SDL_SetRenderDrawColor(stage->renderer, 0, 0, 0, 255);
  SDL_RenderClear(stage->renderer);
  SDL_RenderSetViewport(stage->renderer,
                        &(SDL_Rect){viewport->x, viewport->y, viewport->width, viewport->height});
  fg_fill(stage, NULL, background);
}

static void paint_sprites(FgStage *stage, const FgDrawList *list) {
  stage->list = list;
  fg_text_cache_begin_frame(stage->texts);
  fg_texture_cache_begin_frame(stage->textures);
  for (uint32_t i = 0; i < list->sprite_count; i++) {
    const FgSprite *sprite = &list->sprites[i];
    if (sprite->figure == FG_FIGURE_TEXT)
      fg_paint_text(stage, sprite);
    else if (sprite->figure == FG_FIGURE_HOLE)
      fg_paint_hole(stage, sprite);
    else
      fg_paint_sprite(stage, sprite);
  }
}

void fg_painter_paint(FgPainter *painter, const FgDrawList *list, const GPtrArray *pictures,
                      const FgCartridge *cartridge) {
  FgStage *stage = &painter->stage;
  int width = 0, height = 0;
  SDL_GetRendererOutputSize(stage->renderer, &width, &height);
  stage->viewport = fg_viewport_fit(list->width, list->height, width, height);
  stage->pictures = pictures;
  stage->cartridge = cartridge;
  paint_background(stage, list->background);
  paint_sprites(stage, list);
}

void fg_painter_paint_over(FgPainter *painter, const FgDrawList *list) {
  FgStage *stage = &painter->stage;
  stage->viewport = fg_viewport_fit(list->width, list->height, (int)list->width, (int)list->height);
  SDL_RenderSetViewport(stage->renderer, NULL);
  paint_sprites(stage, list);
}
