#include "editor/browser/tile.h"

#include "editor/project/id-list.h"
#include "editor/project/lookup.h"
#include "editor/resources.h"

#include "editor/browser/thumbnail.h"
#include "editor/scripts/script-drag.h"
#include "editor/widgets.h"

#include <glib/gi18n-lib.h>

enum { ROW_THUMBNAIL = 32, CARD_THUMBNAIL = 96, DRAG_ICON_OFFSET = -16 };

struct _FgTile {
  GtkBox parent_instance;
  GtkImage *thumbnail;
  GtkLabel *name;
  GtkWidget *start, *gear, *listen;
  GtkMenuButton *menu;
  FgDocument *document;
  FgId id;
};

G_DEFINE_FINAL_TYPE(FgTile, fg_tile, GTK_TYPE_BOX)

enum {
  ACTORS = 1 << FG_RECORD_ACTOR,
  SCENES = 1 << FG_RECORD_SCENE,
  PICTURES = 1 << FG_RECORD_ASSET,
  GROUPS = 1 << FG_RECORD_GROUP,
  TILESETS = 1 << FG_RECORD_TILESET,
  SCRIPTS = 1 << FG_RECORD_SCRIPT,
  OWNERS = ACTORS | SCENES | GROUPS
};

static const struct {
  const char *label, *action;
  unsigned kinds;
} menu_items[] = {
    {N_("_Place in Scene"), "win.place", ACTORS},
    {N_("_Play This Scene"), "win.play-scene", SCENES},
    {N_("_Start the Game Here"), "win.set-start", SCENES},
    {N_("_Edit Picture…"), "win.edit-picture", PICTURES},
    {N_("_Make an Actor"), "win.make-actor", PICTURES},
    {N_("Make a _Tileset"), "win.make-tileset", PICTURES},
    {N_("_Edit Tiles"), "win.edit-tileset", TILESETS},
    {N_("_Edit Script"), "win.edit-script", SCRIPTS},
    {N_("_Edit Sound…"), "win.edit-sound", 1 << FG_RECORD_SOUND},
    {N_("_Find Uses"), "win.find-uses", ~0U},
    {N_("_Rename"), "win.rename", ~0U},
    {N_("D_uplicate"), "win.duplicate", OWNERS},
    {N_("_Delete"), "win.delete", ~0U},
};

