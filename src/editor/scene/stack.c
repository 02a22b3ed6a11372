#include "editor/scene/stack.h"

#include "editor/project/lookup.h"
#include "engine/words.h"
#include "model/scope.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static const FgLayer main_layer = {
    {FG_RECORD_LAYER, FG_MAIN_LAYER_ID}, "", FG_LAYER_BEHIND, .opacity = 1, .visible = TRUE};
static const FgLayer hud_layer = {
    {FG_RECORD_LAYER, FG_HUD_LAYER_ID}, FG_HUD_LAYER, FG_LAYER_FIXED, .opacity = 1, .visible = TRUE};

static GPtrArray *order_layers(const FgScene *const *scenes, guint count) {
  GPtrArray *layers = g_ptr_array_new();
  for (FgLayerPlace place = FG_LAYER_BEHIND; place <= FG_LAYER_FIXED; place++) {
    for (guint i = 0; i < count; i++)
      FG_EACH (FgLayer, layer, scenes[i]->layers)
        if (layer->place == place)
          g_ptr_array_add(layers, layer);
    if (place == FG_LAYER_BEHIND)
      g_ptr_array_add(layers, (gpointer)&main_layer);
  }
  if (!fg_records_find_named(layers, FG_HUD_LAYER))
    g_ptr_array_add(layers, (gpointer)&hud_layer);
  return layers;
}

GPtrArray *fg_stack_list_layers(const FgScene *scene) {
  g_autoptr(GPtrArray) from_back = order_layers(&scene, 1);
  GPtrArray *layers = g_ptr_array_new();
  FG_EACH (FgLayer, layer, from_back)
    g_ptr_array_insert(layers, 0, layer);
  return layers;
}

const char *fg_layer_title(const FgLayer *layer) {
  return layer == &main_layer ? _("Actors") : layer->name;
}

static void tier_free(gpointer tier) {
  g_array_unref(((FgTier *)tier)->instances);
  g_free(tier);
}

static int compare_z(gconstpointer left, gconstpointer right) {
  const FgStanding *a = left, *b = right;
  return (a->z > b->z) - (a->z < b->z);
}

static guint find_layer(GPtrArray *layers, const FgStanding *standing) {
  const char *name = *standing->instance->layer ? standing->instance->layer : standing->actor->layer;
  const FgLayer *layer = *name ? fg_records_find_named(layers, name) : NULL;
  guint index = 0;
  g_ptr_array_find(layers, layer ? layer : &main_layer, &index);
  return index;
}

/* Its box is not scaled yet. */
static FgStanding standing_of_actor(const FgProject *project, const FgActor *actor) {
  const FgProperty *tint = fg_property_of(project, &actor->owner.record, fg_builtins[FG_TINT].name);
  FgStanding standing = {.actor = actor,
                         .box = {0, 0, fg_builtin_value(actor, NULL, FG_WIDTH),
                                 fg_builtin_value(actor, NULL, FG_HEIGHT),
                                 fg_builtin_value(actor, NULL, FG_ANGLE)},
                         .scale = fg_builtin_value(actor, NULL, FG_SCALE),
                         .z = fg_builtin_value(actor, NULL, FG_Z),
                         .opacity = fg_builtin_value(actor, NULL, FG_OPACITY),
                         .flips_x = fg_builtin_value(actor, NULL, FG_FLIP_X) != 0,
                         .flips_y = fg_builtin_value(actor, NULL, FG_FLIP_Y) != 0};
  if (!tint || !tint->text || !fg_color_parse(tint->text, &standing.tint))
    standing.tint = G_MAXUINT32;
  return standing;
}

static void depart(FgStanding *standing, const FgProperty *property) {
  guint32 builtin = fg_builtin_index(property->name);
  if (property->text) {
    if (builtin == FG_TINT && !fg_color_parse(property->text, &standing->tint))
      standing->tint = G_MAXUINT32;
  } else if (builtin == FG_WIDTH || builtin == FG_HEIGHT || builtin == FG_SCALE) {
    *(builtin == FG_SCALE   ? &standing->scale
      : builtin == FG_WIDTH ? &standing->box.width
                            : &standing->box.height) = property->number;
  } else if (builtin == FG_ANGLE) {
    standing->box.angle = property->number;
  } else if (builtin == FG_Z || builtin == FG_OPACITY) {
    *(builtin == FG_Z ? &standing->z : &standing->opacity) = property->number;
  } else if (builtin == FG_FLIP_X || builtin == FG_FLIP_Y) {
    *(builtin == FG_FLIP_X ? &standing->flips_x : &standing->flips_y) = property->number != 0;
  }
}

