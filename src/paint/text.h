/* Paints captions. Each is lettered once, and kept as a texture for as long as it shows. */
#pragma once

#include "paint/stage.h"

FgTextCache *fg_text_cache_new(void);
void fg_text_cache_free(FgTextCache *cache);

/* Also forgets the cartridge's fonts. */
void fg_text_cache_clear(FgTextCache *cache);
void fg_text_cache_begin_frame(FgTextCache *cache);

void fg_paint_text(const FgStage *stage, const FgSprite *sprite);
