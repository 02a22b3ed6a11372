#include "editor/inspector/property-menu.h"

#include "editor/fields/choice-field.h"
#include "editor/inspector/setting-row.h"
#include "editor/project/edits.h"
#include "editor/resources.h"
#include "editor/widgets.h"

#include <glib/gi18n-lib.h>

struct _FgPropertyMenu {
  GtkPopover parent_instance;
  FgSettingRow *name, *saved;
  FgControl *holding;
  GtkWidget *saving;
  FgDocument *document;
  FgId property;
};

G_DEFINE_FINAL_TYPE(FgPropertyMenu, fg_property_menu, GTK_TYPE_POPOVER)

static const FgChoice holdings[] = {[FG_HOLDS_NUMBER] = {"number", N_("A number")},
                                    [FG_HOLDS_TEXT] = {"text", N_("Text")},
                                    [FG_HOLDS_LIST] = {"list", N_("A list")},
                                    {NULL}};

void fg_holding_field_prepare(FgControl *field) {
  fg_choice_field_offer(FG_CHOICE_FIELD(field), fg_options_of_choices, holdings, NULL);
  fg_control_set_name(field, "%s", _("What it holds"));
}

void fg_holding_field_show(FgControl *field, FgHolding holding) {
  fg_control_set_value(field, holdings[holding].name);
}

FgHolding fg_holding_field_read(FgControl *field) {
  return (FgHolding)fg_choice_index(holdings, fg_control_get_value(field));
}

static void refresh(FgPropertyMenu *self) {
  const FgProperty *property = fg_document_find(self->document, self->property);
  if (!property)
    return;
  fg_setting_row_show(self->name, self->document, self->property);
  fg_holding_field_show(self->holding, fg_property_get_holding(property));
  fg_setting_row_show(self->saved, self->document, self->property);
  gtk_widget_set_visible(self->saving, fg_records_find(fg_document_get_project(self->document)->properties,
                                                       self->property) != NULL);
}

GtkWidget *fg_property_menu_new(FgDocument *document, FgId property) {
  FgPropertyMenu *self = g_object_new(FG_TYPE_PROPERTY_MENU, NULL);
  self->document = document;
  self->property = property;
  g_signal_connect_object(document, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  refresh(self);
  return GTK_WIDGET(self);
}

static void on_holding_edited(FgPropertyMenu *self) {
  fg_edit_set_holding(self->document, self->property, fg_holding_field_read(self->holding));
}

static void on_delete(FgPropertyMenu *self) {
  gtk_popover_popdown(GTK_POPOVER(self));
  fg_widget_activate_for(self, "win.delete", self->property);
}

static void on_find_uses(FgPropertyMenu *self) {
  gtk_popover_popdown(GTK_POPOVER(self));
  fg_widget_activate_for(self, "win.find-uses", self->property);
}

static void fg_property_menu_class_init(FgPropertyMenuClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(FG_TYPE_SETTING_ROW);
  g_type_ensure(FG_TYPE_CHOICE_FIELD);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/inspector/property-menu.ui");
  gtk_widget_class_bind_template_child(widget_class, FgPropertyMenu, name);
  gtk_widget_class_bind_template_child(widget_class, FgPropertyMenu, holding);
  gtk_widget_class_bind_template_child(widget_class, FgPropertyMenu, saved);
  gtk_widget_class_bind_template_child(widget_class, FgPropertyMenu, saving);
  gtk_widget_class_bind_template_callback(widget_class, on_holding_edited);
  gtk_widget_class_bind_template_callback(widget_class, on_delete);
  gtk_widget_class_bind_template_callback(widget_class, on_find_uses);
}

static void fg_property_menu_init(FgPropertyMenu *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  fg_holding_field_prepare(self->holding);
}