static FgStanding scaled(FgStanding standing) {
  standing.box.width = fabs(standing.box.width * standing.scale);
  standing.box.height = fabs(standing.box.height * standing.scale);
  return standing;
}

static FgStanding standing_of_instance(FgStanding standing, const FgInstance *instance) {
  standing.instance = instance;
  standing.box.x = instance->x;
  standing.box.y = instance->y;
  FG_EACH (FgProperty, property, instance->properties)
    depart(&standing, property);
  return scaled(standing);
}

FgStanding fg_standing_of(const FgProject *project, const FgActor *actor, const FgInstance *instance) {
  FgStanding standing = standing_of_actor(project, actor);
  return instance ? standing_of_instance(standing, instance) : scaled(standing);
}

/* Instances are many and depart little from their actors, so `known` keeps each actor's standing. */
static const FgStanding *recall_actor(GHashTable *known, const FgProject *project,
                                      const FgInstance *instance) {
  FgStanding *standing = g_hash_table_lookup(known, &instance->actor);
  if (!standing) {
    standing = g_new(FgStanding, 1);
    *standing = standing_of_actor(project, fg_actor_of(project, &instance->record));
    g_hash_table_insert(known, (gpointer)&instance->actor, standing);
  }
  return standing;
}

static gboolean is_in_order(const FgTier *tier) {
  const FgStanding *standings = (const FgStanding *)tier->instances->data;
  for (guint i = 1; i < tier->instances->len; i++)
    if (standings[i].z < standings[i - 1].z)
      return FALSE;
  return TRUE;
}

FgLayerView *fg_layer_view_find(const GArray *views, FgId scene, FgId layer) {
  for (guint i = 0; views && i < views->len; i++) {
    FgLayerView *view = &g_array_index(views, FgLayerView, i);
    if (view->scene == scene && view->layer == layer)
      return view;
  }
  return NULL;
}

const FgTier *fg_stack_find_tier(const GPtrArray *stack, FgId layer) {
  FG_EACH (FgTier, tier, stack)
    if (tier->layer->record.id == layer)
      return tier;
  return NULL;
}

static FgTier *tier_new(const FgScene *scene, const FgLayer *layer, const GArray *views) {
  const FgLayerView *found = fg_layer_view_find(views, scene->owner.record.id, layer->record.id);
  FgLayerView view = found ? *found : (FgLayerView){0};
  FgTier tier = {layer, layer->record.id > 0 && !g_ptr_array_find(scene->layers, layer, NULL),
                 layer->visible ? !view.hides : view.reveals, layer->locked || view.locks,
                 g_array_new(FALSE, FALSE, sizeof(FgStanding))};
  return g_memdup2(&tier, sizeof tier);
}

GPtrArray *fg_stack_new(const FgProject *project, const FgScene *scene, const GArray *views) {
  g_autoptr(GPtrArray) parts = fg_scope_parts(project, &scene->owner);
  g_autoptr(GPtrArray) layers = order_layers((const FgScene *const *)parts->pdata, parts->len);
  g_autoptr(GHashTable) known = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, g_free);
  GPtrArray *stack = g_ptr_array_new_with_free_func(tier_free);
  FG_EACH (FgLayer, layer, layers)
    g_ptr_array_add(stack, tier_new(scene, layer, views));
  FG_EACH (FgScene, part, parts)
    FG_EACH (FgInstance, instance, part->instances) {
      FgStanding standing = standing_of_instance(*recall_actor(known, project, instance), instance);
      FgTier *tier = stack->pdata[find_layer(layers, &standing)];
      standing.is_included = part != scene;
      standing.is_reachable = part == scene && tier->is_shown && !tier->is_locked;
      g_array_append_val(tier->instances, standing);
    }
  FG_EACH (FgTier, tier, stack)
    if (!is_in_order(tier))
      g_array_sort(tier->instances, compare_z);
  return stack;
}

const FgStanding *fg_stack_pick(const GPtrArray *stack, FgPoint point, double margin) {
  const FgStanding *hit = NULL, *near = NULL;
  FG_EACH (FgTier, tier, stack)
    FG_EACH_STANDING (standing, tier) {
      if (!standing->is_reachable || !fg_extent_contains(standing->box, point, margin))
        continue;
      near = standing;
      hit = fg_extent_contains(standing->box, point, 0) ? near : hit;
    }
  return hit ? hit : near;
}
