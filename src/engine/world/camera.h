/* Which part of a scene the window shows. It moves in step 6. */
#pragma once

#include "engine/cartridge.h"
#include "engine/collision/geometry.h"

/* Something that takes `length` frames, of which `left` are still to come. */
typedef struct {
  uint32_t length, left;
} FgCountdown;

typedef struct {
  FgVector centre; /* the point of the scene in the middle of the window */
  double zoom;
  FgVector low, high; /* the corners that it keeps within, once it is `steered` */
  bool steered;

  uint32_t target_slot, target_serial; /* an FgHandle */
  double smoothing;

  FgVector move_from, move_to;
  double zoom_from, zoom_to, shake_strength;
  FgCountdown moving, zooming, shaking;
} FgCamera;

/* How a layer lies in the window: a point `p` of it is at `p * zoom + offset`. */
typedef struct {
  FgVector offset;
  double zoom;
} FgView;

/* Puts it at the top left of a scene that has just been entered. */
void fg_camera_start(FgWorld *world);
void fg_camera_step(FgWorld *world);

/* A shake is left out, so that it never changes what the pointer is over. */
FgView fg_camera_view(const FgCamera *camera, const FgCartridge *cartridge, const FgCompiledLayer *layer);

/* Where a point of the window lies in the scene, or in a layer, which may be fixed or have parallax. */
FgVector fg_camera_to_scene(const FgWorld *world, FgVector point);
FgVector fg_camera_to_layer(const FgWorld *world, uint32_t layer, FgVector point);

static inline void fg_countdown_start(FgCountdown *countdown, double seconds) {
  double frames = seconds * FG_FRAME_RATE + 0.5;
  countdown->length = countdown->left = frames < 1 ? 1 : frames > INT32_MAX ? INT32_MAX : (uint32_t)frames;
}

/* From 0 to 1. */
static inline double fg_countdown_progress(FgCountdown countdown) {
  return countdown.left ? 1 - (double)countdown.left / countdown.length : 1;
}

/* Starts and ends gently. */
static inline double fg_smooth(double progress) {
  return progress * progress * (3 - 2 * progress);
}
