#include "editor/browser/gallery.h"

#include "editor/browser/starter-menu.h"
#include "editor/browser/tile.h"
#include "editor/fields/views.h"
#include "editor/project/id-list.h"
#include "editor/resources.h"
#include "editor/widgets.h"
#include "model/fields.h"

#include <glib/gi18n-lib.h>

typedef struct {
  FgRecordKind kind;
  gboolean of_actors;
  const char *title; /* may be NULL */
} Subject;

static const Subject subjects[] = {
    {FG_RECORD_ACTOR, TRUE},
    {FG_RECORD_GROUP, TRUE, N_("Groups")},
    {FG_RECORD_ASSET, FALSE, N_("Pictures")},
    {FG_RECORD_TILESET, FALSE, N_("Tilesets")},
    {FG_RECORD_SOUND, FALSE, N_("Sounds")},
    {FG_RECORD_FONT, FALSE, N_("Fonts")},
    {FG_RECORD_SCRIPT, FALSE, N_("Scripts")},
};

/* The cards of one subject. */
typedef struct {
  FgRecordKind kind;
  GtkWidget *box;
  GtkFlowBox *cards;
  GListStore *ids;
} Shelf;

struct _FgGallery {
  GtkBox parent_instance;
  GtkBox *content;
  GtkStack *stack;
  GtkMenuButton *more;
  GtkWidget *actor_bar, *asset_bar;
  Shelf shelves[G_N_ELEMENTS(subjects)];
  guint shelf_count;
  FgSelection *selection;
  gboolean of_actors, refreshing;
};

G_DEFINE_FINAL_TYPE(FgGallery, fg_gallery, GTK_TYPE_BOX)

static const GPtrArray *get_records(FgGallery *self, guint shelf) {
  return fg_project_list(fg_selection_get_project(self->selection), self->shelves[shelf].kind);
}

gboolean fg_gallery_has(FgGallery *self, FgId id) {
  for (guint i = 0; i < self->shelf_count; i++)
    if (fg_records_find(get_records(self, i), id))
      return TRUE;
  return FALSE;
}

FgId fg_gallery_get_first(FgGallery *self) {
  for (guint i = 0; i < self->shelf_count; i++)
    if (get_records(self, i)->len)
      return ((FgRecord *)get_records(self, i)->pdata[0])->id;
  return 0;
}

static void show_shelf(Shelf *shelf, const GPtrArray *records, FgId selected) {
  fg_id_list_set_records(shelf->ids, records);
  int position = fg_id_list_find(shelf->ids, selected);
  GtkFlowBoxChild *card = position < 0 ? NULL : gtk_flow_box_get_child_at_index(shelf->cards, position);
  if (card && !gtk_flow_box_child_is_selected(card))
    fg_view_scroll_to(GTK_WIDGET(card));
  if (card)
    gtk_flow_box_select_child(shelf->cards, card);
  else
    gtk_flow_box_unselect_all(shelf->cards);
  gtk_widget_set_visible(shelf->box, records->len > 0);
}

static void refresh(FgGallery *self) {
  self->refreshing = TRUE;
  for (guint i = 0; i < self->shelf_count; i++)
    show_shelf(&self->shelves[i], get_records(self, i), fg_selection_get_id(self->selection));
  self->refreshing = FALSE;
  const char *empty = self->of_actors ? "no-actors" : "no-assets";
  gtk_stack_set_visible_child_name(self->stack, fg_gallery_get_first(self) ? "cards" : empty);
}

static FgId id_of(GtkFlowBoxChild *card) {
  return fg_tile_get_id(FG_TILE(gtk_flow_box_child_get_child(card)));
}

static void on_selection_changed(FgGallery *self, GtkFlowBox *cards) {
  g_autoptr(GList) selected = self->refreshing ? NULL : gtk_flow_box_get_selected_children(cards);
  if (selected)
    fg_widget_activate_for(self, "win.select", id_of(selected->data));
}

static void on_card_activated(FgGallery *self, GtkFlowBoxChild *card) {
  static const char *const actions[FG_RECORD_KIND_COUNT] = {
      [FG_RECORD_ACTOR] = "win.behaviors",    [FG_RECORD_GROUP] = "win.behaviors",
      [FG_RECORD_ASSET] = "win.edit-picture", [FG_RECORD_SOUND] = "win.edit-sound",
      [FG_RECORD_SCRIPT] = "win.edit-script", [FG_RECORD_TILESET] = "win.edit-tileset"};
  const FgRecord *record = fg_document_find(fg_selection_get_document(self->selection), id_of(card));
  fg_widget_activate_for(self, actions[record->kind] ? actions[record->kind] : "win.rename", record->id);
}

static void add_shelf(FgGallery *self, const Subject *subject) {
  g_autoptr(GListStore) ids = fg_id_list_new();
  GtkFlowBox *cards =
      g_object_new(GTK_TYPE_FLOW_BOX, "halign", GTK_ALIGN_START, "homogeneous", TRUE, "max-children-per-line",
                   12, "row-spacing", 12, "column-spacing", 12, "activate-on-single-click", FALSE, NULL);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 10);
  if (subject->title)
    gtk_box_append(GTK_BOX(box), fg_heading_new(_(subject->title)));
  gtk_widget_add_css_class(GTK_WIDGET(cards), "gallery");
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(cards));
  gtk_box_append(self->content, box);
  gtk_flow_box_bind_model(cards, G_LIST_MODEL(ids), fg_tile_create_card,
                          fg_selection_get_document(self->selection), NULL);
  g_signal_connect_object(cards, "selected-children-changed", G_CALLBACK(on_selection_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(cards, "child-activated", G_CALLBACK(on_card_activated), self, G_CONNECT_SWAPPED);
  self->shelves[self->shelf_count++] = (Shelf){subject->kind, box, cards, ids};
}

void fg_gallery_bind(FgGallery *self, FgSelection *selection, FgRecordKind kind) {
  self->selection = selection;
  self->of_actors = kind == FG_RECORD_ACTOR;
  gtk_widget_set_visible(self->actor_bar, self->of_actors);
  gtk_widget_set_visible(self->asset_bar, !self->of_actors);
  for (gsize i = 0; i < G_N_ELEMENTS(subjects); i++)
    if (subjects[i].of_actors == self->of_actors)
      add_shelf(self, &subjects[i]);
  fg_selection_watch(selection, G_CALLBACK(refresh), self);
}

static void fg_gallery_class_init(FgGalleryClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/browser/gallery.ui");
  gtk_widget_class_bind_template_child(widget_class, FgGallery, content);
  gtk_widget_class_bind_template_child(widget_class, FgGallery, stack);
  gtk_widget_class_bind_template_child(widget_class, FgGallery, actor_bar);
  gtk_widget_class_bind_template_child(widget_class, FgGallery, asset_bar);
  gtk_widget_class_bind_template_child(widget_class, FgGallery, more);
}

static void fg_gallery_init(FgGallery *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  fg_starter_menu_attach(self->more);
}
