#include "editor/scene/tool-bar.h"

#include "editor/scene/stack.h"
#include "editor/widgets.h"

#include <glib/gi18n-lib.h>

struct _FgToolBar {
  GtkBox parent_instance;
  GtkWidget *painting, *tools;
  GtkToggleButton *edges;
  GtkLabel *hint;
  FgSelection *selection;
};

G_DEFINE_FINAL_TYPE(FgToolBar, fg_tool_bar, GTK_TYPE_BOX)

static const char *choose_hint(FgSelection *selection) {
  const FgLayer *layer = fg_selection_get_painted_layer(selection);
  if (layer && layer->locked)
    return _("Unlock this layer to paint on it.");
  if (layer)
    return fg_selection_shows_layer(selection, layer) ? _("The right button erases.")
                                                      : _("Show this layer to paint on it.");
  if (fg_selection_get_stamp(selection))
    return _("Click or drag to stamp the actor that is chosen in the list. The right button erases.");
  if (fg_selection_get_path(selection))
    return _("Click to add a point, drag to move one, and right-click to remove it. Click the first to close "
             "the path.");
  return fg_selection_awaits_path(selection)
             ? _("Click where the path begins, or press Space and then the arrows.")
             : NULL;
}

static void refresh(FgToolBar *self) {
  const char *hint = choose_hint(self->selection);
  FgPaintTool tool = 0;
  gtk_widget_set_visible(GTK_WIDGET(self), hint != NULL);
  gtk_label_set_text(self->hint, hint);
  gtk_widget_set_visible(self->painting, fg_selection_get_painted_layer(self->selection) != NULL);
  gtk_toggle_button_set_active(self->edges, !fg_selection_get_brush(self->selection).is_literal);
  FG_EACH_CHILD (button, self->tools)
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button),
                                 tool++ == fg_selection_get_brush(self->selection).tool);
}

void fg_tool_bar_bind(FgToolBar *self, FgSelection *selection) {
  self->selection = selection;
  fg_selection_watch(selection, G_CALLBACK(refresh), self);
}

/* The buttons stand in the order of FgPaintTool. */
static void on_tool_clicked(FgToolBar *self, GtkWidget *button) {
  FgBrush brush = fg_selection_get_brush(self->selection);
  for (brush.tool = 0; (button = gtk_widget_get_prev_sibling(button));)
    brush.tool++;
  fg_selection_set_brush(self->selection, brush);
}

static void turn(FgToolBar *self, FgTileId flip) {
  FgBrush brush = fg_selection_get_brush(self->selection);
  fg_brush_turn(&brush, flip);
  fg_selection_set_brush(self->selection, brush);
}

static void on_mirror(FgToolBar *self) {
  turn(self, FG_TILE_FLIP_X);
}

static void on_flip(FgToolBar *self) {
  turn(self, FG_TILE_FLIP_Y);
}

static void on_turn(FgToolBar *self) {
  turn(self, FG_TILE_FLIP_DIAGONAL);
}

static void on_edges(FgToolBar *self) {
  FgBrush brush = fg_selection_get_brush(self->selection);
  brush.is_literal = !brush.is_literal;
  fg_selection_set_brush(self->selection, brush);
}

static void on_done(FgToolBar *self) {
  fg_widget_activate_for(self, "win.choose-layer", FG_MAIN_LAYER_ID);
}

static void fg_tool_bar_class_init(FgToolBarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/scene/tool-bar.ui");
  gtk_widget_class_bind_template_child(widget_class, FgToolBar, painting);
  gtk_widget_class_bind_template_child(widget_class, FgToolBar, tools);
  gtk_widget_class_bind_template_child(widget_class, FgToolBar, hint);
  gtk_widget_class_bind_template_child(widget_class, FgToolBar, edges);
  gtk_widget_class_bind_template_callback(widget_class, on_edges);
  gtk_widget_class_bind_template_callback(widget_class, on_tool_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_mirror);
  gtk_widget_class_bind_template_callback(widget_class, on_flip);
  gtk_widget_class_bind_template_callback(widget_class, on_turn);
  gtk_widget_class_bind_template_callback(widget_class, on_done);
}

static void fg_tool_bar_init(FgToolBar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
