/* The dialogue box and the text field. They are measured for a window of 960 by 540, and scaled to the
 * game's. */
#include "engine/draw/parts.h"
#include "engine/maths.h"

#include <math.h>
#include <stdio.h>

enum { MARGIN = 20, PADDING = 26, CORNERS = 16, TEXT_SIZE = 23, BLINK_FRAMES = 32 };

static const FgColor PANEL = 0x1f2233ff, RIM = 0xf2f0f7ff, SHADOW = 0x00000038, ACCENT = 0xffd35cff;
static const FgColor PAPER = 0xfdfcffff, INK = 0x1f2233ff;

/* In the measures above, from the window's top left. */
typedef struct {
  double x, y, width, height;
} Area;

typedef struct {
  FgDrawList *list;
  double unit;
  double width, height; /* of the window */
} Pen;

static Area inset(Area area, double across, double down) {
  return (Area){area.x + across, area.y + down, area.width - 2 * across, area.height - 2 * down};
}

static FgSprite sprite_in(const Pen *pen, Area area, FgColor color) {
  return (FgSprite){(float)((area.x + area.width / 2) * pen->unit),
                    (float)((area.y + area.height / 2) * pen->unit),
                    (float)(area.width * pen->unit),
                    (float)(area.height * pen->unit),
                    0,
                    color};
}

static void draw_box(const Pen *pen, Area area, double corners, FgColor color) {
  FgSprite box = sprite_in(pen, area, color);
  box.corners = (float)(corners * pen->unit);
  fg_draw_sprite(pen->list, box);
}

static void draw_panel(const Pen *pen, Area area) {
  draw_box(pen, (Area){area.x, area.y + 5, area.width, area.height}, CORNERS, SHADOW);
  draw_box(pen, area, CORNERS, RIM);
  draw_box(pen, inset(area, 3, 3), CORNERS - 3, PANEL);
}

static FgCaption caption_of(const Pen *pen, double size, uint32_t style) {
  return (FgCaption){
      0, FG_NONE, (float)(size * pen->unit), 0, FG_ALIGN_LEFT, style | FG_CAPTION_SHRINKS, FG_NONE, FG_NONE};
}

static void draw_value(const Pen *pen, const FgWorld *world, FgValue value, Area area, FgColor color,
                       FgCaption caption) {
  char buffer[FG_NUMBER_TEXT_SIZE];
  uint32_t length;
  fg_draw_text(pen->list, sprite_in(pen, area, color), caption,
               fg_heap_spell(&world->heap, value, buffer, &length));
}

/* A slope that stands on its corner. */
static void draw_arrow(const Pen *pen, double x, double y) {
  FgSprite arrow = sprite_in(pen, (Area){x, y, 14, 14}, ACCENT);
  arrow.figure = FG_FIGURE_SLOPE_RIGHT;
  arrow.angle = 45;
  fg_draw_sprite(pen->list, arrow);
}

static void draw_line(const Pen *pen, const FgWorld *world) {
  const FgTalk *talk = &world->room.show.talk;
  const FgSpeech *line = &talk->lines.items[0];
  double width = fg_min(pen->width - 2 * MARGIN, 800), height = 146;
  Area panel = {(pen->width - width) / 2, line->is_at_top ? MARGIN : pen->height - MARGIN - height, width,
                height};
  Area words = inset(panel, PADDING, 16);
  draw_panel(pen, panel);
  if (fg_is_number(line->speaker) || fg_heap_is_true(&world->heap, line->speaker)) {
    draw_value(pen, world, line->speaker, (Area){words.x, words.y - 2, words.width, 28}, ACCENT,
               caption_of(pen, 19, FG_CAPTION_BOLD));
    words.y += 27;
    words.height -= 23;
  }
  FgCaption caption = caption_of(pen, TEXT_SIZE, FG_CAPTION_AT_TOP);
  caption.shown = talk->typed;
  words.width -= 14;
  draw_value(pen, world, line->text, words, FG_WHITE, caption);
  if (talk->typed == FG_NONE && !line->frames)
    draw_arrow(pen, panel.x + width - 36, panel.y + height - 36 + 2.5 * fg_sin(world->room.clock % 60 * 6));
}

static void draw_field(const Pen *pen, const FgWorld *world) {
  const FgQuestion *question = &world->room.show.talk.question;
  double width = fg_min(pen->width - 2 * MARGIN, 560), height = 164;
  Area panel = {(pen->width - width) / 2, (pen->height - height) / 2, width, height};
  Area field = {panel.x + PADDING, panel.y + height - PADDING - 52, width - 2 * PADDING, 52};
  draw_box(pen, inset((Area){0, 0, pen->width, pen->height}, -2, -2), 0, 0x00000060);
  draw_panel(pen, panel);
  draw_value(pen, world, question->prompt, (Area){field.x, panel.y + 16, field.width, 60}, FG_WHITE,
             caption_of(pen, TEXT_SIZE, FG_CAPTION_BOLD));
  draw_box(pen, field, 10, ACCENT);
  draw_box(pen, inset(field, 3, 3), 7, PAPER);

  char text[2 * FG_ANSWER_SIZE];
  snprintf(text, sizeof text, "%.*s%s%s", (int)question->caret, question->answer, question->composing,
           question->answer + question->caret);
  FgCaption caption = caption_of(pen, TEXT_SIZE, 0);
  if ((world->room.clock - question->touched) / BLINK_FRAMES % 2 == 0)
    caption.caret = question->caret + (uint32_t)strlen(question->composing);
  fg_draw_text(pen->list, sprite_in(pen, inset(field, 14, 5), INK), caption, text);
  pen->list->field.x = (float)(field.x * pen->unit);
  pen->list->field.y = (float)(field.y * pen->unit);
  pen->list->field.width = (float)(field.width * pen->unit);
  pen->list->field.height = (float)(field.height * pen->unit);
}

void fg_draw_talk(const FgWorld *world, FgDrawList *list) {
  double unit = fg_min(sqrt(list->width / 960.0 * (list->height / 540.0)),
                       fg_min(list->width / 320.0, list->height / 320.0));
  Pen pen = {list, unit, list->width / unit, list->height / unit};
  if (world->room.show.talk.lines.count)
    draw_line(&pen, world);
  else if (world->room.show.talk.question.is_open)
    draw_field(&pen, world);
}
