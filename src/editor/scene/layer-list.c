#include "editor/scene/layer-list.h"

#include "editor/fields/views.h"
#include "editor/scene/part-row.h"
#include "editor/scene/stack.h"

struct _FgLayerList {
  GtkBox parent_instance;
  GtkWidget *rows;
};

G_DEFINE_FINAL_TYPE(FgLayerList, fg_layer_list, GTK_TYPE_BOX)

void fg_layer_list_show(FgLayerList *self, FgSelection *selection) {
  const FgScene *scene = fg_selection_get_scene(selection);
  g_autoptr(GPtrArray) layers = scene ? fg_stack_list_layers(scene) : g_ptr_array_new();
  fg_views_follow(self->rows, layers, fg_part_row_new, NULL);
  FG_EACH (FgLayer, layer, layers)
    fg_part_row_show_layer(FG_PART_ROW(fg_views_find(self->rows, layer->record.id)), selection, layer);
}

static void fg_layer_list_class_init(FgLayerListClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/scene/layer-list.ui");
  gtk_widget_class_bind_template_child(widget_class, FgLayerList, rows);
}

static void fg_layer_list_init(FgLayerList *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
