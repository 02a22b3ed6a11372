#include "editor/scene/stack.h"

#include "editor/project/lookup.h"
#include "model/scope.h"

#include <glib/gi18n-lib.h>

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

static guint find_layer(GPtrArray *layers, const FgActor *actor, const FgInstance *instance) {
  const char *name = *instance->layer ? instance->layer : actor->layer;
  const FgLayer *layer = *name ? fg_records_find_named(layers, name) : NULL;
  guint index = 0;
  g_ptr_array_find(layers, layer ? layer : &main_layer, &index);
  return index;
}

GPtrArray *fg_stack_new(const FgProject *project, const FgScene *scene) {
  g_autoptr(GPtrArray) parts = fg_scope_parts(project, &scene->owner);
  g_autoptr(GPtrArray) layers = order_layers((const FgScene *const *)parts->pdata, parts->len);
  GPtrArray *stack = g_ptr_array_new_with_free_func(tier_free);
  FG_EACH (FgLayer, layer, layers) {
    FgTier tier = {layer, layer->record.id > 0 && !g_ptr_array_find(scene->layers, layer, NULL),
                   g_array_new(FALSE, FALSE, sizeof(FgStanding))};
    g_ptr_array_add(stack, g_memdup2(&tier, sizeof tier));
  }
  FG_EACH (FgScene, part, parts)
    FG_EACH (FgInstance, instance, part->instances) {
      const FgActor *actor = fg_actor_of(project, &instance->record);
      FgStanding standing = {instance, actor, fg_builtin_value(actor, instance, FG_Z), part != scene};
      g_array_append_val(((FgTier *)stack->pdata[find_layer(layers, actor, instance)])->instances, standing);
    }
  FG_EACH (FgTier, tier, stack)
    g_array_sort(tier->instances, compare_z);
  return stack;
}

FgInstance *fg_instance_at(const FgProject *project, const FgScene *scene, FgPoint point, double margin) {
  g_autoptr(GPtrArray) stack = fg_stack_new(project, scene);
  const FgInstance *hit = NULL, *near = NULL;
  FG_EACH (FgTier, tier, stack)
    for (guint i = 0; tier->layer->visible && i < tier->instances->len; i++) {
      const FgStanding *standing = &g_array_index(tier->instances, FgStanding, i);
      FgExtent box = fg_extent_of(standing->actor, standing->instance);
      if (standing->is_included || !fg_extent_contains(box, point, margin))
        continue;
      near = standing->instance;
      hit = fg_extent_contains(box, point, 0) ? near : hit;
    }
  return (FgInstance *)(hit ? hit : near);
}
