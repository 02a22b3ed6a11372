/* Layers, stamping, tiles and paths. A parameter is a record's id. */
#include "editor/window/window-private.h"

#include "editor/dialogs.h"
#include "editor/inspector/setting-row.h"
#include "editor/project/asset-edits.h"
#include "editor/project/lookup.h"
#include "editor/project/textures.h"
#include "editor/scene/layer-edits.h"
#include "editor/tiles/tileset-editor.h"
#include "editor/tiles/tileset-edits.h"

#include <glib/gi18n-lib.h>

/* A name that is still being typed is stored first, so that it is not lost. */
static FgScene *get_scene(FgWindow *self) {
  fg_setting_row_finish_focused(GTK_ROOT(self));
  return fg_selection_get_scene(self->selection);
}

static FgLayer *find_layer(FgWindow *self, FgId id) {
  const FgScene *scene = get_scene(self);
  return scene ? fg_records_find(scene->layers, id) : NULL;
}

static void go_to_canvas(FgWindow *self) {
  fg_window_uncover_scene(self);
  gtk_widget_grab_focus(GTK_WIDGET(fg_window_get_canvas(self)));
}

static void on_choose_layer(GSimpleAction *action, GVariant *id, gpointer self) {
  fg_setting_row_finish_focused(self);
  fg_selection_choose_layer(FG_WINDOW(self)->selection, g_variant_get_int64(id));
  go_to_canvas(self);
}

static void on_new_layer(GSimpleAction *action, GVariant *parameter, gpointer data) {
  FgWindow *self = data;
  FgScene *scene = get_scene(self);
  if (!scene)
    return;
  const FgLayer *layer = fg_layer_add(fg_document_get_project(self->document), scene, _("Layer"), TRUE);
  FgId id = layer->record.id;
  fg_document_commit(self->document, NULL, _("Add %s"), layer->name);
  g_action_group_activate_action(data, "rename", g_variant_new_int64(id));
}

static void step_layer(FgWindow *self, GVariant *id, gboolean forward) {
  FgLayer *layer = find_layer(self, g_variant_get_int64(id));
  if (!layer)
    return;
  fg_layer_step(get_scene(self), layer, forward);
  fg_document_commit(self->document, NULL, forward ? _("Move %s forward") : _("Move %s back"), layer->name);
}

static void on_layer_forward(GSimpleAction *action, GVariant *id, gpointer self) {
  step_layer(self, id, TRUE);
}

static void on_layer_back(GSimpleAction *action, GVariant *id, gpointer self) {
  step_layer(self, id, FALSE);
}

static void on_toggle_layer(GSimpleAction *action, GVariant *id, gpointer self) {
  fg_selection_toggle_layer_shown(FG_WINDOW(self)->selection, g_variant_get_int64(id));
}

static void on_lock_layer(GSimpleAction *action, GVariant *id, gpointer self) {
  FgLayer *layer = find_layer(self, g_variant_get_int64(id));
  if (!layer) {
    fg_selection_toggle_layer_locked(FG_WINDOW(self)->selection, g_variant_get_int64(id));
    return;
  }
  layer->locked = !layer->locked;
  fg_document_commit(FG_WINDOW(self)->document, NULL, layer->locked ? _("Lock %s") : _("Unlock %s"),
                     layer->name);
}

/* 0 stands for the actor that is selected, or else the first. */
static void on_stamp(GSimpleAction *action, GVariant *parameter, gpointer data) {
  FgWindow *self = data;
  const FgProject *project = fg_document_get_project(self->document);
  FgId id =
      g_variant_get_int64(parameter) ? g_variant_get_int64(parameter) : fg_selection_get_id(self->selection);
  if (!get_scene(self) || !project->actors->len) {
    fg_notice_show(self->toasts, "%s", _("Stamping needs a scene and an actor"));
    return;
  }
  const FgRecord *record = fg_document_find(self->document, id);
  const FgActor *actor = record ? fg_actor_of(project, record) : NULL;
  adw_view_stack_set_visible_child_name(self->pages, "scenes");
  fg_selection_start_stamping(self->selection,
                              (actor ? &actor->owner.record : (FgRecord *)project->actors->pdata[0])->id);
  go_to_canvas(self);
}

/* The selected layer if it has tiles or no picture, or else the frontmost one with tiles, or NULL. Ground is
 * preferred to decoration. */
