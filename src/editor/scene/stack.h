/* The order in which the game draws a scene: its layers, those of the scenes that it includes, and the two
 * that every scene has. */
#pragma once

#include "editor/scene/extent.h"

/* These stand for the two layers that are no records. */
enum { FG_MAIN_LAYER_ID = -1, FG_HUD_LAYER_ID = -2 };

typedef struct {
  const FgInstance *instance;
  const FgActor *actor;
  double z;
  gboolean is_included;
} FgStanding;

typedef struct {
  const FgLayer *layer;
  gboolean is_included;
  GArray *instances; /* FgStanding, from back to front */
} FgTier;

/* FgTier records from back to front, which last until the project changes. */
GPtrArray *fg_stack_new(const FgProject *project, const FgScene *scene);

/* The scene's own instance in front at that point, or NULL. Those within `margin` count if none is right
 * there.
 */
FgInstance *fg_instance_at(const FgProject *project, const FgScene *scene, FgPoint point, double margin);

/* The scene's own layers and the two built-in ones, from front to back. */
GPtrArray *fg_stack_list_layers(const FgScene *scene);
const char *fg_layer_title(const FgLayer *layer);
