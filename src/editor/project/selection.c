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
  gboolean awaits_path;
};

G_DEFINE_FINAL_TYPE(FgSelection, fg_selection, G_TYPE_OBJECT)

static guint changed_signal;

static void settle(FgSelection *self) {
  if (!fg_selection_get_scene(self)) {
    const GPtrArray *scenes = fg_selection_get_project(self)->scenes;
    self->scene = scenes->len > 0 ? ((const FgRecord *)scenes->pdata[0])->id : 0;
  }
  if (!fg_document_find(self->document, self->id))
    self->id = self->scene;
  g_signal_emit(self, changed_signal, 0);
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
  return scene ? fg_records_find(scene->instances, self->id) : NULL;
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

void fg_selection_select(FgSelection *self, FgId id) {
  id = id ? id : self->scene;
  if (id == self->id && !self->awaits_path)
    return;
  FG_EACH (FgScene, scene, fg_selection_get_project(self)->scenes)
    if (scene->owner.record.id == id || fg_records_find(scene->instances, id) ||
        fg_records_find(scene->layers, id) || fg_records_find(scene->paths, id))
      self->scene = scene->owner.record.id;
  self->id = id;
  self->awaits_path = FALSE;
  follow_with_layer(self);
  settle(self);
}

void fg_selection_choose_layer(FgSelection *self, FgId layer) {
  fg_selection_select(self, MAX(layer, 0));
  self->layer = layer;
  settle(self);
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
  settle(self);
}

void fg_selection_await_path(FgSelection *self) {
  fg_selection_select(self, 0);
  self->awaits_path = self->scene != 0;
  settle(self);
}

gboolean fg_selection_awaits_path(FgSelection *self) {
  return self->awaits_path;
}

void fg_selection_watch(FgSelection *self, GCallback refresh, gpointer view) {
  g_signal_connect_object(self, "changed", refresh, view, G_CONNECT_SWAPPED);
  ((void (*)(gpointer))refresh)(view);
}

static void fg_selection_finalize(GObject *object) {
  g_object_unref(FG_SELECTION(object)->document);
  G_OBJECT_CLASS(fg_selection_parent_class)->finalize(object);
}

static void fg_selection_class_init(FgSelectionClass *class) {
  G_OBJECT_CLASS(class)->finalize = fg_selection_finalize;
  changed_signal =
      g_signal_new("changed", FG_TYPE_SELECTION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void fg_selection_init(FgSelection *self) {
  self->brush.tiles = (FgCellRange){0, 0, 1, 1};
}
