#include "editor/project/selection.h"

#include "editor/project/textures.h"
#include "editor/scene/stack.h"
#include "editor/tiles/tileset-edits.h"
#include "engine/words.h"

struct _FgSelection {
  GObject parent_instance;
  FgDocument *document;
  FgId scene, id, layer;
  FgBrush brush;
  gboolean awaits_path, stamps;
  GHashTable *instances; /* the ids of those that are selected */
  GPtrArray *stack;      /* NULL until someone asks */
  GArray *views;         /* FgLayerView */
};

G_DEFINE_FINAL_TYPE(FgSelection, fg_selection, G_TYPE_OBJECT)

static guint changed_signal;

static void add_instance(FgSelection *self, FgId id) {
  g_hash_table_add(self->instances, g_memdup2(&id, sizeof id));
}

/* Keeps those of `instances` as the selection, and one of them as the record in the inspector. */
static void hold_instances(FgSelection *self, const GPtrArray *instances) {
  g_hash_table_remove_all(self->instances);
  FG_EACH (FgRecord, instance, instances)
    add_instance(self, instance->id);
  if (instances->len && !fg_selection_has(self, self->id))
    self->id = ((const FgRecord *)instances->pdata[instances->len - 1])->id;
}

static gboolean holds_selected(FgSelection *self, const FgTier *tier) {
  FG_EACH_STANDING (standing, tier)
    if (fg_selection_has(self, standing->instance->record.id))
      return TRUE;
  return FALSE;
}

/* What was just placed, pasted or found must not be out of sight. */
static void reveal_selected(FgSelection *self) {
  for (guint i = 0; i < self->views->len && fg_selection_count(self); i++) {
    FgLayerView *view = &g_array_index(self->views, FgLayerView, i);
    const FgTier *tier = view->hides && view->scene == self->scene
                             ? fg_stack_find_tier(fg_selection_get_stack(self), view->layer)
                             : NULL;
    if (tier && holds_selected(self, tier)) {
      view->hides = FALSE;
      g_clear_pointer(&self->stack, g_ptr_array_unref);
    }
  }
}

static void announce(FgSelection *self) {
  reveal_selected(self);
  self->stamps &= fg_selection_get_stamp(self) != NULL;
  g_signal_emit(self, changed_signal, 0);
}

static void settle(FgSelection *self) {
  g_clear_pointer(&self->stack, g_ptr_array_unref);
  if (!fg_selection_get_scene(self)) {
    const GPtrArray *scenes = fg_selection_get_project(self)->scenes;
    self->scene = scenes->len > 0 ? ((const FgRecord *)scenes->pdata[0])->id : 0;
  }
  g_autoptr(GPtrArray) survivors = fg_selection_list_instances(self);
  if (survivors->len != fg_selection_count(self))
    hold_instances(self, survivors);
  if (!fg_document_find(self->document, self->id))
    self->id = self->scene;
  announce(self);
}

FgSelection *fg_selection_new(FgDocument *document) {
  FgSelection *self = g_object_new(FG_TYPE_SELECTION, NULL);
  self->document = g_object_ref(document);
  g_signal_connect_object(document, "changed", G_CALLBACK(settle), self, G_CONNECT_SWAPPED);
  settle(self);
  return self;
}

FgDocument *fg_selection_get_document(FgSelection *self) {
  return self->document;
}

FgProject *fg_selection_get_project(FgSelection *self) {
  return fg_document_get_project(self->document);
}

FgScene *fg_selection_get_scene(FgSelection *self) {
  return fg_records_find(fg_selection_get_project(self)->scenes, self->scene);
}

FgId fg_selection_get_id(FgSelection *self) {
  return self->id;
}

FgInstance *fg_selection_get_instance(FgSelection *self) {
  const FgScene *scene = fg_selection_get_scene(self);
  return scene && fg_selection_count(self) ? fg_records_find(scene->instances, self->id) : NULL;
}

guint fg_selection_count(FgSelection *self) {
  return g_hash_table_size(self->instances);
}

