#include "editor/inputs/key-field.h"

#include "editor/fields/picker.h"
#include "editor/fields/views.h"
#include "editor/keyboard.h"

#include <glib/gi18n-lib.h>

struct _FgKeyField {
  FgControl parent_instance;
  GtkEventController *listener; /* on the window, while listening */
  uint32_t modifier_key;        /* pressed, and the choice itself if released before another */
  gboolean was_pressed;
  FgModifiers modifiers;
  GtkToggleButton *listen;
  GtkLabel *label;
  GtkMenuButton *browse;
};

G_DEFINE_FINAL_TYPE(FgKeyField, fg_key_field, FG_TYPE_CONTROL)

void fg_key_field_write(FgKeyField *self, FgInputRow *row) {
  fg_set_text(&row->key, fg_control_get_value(FG_CONTROL(self)));
  if (self->was_pressed)
    row->modifiers = self->modifiers;
}

static void show_value(FgControl *control, const char *value) {
  FgKeyField *self = FG_KEY_FIELD(control);
  uint32_t key = fg_key_from_name(value);
  g_autofree char *label =
      key != FG_NONE ? fg_keyboard_key_label(key) : g_strdup(*value ? value : _("Set a Key…"));
  gtk_label_set_label(self->label, self->listener ? _("Press a key…") : label);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->listen), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, label,
                                 -1);
}

static void show_name(FgControl *control, const char *name) {
  fg_view_name(FG_KEY_FIELD(control)->listen, "%s", name);
  fg_view_name(FG_KEY_FIELD(control)->browse, _("%s, from a list"), name);
}

static void stop_listening(FgKeyField *self) {
  gtk_toggle_button_set_active(self->listen, FALSE);
}

static void take_press(FgKeyField *self, uint32_t key, FgModifiers modifiers) {
  self->was_pressed = TRUE;
  self->modifiers = modifiers;
  stop_listening(self);
  fg_control_choose(FG_CONTROL(self), fg_key_at(key)->name);
}

static gboolean on_key_pressed(FgKeyField *self, guint keyval, guint keycode, GdkModifierType state) {
  uint32_t key = fg_keyboard_key(keyval, keycode);
  if (key == FG_NONE)
    return TRUE;
  if (fg_choice_index(fg_modifier_names, fg_key_at(key)->name) != FG_NONE ||
      gdk_key_event_is_modifier(gtk_event_controller_get_current_event(self->listener)))
    self->modifier_key = key;
  else
    take_press(self, key, fg_keyboard_modifiers(state));
  return TRUE;
}

static void on_key_released(FgKeyField *self, guint keyval, guint keycode) {
  if (self->modifier_key != FG_NONE && self->modifier_key == fg_keyboard_key(keyval, keycode))
    take_press(self, self->modifier_key, 0);
}

/* On the window and before its shortcuts, so that Tab, Escape and F5 can be chosen too. */
static void start_listening(FgKeyField *self) {
  self->modifier_key = FG_NONE;
  self->listener = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(self->listener, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(self->listener, "key-pressed", G_CALLBACK(on_key_pressed), self);
  g_signal_connect_swapped(self->listener, "key-released", G_CALLBACK(on_key_released), self);
  gtk_widget_add_controller(GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self))), self->listener);
  gtk_widget_grab_focus(GTK_WIDGET(self->listen));
}

static void on_toggled(FgKeyField *self) {
  if (self->listener) {
    GtkEventController *listener = g_steal_pointer(&self->listener);
    g_idle_add_once(g_object_unref, g_object_ref(listener)); /* It may be in the middle of an event. */
    gtk_widget_remove_controller(gtk_event_controller_get_widget(listener), listener);
  }
  if (gtk_toggle_button_get_active(self->listen))
    start_listening(self);
  show_value(FG_CONTROL(self), fg_control_get_value(FG_CONTROL(self)));
}

static void add_keys(GPtrArray *options, FgDevice device, const char *category) {
  for (uint32_t key = 0; key < fg_key_count(); key++) {
    if (fg_key_at(key)->device != device)
      continue;
    g_autofree char *label = fg_keyboard_key_label(key);
    fg_options_add(options, fg_key_at(key)->name, label, NULL, category);
  }
}

static GPtrArray *list_keys(gpointer field, const char *query) {
  GPtrArray *options = fg_options_new();
  add_keys(options, FG_DEVICE_MOUSE, _("Mouse"));
  add_keys(options, FG_DEVICE_GAMEPAD, _("Gamepad"));
  add_keys(options, FG_DEVICE_KEYBOARD, _("Keyboard"));
  return options;
}

static void pick(gpointer field, const char *name) {
  FG_KEY_FIELD(field)->was_pressed = FALSE;
  fg_control_choose(field, name);
}

static void fg_key_field_class_init(FgKeyFieldClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  FG_CONTROL_CLASS(klass)->show_value = show_value;
  FG_CONTROL_CLASS(klass)->show_name = show_name;
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/inputs/key-field.ui");
  gtk_widget_class_bind_template_child(widget_class, FgKeyField, listen);
  gtk_widget_class_bind_template_child(widget_class, FgKeyField, label);
  gtk_widget_class_bind_template_child(widget_class, FgKeyField, browse);
  gtk_widget_class_bind_template_callback(widget_class, on_toggled);
  gtk_widget_class_bind_template_callback(widget_class, stop_listening);
}

static void fg_key_field_init(FgKeyField *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  fg_picker_attach(self->browse, (FgPickerSource){list_keys, pick, NULL, self});
}
