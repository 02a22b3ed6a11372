#include "net/wire/sight.h"

#include "engine/draw/parts.h"
#include "engine/maths.h"

#include <math.h>

/* The parts that make one. Tiles keep the places that the engine gave them exactly, so that they meet. */
enum { PIXEL = 8, TILE_PIXEL = 512, DEGREE = 8, PICTURE = 65536, LEVEL = 1000 };

/* In pixels. What has gone farther between two sights has jumped. */
enum { LONGEST_GLIDE = 128 };

void fg_sight_clear(FgSight *sight) {
  free(sight->notes.items);
  free(sight->glyphs.items);
  free(sight->texts.items);
  *sight = (FgSight){0};
}

static bool has_picture(uint32_t figure) {
  return figure == FG_FIGURE_PICTURE || figure == FG_FIGURE_TILE;
}

static double pixel_of(uint32_t figure) {
  return figure == FG_FIGURE_TILE ? TILE_PIXEL : PIXEL;
}

/* From a draw list */

static void take_picture(uint32_t *fields, const FgSprite *sprite) {
  fields[FG_GLYPH_PART_X] = fg_to_parts(sprite->part.x, PICTURE);
  fields[FG_GLYPH_PART_Y] = fg_to_parts(sprite->part.y, PICTURE);
  fields[FG_GLYPH_PART_WIDTH] = fg_to_parts(sprite->part.width, PICTURE);
  fields[FG_GLYPH_PART_HEIGHT] = fg_to_parts(sprite->part.height, PICTURE);
  fields[FG_GLYPH_DETAIL] = sprite->picture;
  fields[FG_GLYPH_SECOND_COLOR] = sprite->stand_in;
  fields[FG_GLYPH_STYLE] = sprite->pixel_art;
}

static void take_caption(FgSight *sight, FgGlyph *glyph, const FgCaption *caption, const char *text) {
  bool has_room = sight->texts.count < FG_MAX_SIGHT_TEXT - FG_MAX_CAPTION;
  glyph->text = fg_texts_add(&sight->texts, text, has_room ? fg_utf8_clip(text, FG_MAX_CAPTION) : 0);
  glyph->fields[FG_GLYPH_DETAIL] = caption->font;
  glyph->fields[FG_GLYPH_SECOND_COLOR] = caption->outline;
  glyph->fields[FG_GLYPH_STYLE] = caption->style;
  glyph->fields[FG_GLYPH_SIZE] = fg_to_parts(caption->size, PIXEL);
  glyph->fields[FG_GLYPH_ALIGN] = caption->align;
  glyph->fields[FG_GLYPH_SHOWN] = caption->shown + 1;
  glyph->fields[FG_GLYPH_CARET] = caption->caret + 1;
}

static void take_sprite(FgSight *sight, const FgDrawList *list, const FgSprite *sprite) {
  double pixel = pixel_of(sprite->figure);
  FgGlyph *glyph = FG_PUSH(sight->glyphs);
  *glyph =
      (FgGlyph){{fg_to_parts(sprite->x, pixel), fg_to_parts(sprite->y, pixel), sprite->color & 0xff,
                 fg_to_parts(sprite->width, pixel), fg_to_parts(sprite->height, pixel),
                 fg_to_parts(fabsf(sprite->angle) < 360 ? sprite->angle : fmodf(sprite->angle, 360), DEGREE),
                 sprite->color >> 8, [FG_GLYPH_FIGURE] = sprite->figure},
                .instance = sprite->instance};
  if (has_picture(sprite->figure))
    take_picture(glyph->fields, sprite);
  else if (sprite->figure == FG_FIGURE_TEXT)
    take_caption(sight, glyph, &list->captions[sprite->caption],
                 list->chars + list->captions[sprite->caption].text);
  else
    glyph->fields[FG_GLYPH_DETAIL] = fg_to_parts(sprite->corners, PIXEL);
}