gboolean fg_selection_has(FgSelection *self, FgId instance) {
  return g_hash_table_contains(self->instances, &instance);
}

GPtrArray *fg_selection_list_instances(FgSelection *self) {
  const FgScene *scene = fg_selection_get_scene(self);
  GPtrArray *instances = g_ptr_array_new();
  if (scene && fg_selection_count(self))
    FG_EACH (FgRecord, instance, scene->instances)
      if (fg_selection_has(self, instance->id))
        g_ptr_array_add(instances, instance);
  return instances;
}

const GPtrArray *fg_selection_get_stack(FgSelection *self) {
  const FgScene *scene = fg_selection_get_scene(self);
  if (!self->stack)
    self->stack =
        scene ? fg_stack_new(fg_selection_get_project(self), scene, self->views) : g_ptr_array_new();
  return self->stack;
}

FgPath *fg_selection_get_path(FgSelection *self) {
  const FgScene *scene = fg_selection_get_scene(self);
  return scene ? fg_records_find(scene->paths, self->id) : NULL;
}

FgLayer *fg_selection_get_painted_layer(FgSelection *self) {
  const FgScene *scene = fg_selection_get_scene(self);
  FgLayer *layer = scene ? fg_records_find(scene->layers, self->id) : NULL;
  return layer && layer->tileset ? layer : NULL;
}

const FgLayer *fg_selection_get_active_layer(FgSelection *self) {
  const FgScene *scene = fg_selection_get_scene(self);
  if (!scene)
    return NULL;
  g_autoptr(GPtrArray) layers = fg_stack_list_layers(scene);
  const FgLayer *layer = fg_records_find(layers, self->layer);
  return layer ? layer : fg_records_find(layers, FG_MAIN_LAYER_ID);
}

static void follow_with_layer(FgSelection *self) {
  const FgScene *scene = fg_selection_get_scene(self);
  const FgInstance *instance = fg_selection_get_instance(self);
  if (scene && fg_records_find(scene->layers, self->id))
    self->layer = self->id;
  else if (self->id == self->scene ||
           (instance && !fg_word_equal(instance->layer, fg_selection_get_active_layer(self)->name)))
    self->layer = FG_MAIN_LAYER_ID;
}

static void go_to_scene_of(FgSelection *self, FgId id) {
  FG_EACH (FgScene, scene, fg_selection_get_project(self)->scenes) {
    gboolean is_instance = fg_records_find(scene->instances, id) != NULL;
    if (!is_instance && scene->owner.record.id != id && !fg_records_find(scene->layers, id) &&
        !fg_records_find(scene->paths, id))
      continue;
    if (is_instance)
      add_instance(self, id);
    if (self->scene != scene->owner.record.id)
      g_clear_pointer(&self->stack, g_ptr_array_unref);
    self->scene = scene->owner.record.id;
  }
}

void fg_selection_select(FgSelection *self, FgId id) {
  id = fg_document_find(self->document, id) ? id : self->scene;
  if (id == self->id && !self->awaits_path && fg_selection_count(self) < 2)
    return;
  g_hash_table_remove_all(self->instances);
  go_to_scene_of(self, id);
  self->id = id;
  self->awaits_path = FALSE;
  follow_with_layer(self);
  announce(self);
}

void fg_selection_select_instances(FgSelection *self, const GPtrArray *instances) {
  if (!instances->len) {
    fg_selection_select(self, 0);
    return;
  }
  hold_instances(self, instances);
  self->awaits_path = FALSE;
  follow_with_layer(self);
  announce(self);
}

void fg_selection_toggle(FgSelection *self, FgInstance *instance) {
  g_autoptr(GPtrArray) instances = fg_selection_list_instances(self);
  if (!g_ptr_array_remove(instances, instance)) {
    g_ptr_array_add(instances, instance);
    self->id = instance->record.id;
  }
  fg_selection_select_instances(self, instances);
}

void fg_selection_start_stamping(FgSelection *self, FgId actor) {
  fg_selection_select(self, actor);
  self->stamps = self->scene != 0;
  announce(self);
}

