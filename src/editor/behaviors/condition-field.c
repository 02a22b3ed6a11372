#include "editor/behaviors/condition-field.h"

#include "editor/behaviors/comparison.h"
#include "editor/behaviors/edits.h"
#include "editor/behaviors/offers.h"
#include "editor/behaviors/parameter-field.h"
#include "editor/fields/choice-field.h"
#include "editor/fields/views.h"

#include <glib/gi18n-lib.h>

struct _FgConditionField {
  FgControl parent_instance;
  FgSite site;
  FgControl *name, *comparison, *value, *expression;
  GtkBox *parts;
  GtkCheckButton *as_text;
};

G_DEFINE_FINAL_TYPE(FgConditionField, fg_condition_field, FG_TYPE_CONTROL)

/* An expression that is more than a comparison can only be typed. */
static void show_parts(FgConditionField *self, const char *expression) {
  g_auto(FgComparison) parts = {0};
  gboolean is_simple = fg_comparison_split(expression, &parts);
  gtk_widget_set_sensitive(GTK_WIDGET(self->as_text), is_simple || !*expression);
  if (!is_simple && *expression)
    gtk_check_button_set_active(self->as_text, TRUE);
  fg_control_set_value(self->name, parts.name);
  fg_control_set_value(self->comparison, is_simple ? parts.operator : "==");
  fg_control_set_value(self->value, parts.value);
}

static void show_value(FgControl *control, const char *value) {
  FgConditionField *self = FG_CONDITION_FIELD(control);
  fg_control_set_value(self->expression, value);
  show_parts(self, value);
}

static void show_name(FgControl *control, const char *name) {
  fg_control_set_name(FG_CONDITION_FIELD(control)->expression, "%s", name);
}

static void on_part_edited(FgConditionField *self, FgControl *part) {
  if (part == self->name)
    fg_edit_declare(fg_site_resolve(self->site), FG_PARAMETER_PROPERTY, fg_control_get_value(part));
  g_autofree char *text =
      g_strjoin(" ", fg_control_get_value(self->name), fg_control_get_value(self->comparison),
                fg_control_get_value(self->value), NULL);
  fg_control_set_value(self->expression, g_strstrip(text));
  fg_control_report(FG_CONTROL(self), text, fg_control_get_merge_key(part));
}

static void on_expression_edited(FgConditionField *self, FgControl *expression) {
  show_parts(self, fg_control_get_value(expression));
  fg_control_report(FG_CONTROL(self), fg_control_get_value(expression), fg_control_get_merge_key(expression));
}

static GPtrArray *list_names(gpointer field, const char *query) {
  return fg_offer_names(fg_site_resolve(FG_CONDITION_FIELD(field)->site), query);
}

FgControl *fg_condition_field_new(FgSite site, const FgParameter *parameter) {
  FgConditionField *self = g_object_new(FG_TYPE_CONDITION_FIELD, NULL);
  self->site = site;
  self->value = fg_parameter_field_new(site, parameter);
  self->expression = fg_parameter_field_new(site, parameter);
  gtk_box_append(self->parts, GTK_WIDGET(self->value));
  gtk_box_prepend(GTK_BOX(self), GTK_WIDGET(self->expression));
  g_object_bind_property(self->as_text, "active", self->expression, "visible", G_BINDING_SYNC_CREATE);
  g_signal_connect_swapped(self->value, "edited", G_CALLBACK(on_part_edited), self);
  g_signal_connect_swapped(self->expression, "edited", G_CALLBACK(on_expression_edited), self);

  fg_choice_field_offer(FG_CHOICE_FIELD(self->name), list_names, self,
                        _("To add a property, type a name for it."));
  fg_choice_field_offer(FG_CHOICE_FIELD(self->comparison), fg_options_of_choices, fg_comparison_operators,
                        NULL);
  fg_control_set_name(self->name, "%s", _("Property"));
  fg_control_set_name(self->comparison, "%s", _("Comparison"));
  fg_control_set_name(self->value, "%s", _("Value"));
  return FG_CONTROL(self);
}

static void fg_condition_field_class_init(FgConditionFieldClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  FG_CONTROL_CLASS(klass)->show_value = show_value;
  FG_CONTROL_CLASS(klass)->show_name = show_name;
  g_type_ensure(FG_TYPE_CHOICE_FIELD);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/behaviors/condition-field.ui");
  gtk_widget_class_bind_template_child(widget_class, FgConditionField, name);
  gtk_widget_class_bind_template_child(widget_class, FgConditionField, comparison);
  gtk_widget_class_bind_template_child(widget_class, FgConditionField, parts);
  gtk_widget_class_bind_template_child(widget_class, FgConditionField, as_text);
  gtk_widget_class_bind_template_callback(widget_class, on_part_edited);
}

static void fg_condition_field_init(FgConditionField *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
