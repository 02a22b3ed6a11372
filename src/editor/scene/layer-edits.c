#include "editor/scene/layer-edits.h"

#include "editor/scene/stack.h"
#include "engine/words.h"
#include "model/scope.h"

FgLayer *fg_layer_add(FgProject *project, FgScene *scene, const char *name, gboolean is_backdrop) {
  FgLayer *layer = fg_record_new(project, FG_RECORD_LAYER);
  g_free(layer->name);
  layer->name = fg_records_unused_name(scene->layers, name);
  FG_EACH (FgInstance, instance, scene->instances)
    if (!*instance->layer && fg_extent_fills(fg_extent_of_instance(project, instance), scene))
      layer->place = FG_LAYER_FRONT;
  g_ptr_array_insert(scene->layers, is_backdrop ? 0 : -1, layer);
  return layer;
}

/* The layer that a step would pass, or NULL. */
static const FgLayer *find_neighbour(const FgScene *scene, const FgLayer *layer, gboolean forward) {
  g_autoptr(GPtrArray) layers = fg_stack_list_layers(scene);
  guint index = 0;
  g_ptr_array_find(layers, layer, &index);
  index = forward ? index - 1 : index + 1;
  const FgLayer *next = index < layers->len ? layers->pdata[index] : NULL;
  if (!next || next->record.id == FG_HUD_LAYER_ID)
    return NULL;
  return (next->place == FG_LAYER_FIXED) == (layer->place == FG_LAYER_FIXED) ? next : NULL;
}

gboolean fg_layer_can_step(const FgScene *scene, const FgLayer *layer, gboolean forward) {
  return layer->record.id > 0 && find_neighbour(scene, layer, forward);
}

void fg_layer_step(FgScene *scene, FgLayer *layer, gboolean forward) {
  const FgLayer *next = find_neighbour(scene, layer, forward);
  guint from = 0, to = forward ? 0 : scene->layers->len - 1;
  if (!next)
    return;
  g_ptr_array_find(scene->layers, layer, &from);
  if (next->record.id == FG_MAIN_LAYER_ID)
    layer->place = forward ? FG_LAYER_FRONT : FG_LAYER_BEHIND;
  else
    g_ptr_array_find(scene->layers, next, &to);
  fg_records_move(scene->layers, from, to);
}

static gboolean is_gone(const FgProject *project, const FgScene *scene, const char *name) {
  g_autoptr(GPtrArray) names = fg_scope_layers(project, scene);
  FG_EACH (char, known, names)
    if (fg_word_equal(known, name))
      return FALSE;
  return TRUE;
}

void fg_layer_remove(FgProject *project, const FgLayer *layer) {
  g_autofree char *name = g_strdup(layer->name);
  const char *heir = layer->place == FG_LAYER_FIXED ? FG_HUD_LAYER : "";
  fg_project_remove(project, layer->record.id);
  FG_EACH (FgScene, scene, project->scenes)
    if (is_gone(project, scene, name))
      FG_EACH (FgInstance, instance, scene->instances)
        if (fg_word_equal(instance->layer, name))
          fg_set_text(&instance->layer, heir);
  if (is_gone(project, NULL, name))
    FG_EACH (FgActor, actor, project->actors)
      if (fg_word_equal(actor->layer, name))
        fg_set_text(&actor->layer, heir);
}

GPtrArray *fg_scene_list_includable(const FgProject *project, const FgScene *scene) {
  g_autoptr(GPtrArray) included = fg_scope_parts(project, &scene->owner);
  GPtrArray *scenes = g_ptr_array_new();
  FG_EACH (FgScene, other, project->scenes) {
    g_autoptr(GPtrArray) parts = fg_scope_parts(project, &other->owner);
    if (!g_ptr_array_find(included, other, NULL) && !g_ptr_array_find(parts, scene, NULL))
      g_ptr_array_add(scenes, other);
  }
  return scenes;
}