const FgActor *fg_selection_get_stamp(FgSelection *self) {
  return self->stamps && self->scene ? fg_records_find(fg_selection_get_project(self)->actors, self->id)
                                     : NULL;
}

void fg_selection_choose_layer(FgSelection *self, FgId layer) {
  fg_selection_select(self, MAX(layer, 0));
  self->layer = layer;
  announce(self);
}

gboolean fg_selection_shows_layer(FgSelection *self, const FgLayer *layer) {
  const FgTier *tier = fg_stack_find_tier(fg_selection_get_stack(self), layer->record.id);
  return tier ? tier->is_shown : layer->visible;
}

gboolean fg_selection_locks_layer(FgSelection *self, const FgLayer *layer) {
  const FgTier *tier = fg_stack_find_tier(fg_selection_get_stack(self), layer->record.id);
  return tier ? tier->is_locked : layer->locked;
}

static FgLayerView *change_view(FgSelection *self, FgId layer) {
  if (fg_selection_count(self))
    fg_selection_select(self, 0);
  g_clear_pointer(&self->stack, g_ptr_array_unref);
  if (!fg_layer_view_find(self->views, self->scene, layer))
    g_array_append_vals(self->views, &(FgLayerView){self->scene, layer}, 1);
  return fg_layer_view_find(self->views, self->scene, layer);
}

void fg_selection_toggle_layer_shown(FgSelection *self, FgId layer) {
  const FgTier *tier = fg_stack_find_tier(fg_selection_get_stack(self), layer);
  if (!tier)
    return;
  gboolean was_shown = tier->is_shown, is_in_game = tier->layer->visible;
  FgLayerView *view = change_view(self, layer);
  view->hides = was_shown && is_in_game;
  view->reveals = !was_shown && !is_in_game;
  announce(self);
}

void fg_selection_toggle_layer_locked(FgSelection *self, FgId layer) {
  change_view(self, layer)->locks ^= TRUE;
  announce(self);
}

FgBrush fg_selection_get_brush(FgSelection *self) {
  const FgLayer *layer = fg_selection_get_painted_layer(self);
  const FgTileset *tileset =
      layer ? fg_records_find(fg_selection_get_project(self)->tilesets, layer->tileset) : NULL;
  const FgTexture *picture = tileset ? fg_textures_get(fg_art_of(self->document), tileset->picture) : NULL;
  FgBrush brush = self->brush;
  if (picture)
    brush.tiles =
        fg_cell_range_clamp(brush.tiles, fg_tileset_range(tileset, picture->width, picture->height));
  return brush;
}

void fg_selection_set_brush(FgSelection *self, FgBrush brush) {
  self->brush = brush;
  announce(self);
}

void fg_selection_await_path(FgSelection *self) {
  fg_selection_select(self, 0);
  self->awaits_path = self->scene != 0;
  announce(self);
}

gboolean fg_selection_awaits_path(FgSelection *self) {
  return self->awaits_path;
}

void fg_selection_watch(FgSelection *self, GCallback refresh, gpointer view) {
  g_signal_connect_object(self, "changed", refresh, view, G_CONNECT_SWAPPED);
  ((void (*)(gpointer))refresh)(view);
}

static void fg_selection_finalize(GObject *object) {
  FgSelection *self = FG_SELECTION(object);
  g_object_unref(self->document);
  g_hash_table_unref(self->instances);
  g_array_unref(self->views);
  g_clear_pointer(&self->stack, g_ptr_array_unref);
  G_OBJECT_CLASS(fg_selection_parent_class)->finalize(object);
}

static void fg_selection_class_init(FgSelectionClass *class) {
  G_OBJECT_CLASS(class)->finalize = fg_selection_finalize;
  changed_signal =
      g_signal_new("changed", FG_TYPE_SELECTION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void fg_selection_init(FgSelection *self) {
  self->instances = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  self->views = g_array_new(FALSE, FALSE, sizeof(FgLayerView));
  self->brush.tiles = (FgCellRange){0, 0, 1, 1};
}
