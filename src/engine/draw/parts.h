/* The parts of fg_world_draw(). Each adds its sprites in front of those that the list has. */
#pragma once

#include "engine/world/world.h"

#define FG_WHITE UINT32_C(0xffffffff)

/* Sets the `instance` of a tile or a particle apart from those of real instances. */
#define FG_NO_INSTANCE_BIT (UINT32_C(1) << 31)

/* A layer as it is seen in this frame. */
typedef struct {
  uint32_t index;
  FgView view;
  double opacity; /* 0 if it is hidden */
} FgSheet;

/* These leave out what is wholly clear. */
void fg_draw_sprite(FgDrawList *list, FgSprite sprite);
void fg_draw_text(FgDrawList *list, FgSprite box, FgCaption caption, const char *text);

/* Whether anything within `reach` of that point can be in the window. */
static inline bool fg_draw_reaches(const FgDrawList *list, FgVector at, double reach) {
  reach += list->margin;
  return at.x >= -reach && at.y >= -reach && at.x <= list->width + reach && at.y <= list->height + reach;
}

static inline FgVector fg_view_apply(FgView view, FgVector point) {
  return (FgVector){point.x * view.zoom + view.offset.x, point.y * view.zoom + view.offset.y};
}

FgColor fg_color_multiply(FgColor a, FgColor b);
FgColor fg_color_fade(FgColor color, double opacity);
FgColor fg_color_blend(FgColor from, FgColor to, double part);

/* Makes the sprite show one cell of a picture's grid. */
void fg_sprite_use_cell(FgSprite *sprite, const FgCartridge *cartridge, uint32_t picture, uint32_t cell);

/* Whether an instance could show in the window. */
bool fg_instance_shows(const FgWorld *world, uint32_t slot, const FgSheet *sheet, const FgDrawList *list);
/* A button in a scene that is not `live` ignores the pointer. */
void fg_draw_instance(const FgWorld *world, uint32_t slot, const FgSheet *sheet, bool live, FgDrawList *list);

/* A layer's picture and tiles. */
void fg_draw_scenery(const FgWorld *world, const FgSheet *sheet, FgDrawList *list);
void fg_draw_particles(const FgWorld *world, const FgSheet *sheet, FgDrawList *list);
void fg_draw_talk(const FgWorld *world, FgDrawList *list);
