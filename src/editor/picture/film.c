#include "editor/picture/film.h"

#include "editor/fields/views.h"
#include "editor/picture/display.h"
#include "editor/picture/paper.h"
#include "editor/project/starting-look.h"

#include <glib/gi18n-lib.h>

enum { THUMBNAIL_SIDE = 44 };

static const char frame_key[] = "fg-frame";

static guint frame_of(gpointer widget) {
  return GPOINTER_TO_UINT(g_object_get_data(widget, frame_key));
}

static void set_frame(gpointer widget, guint frame) {
  g_object_set_data(widget, frame_key, GUINT_TO_POINTER(frame));
}

static void draw_frame(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer easel) {
  const GPtrArray *frames = FG_EASEL(easel)->frames;
  fg_display_fitted(cairo, frames->pdata[MIN(frame_of(area), frames->len - 1)], width, height,
                    fg_style_is_dark());
}

static void show_frames(GtkDrawingArea *area, FgEasel *easel) {
  gtk_drawing_area_set_draw_func(area, draw_frame, g_object_ref(easel), g_object_unref);
  g_signal_connect_object(easel, "changed", G_CALLBACK(gtk_widget_queue_draw), area, G_CONNECT_SWAPPED);
}

static void on_clicked(GtkWidget *button, FgEasel *easel) {
  fg_easel_choose_frame(easel, frame_of(button));
}

static gboolean on_drop(GtkEventController *target, const GValue *frame, double x, double y, FgEasel *easel) {
  fg_easel_choose_frame(easel, g_value_get_uint(frame));
  fg_easel_move_frame(easel, frame_of(gtk_event_controller_get_widget(target)));
  return TRUE;
}

static void let_drag(GtkWidget *button, FgEasel *easel) {
  g_autoptr(GdkContentProvider) content = gdk_content_provider_new_typed(G_TYPE_UINT, frame_of(button));
  g_autoptr(GdkPaintable) icon = gtk_widget_paintable_new(gtk_button_get_child(GTK_BUTTON(button)));
  GtkDragSource *source = g_object_new(GTK_TYPE_DRAG_SOURCE, "content", content, "actions", GDK_ACTION_MOVE,
                                       "propagation-phase", GTK_PHASE_CAPTURE, NULL);
  gtk_drag_source_set_icon(source, icon, 0, 0);
  gtk_widget_add_controller(button, GTK_EVENT_CONTROLLER(source));
  GtkDropTarget *target = gtk_drop_target_new(G_TYPE_UINT, GDK_ACTION_MOVE);
  g_signal_connect_object(target, "drop", G_CALLBACK(on_drop), easel, 0);
  gtk_widget_add_controller(button, GTK_EVENT_CONTROLLER(target));
}

static GtkWidget *frame_button_new(FgEasel *easel, guint frame) {
  GtkDrawingArea *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", THUMBNAIL_SIDE,
                                      "content-height", THUMBNAIL_SIDE, NULL);
  g_autofree char *number = g_strdup_printf("%u", frame + 1),
                  *name = g_strdup_printf(_("Frame %u"), frame + 1);
  g_autofree char *tip = g_strdup_printf(_("%s (, and . go back and on)"), name);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(area));
  gtk_box_append(GTK_BOX(box), gtk_label_new(number));
  GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", FALSE, "tooltip-text",
                                   tip, "focus-on-click", FALSE, NULL);
  set_frame(area, frame);
  set_frame(button, frame);
  show_frames(area, easel);
  fg_view_name(button, "%s", name);
  g_signal_connect_object(button, "clicked", G_CALLBACK(on_clicked), easel, 0);
  let_drag(button, easel);
  return button;
}

static void refresh_strip(GtkBox *strip, FgEasel *easel) {
  GtkWidget *last = gtk_widget_get_last_child(GTK_WIDGET(strip));
  guint count = last ? frame_of(last) + 1 : 0;
  for (; count > easel->frames->len; count--)
    gtk_box_remove(strip, gtk_widget_get_last_child(GTK_WIDGET(strip)));
  for (; count < easel->frames->len; count++)
    gtk_box_append(strip, frame_button_new(easel, count));
  FG_EACH_CHILD (button, strip) {
    gboolean is_current = frame_of(button) == easel->frame;
    if (is_current && !gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button)))
      fg_view_scroll_to(button);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), is_current);
  }
}

void fg_film_bind_strip(GtkBox *strip, FgEasel *easel) {
  g_signal_connect_object(easel, "changed", G_CALLBACK(refresh_strip), strip, G_CONNECT_SWAPPED);
}

static gboolean on_tick(GtkWidget *preview, GdkFrameClock *clock, gpointer easel) {
  FgWearer wearer = fg_easel_get_wearer(easel);
  double seconds = (double)gdk_frame_clock_get_frame_time(clock) / G_USEC_PER_SEC;
  guint frame = fg_state_get_cell(wearer.state, fg_easel_get_picture(easel), seconds) - 1;
  if (frame != frame_of(preview))
    gtk_widget_queue_draw(preview);
  set_frame(preview, frame);
  return G_SOURCE_CONTINUE;
}

void fg_film_bind_preview(GtkDrawingArea *preview, FgEasel *easel) {
  show_frames(preview, easel);
  gtk_widget_add_tick_callback(GTK_WIDGET(preview), on_tick, g_object_ref(easel), g_object_unref);
}
