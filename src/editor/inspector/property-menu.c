#include "editor/inspector/property-menu.h"

#include "editor/inspector/setting-row.h"
#include "editor/project/edits.h"
#include "editor/resources.h"

struct _FgPropertyMenu {
  GtkPopover parent_instance;
  FgSettingRow *name;
  GtkCheckButton *holds_text;
  FgDocument *document;
  FgId property;
};

G_DEFINE_FINAL_TYPE(FgPropertyMenu, fg_property_menu, GTK_TYPE_POPOVER)

static void refresh(FgPropertyMenu *self) {
  const FgProperty *property = fg_document_find(self->document, self->property);
  if (!property)
    return;
  fg_setting_row_show(self->name, self->document, self->property);
  gtk_check_button_set_active(self->holds_text, property->text != NULL);
}

GtkWidget *fg_property_menu_new(FgDocument *document, FgId property) {
  FgPropertyMenu *self = g_object_new(FG_TYPE_PROPERTY_MENU, NULL);
  self->document = document;
  self->property = property;
  g_signal_connect_object(document, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  refresh(self);
  return GTK_WIDGET(self);
}

static void on_holds_text_toggled(FgPropertyMenu *self) {
  fg_edit_set_holds_text(self->document, self->property, gtk_check_button_get_active(self->holds_text));
}

static void on_delete(FgPropertyMenu *self) {
  gtk_popover_popdown(GTK_POPOVER(self));
  fg_edit_delete(self->document, self->property);
}

static void fg_property_menu_class_init(FgPropertyMenuClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(FG_TYPE_SETTING_ROW);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/inspector/property-menu.ui");
  gtk_widget_class_bind_template_child(widget_class, FgPropertyMenu, name);
  gtk_widget_class_bind_template_child(widget_class, FgPropertyMenu, holds_text);
  gtk_widget_class_bind_template_callback(widget_class, on_holds_text_toggled);
  gtk_widget_class_bind_template_callback(widget_class, on_delete);
}

static void fg_property_menu_init(FgPropertyMenu *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
