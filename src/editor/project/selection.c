#include "editor/project/selection.h"

#include "editor/project/lookup.h"

struct _FgSelection {
  GObject parent_instance;
  FgDocument *document;
  FgId scene, id;
};

G_DEFINE_FINAL_TYPE(FgSelection, fg_selection, G_TYPE_OBJECT)

static guint changed_signal;

static void settle(FgSelection *self) {
  if (!fg_selection_get_scene(self)) {
    const FgScene *start = fg_start_scene(fg_selection_get_project(self));
    self->scene = start ? start->owner.record.id : 0;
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

void fg_selection_select(FgSelection *self, FgId id) {
  if ((id ? id : self->scene) == self->id)
    return;
  FG_EACH (FgScene, scene, fg_selection_get_project(self)->scenes)
    if (scene->owner.record.id == id || fg_records_find(scene->instances, id))
      self->scene = scene->owner.record.id;
  self->id = id;
  settle(self);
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

static void fg_selection_init(FgSelection *self) {}