void fg_sight_take(FgSight *sight, const FgDrawList *list) {
  const float field[] = {list->field.x, list->field.y, list->field.width, list->field.height};
  uint32_t count = list->sprite_count < FG_MAX_GLYPHS ? list->sprite_count : FG_MAX_GLYPHS;
  sight->fields[FG_SIGHT_FRAME] = list->frame;
  sight->fields[FG_SIGHT_WIDTH] = list->width;
  sight->fields[FG_SIGHT_HEIGHT] = list->height;
  sight->fields[FG_SIGHT_BACKGROUND] = list->background;
  sight->fields[FG_SIGHT_PIXEL_ART] = list->pixel_art;
  for (size_t i = 0; i < FG_COUNT(field); i++)
    sight->fields[FG_SIGHT_FIELD_X + i] = list->field.width > 0 ? fg_to_parts(field[i], PIXEL) : 0;
  sight->glyphs.count = sight->texts.count = 0;
  FG_RESERVE(sight->glyphs, count);
  for (uint32_t i = 0; i < count; i++)
    take_sprite(sight, list, &list->sprites[i]);
}

/* To a draw list */

static FgSprite sprite_of(const uint32_t *fields) {
  uint32_t figure = fields[FG_GLYPH_FIGURE];
  double pixel = pixel_of(figure);
  FgSprite sprite = {fg_from_parts(fields[FG_GLYPH_X], pixel),
                     fg_from_parts(fields[FG_GLYPH_Y], pixel),
                     fg_from_parts(fields[FG_GLYPH_WIDTH], pixel),
                     fg_from_parts(fields[FG_GLYPH_HEIGHT], pixel),
                     fg_from_parts(fields[FG_GLYPH_ANGLE], DEGREE),
                     fields[FG_GLYPH_RGB] << 8 | (fields[FG_GLYPH_ALPHA] & 0xff),
                     figure,
                     .corners = fmaxf(fg_from_parts(fields[FG_GLYPH_DETAIL], PIXEL), 0)};
  if (!has_picture(figure))
    return sprite;
  sprite.picture = fields[FG_GLYPH_DETAIL];
  sprite.part = (FgPart){(float)fg_clamp(fg_from_parts(fields[FG_GLYPH_PART_X], PICTURE), 0, 1),
                         (float)fg_clamp(fg_from_parts(fields[FG_GLYPH_PART_Y], PICTURE), 0, 1),
                         fmaxf(fg_from_parts(fields[FG_GLYPH_PART_WIDTH], PICTURE), 0),
                         fmaxf(fg_from_parts(fields[FG_GLYPH_PART_HEIGHT], PICTURE), 0)};
  sprite.stand_in = fields[FG_GLYPH_SECOND_COLOR];
  sprite.pixel_art = fields[FG_GLYPH_STYLE] & 1;
  return sprite;
}

static uint32_t place_in(const char *text, uint32_t field) {
  return field ? (uint32_t)fg_utf8_clip(text, field - 1) : FG_NONE;
}

static FgCaption caption_of(const uint32_t *fields, const char *text) {
  return (FgCaption){.font = fields[FG_GLYPH_DETAIL],
                     .size = fg_from_parts(fields[FG_GLYPH_SIZE], PIXEL),
                     .outline = fields[FG_GLYPH_SECOND_COLOR],
                     .align =
                         fields[FG_GLYPH_ALIGN] <= FG_ALIGN_RIGHT ? fields[FG_GLYPH_ALIGN] : FG_ALIGN_CENTRE,
                     .style = fields[FG_GLYPH_STYLE],
                     .shown = place_in(text, fields[FG_GLYPH_SHOWN]),
                     .caret = place_in(text, fields[FG_GLYPH_CARET])};
}

static float blend(float from, float to, double part) {
  return (float)(from + (to - (double)from) * part);
}

/* Each edge goes by itself and stays as exact as the engine made it, so neighbours still agree on it. */
static void glide_edges(float from, float from_side, float *centre, float *side, double part) {
  double edges[2];
  for (int i = 0; i < 2; i++) {
    double start = from + (i - 0.5) * fabsf(from_side), end = *centre + (i - 0.5) * fabsf(*side);
    edges[i] = start + floor((end - start) * part * 256 + 0.5) / 256;
  }
  *centre = (float)((edges[0] + edges[1]) / 2);
  *side = copysignf((float)(edges[1] - edges[0]), *side);
}

