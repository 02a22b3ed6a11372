/* Draws one actor or picture as it is before the game starts. */
#pragma once

#include "editor/project/textures.h"

#include <gtk/gtk.h>

/* Its picture or box, its bar and its text. `bounds` is where its own size goes; `instance` may be NULL. */
void fg_look_draw(GtkSnapshot *snapshot, FgArt art, const FgActor *actor, const FgInstance *instance,
                  graphene_rect_t bounds);

/* An actor or instance in a state, which may be NULL, after so many seconds of its animation. */
typedef struct {
  const FgRecord *record;
  const FgState *state;
  double seconds;
} FgPose;

void fg_look_draw_pose(GtkSnapshot *snapshot, FgArt art, FgPose pose, graphene_rect_t bounds);
/* Where its picture goes, which a state's size and a picture's origin move away from `bounds`. */
graphene_rect_t fg_look_place(const FgProject *project, FgPose pose, graphene_rect_t bounds);

/* An actor, instance, picture or tileset, centred on (0, 0) and fitted into that size. */
void fg_look_draw_fitted(GtkSnapshot *snapshot, FgArt art, const FgRecord *record, int width, int height);

/* Adds the outline of a collision shape to the path. */
void fg_look_trace_shape(cairo_t *cairo, FgShapeKind shape, graphene_rect_t bounds);
