/* An instance is drawn as its picture or its shape, then its bar, and then its label. */
#include "engine/behavior/pointer.h"
#include "engine/draw/parts.h"
#include "engine/maths.h"
#include "engine/motion/targets.h"

#include <math.h>

/* How far a label may spill out of its box and still be drawn, in its own size. */
enum { LABEL_SPILL = 40 };

/* The bar over an instance, in the scene's pixels. */
enum { GAUGE_HEIGHT = 5, GAUGE_RIM = 1, GAUGE_GAP = 8, GAUGE_LEAST_WIDTH = 28 };
static const FgColor GAUGE_TRACK = 0x1f2233cc;

/* An instance in the window. */
typedef struct {
  FgVector at, size;
  double angle, scale;
  FgColor tint; /* with its opacity */
  uint32_t serial;
} Pose;

typedef enum { AT_REST, POINTED_AT, PRESSED } Mood;

static FgVector size_of(const FgWorld *world, uint32_t slot, double scale) {
  const FgCompiledState *state = fg_owner_state(world, slot);
  FgVector size = fg_cell_pair(world, slot, FG_WIDTH);
  return (FgVector){fabs(size.x * state->width * scale), fabs(size.y * state->height * scale)};
}

bool fg_instance_shows(const FgWorld *world, uint32_t slot, const FgSheet *sheet, const FgDrawList *list) {
  const FgFace *face = &fg_owner_kind(world, slot)->face;
  uint32_t picture = fg_owner_state(world, slot)->picture;
  double scale = fabs(*fg_cell(world, slot, FG_SCALE)) * sheet->view.zoom;
  FgVector size = size_of(world, slot, scale), far = {0.55, 0.55}; /* A button grows a little. */
  if (picture != FG_NONE) {
    far.x += fabs(world->cartridge->assets[picture].origin_x - 0.5);
    far.y += fabs(world->cartridge->assets[picture].origin_y - 0.5);
  }
  double reach =
      size.x * far.x + size.y * far.y + (face->label.column ? face->size * scale * LABEL_SPILL : 0);
  reach += fg_owner(world, slot)->gauge_color ? GAUGE_LEAST_WIDTH * sheet->view.zoom : 0;
  return sheet->opacity > 0 &&
         fg_draw_reaches(list, fg_view_apply(sheet->view, fg_cell_pair(world, slot, FG_X)), reach);
}

static FgColor tint_of(const FgWorld *world, uint32_t slot) {
  FgValue value = *fg_cell(world, slot, FG_TINT);
  FgColor tint;
  return !fg_is_number(value) && fg_color_parse(fg_heap_entry(&world->heap, value)->chars, &tint) ? tint
                                                                                                  : FG_WHITE;
}

/* `offset` is along the instance's own sides. */
static FgSprite box_at(const Pose *pose, FgVector offset, FgVector size, FgColor color) {
  if (!fg_is_zero(offset))
    offset = fg_rotate(offset, pose->angle);
  return (FgSprite){(float)(pose->at.x + offset.x),
                    (float)(pose->at.y + offset.y),
                    (float)size.x,
                    (float)size.y,
                    (float)pose->angle,
                    pose->tint == FG_WHITE ? color : fg_color_multiply(color, pose->tint),
                    .instance = pose->serial};
}

static Mood mood_of(const FgWorld *world, uint32_t slot) {
  if (!fg_is_pointed_at(world, slot))
    return AT_REST;
  FG_EACH_ITEM (held, world->controls.held)
    if (fg_key_at(held->key)->device == FG_DEVICE_MOUSE)
      return PRESSED;
  return POINTED_AT;
}

static void react(Pose *pose, Mood mood) {
  double growth = mood == POINTED_AT ? 1.04 : mood == PRESSED ? 0.97 : 1;
  pose->size = (FgVector){pose->size.x * growth, pose->size.y * growth};
  pose->scale *= growth;
  if (mood == PRESSED)
    pose->tint = fg_color_multiply(pose->tint, 0xd4d4d4ff);
}

static FgVector mirrored_size(const FgWorld *world, uint32_t slot, const Pose *pose) {
  FgVector flip = fg_cell_pair(world, slot, FG_FLIP_X);
  return (FgVector){flip.x ? -pose->size.x : pose->size.x, flip.y ? -pose->size.y : pose->size.y};
}

static void draw_picture(const FgWorld *world, uint32_t slot, const Pose *pose, FgDrawList *list) {
  const FgCompiledState *state = fg_owner_state(world, slot);
  const FgCompiledAsset *asset = &world->cartridge->assets[state->picture];
  FgVector size = mirrored_size(world, slot, pose);
  FgSprite sprite = box_at(
      pose, (FgVector){(0.5 - asset->origin_x) * size.x, (0.5 - asset->origin_y) * size.y}, size, FG_WHITE);
  sprite.stand_in = fg_owner_kind(world, slot)->color;
  uint32_t age = fg_owner_clock(world, slot) - fg_owner(world, slot)->entered;
  fg_sprite_use_cell(&sprite, world->cartridge, state->picture,
                     fg_frames_cell(world->cartridge, state->frames, state->loops, age));
  fg_draw_sprite(list, sprite);
}

