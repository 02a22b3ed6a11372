#include "editor/scene/scene-editor.h"

#include "editor/fields/views.h"
#include "editor/scene/layer-list.h"
#include "editor/scene/stack.h"
#include "editor/scene/tool-bar.h"

#include <glib/gi18n-lib.h>

struct _FgSceneEditor {
  GtkBox parent_instance;
  FgSceneCanvas *canvas;
  GtkLabel *title, *hint, *layer_name;
  GtkMenuButton *layers_button;
  FgLayerList *layers;
  FgToolBar *tool_bar;
  FgId active_layer;
  GtkLabel *zoom;
  GtkWidget *zoom_button, *empty, *no_scene, *toolbar;
  FgSelection *selection;
};

G_DEFINE_FINAL_TYPE(FgSceneEditor, fg_scene_editor, GTK_TYPE_BOX)

static void show_layers(FgSceneEditor *self) {
  const FgLayer *layer = fg_selection_get_active_layer(self->selection);
  if (!layer)
    return;
  if (layer->record.id != self->active_layer)
    gtk_menu_button_popdown(self->layers_button);
  self->active_layer = layer->record.id;
  gtk_label_set_text(self->layer_name, fg_layer_title(layer));
  fg_layer_list_show(self->layers, self->selection);
}

static gboolean is_untouched(FgSelection *selection) {
  const FgScene *scene = fg_selection_get_scene(selection);
  return scene && !scene->instances->len && !scene->layers->len && !scene->paths->len &&
         !fg_selection_awaits_path(selection) && !fg_selection_get_stamp(selection);
}

static void refresh(FgSceneEditor *self) {
  const FgScene *scene = fg_selection_get_scene(self->selection);
  gboolean has_actors = fg_selection_get_project(self->selection)->actors->len > 0;
  gtk_label_set_text(self->title, scene ? scene->owner.name : "");
  gtk_label_set_text(
      self->hint,
      has_actors ? _("Drag an actor here from the list, or press Enter on one.\nPress T to paint the ground.")
                 : _("Drag something here from the Library, or drop a picture of your own.\nPress T to paint "
                     "the ground."));
  gtk_widget_set_visible(self->empty, is_untouched(self->selection));
  show_layers(self);
  gtk_widget_set_visible(self->no_scene, !scene);
  gtk_widget_set_sensitive(self->toolbar, scene != NULL);
}

void fg_scene_editor_bind(FgSceneEditor *self, FgSelection *selection) {
  self->selection = selection;
  fg_scene_canvas_bind(self->canvas, selection);
  fg_tool_bar_bind(self->tool_bar, selection);
  fg_selection_watch(selection, G_CALLBACK(refresh), self);
}

FgSceneCanvas *fg_scene_editor_get_canvas(FgSceneEditor *self) {
  return self->canvas;
}

static void on_zoom_changed(FgSceneEditor *self) {
  double zoom = 1;
  g_object_get(self->canvas, "zoom", &zoom, NULL);
  /* Translators: how far the scene is zoomed in. */
  g_autofree char *label = g_strdup_printf(_("%.0f%%"), zoom * 100);
  gtk_label_set_text(self->zoom, label);
}

static void fg_scene_editor_class_init(FgSceneEditorClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(FG_TYPE_SCENE_CANVAS);
  g_type_ensure(FG_TYPE_LAYER_LIST);
  g_type_ensure(FG_TYPE_TOOL_BAR);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/scene/scene-editor.ui");
  gtk_widget_class_bind_template_child(widget_class, FgSceneEditor, canvas);
  gtk_widget_class_bind_template_child(widget_class, FgSceneEditor, title);
  gtk_widget_class_bind_template_child(widget_class, FgSceneEditor, hint);
  gtk_widget_class_bind_template_child(widget_class, FgSceneEditor, zoom);
  gtk_widget_class_bind_template_child(widget_class, FgSceneEditor, zoom_button);
  gtk_widget_class_bind_template_child(widget_class, FgSceneEditor, empty);
  gtk_widget_class_bind_template_child(widget_class, FgSceneEditor, no_scene);
  gtk_widget_class_bind_template_child(widget_class, FgSceneEditor, toolbar);
  gtk_widget_class_bind_template_child(widget_class, FgSceneEditor, layer_name);
  gtk_widget_class_bind_template_child(widget_class, FgSceneEditor, layers_button);
  gtk_widget_class_bind_template_child(widget_class, FgSceneEditor, layers);
  gtk_widget_class_bind_template_child(widget_class, FgSceneEditor, tool_bar);
  gtk_widget_class_bind_template_callback(widget_class, on_zoom_changed);
}

static void fg_scene_editor_init(FgSceneEditor *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  fg_view_name(self->layers_button, "%s", _("Choose a layer"));
  fg_view_name(self->zoom_button, "%s", _("Zoom and Guides"));
}
