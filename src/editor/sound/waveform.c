#include "editor/sound/waveform.h"

#include "editor/widgets.h"

#include <glib/gi18n-lib.h>
#include <math.h>

enum { START, END, HANDLE_WIDTH = 14, BAR_STEP = 3, BAR_WIDTH = 2, PEAK_COUNT = 2048, KEY_STEPS = 100 };
static const double SHORTEST_SECONDS = 0.01, CUT_OPACITY = 0.22;

struct _FgWaveform {
  GtkWidget parent_instance;
  GtkWidget *handles[2];
  FgSound *sound;
  FgAudition *audition;
  float peaks[PEAK_COUNT];
  double places[2]; /* of the handles, from 0 to 1 */
  int dragged;
  double drag_origin;
  guint tick;
};

G_DEFINE_FINAL_TYPE(FgWaveform, fg_waveform, GTK_TYPE_WIDGET)

/* The handles stand outside the sound, so that they hide none of what is kept. */
static double get_inner_width(FgWaveform *self) {
  return MAX(1, gtk_widget_get_width(GTK_WIDGET(self)) - 2 * HANDLE_WIDTH);
}

static double x_of(FgWaveform *self, double place) {
  return HANDLE_WIDTH + place * get_inner_width(self);
}

static void set_places(FgWaveform *self, double start, double end) {
  self->places[START] = start;
  self->places[END] = end;
  double seconds = self->sound ? fg_sound_seconds(self->sound) : 0;
  for (int side = START; side <= END; side++)
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->handles[side]), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN,
                                   0.0, GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, seconds,
                                   GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, self->places[side] * seconds, -1);
  gtk_widget_queue_allocate(GTK_WIDGET(self));
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void fg_waveform_show(FgWaveform *self, FgSound *sound, gboolean with_handles) {
  FgSound *old = self->sound;
  self->sound = sound ? fg_sound_ref(sound) : NULL;
  fg_sound_unref(old);
  for (gsize i = 0; i < PEAK_COUNT; i++)
    self->peaks[i] = sound ? (float)fg_sound_peak(sound, (FgClip){sound->frames * i / PEAK_COUNT,
                                                                  sound->frames * (i + 1) / PEAK_COUNT + 1})
                           : 0;
  for (int side = START; side <= END; side++)
    gtk_widget_set_visible(self->handles[side], sound && with_handles);
  set_places(self, 0, 1);
}

FgClip fg_waveform_get_span(FgWaveform *self) {
  double frames = self->sound ? (double)self->sound->frames : 0;
  return (FgClip){(gsize)llround(self->places[START] * frames), (gsize)llround(self->places[END] * frames)};
}

void fg_waveform_set_span(FgWaveform *self, FgClip span) {
  double frames = (double)self->sound->frames;
  set_places(self, (double)span.start / frames, (double)span.end / frames);
}

static void move_handle(FgWaveform *self, int side, double place) {
  double gap = SHORTEST_SECONDS / fg_sound_seconds(self->sound);
  if (side == START)
    set_places(self, fmax(0, fmin(place, self->places[END] - gap)), self->places[END]);
  else
    set_places(self, self->places[START], fmin(1, fmax(place, self->places[START] + gap)));
  g_signal_emit_by_name(self, "moved");
}

static void on_drag_begin(FgWaveform *self, double x, double y, GtkGesture *gesture) {
  if (!gtk_widget_get_visible(self->handles[START])) {
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_DENIED);
    return;
  }
  double place = (x - HANDLE_WIDTH) / get_inner_width(self);
  self->dragged = place < (self->places[START] + self->places[END]) / 2 ? START : END;
  gboolean is_on_handle = fabs(x - x_of(self, self->places[self->dragged])) <= 2 * HANDLE_WIDTH;
  self->drag_origin = is_on_handle ? self->places[self->dragged] : place;
  gtk_widget_grab_focus(self->handles[self->dragged]);
}

static void on_drag_update(FgWaveform *self, double dx) {
  if (gtk_widget_get_visible(self->handles[START]))
    move_handle(self, self->dragged, self->drag_origin + dx / get_inner_width(self));
}

static void on_drag_end(FgWaveform *self) {
  if (gtk_widget_get_visible(self->handles[START]))
    g_signal_emit_by_name(self, "dropped");
}

static gboolean on_key(FgWaveform *self, guint key, guint code, GdkModifierType modifiers) {
  int side = gtk_widget_is_focus(self->handles[START]) ? START : END;
  double step = (modifiers & GDK_SHIFT_MASK ? 0.1 : 1) / KEY_STEPS;
  double change = key == GDK_KEY_Left    ? -step
                  : key == GDK_KEY_Right ? step
                  : key == GDK_KEY_Home  ? -1
                                         : key == GDK_KEY_End;
  if (change != 0)
    move_handle(self, side, self->places[side] + change);
  return change != 0;
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer unused) {
  FgWaveform *self = FG_WAVEFORM(widget);
  gtk_widget_queue_draw(widget);
  if (!fg_audition_is_playing(self->audition, self))
    self->tick = 0;
  return self->tick != 0;
}

