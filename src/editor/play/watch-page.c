#include "editor/play/watch-page.h"

#include "editor/play/readouts.h"
#include "editor/play/watch-cell.h"
#include "editor/widgets.h"

#include <glib/gi18n-lib.h>
#include <math.h>

struct _FgWatchPage {
  AdwBin parent_instance;
  GtkStack *stack;
  GtkLabel *title, *note, *highest, *lowest;
  GtkWidget *next, *back, *plot_pane, *plot;
  GtkFlowBox *cells;
  FgLiveGame *game;
  double low, high; /* of the plot */
};

G_DEFINE_FINAL_TYPE(FgWatchPage, fg_watch_page, ADW_TYPE_BIN)

/* Where it is and how it moves, then what the author gave it, and then the rest of the built-in ones. */
static int rank(const FgWatchedValue *value) {
  guint32 builtin = fg_builtin_index(value->name);
  return builtin <= FG_Y || builtin == FG_VX || builtin == FG_VY ? 0 : builtin == FG_NONE ? 1 : 2;
}

static int compare_values(gconstpointer a, gconstpointer b) {
  return rank(a) - rank(b);
}

static FgWatchCell *cell_at(FgWatchPage *self, guint index) {
  GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index(self->cells, (int)index);
  return child ? FG_WATCH_CELL(gtk_flow_box_child_get_child(child)) : NULL;
}

static void remove_cells_from(FgWatchPage *self, guint index) {
  for (FgWatchCell *cell; (cell = cell_at(self, index));)
    gtk_flow_box_remove(self->cells, GTK_WIDGET(cell));
}

static void show_values(FgWatchPage *self, GArray *reported) {
  g_autoptr(GArray) values = g_array_new(FALSE, FALSE, sizeof(FgWatchedValue));
  g_array_sort(g_array_append_vals(values, reported->data, reported->len),
               compare_values); /* which is stable */
  for (guint i = 0; i < values->len; i++) {
    const FgWatchedValue *value = &g_array_index(values, FgWatchedValue, i);
    if (cell_at(self, i) && !g_str_equal(fg_watch_cell_get_property(cell_at(self, i)), value->name))
      remove_cells_from(self, i);
    if (!cell_at(self, i))
      gtk_flow_box_append(self->cells, g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE, "child",
                                                    fg_watch_cell_new(self->game, value->name), NULL));
    fg_watch_cell_show(cell_at(self, i), value);
  }
  remove_cells_from(self, values->len);
}

/* Y grows downward in a scene, so its plot does too, and a jump looks like one. */
static gboolean is_upside_down(FgWatchPage *self) {
  const char *plotted = fg_live_game_get_lens(self->game).plotted;
  return plotted && fg_builtin_index(plotted) == FG_Y;
}

static void draw_plot(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer data) {
  FgWatchPage *self = data;
  const FgReport *report = fg_live_game_get_report(self->game);
  GdkRGBA color = fg_widget_get_color(self->plot);
  for (guint i = 0; report && i < report->plot->len; i++) {
    double value = g_array_index(report->plot, double, i);
    double part = self->high > self->low ? (value - self->low) / (self->high - self->low) : 0.5;
    if (isfinite(part) && isfinite(value))
      cairo_line_to(cairo, width - (double)width * (report->plot->len - i) / FG_PLOT_FRAMES,
                    3 + (height - 6) * (is_upside_down(self) ? part : 1 - part));
    else
      cairo_new_sub_path(cairo);
  }
  gdk_cairo_set_source_rgba(cairo, &color);
  cairo_set_line_width(cairo, 1.5);
  cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke(cairo);
}

static void show_plot(FgWatchPage *self, const GArray *samples) {
  self->low = self->high = NAN;
  for (guint i = 0; i < samples->len; i++) {
    self->low = fmin(self->low, g_array_index(samples, double, i));
    self->high = fmax(self->high, g_array_index(samples, double, i));
  }
  gtk_widget_set_visible(self->plot_pane, !isnan(self->low));
  if (isnan(self->low))
    return;
  g_autofree char *low = fg_readout_of_number(self->low), *high = fg_readout_of_number(self->high);
  fg_label_update(self->highest, is_upside_down(self) ? low : high);
  fg_label_update(self->lowest, is_upside_down(self) ? high : low);
  gtk_widget_queue_draw(self->plot);
}

static void refresh(FgWatchPage *self) {
  const FgReport *report = fg_live_game_get_report(self->game);
  gtk_stack_set_visible_child_name(self->stack, report ? "watch" : "empty");
  if (!report)
    return;
  gboolean is_gone = report->watched.who == FG_NOBODY;
  fg_label_update(self->title, report->watched.title);
  fg_label_update(self->note, is_gone                ? _("It is not in the scene now")
                              : report->watched.kind ? _("Changes here last only for this play")
                                                     : _("Click an instance in the game to watch it"));
  gtk_widget_set_sensitive(self->next, report->watched.kind != 0);
  gtk_widget_set_sensitive(self->back, report->watched.kind != 0);
  gtk_widget_set_sensitive(GTK_WIDGET(self->cells), !is_gone);
  if (!is_gone)
    show_values(self, report->watched.values);
  show_plot(self, report->plot);
}

static void on_next(FgWatchPage *self, GtkWidget *button) {
  const FgReport *report = fg_live_game_get_report(self->game);
  if (report)
    fg_runtime_watch_next(fg_live_game_get_runtime(self->game),
                          button == self->next ? report->watched.kind : 0);
}

/* The watched instance is marked in the game for as long as this page shows. */
static void on_mapped_or_not(FgWatchPage *self) {
  FgLens lens = fg_live_game_get_lens(self->game);
  lens.marks_watched = gtk_widget_get_mapped(GTK_WIDGET(self));
  fg_live_game_set_lens(self->game, &lens);
}

void fg_watch_page_bind(FgWatchPage *self, FgLiveGame *game) {
  self->game = game;
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->plot), draw_plot, self, NULL);
  g_signal_connect_after(self, "map", G_CALLBACK(on_mapped_or_not), NULL);
  g_signal_connect_after(self, "unmap", G_CALLBACK(on_mapped_or_not), NULL);
  fg_live_game_follow(game, G_CALLBACK(refresh), self);
}

static void fg_watch_page_class_init(FgWatchPageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/play/watch-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FgWatchPage, stack);
  gtk_widget_class_bind_template_child(widget_class, FgWatchPage, title);
  gtk_widget_class_bind_template_child(widget_class, FgWatchPage, note);
  gtk_widget_class_bind_template_child(widget_class, FgWatchPage, highest);
  gtk_widget_class_bind_template_child(widget_class, FgWatchPage, lowest);
  gtk_widget_class_bind_template_child(widget_class, FgWatchPage, next);
  gtk_widget_class_bind_template_child(widget_class, FgWatchPage, back);
  gtk_widget_class_bind_template_child(widget_class, FgWatchPage, plot_pane);
  gtk_widget_class_bind_template_child(widget_class, FgWatchPage, plot);
  gtk_widget_class_bind_template_child(widget_class, FgWatchPage, cells);
  gtk_widget_class_bind_template_callback(widget_class, on_next);
}

static void fg_watch_page_init(FgWatchPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
