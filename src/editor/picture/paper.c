#include "editor/picture/paper.h"

#include "editor/picture/display.h"

#include <adwaita.h>
#include <math.h>

enum { FIT_MARGIN = 16, LEAST_IN_SIGHT = 48, HANDLE_REACH = 8, WHEEL_STEP = 40, LONG_STEP = 8 };

static const double zooms[] = {1.0 / 32, 1.0 / 16, 0.125, 0.25, 0.5, 1,  2,  3, 4,
                               6,        8,        12,    16,   24,  32, 48, 64};

struct _FgPaper {
  GtkDrawingArea parent_instance;
  FgEasel *easel;
  FgViewpoint view;
  gboolean is_fitted, shows_nib;
  FgPoint nib;       /* in the frame; the pointer and the arrow keys both move it */
  FgPoint pan_start; /* the view's origin when a drag began */
  double wheel;      /* scrolling that has not made a whole step of zoom yet */
};

G_DEFINE_FINAL_TYPE(FgPaper, fg_paper, GTK_TYPE_DRAWING_AREA)

static guint zoomed_signal;

gboolean fg_style_is_dark(void) {
  return adw_style_manager_get_dark(adw_style_manager_get_default());
}

static FgPoint get_size(FgPaper *self) {
  return (FgPoint){gtk_widget_get_width(GTK_WIDGET(self)), gtk_widget_get_height(GTK_WIDGET(self))};
}

static double place_side(double origin, double length, double room) {
  return round(length + 2 * FIT_MARGIN <= room
                   ? (room - length) / 2
                   : CLAMP(origin, room - length - LEAST_IN_SIGHT, LEAST_IN_SIGHT));
}

static void refresh(FgPaper *self) {
  FgArea area = fg_pixels_area(fg_easel_get_frame(self->easel));
  FgPoint room = get_size(self);
  if (self->is_fitted) {
    double zoom = fmin((room.x - 2 * FIT_MARGIN) / area.width, (room.y - 2 * FIT_MARGIN) / area.height);
    self->view.zoom = zoom >= 1 ? floor(zoom) : fmax(zoom * 0.999, zooms[0]);
  }
  self->view.origin = (FgPoint){place_side(self->view.origin.x, area.width * self->view.zoom, room.x),
                                place_side(self->view.origin.y, area.height * self->view.zoom, room.y)};
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self),
                                  fg_area_holds(self->easel->selection, self->nib) ? "move" : "crosshair");
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void refit(FgPaper *self) {
  refresh(self);
  g_signal_emit(self, zoomed_signal, 0);
}

static void zoom_at(FgPaper *self, int direction, FgPoint anchor) {
  FgPoint fixed = fg_viewpoint_to_scene(&self->view, anchor);
  double old = self->view.zoom;
  for (gsize i = 0; i < G_N_ELEMENTS(zooms); i++) {
    double zoom = zooms[direction > 0 ? G_N_ELEMENTS(zooms) - 1 - i : i];
    if ((zoom - old) * direction > 0)
      self->view.zoom = zoom;
  }
  self->view.origin = (FgPoint){anchor.x - fixed.x * self->view.zoom, anchor.y - fixed.y * self->view.zoom};
  self->is_fitted = !direction;
  refit(self);
}

void fg_paper_zoom(FgPaper *self, int direction) {
  zoom_at(self, direction, (FgPoint){get_size(self).x / 2, get_size(self).y / 2});
}

double fg_paper_get_zoom(FgPaper *self) {
  return self->view.zoom;
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer unused) {
  FgPaper *self = FG_PAPER(area);
  fg_display_easel(cairo, self->easel, self->view, fg_style_is_dark());
  if (self->shows_nib && !fg_area_holds(self->easel->selection, self->nib))
    fg_display_nib(cairo, self->easel, self->view, self->nib);
}

static gboolean holds(gpointer controller, GdkModifierType modifier) {
  return (gtk_event_controller_get_current_event_state(controller) & modifier) != 0;
}

static void on_motion(FgPaper *self, double x, double y) {
  self->nib = fg_viewpoint_to_scene(&self->view, (FgPoint){x, y});
  self->shows_nib = self->easel->tool < FG_ART_ORIGIN;
  refresh(self);
}

static void on_leave(FgPaper *self) {
  self->shows_nib = FALSE;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void press(FgPaper *self, gboolean erases) {
  fg_easel_press(self->easel, self->nib, erases, HANDLE_REACH / self->view.zoom);
}

static void on_drag_begin(FgPaper *self, double x, double y, GtkGestureSingle *drag) {
  guint button = gtk_gesture_single_get_current_button(drag);
  gtk_widget_grab_focus(GTK_WIDGET(self));
  self->pan_start = self->view.origin;
  on_motion(self, x, y);
  if (button == GDK_BUTTON_PRIMARY || button == GDK_BUTTON_SECONDARY)
    press(self, button == GDK_BUTTON_SECONDARY);
}

static void on_drag_update(FgPaper *self, double across, double down, GtkGestureDrag *drag) {
  double x, y;
  gtk_gesture_drag_get_start_point(drag, &x, &y);
  if (gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag)) == GDK_BUTTON_MIDDLE)
    self->view.origin = (FgPoint){self->pan_start.x + across, self->pan_start.y + down};
  on_motion(self, x + across, y + down);
  fg_easel_drag(self->easel, self->nib, holds(drag, GDK_SHIFT_MASK));
}

