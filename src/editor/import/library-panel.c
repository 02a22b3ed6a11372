#include "editor/import/library-panel.h"

#include "editor/fields/views.h"
#include "editor/import/thumbnails.h"
#include "import/library.h"
#include "model/fields.h"

#include <glib/gi18n-lib.h>

enum { THUMBNAIL = 44 };

struct _FgLibraryPanel {
  GtkBox parent_instance;
  GtkToggleButton *toggle;
  GtkImage *arrow;
  GtkWidget *search, *nothing;
  GtkDropDown *category;
  GtkStringList *categories;
  GtkScrolledWindow *scroller;
  GtkFlowBox *cards;
};

G_DEFINE_FINAL_TYPE(FgLibraryPanel, fg_library_panel, GTK_TYPE_BOX)

static const FgLibraryEntry *entry_of(GtkFlowBoxChild *card) {
  return fg_library_get()->entries->pdata[gtk_flow_box_child_get_index(card)];
}

static gboolean is_wanted(GtkFlowBoxChild *card, gpointer data) {
  FgLibraryPanel *self = data;
  guint category = gtk_drop_down_get_selected(self->category);
  return (!category ||
          g_str_equal(entry_of(card)->category, gtk_string_list_get_string(self->categories, category))) &&
         fg_library_entry_matches(entry_of(card), gtk_editable_get_text(GTK_EDITABLE(self->search)));
}

static GtkWidget *find_first(FgLibraryPanel *self) {
  FG_EACH_CHILD (card, self->cards)
    if (is_wanted(GTK_FLOW_BOX_CHILD(card), self))
      return card;
  return NULL;
}

static void refilter(FgLibraryPanel *self) {
  gtk_flow_box_invalidate_filter(self->cards);
  gtk_widget_set_visible(self->nothing, !find_first(self));
  gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

static void on_card_activated(FgLibraryPanel *self, GtkFlowBoxChild *card) {
  gtk_widget_activate_action(GTK_WIDGET(self), "win.take-from-library", "u",
                             (guint)gtk_flow_box_child_get_index(card));
}

static void on_search_activated(FgLibraryPanel *self) {
  refilter(self);
  if (find_first(self))
    gtk_widget_grab_focus(find_first(self));
}

static GdkContentProvider *on_drag_prepare(GtkDragSource *source, double x, double y, GtkImage *thumbnail) {
  GtkWidget *card = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(source));
  gtk_drag_source_set_icon(source, gtk_image_get_paintable(thumbnail), THUMBNAIL / 2, THUMBNAIL / 2);
  /* The canvas must be there to drop on. */
  gtk_widget_activate_action(card, "win.stop", NULL);
  return gdk_content_provider_new_typed(G_TYPE_UINT,
                                        (guint)gtk_flow_box_child_get_index(GTK_FLOW_BOX_CHILD(card)));
}

static GtkWidget *create_card(const FgLibraryEntry *entry, FgThumbnails *thumbnails) {
  const char *name = fg_record_name(entry->record);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2),
            *thumbnail = fg_thumbnails_create(thumbnails, entry->record, THUMBNAIL);
  gtk_box_append(GTK_BOX(box), thumbnail);
  gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END,
                                            "max-width-chars", 1, "wrap", TRUE, "lines", 2, "justify",
                                            GTK_JUSTIFY_CENTER, NULL));
  g_autofree char *tip = g_markup_printf_escaped("<b>%s</b>\n%s", name, entry->description);
  GtkWidget *card = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", box, "tooltip-markup", tip, NULL);
  fg_view_name(card, _("%s from the library"), name);
  gtk_accessible_update_property(GTK_ACCESSIBLE(card), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 entry->description, -1);
  GtkDragSource *source = gtk_drag_source_new();
  g_signal_connect(source, "prepare", G_CALLBACK(on_drag_prepare), thumbnail);
  gtk_widget_add_controller(card, GTK_EVENT_CONTROLLER(source));
  return card;
}

static void fill(FgLibraryPanel *self) {
  FgThumbnails *thumbnails = fg_thumbnails_new(GTK_WIDGET(self->cards), fg_library_get()->game);
  g_autoptr(GHashTable) categories = g_hash_table_new(g_str_hash, g_str_equal);
  FG_EACH (FgLibraryEntry, entry, fg_library_get()->entries) {
    gtk_flow_box_insert(self->cards, create_card(entry, thumbnails), -1);
    if (g_hash_table_add(categories, entry->category))
      gtk_string_list_append(self->categories, entry->category);
  }
  gtk_flow_box_set_filter_func(self->cards, is_wanted, self, NULL);
}

static void on_toggled(FgLibraryPanel *self) {
  gboolean is_open = gtk_toggle_button_get_active(self->toggle);
  if (is_open && !gtk_flow_box_get_child_at_index(self->cards, 0))
    fill(self);
  gtk_image_set_from_icon_name(self->arrow, is_open ? "pan-down-symbolic" : "pan-up-symbolic");
  gtk_widget_set_vexpand(GTK_WIDGET(self), is_open);
}

static void on_clicked(FgLibraryPanel *self) {
  if (fg_library_panel_is_open(self))
    gtk_widget_grab_focus(self->search);
}

void fg_library_panel_open(FgLibraryPanel *self) {
  gtk_toggle_button_set_active(self->toggle, TRUE);
  gtk_widget_grab_focus(self->search);
}

gboolean fg_library_panel_is_open(FgLibraryPanel *self) {
  return gtk_toggle_button_get_active(self->toggle);
}

static void fg_library_panel_class_init(FgLibraryPanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/browser/library-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, FgLibraryPanel, toggle);
  gtk_widget_class_bind_template_child(widget_class, FgLibraryPanel, arrow);
  gtk_widget_class_bind_template_child(widget_class, FgLibraryPanel, search);
  gtk_widget_class_bind_template_child(widget_class, FgLibraryPanel, nothing);
  gtk_widget_class_bind_template_child(widget_class, FgLibraryPanel, category);
  gtk_widget_class_bind_template_child(widget_class, FgLibraryPanel, categories);
  gtk_widget_class_bind_template_child(widget_class, FgLibraryPanel, scroller);
  gtk_widget_class_bind_template_child(widget_class, FgLibraryPanel, cards);
  gtk_widget_class_bind_template_callback(widget_class, on_toggled);
  gtk_widget_class_bind_template_callback(widget_class, on_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_card_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback(widget_class, refilter);
}

static void fg_library_panel_init(FgLibraryPanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
