#include "editor/play/timeline-page.h"

#include "editor/play/readouts.h"
#include "editor/widgets.h"

#include <glib/gi18n-lib.h>
#include <math.h>

struct _FgTimelinePage {
  AdwBin parent_instance;
  GtkStack *stack;
  GtkWidget *lanes;
  GtkRange *scale;
  GtkLabel *time, *key;
  GtkWidget *legends[FG_MARK_KIND_COUNT]; /* each has its marks' color */
  FgLiveGame *game;
  gboolean is_refreshing;
  guint wanted; /* the frame that has been asked for and not yet reported, or FG_NONE */
};

G_DEFINE_FINAL_TYPE(FgTimelinePage, fg_timeline_page, ADW_TYPE_BIN)

/* Where the middle of the scale's knob can be, in the lanes' coordinates. */
static void find_span(FgTimelinePage *self, double *left, double *width) {
  GdkRectangle trough;
  graphene_point_t start = {0};
  gtk_range_get_range_rect(self->scale, &trough);
  if (!gtk_widget_compute_point(GTK_WIDGET(self->scale), self->lanes,
                                &GRAPHENE_POINT_INIT((float)trough.x, 0), &start))
    trough.width = 0;
  *left = start.x;
  *width = MAX(trough.width, 1);
}

static void use_color(cairo_t *cairo, GtkWidget *widget, float opacity) {
  GdkRGBA color = fg_widget_get_color(widget);
  color.alpha *= opacity;
  gdk_cairo_set_source_rgba(cairo, &color);
}

static void draw_lane(FgTimelinePage *self, cairo_t *cairo, const FgReport *report, FgMarkKind kind,
                      double height) {
  double left, width, last = -1, top = height * kind + 1, thickness = kind == FG_MARK_INPUT ? 2 : 4;
  find_span(self, &left, &width);
  use_color(cairo, self->lanes, 0.07F);
  cairo_rectangle(cairo, left, top, width, height - 2);
  cairo_fill(cairo);
  for (guint i = 0; i < report->marks->len; i++) {
    const FgMark *mark = &g_array_index(report->marks, FgMark, i);
    double x = round(left + (width - thickness) * mark->frame / MAX(report->length, 1));
    if (mark->kind == kind && x != last)
      cairo_rectangle(cairo, last = x, top, thickness, height - 2);
  }
  use_color(cairo, self->legends[kind], 1);
  cairo_fill(cairo);
}

static void draw_lanes(GtkDrawingArea *area, cairo_t *cairo, int whole_width, int height, gpointer data) {
  FgTimelinePage *self = data;
  const FgReport *report = fg_live_game_get_report(self->game);
  if (!report)
    return;
  double left, width;
  find_span(self, &left, &width);
  for (FgMarkKind kind = 0; kind < FG_MARK_KIND_COUNT; kind++)
    draw_lane(self, cairo, report, kind, floor((double)height / FG_MARK_KIND_COUNT));
  use_color(cairo, self->lanes, 0.8F);
  cairo_rectangle(cairo, round(left + width * gtk_range_get_value(self->scale) / MAX(report->length, 1)) - 1,
                  0, 2, height);
  cairo_fill(cairo);
}

static void show_key(FgTimelinePage *self, const FgReport *report) {
  g_autofree char *markup = NULL;
  if (report->compared)
    /* Translators: the key to two dotted paths drawn over the game. The last %s is an instance's name. */
    markup = g_markup_printf_escaped(_("○ as played  <span color='#%06x'>●</span> with your edits, for %s"),
                                     FG_NEWEST_PATH_COLOR >> 8, report->compared);
  else if (fg_live_game_get_lens(self->game).compares)
    markup = g_markup_escape_text(_("Click an instance to compare its paths"), -1);
  else if (report->frame < report->length)
    markup = g_markup_escape_text(_("Play goes on from here"), -1);
  if (!g_str_equal(gtk_label_get_label(self->key), markup ? markup : ""))
    gtk_label_set_markup(self->key, markup ? markup : "");
}

static void refresh(FgTimelinePage *self) {
  const FgReport *report = fg_live_game_get_report(self->game);
  gtk_stack_set_visible_child_name(self->stack, fg_live_game_get_runtime(self->game) ? "play" : "empty");
  if (!report || report->frame == self->wanted || !fg_live_game_is_paused(self->game))
    self->wanted = FG_NONE;
  if (!report)
    return;
  g_autofree char *now = fg_readout_of_time(report->frame), *length = fg_readout_of_time(report->length);
  g_autofree char *time = g_strdup_printf("%s / %s", now, length);
  fg_label_update(self->time, time);
  show_key(self, report);
  self->is_refreshing = TRUE;
  gtk_range_set_range(self->scale, 0, MAX(report->length, 1));
  if (self->wanted == FG_NONE || self->wanted > report->length)
    gtk_range_set_value(self->scale, report->frame);
  self->is_refreshing = FALSE;
  gtk_widget_queue_draw(self->lanes);
}

static void on_value_changed(FgTimelinePage *self) {
  if (self->is_refreshing || !fg_live_game_get_runtime(self->game))
    return;
  self->wanted = (guint)round(gtk_range_get_value(self->scale));
  fg_live_game_seek(self->game, self->wanted);
}

static void on_lanes_dragged(FgTimelinePage *self, double unused_x, double unused_y, GtkGestureDrag *drag) {
  double left, width, x = 0, offset = 0;
  find_span(self, &left, &width);
  gtk_gesture_drag_get_start_point(drag, &x, NULL);
  gtk_gesture_drag_get_offset(drag, &offset, NULL);
  gtk_widget_grab_focus(GTK_WIDGET(self->scale));
  gtk_range_set_value(self->scale, round((x + offset - left) / width *
                                         gtk_adjustment_get_upper(gtk_range_get_adjustment(self->scale))));
}

void fg_timeline_page_bind(FgTimelinePage *self, FgLiveGame *game) {
  self->game = game;
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->lanes), draw_lanes, self, NULL);
  fg_live_game_follow(game, G_CALLBACK(refresh), self);
}

static void fg_timeline_page_class_init(FgTimelinePageClass *class) {
  static const char *const legends[FG_MARK_KIND_COUNT] = {"inputs", "edits", "errors"};
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/play/timeline-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FgTimelinePage, stack);
  gtk_widget_class_bind_template_child(widget_class, FgTimelinePage, lanes);
  gtk_widget_class_bind_template_child(widget_class, FgTimelinePage, scale);
  gtk_widget_class_bind_template_child(widget_class, FgTimelinePage, time);
  gtk_widget_class_bind_template_child(widget_class, FgTimelinePage, key);
  for (gssize kind = 0; kind < FG_MARK_KIND_COUNT; kind++)
    gtk_widget_class_bind_template_child_full(widget_class, legends[kind], FALSE,
                                              G_STRUCT_OFFSET(FgTimelinePage, legends) +
                                                  kind * (gssize)sizeof(GtkWidget *));
  gtk_widget_class_bind_template_callback(widget_class, on_value_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_lanes_dragged);
}

static void fg_timeline_page_init(FgTimelinePage *self) {
  self->wanted = FG_NONE;
  gtk_widget_init_template(GTK_WIDGET(self));
}
