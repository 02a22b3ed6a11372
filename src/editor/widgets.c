#include "editor/widgets.h"

#include <math.h>

void fg_widget_show_mistake(gpointer field, GtkLabel *label, const char *message) {
  fg_view_show_text(label, message);
  fg_view_set_class(field, "error", message != NULL);
  gtk_accessible_update_state(field, GTK_ACCESSIBLE_STATE_INVALID,
                              message ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
}

void fg_widget_activate_for(gpointer widget, const char *action, FgId id) {
  gtk_widget_activate_action(widget, action, "x", (gint64)id);
}

static GtkShortcut *shortcut_new(const char *keys, const char *action) {
  g_autofree char *name = NULL;
  g_autoptr(GVariant) parameter = NULL;
  g_action_parse_detailed_name(action, &name, &parameter, NULL);
  GtkShortcut *shortcut =
      gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys), gtk_named_action_new(name));
  gtk_shortcut_set_arguments(shortcut, parameter);
  return shortcut;
}

void fg_widget_class_bind_keys(GtkWidgetClass *class, const char *keys, const char *action) {
  g_autoptr(GtkShortcut) shortcut = shortcut_new(keys, action);
  gtk_widget_class_add_shortcut(class, shortcut);
}

void fg_widget_capture_keys(gpointer widget, const char *keys, const char *action) {
  GtkEventController *controller = gtk_shortcut_controller_new();
  gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller), shortcut_new(keys, action));
  gtk_widget_add_controller(widget, controller);
}

void fg_widget_bind_record_keys(gpointer widget, FgId id) {
  static const char *const bindings[][2] = {{"Delete|KP_Delete|BackSpace", "win.delete"},
                                            {"<Control>d", "win.duplicate"},
                                            {"F2", "win.rename"},
                                            {"<Control>p", "win.edit-picture"},
                                            {"<Control>b", "win.behaviors"}};
  GtkEventController *controller = gtk_shortcut_controller_new();
  for (gsize i = 0; i < G_N_ELEMENTS(bindings); i++) {
    GtkShortcut *shortcut = shortcut_new(bindings[i][0], bindings[i][1]);
    gtk_shortcut_set_arguments(shortcut, g_variant_new_int64(id));
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller), shortcut);
  }
  gtk_widget_add_controller(widget, controller);
}

static float channel(FgColor color, int shift) {
  return (float)(color >> shift & 0xff) / 255;
}

GdkRGBA fg_color_to_rgba(FgColor color) {
  return (GdkRGBA){channel(color, 24), channel(color, 16), channel(color, 8), channel(color, 0)};
}

static FgColor byte(float value, int shift) {
  return (FgColor)lroundf(CLAMP(value, 0, 1) * 255) << shift;
}

FgColor fg_color_from_rgba(const GdkRGBA *rgba) {
  return byte(rgba->red, 24) | byte(rgba->green, 16) | byte(rgba->blue, 8) | byte(rgba->alpha, 0);
}

void fg_widget_take_files(gpointer widget, GCallback dropped) {
  GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
  g_signal_connect_swapped(target, "drop", dropped, widget);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(target));
}

GtkWidget *fg_heading_new(const char *text) {
  return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "css-classes",
                      (const char *[]){"heading", NULL}, NULL);
}

GtkWidget *fg_caption_new(const char *text) {
  return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "max-width-chars", 1,
                      "css-classes", (const char *[]){"dim-label", "caption", NULL}, NULL);
}

GdkRGBA fg_widget_get_color(GtkWidget *widget) {
  GdkRGBA color;
#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color(widget, &color);
#else
  gtk_style_context_get_color(gtk_widget_get_style_context(widget), &color);
#endif
  return color;
}
