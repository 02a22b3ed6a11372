#include "engine/draw/parts.h"
#include "engine/maths.h"

/* Far more than a window can show. */
enum { LONGEST_CAPTION = 8192 };

/* Makes room for `added` more of the list's sprites, captions or chars, and copies them in. */
#define APPEND(list, name, items, added)                                                                     \
  do {                                                                                                       \
    uint32_t total = (list)->name##_count + (added);                                                         \
    if (total > (list)->name##_capacity)                                                                     \
      (list)->name##s = fg_grow((list)->name##s, &(list)->name##_capacity, total, sizeof *(list)->name##s);  \
    if (total > (list)->name##_count)                                                                        \
      memcpy((list)->name##s + (list)->name##_count, items, (added) * sizeof *(list)->name##s);              \
    (list)->name##_count = total;                                                                            \
  } while (0)

void fg_draw_list_copy(FgDrawList *to, const FgDrawList *from) {
  to->frame = from->frame;
  to->width = from->width;
  to->height = from->height;
  to->background = from->background;
  to->pixel_art = from->pixel_art;
  to->field = from->field;
  to->sprite_count = to->caption_count = to->char_count = 0;
  APPEND(to, sprite, from->sprites, from->sprite_count);
  APPEND(to, caption, from->captions, from->caption_count);
  APPEND(to, char, from->chars, from->char_count);
}

void fg_draw_list_clear(FgDrawList *list) {
  free(list->sprites);
  free(list->captions);
  free(list->chars);
  *list = (FgDrawList){0};
}

void fg_draw_sprite(FgDrawList *list, FgSprite sprite) {
  if (sprite.color & 0xff)
    APPEND(list, sprite, &sprite, 1);
}

void fg_draw_text(FgDrawList *list, FgSprite box, FgCaption caption, const char *text) {
  if (!(box.color & 0xff) || (!*text && caption.caret == FG_NONE))
    return;
  uint32_t length = (uint32_t)fg_utf8_clip(text, LONGEST_CAPTION);
  box.figure = FG_FIGURE_TEXT;
  box.caption = list->caption_count;
  caption.text = list->char_count;
  APPEND(list, char, text, length);
  APPEND(list, char, "", 1);
  APPEND(list, caption, &caption, 1);
  fg_draw_sprite(list, box);
}

FgColor fg_color_multiply(FgColor a, FgColor b) {
  FgColor result = 0;
  for (int shift = 0; shift < 32; shift += 8)
    result |= (((a >> shift & 0xff) * (b >> shift & 0xff) + 127) / 255) << shift;
  return result;
}

FgColor fg_color_fade(FgColor color, double opacity) {
  return (color & ~UINT32_C(0xff)) | (uint32_t)((color & 0xff) * fg_clamp(opacity, 0, 1) + 0.5);
}

FgColor fg_color_blend(FgColor from, FgColor to, double part) {
  FgColor result = 0;
  for (int shift = 0; shift < 32; shift += 8)
    result |= (uint32_t)((from >> shift & 0xff) * (1 - part) + (to >> shift & 0xff) * part + 0.5) << shift;
  return result;
}

void fg_sprite_use_cell(FgSprite *sprite, const FgCartridge *cartridge, uint32_t picture, uint32_t cell) {
  const FgCompiledAsset *asset = &cartridge->assets[picture];
  uint32_t column = cell % asset->columns, row = cell / asset->columns;
  float columns = (float)asset->columns, rows = (float)asset->rows;
  sprite->figure = FG_FIGURE_PICTURE;
  sprite->picture = picture;
  sprite->pixel_art = asset->pixel_art;
  sprite->part = (FgPart){(float)column / columns, (float)row / rows, 1 / columns, 1 / rows};
}
