/* A particle is never stored: where it is follows from its burst's seed and age. */
#include "engine/draw/parts.h"
#include "engine/maths.h"

#include <math.h>

typedef struct {
  FgFigure figure;
  double size, speed, spread, seconds; /* the first three unless the burst has its own */
  double drag, gravity, spin;
  double end_size, length; /* as parts of its first size */
  FgColor young, old;
} Style;

static const Style styles[] = {
    [FG_PARTICLES_SPARKS] = {FG_FIGURE_ELLIPSE, 5, 420, 360, 0.55, 4, 500, 0, 0.4, 3.5, 0xffe45cff,
                             0xff6a14ff},
    [FG_PARTICLES_SMOKE] = {FG_FIGURE_ELLIPSE, 18, 130, 90, 1.4, 1.5, -40, 0, 2.6, 1, 0x77767b90, 0xb8b7b460},
    [FG_PARTICLES_EXPLOSION] = {FG_FIGURE_ELLIPSE, 34, 340, 360, 0.7, 6, -90, 0, 0.2, 1, 0xffe14aff,
                                0xd8261cff},
    [FG_PARTICLES_DUST] = {FG_FIGURE_ELLIPSE, 10, 240, 170, 0.6, 5, -20, 0, 1.7, 1, 0xb59a6ed0, 0xd5c5a8b0},
    [FG_PARTICLES_CONFETTI] = {FG_FIGURE_BOX, 7, 620, 100, 2, 3.5, 420, 600, 1, 1.7, FG_WHITE, FG_WHITE},
    [FG_PARTICLES_STARS] = {FG_FIGURE_STAR, 22, 380, 360, 0.9, 3.5, 120, 300, 0.3, 1, 0xffd52eff, 0xffa319ff},
};

static const FgColor confetti_colors[] = {0xf6444fff, 0xff9a2eff, 0xf9d923ff,
                                          0x2ec27eff, 0x3d8ff0ff, 0xc061cbff};

static double chosen_or(double chosen, double usual) {
  return chosen < 0 ? usual : chosen;
}

/* Sizes, angles and colors change in steps, so that a painter can keep what it has drawn. */
static double stepped(double value, double step) {
  return floor(value / step + 0.5) * step;
}

static FgColor color_of(const FgBurst *burst, uint32_t number, double progress) {
  const Style *style = &styles[burst->style];
  if (burst->has_color)
    return burst->color;
  if (burst->picture != FG_NONE)
    return FG_WHITE;
  if (burst->style == FG_PARTICLES_CONFETTI)
    return confetti_colors[number % FG_COUNT(confetti_colors)];
  return fg_color_blend(style->young, style->old, fg_min(stepped(progress * 1.5, 0.25), 1));
}

static void draw_particle(const FgWorld *world, const FgBurst *burst, uint32_t number, const FgSheet *sheet,
                          FgDrawList *list) {
  const Style *style = &styles[burst->style];
  uint64_t random = fg_mix(burst->seed + number);
  double time = (fg_burst_age(world, burst) + 1.0) / FG_FRAME_RATE;
  double progress = time / (style->seconds * (0.5 + 0.5 * fg_random(&random)));
  if (progress >= 1)
    return;
  double spread = chosen_or(burst->spread, style->spread);
  double heading = burst->angle + spread * ((number + fg_random(&random)) / burst->count - 0.5);
  double speed = chosen_or(burst->speed, style->speed) * (0.25 + 0.75 * fg_random(&random));
  double growth = (0.6 + 0.6 * fg_random(&random)) * (1 + (style->end_size - 1) * progress);
  double size = chosen_or(burst->size, style->size) * stepped(growth, 0.1) * sheet->view.zoom;
  double turned = stepped(style->spin * (2 * fg_random(&random) - 1) * time, 12);

  double slowed = style->drag * time, coasted = time * (1 + slowed / 2) / (1 + slowed + slowed * slowed / 2);
  FgVector at = fg_view_apply(sheet->view, (FgVector){burst->at.x + fg_cos(heading) * speed * coasted,
                                                      burst->at.y + fg_sin(heading) * speed * coasted +
                                                          style->gravity * (time - coasted) / style->drag});
  FgSprite sprite = {(float)at.x,
                     (float)at.y,
                     (float)size,
                     (float)size,
                     (float)fmod(turned, 360),
                     fg_color_fade(color_of(burst, number, progress), (1 - progress) * 2.5 * sheet->opacity),
                     style->figure,
                     .instance = FG_NO_INSTANCE_BIT | (uint32_t)fg_mix(burst->seed + number)};
  if (burst->picture != FG_NONE) {
    const FgCompiledAsset *asset = &world->cartridge->assets[burst->picture];
    fg_sprite_use_cell(&sprite, world->cartridge, burst->picture, number % (asset->columns * asset->rows));
    if (asset->width)
      sprite.height *= (float)asset->height * sprite.part.height / ((float)asset->width * sprite.part.width);
  } else if (style->figure == FG_FIGURE_STAR) {
    sprite.angle = (float)fg_modulo(turned, 72);
  } else if (style->length > 1) {
    sprite.width *= (float)style->length;
    sprite.angle = (float)fg_modulo(stepped(heading, 12) + turned, 180);
    sprite.height *=
        (float)(0.3 + 0.7 * stepped(fabs(fg_cos(turned * 1.7)), 0.5)); /* What spins also flutters. */
  }
  if (fg_draw_reaches(list, at, sprite.width + sprite.height))
    fg_draw_sprite(list, sprite);
}

void fg_draw_particles(const FgWorld *world, const FgSheet *sheet, FgDrawList *list) {
  FG_EACH_ITEM (burst, world->room.show.bursts) {
    if (burst->layer != sheet->index ||
        fg_burst_age(world, burst) > styles[burst->style].seconds * FG_FRAME_RATE)
      continue;
    for (uint32_t number = 0; number < burst->count; number++)
      draw_particle(world, burst, number, sheet, list);
  }
}