static void glide(FgSprite from, FgSprite *sprite, double part) {
  if (from.figure != sprite->figure || fabsf(sprite->x - from.x) > LONGEST_GLIDE ||
      fabsf(sprite->y - from.y) > LONGEST_GLIDE)
    return;
  if (sprite->figure == FG_FIGURE_TILE) {
    glide_edges(from.x, from.angle ? from.height : from.width, &sprite->x,
                sprite->angle ? &sprite->height : &sprite->width, part);
    glide_edges(from.y, from.angle ? from.width : from.height, &sprite->y,
                sprite->angle ? &sprite->width : &sprite->height, part);
    return;
  }
  float turn = remainderf(sprite->angle - from.angle, 360);
  sprite->x = blend(from.x, sprite->x, part);
  sprite->y = blend(from.y, sprite->y, part);
  if (fabsf(turn) < 80) /* More is a change of heading, and not a turn. */
    sprite->angle -= (float)(turn * (1 - part));
  if (sprite->figure != FG_FIGURE_TEXT && from.width * sprite->width > 0 &&
      from.height * sprite->height > 0) {
    sprite->width = blend(from.width, sprite->width, part);
    sprite->height = blend(from.height, sprite->height, part);
  }
}

void fg_sight_draw(const FgSight *before, const FgSight *sight, double part, FgDrawList *list) {
  const uint32_t *fields = sight->fields;
  float field[4];
  for (size_t i = 0; i < FG_COUNT(field); i++)
    field[i] = (float)fg_clamp(fg_from_parts(fields[FG_SIGHT_FIELD_X + i], PIXEL), 0, FG_MAX_PICTURE_SIDE);
  fg_draw_list_copy(list, &(FgDrawList){fields[FG_SIGHT_FRAME],
                                        (uint32_t)fg_clamp(fields[FG_SIGHT_WIDTH], 1, FG_MAX_PICTURE_SIDE),
                                        (uint32_t)fg_clamp(fields[FG_SIGHT_HEIGHT], 1, FG_MAX_PICTURE_SIDE),
                                        fields[FG_SIGHT_BACKGROUND], fields[FG_SIGHT_PIXEL_ART] & 1,
                                        .field = {field[0], field[1], field[2], field[3]}});
  FG_EACH_ITEM (glyph, sight->glyphs) {
    FgSprite sprite = sprite_of(glyph->fields);
    if (part < 1 && glyph->origin < before->glyphs.count)
      glide(sprite_of(before->glyphs.items[glyph->origin].fields), &sprite, part);
    if (sprite.figure == FG_FIGURE_TEXT)
      fg_draw_text(list, sprite, caption_of(glyph->fields, sight->texts.items + glyph->text),
                   sight->texts.items + glyph->text);
    else if (sprite.figure < FG_FIGURE_TEXT)
      fg_draw_sprite(list, sprite);
  }
}

/* Sounds */

FgNote fg_note_of(const FgCue *cue) {
  return (FgNote){{cue->kind, cue->sound + 1, fg_to_parts(cue->volume, LEVEL), fg_to_parts(cue->pitch, LEVEL),
                   fg_to_parts(cue->seconds, LEVEL), cue->loops}};
}

FgCue fg_note_to_cue(const FgNote *note, uint32_t frame) {
  const uint32_t *fields = note->fields;
  return (FgCue){
      fields[FG_NOTE_KIND],
      frame,
      fields[FG_NOTE_SOUND] - 1,
      fields[FG_NOTE_LOOPS] != 0,
      (float)fg_clamp(fg_from_parts(fields[FG_NOTE_VOLUME], LEVEL), 0, FG_LOUDEST),
      (float)fg_clamp(fg_from_parts(fields[FG_NOTE_PITCH], LEVEL), FG_LOWEST_PITCH, FG_HIGHEST_PITCH),
      (float)fg_clamp(fg_from_parts(fields[FG_NOTE_SECONDS], LEVEL), 0, FG_LONGEST_FADE)};
}
