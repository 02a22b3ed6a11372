#include "editor/play/watch-cell.h"

#include "editor/fields/views.h"
#include "editor/number-text.h"
#include "editor/play/readouts.h"
#include "editor/why/why-view.h"

#include <glib/gi18n-lib.h>

struct _FgWatchCell {
  GtkBox parent_instance;
  GtkToggleButton *plots;
  GtkMenuButton *why;
  GtkLabel *name;
  GtkEditable *value;
  GtkEventControllerFocus *focus;
  FgLiveGame *game;
  char *shown; /* what the entry holds unless the author has typed */
  gboolean is_text;
};

G_DEFINE_FINAL_TYPE(FgWatchCell, fg_watch_cell, GTK_TYPE_BOX)

const char *fg_watch_cell_get_property(FgWatchCell *self) {
  return gtk_label_get_text(self->name);
}

static gboolean is_plotted(FgWatchCell *self) {
  return g_strcmp0(fg_live_game_get_lens(self->game).plotted, fg_watch_cell_get_property(self)) == 0;
}

static void note_shown(FgWatchCell *self) {
  g_free(self->shown);
  self->shown = g_strdup(gtk_editable_get_text(self->value));
}

/* A value holds still while the author is about to type over it. */
void fg_watch_cell_show(FgWatchCell *self, const FgWatchedValue *value) {
  g_autofree char *text = value->text ? g_strdup(value->text) : fg_readout_of_number(value->number);
  gboolean is_held =
      gtk_event_controller_focus_contains_focus(self->focus) &&
      (!fg_live_game_is_paused(self->game) || !g_str_equal(gtk_editable_get_text(self->value), self->shown));
  self->is_text = value->text != NULL;
  gtk_toggle_button_set_active(self->plots, is_plotted(self));
  gtk_editable_set_editable(self->value, !value->is_list);
  if (is_held || g_str_equal(gtk_editable_get_text(self->value), text))
    return;
  gtk_editable_set_text(self->value, text);
  fg_view_set_class(self->value, "error", FALSE);
  note_shown(self);
}

static void on_entered(FgWatchCell *self) {
  const char *typed = gtk_editable_get_text(self->value);
  FgRuntime *runtime = fg_live_game_get_runtime(self->game);
  double number = 0;
  gboolean is_wrong = !self->is_text && !fg_number_read_typed(typed, &number);
  fg_view_set_class(self->value, "error", is_wrong);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->value), is_wrong ? _("This must be a number") : NULL);
  if (is_wrong || !runtime || !gtk_editable_get_editable(self->value))
    return;
  fg_runtime_set_watched(runtime, fg_watch_cell_get_property(self), self->is_text ? typed : NULL, number);
  note_shown(self);
}

static void on_left(FgWatchCell *self) {
  if (gtk_widget_get_mapped(GTK_WIDGET(self)) &&
      !g_str_equal(gtk_editable_get_text(self->value), self->shown))
    on_entered(self);
}

static void on_plot_clicked(FgWatchCell *self) {
  FgLens lens = fg_live_game_get_lens(self->game);
  lens.plotted = is_plotted(self) ? NULL : fg_watch_cell_get_property(self);
  fg_live_game_set_lens(self->game, &lens);
}

static void ask_why(GtkMenuButton *button, gpointer data) {
  FgWatchCell *self = data;
  GtkWidget *view = fg_why_view_new(fg_detective_of(fg_live_game_get_document(self->game)),
                                    &(FgQuestion){.property = (char *)fg_watch_cell_get_property(self)});
  gtk_menu_button_set_popover(button, g_object_new(GTK_TYPE_POPOVER, "child", view, NULL));
}

GtkWidget *fg_watch_cell_new(FgLiveGame *game, const char *property) {
  FgWatchCell *self = g_object_new(FG_TYPE_WATCH_CELL, NULL);
  g_autofree char *plot = g_strdup_printf(_("Plot %s"), property);
  self->game = game;
  gtk_label_set_text(self->name, property);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->plots), plot);
  fg_view_name(self->plots, "%s", plot);
  gtk_menu_button_set_create_popup_func(self->why, ask_why, self, NULL);
  fg_view_name(self->why, _("Who changed %s?"), property);
  fg_view_name(self->value, _("%s in the running game"), property);
  note_shown(self);
  return GTK_WIDGET(self);
}

static void fg_watch_cell_finalize(GObject *object) {
  g_free(FG_WATCH_CELL(object)->shown);
  G_OBJECT_CLASS(fg_watch_cell_parent_class)->finalize(object);
}

static void fg_watch_cell_class_init(FgWatchCellClass *class) {
  G_OBJECT_CLASS(class)->finalize = fg_watch_cell_finalize;
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/play/watch-cell.ui");
  gtk_widget_class_bind_template_child(widget_class, FgWatchCell, plots);
  gtk_widget_class_bind_template_child(widget_class, FgWatchCell, why);
  gtk_widget_class_bind_template_child(widget_class, FgWatchCell, name);
  gtk_widget_class_bind_template_child(widget_class, FgWatchCell, value);
  gtk_widget_class_bind_template_child(widget_class, FgWatchCell, focus);
  gtk_widget_class_bind_template_callback(widget_class, on_entered);
  gtk_widget_class_bind_template_callback(widget_class, on_left);
  gtk_widget_class_bind_template_callback(widget_class, on_plot_clicked);
}

static void fg_watch_cell_init(FgWatchCell *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
