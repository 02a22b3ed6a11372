/* What one frame looks like. A draw list holds no pointers into the world, so any thread or machine can paint
 * it. Everything is in the window's game pixels: the camera has already been applied.
 *
 * To paint one, fill the window with the background. Then for each sprite move to its centre, turn by its
 * angle, mirror along each side that is negative, and draw its figure. */
#pragma once

#include "engine/basics.h"

/* The first four are those of FgShapeKind. All but the last three fill the sprite's box as far as they can.
 */
typedef enum {
  FG_FIGURE_BOX,
  FG_FIGURE_ELLIPSE,
  FG_FIGURE_SLOPE_LEFT,
  FG_FIGURE_SLOPE_RIGHT,
  FG_FIGURE_STAR,    /* five points, one of them up; the inner corners are half as far out */
  FG_FIGURE_PICTURE, /* `part` of `picture`, multiplied by the color */
  FG_FIGURE_TILE,    /* the same, but it must meet its neighbours exactly. Its angle is 0 or 90. */
  FG_FIGURE_HOLE,    /* all of the window that is outside the ellipse */
  FG_FIGURE_TEXT,    /* `caption`, wrapped at the box's width */
} FgFigure;

/* In fractions of a picture. One that is larger than the picture repeats it. */
typedef struct {
  float x, y, width, height;
} FgPart;

typedef struct {
  float x, y; /* the centre */
  float width, height;
  float angle; /* degrees, clockwise */
  FgColor color;
  uint32_t figure;
  union {
    float corners;    /* a box's radius */
    uint32_t picture; /* an index into the cartridge's assets */
    uint32_t caption; /* an index into the list's captions */
  };
  FgPart part;
  uint32_t instance;  /* the same in each frame for one instance, tile or particle; 0 if it is part of none */
  FgColor stand_in;   /* of the box that takes the place of a picture that cannot be read; 0 for white */
  uint32_t pixel_art; /* its picture is enlarged with no smoothing, even if the list's others are not */
} FgSprite;

typedef enum {
  FG_CAPTION_BOLD = 1 << 0,
  FG_CAPTION_AT_TOP = 1 << 1,  /* rather than in the middle of its box */
  FG_CAPTION_SHRINKS = 1 << 2, /* until it fits in its box, rather than spilling out */
} FgCaptionStyle;

/* Plain UTF-8, and never markup. Left and right change places in a paragraph that reads from the right. */
typedef struct {
  uint32_t text;   /* an offset into the list's chars, where it ends with a 0 */
  uint32_t font;   /* an index into the cartridge's fonts, or FG_NONE */
  float size;      /* the height of an em */
  FgColor outline; /* reaches a twelfth of that size out from the letters */
  uint32_t align, style;
  uint32_t shown; /* the bytes after this many take their room but are not drawn; FG_NONE shows all */
  uint32_t caret; /* the byte before which a text cursor stands, or FG_NONE */
} FgCaption;

/* Starts zeroed, and reuses its memory from frame to frame. */
typedef struct {
  uint32_t frame;
  uint32_t width, height;
  FgColor background;
  bool pixel_art;    /* pictures are enlarged with no smoothing */
  FgSprite *sprites; /* from back to front */
  FgCaption *captions;
  char *chars;
  uint32_t sprite_count, caption_count, char_count;
  uint32_t sprite_capacity, caption_capacity, char_capacity;
  /* The text field, while one is open; else its width is 0. The host then sends FG_INPUT_TYPE,
   * FG_INPUT_COMPOSE and the repeats of held keys, and an input method should show itself near it. */
  struct {
    float x, y, width, height; /* from the top left */
  } field;
  float margin; /* set it to have drawn what is that far outside the window too */
} FgDrawList;

void fg_draw_list_copy(FgDrawList *to, const FgDrawList *from);
void fg_draw_list_clear(FgDrawList *list);
