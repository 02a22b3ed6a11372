/* Which part of a scene the window shows. It moves in step 6. */
#pragma once

#include "engine/array.h"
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

  uint32_t player; /* 0 in the common one */
} FgCamera;

/* The common camera obeys everything. A player's own begins as a copy of it when an instance of that player
 * first steers, and then ignores other players' instances. Only a game with guests looks through them. */
typedef FG_ARRAY(FgCamera) FgCameras;

/* NULL if that player has none of its own. */
FgCamera *fg_cameras_find(const FgCameras *cameras, uint32_t player);

/* The one that a player looks through. Local players share a window, and so player 1's. */
const FgCamera *fg_camera_of(const FgWorld *world, uint32_t player);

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

/* Where a point of a player's window lies in the scene, or in a layer, which may be fixed or have parallax.
 */
FgVector fg_camera_to_scene(const FgWorld *world, uint32_t player, FgVector point);
FgVector fg_camera_to_layer(const FgWorld *world, uint32_t player, uint32_t layer, FgVector point);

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