/* A plain slope is never mirrored, since it would no longer look as it collides. */
static void draw_shape(const FgWorld *world, uint32_t slot, const Pose *pose, Mood mood, FgDrawList *list) {
  const FgKind *kind = fg_owner_kind(world, slot);
  FgColor color =
      mood == POINTED_AT ? fg_color_blend(kind->color, kind->color | 0xffffff00, 0.18) : kind->color;
  FgSprite sprite = box_at(pose, (FgVector){0}, pose->size, color);
  sprite.figure = fg_owner_state(world, slot)->shape;
  sprite.corners = (float)(kind->face.corners * pose->scale);
  if (kind->face.is_button && mood != PRESSED && (sprite.color & 0xff) == 0xff) {
    FgSprite lip = sprite;
    lip.y += (float)fg_min(pose->size.y / 12, 4 * pose->scale);
    lip.color = fg_color_multiply(lip.color, 0xa0a0a0ff);
    fg_draw_sprite(list, lip);
  }
  fg_draw_sprite(list, sprite);
}

/* An upright bar fills from the bottom. One that is nearly empty gets thinner, to stay within round corners.
 */
static void draw_bar(const FgFace *face, const Pose *pose, double filled, FgDrawList *list) {
  double whole = fg_max(pose->size.x, pose->size.y), thickness = fg_min(pose->size.x, pose->size.y);
  double radius = fg_min(face->corners * pose->scale, thickness / 2), length = whole * filled;
  thickness -= fg_max(2 * radius - length, 0);
  FgSprite sprite =
      pose->size.y > pose->size.x
          ? box_at(pose, (FgVector){0, (whole - length) / 2}, (FgVector){thickness, length}, face->bar_color)
          : box_at(pose, (FgVector){(length - whole) / 2, 0}, (FgVector){length, thickness}, face->bar_color);
  sprite.corners = (float)radius;
  if (filled > 0)
    fg_draw_sprite(list, sprite);
}

/* It stays level and keeps its colors, however its owner is turned or tinted. */
static void draw_gauge(const FgLiveOwner *owner, const Pose *pose, const FgSheet *sheet, FgDrawList *list) {
  double zoom = sheet->view.zoom, rim = 2 * GAUGE_RIM * zoom;
  FgVector whole = {fg_max(pose->size.x, GAUGE_LEAST_WIDTH * zoom), GAUGE_HEIGHT * zoom};
  FgVector filled = {whole.x * owner->gauge_part, whole.y};
  Pose level = {{pose->at.x, pose->at.y - pose->size.y / 2 - GAUGE_GAP * zoom},
                .tint = FG_WHITE - 0xff + (pose->tint & 0xff),
                .serial = pose->serial};
  FgSprite track = box_at(&level, (FgVector){0}, (FgVector){whole.x + rim, whole.y + rim}, GAUGE_TRACK);
  FgSprite fill = box_at(&level, (FgVector){(filled.x - whole.x) / 2, 0}, filled, owner->gauge_color);
  track.corners = track.height / 2;
  fill.corners = (float)fg_min(filled.x, filled.y) / 2;
  fg_draw_sprite(list, track);
  if (filled.x > 0)
    fg_draw_sprite(list, fill);
}

static void draw_label(const FgWorld *world, uint32_t slot, const Pose *pose, FgDrawList *list) {
  const FgKind *kind = fg_owner_kind(world, slot);
  const FgFace *face = &kind->face;
  char buffer[FG_NUMBER_TEXT_SIZE];
  uint32_t length;
  const char *text = fg_heap_spell(&world->heap, *fg_cell(world, slot, face->label.column), buffer, &length);
  double size = face->size * pose->scale;
  double padding = kind->color & 0xff ? fg_min(size * 0.7, pose->size.x / 4) : 0;
  fg_draw_text(list,
               box_at(pose, (FgVector){0}, (FgVector){pose->size.x - padding, pose->size.y}, face->color),
               (FgCaption){0, face->font, (float)size, face->outline, face->align,
                           face->bold ? FG_CAPTION_BOLD : 0, FG_NONE, FG_NONE},
               text);
}

void fg_draw_instance(const FgWorld *world, uint32_t slot, const FgSheet *sheet, bool live,
                      FgDrawList *list) {
  const FgFace *face = &fg_owner_kind(world, slot)->face;
  double scale = fabs(*fg_cell(world, slot, FG_SCALE)) * sheet->view.zoom;
  double opacity = fg_clamp(*fg_cell(world, slot, FG_OPACITY), 0, 1) * sheet->opacity;
  Pose pose = {fg_view_apply(sheet->view, fg_cell_pair(world, slot, FG_X)),
               size_of(world, slot, scale),
               fmod(*fg_cell(world, slot, FG_ANGLE), 360),
               scale,
               fg_color_fade(tint_of(world, slot), opacity),
               fg_handle(world, slot).serial};
  Mood mood = face->is_button && live ? mood_of(world, slot) : AT_REST;
  react(&pose, mood);
  if (fg_owner_state(world, slot)->picture != FG_NONE)
    draw_picture(world, slot, &pose, list);
  else
    draw_shape(world, slot, &pose, mood, list);
  if (face->bar.column)
    draw_bar(face, &pose, *fg_cell(world, slot, face->bar.column), list);
  if (face->label.column)
    draw_label(world, slot, &pose, list);
  if (fg_owner(world, slot)->gauge_color)
    draw_gauge(fg_owner(world, slot), &pose, sheet, list);
}
