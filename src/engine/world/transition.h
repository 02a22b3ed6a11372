/* A curtain that closes over the last frame of one scene and opens on the next. It only shows: the new scene
 * is running all the while. */
#pragma once

#include "engine/world/camera.h"

/* The choices that spell an FgTransitionStyle, in its order. */
extern const FgChoice fg_transition_choices[];

typedef struct {
  FgTransitionStyle style;
  FgCountdown time;
  FgDrawList before;
  bool had_several_views;
} FgTransition;

/* Call it in step 0, while the old scene is still there. */
void fg_transition_start(FgWorld *world, FgTransitionStyle style, double seconds);
