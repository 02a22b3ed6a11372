#include "editor/browser/gallery.h"

#include "editor/browser/tile.h"
#include "editor/project/id-list.h"
#include "editor/resources.h"
#include "editor/widgets.h"

struct _FgGallery {
  GtkBox parent_instance;
  GtkFlowBox *cards;
  GtkStack *stack;
  GtkWidget *actor_bar, *picture_bar;
  GListStore *ids;
  FgSelection *selection;
  gboolean of_actors, refreshing;
};

G_DEFINE_FINAL_TYPE(FgGallery, fg_gallery, GTK_TYPE_BOX)

const GPtrArray *fg_gallery_get_records(FgGallery *self) {
  const FgProject *project = fg_selection_get_project(self->selection);
  return self->of_actors ? project->actors : project->assets;
}

static void refresh(FgGallery *self) {
  const GPtrArray *records = fg_gallery_get_records(self);
  self->refreshing = TRUE;
  fg_id_list_set_records(self->ids, records);
  int position = fg_id_list_find(self->ids, fg_selection_get_id(self->selection));
  if (position >= 0)
    gtk_flow_box_select_child(self->cards, gtk_flow_box_get_child_at_index(self->cards, position));
  self->refreshing = FALSE;
  const char *empty = self->of_actors ? "no-actors" : "no-pictures";
  gtk_stack_set_visible_child_name(self->stack, records->len > 0 ? "cards" : empty);
}

void fg_gallery_bind(FgGallery *self, FgSelection *selection, FgRecordKind kind) {
  g_autoptr(GListStore) ids = fg_id_list_new();
  self->ids = ids;
  self->selection = selection;
  self->of_actors = kind == FG_RECORD_ACTOR;
  gtk_widget_set_visible(self->actor_bar, self->of_actors);
  gtk_widget_set_visible(self->picture_bar, !self->of_actors);
  gtk_flow_box_bind_model(self->cards, G_LIST_MODEL(ids), fg_tile_create_card,
                          fg_selection_get_document(selection), NULL);
  fg_selection_watch(selection, G_CALLBACK(refresh), self);
}

static FgId id_of(FgGallery *self, GtkFlowBoxChild *card) {
  return fg_id_list_get(self->ids, gtk_flow_box_child_get_index(card));
}

static void on_selection_changed(FgGallery *self) {
  g_autoptr(GList) selected = gtk_flow_box_get_selected_children(self->cards);
  if (selected && !self->refreshing)
    fg_widget_activate_for(self, "win.select", id_of(self, selected->data));
}

static void on_card_activated(FgGallery *self, GtkFlowBoxChild *card) {
  fg_widget_activate_for(self, self->of_actors ? "win.behaviors" : "win.rename", id_of(self, card));
}

static void fg_gallery_class_init(FgGalleryClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/browser/gallery.ui");
  gtk_widget_class_bind_template_child(widget_class, FgGallery, cards);
  gtk_widget_class_bind_template_child(widget_class, FgGallery, stack);
  gtk_widget_class_bind_template_child(widget_class, FgGallery, actor_bar);
  gtk_widget_class_bind_template_child(widget_class, FgGallery, picture_bar);
  gtk_widget_class_bind_template_callback(widget_class, on_selection_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_card_activated);
}

static void fg_gallery_init(FgGallery *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
