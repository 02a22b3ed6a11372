#include "editor/fields/choice-field.h"

#include "editor/fields/picker.h"
#include "editor/fields/views.h"

#include <glib/gi18n-lib.h>

/* No name holds a line break. */
#define MAKE "\n"

struct _FgChoiceField {
  FgControl parent_instance;
  FgOptionsFunc list;
  gpointer data;
  GtkMenuButton *button;
  GtkLabel *label;
  const char *maker_label;
  FgMakeFunc make;
};

G_DEFINE_FINAL_TYPE(FgChoiceField, fg_choice_field, FG_TYPE_CONTROL)

static GPtrArray *list_options(gpointer field, const char *query) {
  FgChoiceField *self = field;
  GPtrArray *options = self->list(self->data, query);
  if (self->make) {
    fg_options_add(options, MAKE, self->maker_label, NULL, NULL)->is_new = TRUE;
    g_ptr_array_insert(options, 0, g_ptr_array_steal_index(options, options->len - 1));
  }
  return options;
}

static void pick(gpointer field, const char *value) {
  FgChoiceField *self = field;
  if (self->make && g_str_equal(value, MAKE))
    self->make(self, self->data);
  else
    fg_control_choose(field, value);
}

static const char *get_current(gpointer field) {
  return fg_control_get_value(field);
}

void fg_choice_field_offer(FgChoiceField *self, FgOptionsFunc list, gconstpointer data, const char *hint) {
  self->list = list;
  self->data = (gpointer)data;
  fg_picker_attach(self->button, (FgPickerSource){list_options, pick, get_current, self, hint});
}

void fg_choice_field_offer_to_make(FgChoiceField *self, const char *label, FgMakeFunc make) {
  self->maker_label = label;
  self->make = make;
}

void fg_choice_field_narrow(FgChoiceField *self) {
  g_object_set(self->label, "width-chars", 6, "max-width-chars", 14, NULL);
}

static void show_value(FgControl *field, const char *value) {
  FgChoiceField *self = FG_CHOICE_FIELD(field);
  g_autoptr(GPtrArray) options = list_options(self, "");
  const FgOption *option = fg_options_find(options, value);
  const char *text = option ? option->label : value;
  gtk_label_set_label(self->label, *text ? text : _("Choose…"));
  gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_first_child(GTK_WIDGET(self->button))),
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

static void show_name(FgControl *field, const char *name) {
  fg_view_name(FG_CHOICE_FIELD(field)->button, "%s", name);
}

static void fg_choice_field_class_init(FgChoiceFieldClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  FG_CONTROL_CLASS(klass)->show_value = show_value;
  FG_CONTROL_CLASS(klass)->show_name = show_name;
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/fields/choice-field.ui");
  gtk_widget_class_bind_template_child(widget_class, FgChoiceField, button);
  gtk_widget_class_bind_template_child(widget_class, FgChoiceField, label);
}

static void fg_choice_field_init(FgChoiceField *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  /* A menu button centres its child and arrow. */
  gtk_widget_set_halign(gtk_widget_get_parent(GTK_WIDGET(self->label)), GTK_ALIGN_FILL);
}
