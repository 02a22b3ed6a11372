/* The order in which the game draws a scene: its layers, those of the scenes that it includes, and the two
 * that every scene has. */
#pragma once

#include "editor/scene/extent.h"

/* These stand for the two layers that are no records. */
enum { FG_MAIN_LAYER_ID = -1, FG_HUD_LAYER_ID = -2 };

/* An instance as it starts. */
typedef struct {
  const FgInstance *instance;
  const FgActor *actor;
  FgExtent box;
  double scale, z, opacity;
  FgColor tint;
  gboolean flips_x, flips_y;
  gboolean is_included;
  gboolean is_reachable; /* the scene's own, on a layer that is shown and not locked */
} FgStanding;

/* With a NULL instance, a new one of `actor` at the origin. */
FgStanding fg_standing_of(const FgProject *project, const FgActor *actor, const FgInstance *instance);

typedef struct {
  const FgLayer *layer;
  gboolean is_included;
  gboolean is_shown, is_locked; /* on the canvas */
  GArray *instances;            /* FgStanding, from back to front */
} FgTier;

/* Where the canvas departs from what a layer says. The game never sees it. */
typedef struct {
  FgId scene, layer;
  gboolean hides, reveals, locks;
} FgLayerView;

/* FgTier records from back to front, which last until the project changes. `views` holds FgLayerView, and may
 * be NULL. */
GPtrArray *fg_stack_new(const FgProject *project, const FgScene *scene, const GArray *views);
/* NULL if there is none. */
FgLayerView *fg_layer_view_find(const GArray *views, FgId scene, FgId layer);
const FgTier *fg_stack_find_tier(const GPtrArray *stack, FgId layer);

/* Walks the standings of a tier, from back to front. */
#define FG_EACH_STANDING(standing, tier)                                                                     \
  for (const FgStanding *(standing) = (const FgStanding *)(tier)->instances->data;                           \
       (standing) && (standing) < (const FgStanding *)(tier)->instances->data + (tier)->instances->len;      \
       (standing)++)

/* The reachable instance in front at that point, or NULL. Those within `margin` count if none is right there.
 */
const FgStanding *fg_stack_pick(const GPtrArray *stack, FgPoint point, double margin);

/* The scene's own layers and the two built-in ones, from front to back. */
GPtrArray *fg_stack_list_layers(const FgScene *scene);
const char *fg_layer_title(const FgLayer *layer);