static void create_menu(GtkMenuButton *button, gpointer data) {
  FgTile *self = data;
  const FgRecord *record = fg_document_find(self->document, self->id);
  if (gtk_menu_button_get_menu_model(button))
    return;
  g_autoptr(GMenu) menu = g_menu_new();
  for (gsize i = 0; i < G_N_ELEMENTS(menu_items); i++) {
    g_autoptr(GMenuItem) item = g_menu_item_new(_(menu_items[i].label), NULL);
    g_menu_item_set_action_and_target(item, menu_items[i].action, "x", (gint64)self->id);
    if (menu_items[i].kinds & 1U << record->kind)
      g_menu_append_item(menu, item);
  }
  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void refresh(FgTile *self) {
  const FgRecord *record = fg_document_find(self->document, self->id);
  GtkWidget *holder = gtk_widget_get_parent(GTK_WIDGET(self));
  if (!record || !holder)
    return;
  const FgProject *project = fg_document_get_project(self->document);
  const char *name = fg_own_name(record);
  fg_thumbnail_show(self->thumbnail, self->document, record);
  gtk_widget_set_visible(self->start,
                         project->scenes->len > 1 && (const FgScene *)record == fg_start_scene(project));
  if (*name && g_str_equal(gtk_label_get_text(self->name), name))
    return;
  gtk_label_set_text(self->name, name);
  gtk_widget_set_visible(self->gear, (OWNERS & 1U << record->kind) != 0);
  gtk_widget_set_visible(self->listen, record->kind == FG_RECORD_SOUND);
  fg_view_name(self->listen, _("Listen to %s"), name);
  fg_view_name(holder, "%s", name);
  fg_view_name(self->gear, _("Behaviors of %s"), name);
  fg_view_name(self->menu, _("Options for %s"), name);
}

static FgId get_owner(gpointer self, double x, double y) {
  return FG_TILE(self)->id;
}

static FgTile *tile_new(FgIdItem *item, FgDocument *document, int thumbnail_side) {
  FgTile *self = g_object_new(FG_TYPE_TILE, NULL);
  self->document = document;
  self->id = fg_id_item_get_id(item);
  gtk_image_set_pixel_size(self->thumbnail, thumbnail_side);
  fg_view_set_action(self->gear, "win.behaviors", self->id);
  fg_view_set_action(self->listen, "win.listen", self->id);
  if (OWNERS & 1U << ((const FgRecord *)fg_document_find(document, self->id))->kind)
    fg_widget_take_scripts(self, get_owner);
  g_signal_connect_object(document, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  return self;
}

static GtkWidget *hold(FgTile *self, GType holder_type) {
  GtkWidget *holder = g_object_new(holder_type, "child", self, NULL);
  fg_widget_bind_record_keys(holder, self->id);
  refresh(self);
  return holder;
}

GtkWidget *fg_tile_create_row(gpointer item, gpointer document) {
  return hold(tile_new(item, document, ROW_THUMBNAIL), GTK_TYPE_LIST_BOX_ROW);
}

GtkWidget *fg_tile_create_card(gpointer item, gpointer document) {
  FgTile *self = tile_new(item, document, CARD_THUMBNAIL);
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
  return hold(self, GTK_TYPE_FLOW_BOX_CHILD);
}

FgId fg_tile_get_id(FgTile *self) {
  return self->id;
}

static GdkContentProvider *on_drag_prepare(FgTile *self, double x, double y, GtkDragSource *source) {
  const FgProject *project = fg_document_get_project(self->document);
  gboolean is_script = fg_records_find(project->scripts, self->id) != NULL;
  if ((!is_script && !fg_records_find(project->actors, self->id)) ||
      !GTK_IS_LIST_BOX_ROW(gtk_widget_get_parent(GTK_WIDGET(self))))
    return NULL;
  if (is_script) {
    g_autoptr(GdkPaintable) row = gtk_widget_paintable_new(GTK_WIDGET(self));
    gtk_drag_source_set_icon(source, row, DRAG_ICON_OFFSET, DRAG_ICON_OFFSET);
    return fg_script_drag_new(self, self->id);
  }
  gtk_drag_source_set_icon(source, gtk_image_get_paintable(self->thumbnail), DRAG_ICON_OFFSET,
                           DRAG_ICON_OFFSET);
  return gdk_content_provider_new_typed(FG_TYPE_TILE, self);
}

/* The canvas must be there to drop on. */
static void on_drag_begin(FgTile *self) {
  gtk_widget_activate_action(GTK_WIDGET(self), "win.stop", NULL);
}

static void on_secondary_click(FgTile *self) {
  gtk_menu_button_popup(self->menu);
}

/* Without a graphics card GTK paints every row of a list in each frame, even those that are scrolled away. */
static void fg_tile_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  GtkWidget *scroller = gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;
  if (!scroller || !gtk_widget_compute_bounds(widget, scroller, &bounds) ||
      (bounds.origin.y > -2 * bounds.size.height &&
       bounds.origin.y < (float)gtk_widget_get_height(scroller) + bounds.size.height))
    GTK_WIDGET_CLASS(fg_tile_parent_class)->snapshot(widget, snapshot);
}

static void fg_tile_realize(GtkWidget *widget) {
  GtkWidget *scroller = gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLED_WINDOW);
  GTK_WIDGET_CLASS(fg_tile_parent_class)->realize(widget);
  if (!scroller)
    return;
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
  g_signal_connect_object(adjustment, "value-changed", G_CALLBACK(gtk_widget_queue_draw), widget,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(adjustment, "changed", G_CALLBACK(gtk_widget_queue_draw), widget,
                          G_CONNECT_SWAPPED);
}

static void fg_tile_class_init(FgTileClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  widget_class->snapshot = fg_tile_snapshot;
  widget_class->realize = fg_tile_realize;
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/browser/tile.ui");
  gtk_widget_class_bind_template_child(widget_class, FgTile, thumbnail);
  gtk_widget_class_bind_template_child(widget_class, FgTile, name);
  gtk_widget_class_bind_template_child(widget_class, FgTile, start);
  gtk_widget_class_bind_template_child(widget_class, FgTile, gear);
  gtk_widget_class_bind_template_child(widget_class, FgTile, listen);
  gtk_widget_class_bind_template_child(widget_class, FgTile, menu);
  gtk_widget_class_bind_template_callback(widget_class, on_drag_prepare);
  gtk_widget_class_bind_template_callback(widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback(widget_class, on_secondary_click);
}

static void fg_tile_init(FgTile *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_menu_button_set_create_popup_func(self->menu, create_menu, self, NULL);
}
