#include "editor/scene/part-row.h"

#include "editor/scene/layer-edits.h"
#include "editor/scene/stack.h"
#include "editor/widgets.h"

#include <glib/gi18n-lib.h>

enum { REMOVE_BUTTON_WIDTH = 28 };

struct _FgPartRow {
  GtkBox parent_instance;
  GtkLabel *name, *note;
  GtkWidget *choose, *layer_buttons, *forward, *back, *eye, *lock, *remove;
};

G_DEFINE_FINAL_TYPE(FgPartRow, fg_part_row, GTK_TYPE_BOX)

GtkWidget *fg_part_row_new(gpointer unused, FgId id) {
  GtkWidget *row = g_object_new(FG_TYPE_PART_ROW, NULL);
  if (id > 0)
    fg_widget_bind_record_keys(row, id);
  return row;
}

void fg_part_row_show(FgPartRow *self, const char *name, const char *action, FgId target, FgId deleted) {
  gtk_label_set_text(self->name, name);
  fg_view_name(self->choose, _("Choose %s"), name);
  fg_view_set_action(self->choose, action, target);
  fg_view_name(self->remove, _("Remove %s"), name);
  fg_view_set_action(self->remove, "win.delete", deleted);
  gtk_widget_set_visible(self->remove, deleted > 0);
}

static const char *describe(const FgLayer *layer) {
  if (layer->record.id == FG_MAIN_LAYER_ID)
    return _("Where the game happens");
  if (!layer->visible)
    return _("Hidden in the game");
  if (layer->place == FG_LAYER_FIXED)
    return _("Fixed on the screen");
  if (layer->tileset)
    return _("Tiles");
  return layer->picture ? _("Picture") : NULL;
}

/* A button's action decides whether it is sensitive, so these two have none. */
static void on_forward(FgPartRow *self) {
  fg_widget_activate_for(self, "win.layer-forward", fg_view_get_id(GTK_WIDGET(self)));
}

static void on_back(FgPartRow *self) {
  fg_widget_activate_for(self, "win.layer-back", fg_view_get_id(GTK_WIDGET(self)));
}

void fg_part_row_show_layer(FgPartRow *self, FgSelection *selection, const FgLayer *layer) {
  const FgScene *scene = fg_selection_get_scene(selection);
  const char *name = fg_layer_title(layer);
  FgId id = layer->record.id;
  gboolean is_shown = fg_selection_shows_layer(selection, layer);
  gboolean is_locked = fg_selection_locks_layer(selection, layer);
  fg_part_row_show(self, name, "win.choose-layer", id, id);
  fg_view_show_text(self->note, describe(layer));
  fg_view_set_class(self, "active", layer == fg_selection_get_active_layer(selection));
  gtk_widget_set_visible(self->layer_buttons, TRUE);
  gtk_widget_set_margin_end(self->layer_buttons, id > 0 ? 0 : REMOVE_BUTTON_WIDTH);
  gtk_widget_set_visible(self->forward, id > 0);
  gtk_widget_set_visible(self->back, id > 0);
  fg_view_name(self->forward, _("Move %s forward"), name);
  fg_view_enable(self->forward, fg_layer_can_step(scene, layer, TRUE), self->choose);
  fg_view_name(self->back, _("Move %s back"), name);
  fg_view_enable(self->back, fg_layer_can_step(scene, layer, FALSE), self->choose);
  fg_view_name(self->eye, is_shown ? _("Hide %s") : _("Show %s"), name);
  fg_view_set_action(self->eye, "win.toggle-layer", id);
  gtk_button_set_icon_name(GTK_BUTTON(self->eye),
                           is_shown ? "view-reveal-symbolic" : "view-conceal-symbolic");
  fg_view_set_tooltip(self->eye, is_shown ? _("Hide While Editing") : _("Show"));
  fg_view_name(self->lock, is_locked ? _("Unlock %s") : _("Lock %s"), name);
  fg_view_set_action(self->lock, "win.lock-layer", id);
  fg_view_set_class(self->lock, "dim-label", !is_locked);
  gtk_button_set_icon_name(GTK_BUTTON(self->lock),
                           is_locked ? "changes-prevent-symbolic" : "changes-allow-symbolic");
  fg_view_set_tooltip(self->lock, is_locked ? _("Unlock") : _("Lock Against Changes"));
}

static void fg_part_row_class_init(FgPartRowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/scene/part-row.ui");
  gtk_widget_class_bind_template_child(widget_class, FgPartRow, name);
  gtk_widget_class_bind_template_child(widget_class, FgPartRow, note);
  gtk_widget_class_bind_template_child(widget_class, FgPartRow, choose);
  gtk_widget_class_bind_template_child(widget_class, FgPartRow, layer_buttons);
  gtk_widget_class_bind_template_child(widget_class, FgPartRow, forward);
  gtk_widget_class_bind_template_child(widget_class, FgPartRow, back);
  gtk_widget_class_bind_template_child(widget_class, FgPartRow, eye);
  gtk_widget_class_bind_template_child(widget_class, FgPartRow, lock);
  gtk_widget_class_bind_template_child(widget_class, FgPartRow, remove);
}

static void fg_part_row_init(FgPartRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect_swapped(self->forward, "clicked", G_CALLBACK(on_forward), self);
  g_signal_connect_swapped(self->back, "clicked", G_CALLBACK(on_back), self);
}
