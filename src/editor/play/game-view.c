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
  GtkIMContext *typing;     /* while the game's text field is open and has the focus */
  FgTextField field;
  bool held[FG_MAX_KEYS];
};

G_DEFINE_FINAL_TYPE(FgGameView, fg_game_view, GTK_TYPE_WIDGET)

static guint painted_signal, clicked_signal;

static void send_text(FgGameView *self, FgInputKind kind, const char *text) {
  if (self->runtime && text)
    fg_runtime_input(self->runtime, &(FgInput){.kind = kind, .text = text});
}

static void on_commit(FgGameView *self, const char *text) {
  send_text(self, FG_INPUT_TYPE, text);
}

static void on_preedit_changed(FgGameView *self, GtkIMContext *typing) {
  g_autofree char *text = NULL;
  gtk_im_context_get_preedit_string(typing, &text, NULL, NULL);
  send_text(self, FG_INPUT_COMPOSE, text);
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, void *data) {
  g_autoptr(FgGameView) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  send_text(self, FG_INPUT_TYPE, text);
}

static void start_typing(FgGameView *self) {
  int scale = gtk_widget_get_scale_factor(GTK_WIDGET(self));
  FgTextField field = self->field;
  self->typing = gtk_im_multicontext_new();
  g_signal_connect_swapped(self->typing, "commit", G_CALLBACK(on_commit), self);
  g_signal_connect_swapped(self->typing, "preedit-changed", G_CALLBACK(on_preedit_changed), self);
  gtk_im_context_set_client_widget(self->typing, GTK_WIDGET(self));
  gtk_im_context_focus_in(self->typing);
  gtk_im_context_set_cursor_location(
      self->typing,
      &(GdkRectangle){field.x / scale, field.y / scale, field.width / scale, field.height / scale});
}

/* An input method is there only while it is needed, or it could take the game's keys. */
static void follow_text_field(FgGameView *self) {
  gboolean is_needed = self->field.width && gtk_widget_has_focus(GTK_WIDGET(self));
  if (is_needed && !self->typing) {
    start_typing(self);
  } else if (!is_needed && self->typing) {
    gtk_im_context_focus_out(self->typing);
    gtk_im_context_set_client_widget(self->typing, NULL);
    g_clear_object(&self->typing);
    send_text(self, FG_INPUT_COMPOSE, "");
  }
}

/* Tells whether the key became text. */
static gboolean type_key(FgGameView *self, GdkEvent *event) {
  if (gdk_event_get_event_type(event) == GDK_KEY_PRESS &&
      gdk_key_event_matches(event, GDK_KEY_v, GDK_CONTROL_MASK) != GDK_KEY_MATCH_NONE)
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(self)), NULL, on_pasted,
                                  g_object_ref(self));
  return gtk_im_context_filter_keypress(self->typing, event);
}

static void on_painted(void *data, const FgPainting *painting) {
  FgGameView *self = data;
  g_clear_object(&self->picture);
  self->picture = gdk_memory_texture_new(painting->width, painting->height, GDK_MEMORY_DEFAULT,
                                         painting->pixels, painting->stride);
  self->frame = painting->frame;
  self->field = painting->field;
  follow_text_field(self);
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
  if (runtime == self->runtime)
    return;
  g_clear_pointer(&self->offscreen, fg_offscreen_free);
  g_clear_object(&self->picture);
  self->frame = 0;
  self->runtime = runtime;
  self->field.width = 0;
  follow_text_field(self);
  self->offscreen = runtime ? fg_offscreen_new(runtime, on_painted, self) : NULL;
  tell_size(self);
}

void fg_game_view_ignore_gamepads(FgGameView *self) {
  fg_offscreen_ignore_gamepads(self->offscreen);
}

guint fg_game_view_get_frame(FgGameView *self) {
  return self->frame;
}

/* Only the text field has a use for the repeats of a held key, which would clutter the recording. */
static void send_key(FgGameView *self, uint32_t key, gboolean down) {
  if (!self->runtime || key == FG_NONE || (down && self->held[key] && !self->typing))
    return;
  self->held[key] = down && fg_key_at(key)->device == FG_DEVICE_KEYBOARD;
  fg_runtime_input(self->runtime, &(FgInput){.kind = down ? FG_INPUT_DOWN : FG_INPUT_UP, .code = key});
}

static void on_focus_changed(FgGameView *self) {
  follow_text_field(self);
  memset(self->held, 0, sizeof self->held);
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
  if (!self->typing || !type_key(self, event) || type == GDK_KEY_RELEASE)
    send_key(self, fg_keyboard_key(keyval, gdk_key_event_get_keycode(event)), type == GDK_KEY_PRESS);
  return GDK_EVENT_STOP;
}

gboolean fg_widget_find_pointer(GtkWidget *widget, graphene_point_t *at) {
  GtkNative *native = gtk_widget_get_native(widget);
  GdkDevice *pointer = gdk_seat_get_pointer(gdk_display_get_default_seat(gtk_widget_get_display(widget)));
  double x, y, left, top;
  if (!gtk_widget_get_mapped(widget) || !pointer ||
      !gdk_surface_get_device_position(gtk_native_get_surface(native), pointer, &x, &y, NULL))
    return FALSE;
  gtk_native_get_surface_transform(native, &left, &top);
  return gtk_widget_compute_point(GTK_WIDGET(native), widget,
                                  &GRAPHENE_POINT_INIT((float)(x - left), (float)(y - top)), at) &&
         gtk_widget_contains(widget, at->x, at->y);
}

gboolean fg_game_view_find_pointer(FgGameView *self, double *x, double *y) {
  graphene_point_t at = {0};
  gboolean is_over = fg_widget_find_pointer(GTK_WIDGET(self), &at);
  *x = (double)at.x * gtk_widget_get_scale_factor(GTK_WIDGET(self));
  *y = (double)at.y * gtk_widget_get_scale_factor(GTK_WIDGET(self));
  return is_over;
}

static gboolean offer_click(FgGameView *self, GdkEvent *event) {
  double x, y;
  gboolean is_taken = FALSE;
  if (self->runtime && gdk_button_event_get_button(event) == GDK_BUTTON_PRIMARY &&
      fg_game_view_find_pointer(self, &x, &y))
    g_signal_emit(self, clicked_signal, 0, x, y,
                  (gdk_event_get_modifier_state(event) & GDK_CONTROL_MASK) != 0, &is_taken);
  return is_taken;
}

/* A click gesture would follow only one button at a time. */
static gboolean on_event(FgGameView *self, GdkEvent *event) {
  GdkEventType type = gdk_event_get_event_type(event);
  if (type != GDK_BUTTON_PRESS && type != GDK_BUTTON_RELEASE)
    return GDK_EVENT_PROPAGATE;
  if (type == GDK_BUTTON_PRESS)
    gtk_widget_grab_focus(GTK_WIDGET(self));
  if (type == GDK_BUTTON_RELEASE || !offer_click(self, event))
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
  clicked_signal = g_signal_new("clicked", FG_TYPE_GAME_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_BOOLEAN, 3, G_TYPE_DOUBLE, G_TYPE_DOUBLE, G_TYPE_BOOLEAN);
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
