/* What one frame looks like. A draw list holds no pointers into the world, so any thread or machine can paint
 * it. Everything is in the window's game pixels: the camera has already been applied. */
#pragma once

#include "engine/basics.h"

typedef struct {
  float x, y; /* the centre */
  float width, height;
  float angle;       /* degrees, clockwise */
  FgColor color;     /* of the box that is drawn when there is no picture */
  uint32_t picture;  /* an index into the cartridge's assets, or FG_NONE */
  uint32_t instance; /* stays the same for as long as the instance lives */
} FgSprite;

/* Starts zeroed, and reuses its memory from frame to frame. */
typedef struct {
  uint32_t frame;
  uint32_t width, height;
  FgColor background;
  FgSprite *sprites; /* from back to front */
  uint32_t sprite_count, sprite_capacity;
} FgDrawList;

void fg_draw_list_copy(FgDrawList *to, const FgDrawList *from);
void fg_draw_list_clear(FgDrawList *list);