static void release(FgPaper *self) {
  fg_easel_release(self->easel);
}

static gboolean on_scroll(FgPaper *self, double across, double down, GtkEventControllerScroll *scroll) {
  double step = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL ? WHEEL_STEP : 1;
  if (holds(scroll, GDK_CONTROL_MASK)) {
    self->wheel += down * step;
    if (fabs(self->wheel) >= WHEEL_STEP) {
      zoom_at(self, self->wheel < 0 ? 1 : -1, fg_viewpoint_to_canvas(&self->view, self->nib));
      self->wheel = 0;
    }
    return TRUE;
  }
  self->view.origin.x -= step * (holds(scroll, GDK_SHIFT_MASK) ? down : across);
  self->view.origin.y -= step * (holds(scroll, GDK_SHIFT_MASK) ? across : down);
  refresh(self);
  return TRUE;
}

static void step_nib(FgPaper *self, int across, int down) {
  FgArea area = fg_pixels_area(fg_easel_get_frame(self->easel));
  self->nib = (FgPoint){CLAMP(floor(self->nib.x) + across, 0, area.width - 1) + 0.5,
                        CLAMP(floor(self->nib.y) + down, 0, area.height - 1) + 0.5};
  self->shows_nib = TRUE;
  FgPoint at = fg_viewpoint_to_canvas(&self->view, self->nib), room = get_size(self);
  self->view.origin.x += CLAMP(at.x, LEAST_IN_SIGHT, room.x - LEAST_IN_SIGHT) - at.x;
  self->view.origin.y += CLAMP(at.y, LEAST_IN_SIGHT, room.y - LEAST_IN_SIGHT) - at.y;
  fg_easel_drag(self->easel, self->nib, FALSE);
  refresh(self);
}

static gboolean on_key_pressed(FgPaper *self, guint key, guint code, GdkModifierType state) {
  int step = state & GDK_SHIFT_MASK ? LONG_STEP : 1;
  int across = step * ((key == GDK_KEY_Right) - (key == GDK_KEY_Left));
  int down = step * ((key == GDK_KEY_Down) - (key == GDK_KEY_Up));
  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK) || (!across && !down && key != GDK_KEY_space))
    return FALSE;
  if (key == GDK_KEY_space)
    press(self, FALSE);
  else if (self->easel->selection.width && !self->easel->stroke.points)
    fg_easel_nudge(self->easel, across, down);
  else
    step_nib(self, across, down);
  return TRUE;
}

static void on_key_released(FgPaper *self, guint key) {
  if (key == GDK_KEY_space)
    release(self);
}

static gpointer add_controller(FgPaper *self, gpointer controller) {
  gtk_widget_add_controller(GTK_WIDGET(self), controller);
  return controller;
}

void fg_paper_bind(FgPaper *self, FgEasel *easel) {
  self->easel = g_object_ref(easel);
  g_signal_connect_object(easel, "changed", G_CALLBACK(refit), self, G_CONNECT_SWAPPED);
  g_signal_connect(self, "resize", G_CALLBACK(refit), NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
  g_object_connect(add_controller(self, g_object_new(GTK_TYPE_GESTURE_DRAG, "button", 0, NULL)),
                   "swapped-signal::drag-begin", on_drag_begin, self, "swapped-signal::drag-update",
                   on_drag_update, self, "swapped-signal::drag-end", release, self, NULL);
  g_object_connect(add_controller(self, gtk_event_controller_motion_new()), "swapped-signal::motion",
                   on_motion, self, "swapped-signal::leave", on_leave, self, NULL);
  g_object_connect(add_controller(self, gtk_event_controller_key_new()), "swapped-signal::key-pressed",
                   on_key_pressed, self, "swapped-signal::key-released", on_key_released, self, NULL);
  g_signal_connect_swapped(add_controller(self, gtk_event_controller_focus_new()), "leave",
                           G_CALLBACK(release), self);
  g_signal_connect_swapped(
      add_controller(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES)), "scroll",
      G_CALLBACK(on_scroll), self);
}

static void fg_paper_finalize(GObject *object) {
  g_clear_object(&FG_PAPER(object)->easel);
  G_OBJECT_CLASS(fg_paper_parent_class)->finalize(object);
}

static void fg_paper_class_init(FgPaperClass *class) {
  G_OBJECT_CLASS(class)->finalize = fg_paper_finalize;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
  zoomed_signal =
      g_signal_new("zoomed", FG_TYPE_PAPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void fg_paper_init(FgPaper *self) {
  self->view.zoom = 1;
  self->is_fitted = TRUE;
  gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
}