static FgLayer *find_paintable(FgWindow *self, const FgScene *scene) {
  FgLayer *found = fg_records_find(scene->layers, fg_selection_get_id(self->selection));
  if (found && (found->tileset || !found->picture))
    return found;
  found = NULL;
  FG_EACH (FgLayer, layer, scene->layers)
    if (layer->tileset && !layer->locked && (!found || layer->collides || !found->collides))
      found = layer;
  return found;
}

/* It makes whatever is missing, so that painting can start at once. */
static void on_paint(GSimpleAction *action, GVariant *parameter, gpointer data) {
  FgWindow *self = data;
  FgScene *scene = get_scene(self);
  FgProject *project = fg_document_get_project(self->document);
  if (!scene)
    return;
  FgLayer *layer = find_paintable(self, scene);
  if (!layer)
    layer = fg_layer_add(project, scene, _("Tiles"), FALSE);
  FgId id = layer->record.id;
  if (!layer->tileset) {
    const FgTileset *tileset = project->tilesets->len ? project->tilesets->pdata[project->tilesets->len - 1]
                                                      : fg_tileset_add_starter(project);
    layer->tileset = tileset->record.id;
    fg_document_commit(self->document, NULL, _("Prepare %s for painting"), layer->name);
  }
  fg_window_show_inspector(self);
  fg_window_select(self, id);
  go_to_canvas(self);
}

static void on_new_path(GSimpleAction *action, GVariant *parameter, gpointer self) {
  fg_setting_row_finish_focused(self);
  fg_selection_await_path(FG_WINDOW(self)->selection);
  go_to_canvas(self);
}

/* A layer that is selected takes the new tileset. */
static void make_tileset(FgWindow *self, const FgAsset *picture) {
  const FgTexture *texture = fg_textures_get(fg_art_of(self->document), picture->record.id);
  if (!texture)
    return;
  FgLayer *layer = find_layer(self, fg_selection_get_id(self->selection));
  const FgTileset *tileset =
      fg_tileset_add(fg_document_get_project(self->document), picture, texture->width, texture->height);
  FgId id = tileset->record.id;
  if (layer)
    layer->tileset = id;
  fg_document_commit(self->document, NULL, _("Add %s"), tileset->name);
  fg_tileset_editor_open(GTK_WINDOW(self), self->document, id);
}

static void on_tileset_file_chosen(gpointer self, GListModel *files) {
  g_autoptr(GFile) file = g_list_model_get_item(files, 0);
  g_autoptr(GError) error = NULL;
  const FgAsset *picture =
      file ? fg_append_file(fg_document_get_project(FG_WINDOW(self)->document), FG_RECORD_ASSET, file, &error)
           : NULL;
  if (picture)
    make_tileset(self, picture);
  else if (error)
    fg_dialog_tell(self, _("Cannot Use That Picture"), error->message);
}

/* 0 asks for a file. */
static void on_make_tileset(GSimpleAction *action, GVariant *id, gpointer self) {
  fg_setting_row_finish_focused(self);
  const FgAsset *picture =
      fg_records_find(fg_document_get_project(FG_WINDOW(self)->document)->assets, g_variant_get_int64(id));
  if (picture)
    make_tileset(self, picture);
  else
    fg_dialog_open_pictures(self, FALSE, on_tileset_file_chosen);
}

/* 0 stands for what is selected. */
static void on_edit_tileset(GSimpleAction *action, GVariant *parameter, gpointer data) {
  FgWindow *self = data;
  FgId id =
      g_variant_get_int64(parameter) ? g_variant_get_int64(parameter) : fg_selection_get_id(self->selection);
  if (fg_records_find(fg_document_get_project(self->document)->tilesets, id))
    fg_tileset_editor_open(data, self->document, id);
}

void fg_window_add_scene_actions(FgWindow *self) {
  static const GActionEntry entries[] = {
      {"choose-layer", on_choose_layer, "x"},
      {"new-layer", on_new_layer},
      {"layer-forward", on_layer_forward, "x"},
      {"layer-back", on_layer_back, "x"},
      {"toggle-layer", on_toggle_layer, "x"},
      {"lock-layer", on_lock_layer, "x"},
      {"stamp", on_stamp, "x"},
      {"paint", on_paint},
      {"new-path", on_new_path},
      {"make-tileset", on_make_tileset, "x"},
      {"edit-tileset", on_edit_tileset, "x"},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}
