/* Step 6, and what a room keeps in order to be drawn. */
#pragma once

#include "engine/collision/geometry.h"
#include "engine/world/talk.h"

typedef enum {
  FG_PARTICLES_SPARKS,
  FG_PARTICLES_SMOKE,
  FG_PARTICLES_EXPLOSION,
  FG_PARTICLES_DUST,
  FG_PARTICLES_CONFETTI,
  FG_PARTICLES_STARS,
} FgParticleStyle;

/* Particles that set out together. They touch nothing, so they are no part of the hash. */
typedef struct {
  FgVector at;
  double size, speed, spread; /* negative for the style's own */
  double angle;
  uint64_t seed;
  uint32_t style, count, picture, layer;
  uint32_t born; /* by the room's clock if it `ignores_pause`, or else by its play clock */
  FgColor color;
  bool has_color, ignores_pause;
} FgBurst;

typedef struct {
  uint32_t slot, serial; /* an FgHandle */
} FgLabelled;

typedef struct {
  FG_ARRAY(FgLabelled) labelled; /* the instances that have a label or a bar */
  FG_ARRAY(FgBurst) bursts;      /* the oldest first */
  FgIndexArray switched_layers;  /* shown though they start hidden, or the reverse */
  FgTalk talk;
} FgShow;

void fg_show_admit(FgWorld *world, uint32_t slot);
void fg_show_step(FgWorld *world);
/* Brings labels and bars up to date between frames. */
void fg_show_refresh(FgWorld *world);
uint64_t fg_show_hash(const FgWorld *world, uint64_t hash);

bool fg_layer_is_shown(const FgWorld *world, uint32_t layer);
uint32_t fg_burst_age(const FgWorld *world, const FgBurst *burst);
