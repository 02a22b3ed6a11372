#include "editor/play/game-view.h"

#include "editor/keyboard.h"
#include "runtime/offscreen.h"

struct _FgGameView {
  GtkWidget parent_instance;
  FgRuntime *runtime;
  FgOffscreen *offscreen;
  GdkTexture *picture;
  guint frame;
  GtkEventController *keys; /* on the window */
};

G_DEFINE_FINAL_TYPE(FgGameView, fg_game_view, GTK_TYPE_WIDGET)

static guint painted_signal;

static void on_painted(void *data, const FgPainting *painting) {
  FgGameView *self = data;
  g_clear_object(&self->picture);
  self->picture = gdk_memory_texture_new(painting->width, painting->height, GDK_MEMORY_DEFAULT,
                                         painting->pixels, painting->stride);
  self->frame = painting->frame;
  gtk_widget_queue_draw(GTK_WIDGET(self));
  g_signal_emit(self, painted_signal, 0);
}

static void tell_size(FgGameView *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  int scale = gtk_widget_get_mapped(widget) ? gtk_widget_get_scale_factor(widget) : 0;
  if (self->offscreen)
    fg_offscreen_set_size(self->offscreen, gtk_widget_get_width(widget) * scale,
                          gtk_widget_get_height(widget) * scale);
}

void fg_game_view_set_runtime(FgGameView *self, FgRuntime *runtime) {
  g_clear_pointer(&self->offscreen, fg_offscreen_free);
  g_clear_object(&self->picture);
  self->frame = 0;
  self->runtime = runtime;
  self->offscreen = runtime ? fg_offscreen_new(runtime, on_painted, self) : NULL;
  tell_size(self);
}

guint fg_game_view_get_frame(FgGameView *self) {
  return self->frame;
}

static void send_key(FgGameView *self, uint32_t key, gboolean down) {
  if (self->runtime && key != FG_NONE)
    fg_runtime_input(self->runtime, &(FgInput){.kind = down ? FG_INPUT_DOWN : FG_INPUT_UP, .code = key});
}

static void on_focus_changed(FgGameView *self) {
  if (self->runtime && !gtk_widget_has_focus(GTK_WIDGET(self)))
    fg_runtime_input(self->runtime, &(FgInput){.kind = FG_INPUT_BLUR});
}

static gboolean on_window_event(FgGameView *self, GdkEvent *event) {
  GdkEventType type = gdk_event_get_event_type(event);
  if ((type != GDK_KEY_PRESS && type != GDK_KEY_RELEASE) || !gtk_widget_is_focus(GTK_WIDGET(self)) ||
      !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return GDK_EVENT_PROPAGATE;
  guint keyval = gdk_key_event_get_keyval(event);
  if (keyval >= GDK_KEY_F5 && keyval <= GDK_KEY_F7)
    return GDK_EVENT_PROPAGATE;
  send_key(self, fg_keyboard_key(keyval, gdk_key_event_get_keycode(event)), type == GDK_KEY_PRESS);
  return GDK_EVENT_STOP;
}

/* A click gesture would follow only one button at a time. */
static gboolean on_event(FgGameView *self, GdkEvent *event) {
  GdkEventType type = gdk_event_get_event_type(event);
  if (type != GDK_BUTTON_PRESS && type != GDK_BUTTON_RELEASE)
    return GDK_EVENT_PROPAGATE;
  if (type == GDK_BUTTON_PRESS)
    gtk_widget_grab_focus(GTK_WIDGET(self));
  send_key(self, fg_keyboard_mouse_button(gdk_button_event_get_button(event)), type == GDK_BUTTON_PRESS);
  return GDK_EVENT_STOP;
}

static void on_motion(FgGameView *self, double x, double y) {
  int scale = gtk_widget_get_scale_factor(GTK_WIDGET(self));
  if (self->runtime)
    fg_runtime_point(self->runtime, x * scale, y * scale);
}

/* The window sees keys first, for its mnemonics and for F10, so that is where they must be taken. */
static void fg_game_view_realize(GtkWidget *widget) {
  FgGameView *self = FG_GAME_VIEW(widget);
  GTK_WIDGET_CLASS(fg_game_view_parent_class)->realize(widget);
  self->keys = gtk_event_controller_legacy_new();
  gtk_event_controller_set_propagation_phase(self->keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(self->keys, "event", G_CALLBACK(on_window_event), self);
  gtk_widget_add_controller(GTK_WIDGET(gtk_widget_get_root(widget)), self->keys);
}

static void fg_game_view_unrealize(GtkWidget *widget) {
  gtk_widget_remove_controller(GTK_WIDGET(gtk_widget_get_root(widget)), FG_GAME_VIEW(widget)->keys);
  GTK_WIDGET_CLASS(fg_game_view_parent_class)->unrealize(widget);
}

static void fg_game_view_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  tell_size(FG_GAME_VIEW(widget));
}

static void fg_game_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget), (float)gtk_widget_get_height(widget));
  if (FG_GAME_VIEW(widget)->picture)
    gtk_snapshot_append_texture(snapshot, FG_GAME_VIEW(widget)->picture, &bounds);
}

static void fg_game_view_class_init(FgGameViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  widget_class->realize = fg_game_view_realize;
  widget_class->unrealize = fg_game_view_unrealize;
  widget_class->size_allocate = fg_game_view_size_allocate;
  widget_class->snapshot = fg_game_view_snapshot;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  painted_signal =
      g_signal_new("painted", FG_TYPE_GAME_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void add_controller(FgGameView *self, GtkEventController *controller, const char *signal,
                           GCallback handler) {
  g_signal_connect_swapped(controller, signal, handler, self);
  gtk_widget_add_controller(GTK_WIDGET(self), controller);
}

static void fg_game_view_init(FgGameView *self) {
  gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
  add_controller(self, gtk_event_controller_legacy_new(), "event", G_CALLBACK(on_event));
  add_controller(self, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_motion));
  g_signal_connect(self, "notify::has-focus", G_CALLBACK(on_focus_changed), NULL);
  g_signal_connect_after(self, "notify::scale-factor", G_CALLBACK(tell_size), NULL);
  g_signal_connect_after(self, "map", G_CALLBACK(tell_size), NULL);
  g_signal_connect_after(self, "unmap", G_CALLBACK(tell_size), NULL);
}