static void on_audition_changed(FgWaveform *self) {
  if (!self->tick)
    self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
}

void fg_waveform_follow(FgWaveform *self, FgAudition *audition) {
  self->audition = g_object_ref(audition);
  g_signal_connect_object(audition, "changed", G_CALLBACK(on_audition_changed), self, G_CONNECT_SWAPPED);
}

static void fill(GtkSnapshot *snapshot, GdkRGBA color, double opacity, double x, double y, double width,
                 double height) {
  color.alpha *= (float)opacity;
  gtk_snapshot_append_color(snapshot, &color,
                            &GRAPHENE_RECT_INIT((float)x, (float)y, (float)width, (float)height));
}

static void fg_waveform_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  FgWaveform *self = FG_WAVEFORM(widget);
  if (!self->sound)
    return;
  GdkRGBA color = fg_widget_get_color(widget);
  double height = gtk_widget_get_height(widget);
  double left = x_of(self, self->places[START]), right = x_of(self, self->places[END]);
  fill(snapshot, color, 0.08, left, 0, right - left, height);
  int bars = (int)get_inner_width(self) / BAR_STEP;
  for (int bar = 0; bar < bars; bar++) {
    float peak = 0;
    for (int i = bar * PEAK_COUNT / bars; i < (bar + 1) * PEAK_COUNT / bars; i++)
      peak = MAX(peak, self->peaks[i]);
    /* Nearer to how loud it seems, and a quiet tail stays in sight. */
    double reach = fmax(1, round(pow(peak, 0.7) * height / 2)), x = HANDLE_WIDTH + 1 + bar * BAR_STEP;
    fill(snapshot, color, x >= left && x < right ? 1 : CUT_OPACITY, x, round(height / 2) - reach, BAR_WIDTH,
         2 * reach);
  }
  if (fg_audition_is_playing(self->audition, self)) {
    double reached = fg_audition_get_seconds(self->audition) / fg_sound_seconds(self->sound);
    fill(snapshot, color, 1, fmin(right, x_of(self, self->places[START] + reached)) - 1, 0, 2, height);
  }
  for (int side = START; side <= END; side++)
    gtk_widget_snapshot_child(widget, self->handles[side], snapshot);
}

static void fg_waveform_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  FgWaveform *self = FG_WAVEFORM(widget);
  for (int side = START; side <= END; side++) {
    int x = (int)round(x_of(self, self->places[side])) - (side == START ? HANDLE_WIDTH : 0), least = 0;
    gtk_widget_measure(self->handles[side], GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    gtk_widget_size_allocate(self->handles[side], &(GtkAllocation){x, 0, MAX(least, HANDLE_WIDTH), height},
                             -1);
  }
}

static void fg_waveform_dispose(GObject *object) {
  FgWaveform *self = FG_WAVEFORM(object);
  for (int side = START; side <= END; side++)
    g_clear_pointer(&self->handles[side], gtk_widget_unparent);
  g_clear_pointer(&self->sound, fg_sound_unref);
  g_clear_object(&self->audition);
  G_OBJECT_CLASS(fg_waveform_parent_class)->dispose(object);
}

static void fg_waveform_class_init(FgWaveformClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = fg_waveform_dispose;
  widget_class->snapshot = fg_waveform_snapshot;
  widget_class->size_allocate = fg_waveform_size_allocate;
  gtk_widget_class_set_css_name(widget_class, "waveform");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  g_signal_new("moved", FG_TYPE_WAVEFORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("dropped", FG_TYPE_WAVEFORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void add_handle(FgWaveform *self, int side, const char *name) {
  GtkWidget *handle = g_object_new(GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_SLIDER, "focusable",
                                   TRUE, "visible", FALSE, "tooltip-text", name, NULL);
  gtk_widget_add_css_class(handle, side == START ? "start" : "end");
  gtk_widget_set_cursor_from_name(handle, "ew-resize");
  fg_view_name(handle, "%s", name);
  gtk_widget_set_parent(handle, GTK_WIDGET(self));
  self->handles[side] = handle;
}

static void fg_waveform_init(FgWaveform *self) {
  add_handle(self, START, _("Start of the Sound"));
  add_handle(self, END, _("End of the Sound"));
  fg_view_name(self, "%s", _("Waveform"));
  GtkGesture *drag = gtk_gesture_drag_new();
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
