#include "editor/fields/flag-field.h"

#include "editor/fields/views.h"

struct _FgFlagField {
  FgControl parent_instance;
  GtkSwitch *toggle;
};

G_DEFINE_FINAL_TYPE(FgFlagField, fg_flag_field, FG_TYPE_CONTROL)

static gboolean is_on(FgControl *field) {
  return g_ascii_strcasecmp(fg_control_get_value(field), "true") == 0;
}

static void show_value(FgControl *field, const char *value) {
  gtk_switch_set_active(FG_FLAG_FIELD(field)->toggle, is_on(field));
}

static void show_name(FgControl *field, const char *name) {
  fg_view_name(FG_FLAG_FIELD(field)->toggle, "%s", name);
}

static void on_toggled(FgControl *field) {
  gboolean active = gtk_switch_get_active(FG_FLAG_FIELD(field)->toggle);
  if (active != is_on(field))
    fg_control_report(field, active ? "true" : "false", NULL);
}

static void fg_flag_field_class_init(FgFlagFieldClass *klass) {
  FG_CONTROL_CLASS(klass)->show_value = show_value;
  FG_CONTROL_CLASS(klass)->show_name = show_name;
}

static void fg_flag_field_init(FgFlagField *self) {
  self->toggle = g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->toggle));
  g_signal_connect_swapped(self->toggle, "notify::active", G_CALLBACK(on_toggled), self);
}
