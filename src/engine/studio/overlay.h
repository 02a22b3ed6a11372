/* Draws what a game does not show, over its frame. */
#pragma once

#include "engine/studio/probe.h"

typedef enum {
  FG_OVERLAY_SHAPES = 1 << 0,
  FG_OVERLAY_EDGES = 1 << 1,
  FG_OVERLAY_CONTACTS = 1 << 2,
  FG_OVERLAY_PATHS = 1 << 3, /* those drawn in the scene, and the ways that instances have found */
} FgOverlays;

/* Where an instance was in one frame. */
typedef struct {
  float x, y;
  FgId scene;
} FgFootprint;

/* Each adds sprites to a list from fg_world_draw(). The first uses the world's working memory, and changes no
 * result. */
void fg_world_draw_overlays(FgWorld *world, FgOverlays overlays, FgDrawList *list);
/* Marks the corners of one instance. */
void fg_world_draw_brackets(const FgWorld *world, FgSerial who, FgDrawList *list);
/* A dot for each footprint in the current scene. */
void fg_world_draw_trail(const FgWorld *world, const FgFootprint *trail, uint32_t count, FgColor color,
                         FgDrawList *list);
