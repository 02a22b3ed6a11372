#include "editor/behaviors/list-field.h"

#include "editor/behaviors/offers.h"
#include "editor/behaviors/parameter-field.h"
#include "editor/fields/add-label.h"
#include "editor/fields/picker.h"
#include "editor/fields/views.h"
#include "model/names.h"

#include <glib/gi18n-lib.h>

struct _FgListField {
  GtkBox parent_instance;
  FgSite site;
  const FgParameter *parameter;
  GtkWidget *add, *add_keyed;
};

G_DEFINE_FINAL_TYPE(FgListField, fg_list_field, GTK_TYPE_BOX)

static GPtrArray *list_items(FgListField *self) {
  GPtrArray *items = g_ptr_array_new();
  FG_EACH (FgArgument, argument, fg_site_resolve(self->site).call->arguments)
    if (fg_name_equal(argument->parameter, self->parameter->name))
      g_ptr_array_add(items, argument);
  return items;
}

static FgArgument *find_item(FgListField *self, gpointer part_of_line) {
  return fg_records_find(fg_site_resolve(self->site).call->arguments,
                         fg_view_get_id(gtk_widget_get_parent(part_of_line)));
}

static void commit(FgListField *self, const char *merge_key) {
  fg_document_commit(self->site.document, merge_key, _("Change %s"), _(self->parameter->label));
}

static void on_edited(FgListField *self, FgControl *field) {
  fg_set_text(&find_item(self, field)->text, fg_control_get_value(field));
  commit(self, fg_control_get_merge_key(field));
}

static void remove_item(FgListField *self, GtkButton *button) {
  g_ptr_array_remove(fg_site_resolve(self->site).call->arguments, find_item(self, button));
  if (!fg_view_focus(self->add))
    fg_view_focus(self->add_keyed);
  commit(self, NULL);
}

/* A line is a key's label, a field and a button. */
static GtkWidget *new_line(gpointer data, FgId id) {
  FgListField *self = data;
  GtkBox *line = g_object_new(GTK_TYPE_BOX, "spacing", 6, NULL);
  FgControl *field = fg_parameter_field_new(self->site, self->parameter);
  GtkWidget *remove = g_object_new(GTK_TYPE_BUTTON, "icon-name", "list-remove-symbolic", "has-frame", FALSE,
                                   "tooltip-text", _("Remove"), NULL);
  gtk_box_append(line, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "width-chars", 8, "max-width-chars", 16,
                                    "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append(line, GTK_WIDGET(field));
  gtk_box_append(line, remove);
  g_signal_connect_swapped(field, "edited", G_CALLBACK(on_edited), self);
  g_signal_connect_swapped(remove, "clicked", G_CALLBACK(remove_item), self);
  return GTK_WIDGET(line);
}

void fg_list_field_refresh(FgListField *self) {
  g_autoptr(GPtrArray) items = list_items(self);
  fg_views_follow(GTK_WIDGET(self), items, new_line, self);
  for (guint i = 0; i < items->len; i++) {
    const FgArgument *item = items->pdata[i];
    GtkWidget *key = gtk_widget_get_first_child(fg_views_find(GTK_WIDGET(self), item->record.id));
    GtkWidget *field = gtk_widget_get_next_sibling(key);
    g_autofree char *name =
        item->key ? g_strdup(item->key) : g_strdup_printf("%s %u", _(self->parameter->label), i + 1);
    fg_view_show_text(GTK_LABEL(key), item->key);
    fg_control_set_value(FG_CONTROL(field), item->text);
    fg_control_set_name(FG_CONTROL(field), "%s", name);
    fg_view_name(gtk_widget_get_next_sibling(field), _("Remove %s"), name);
  }
}

static void add_item(gpointer data, const char *key) {
  FgListField *self = data;
  FgPlace place = fg_site_resolve(self->site);
  g_autoptr(GPtrArray) items = list_items(self);
  g_autofree char *name = g_strdup_printf("value%u", items->len + 1);
  fg_call_append(place.project, place.call, self->parameter->name, key,
                 self->parameter->type == FG_PARAMETER_NAMES ? name : "0");
  commit(self, NULL);
  fg_view_focus(gtk_widget_get_prev_sibling(self->add));
}

static void add_plain_item(FgListField *self) {
  add_item(self, NULL);
}

static GPtrArray *list_unused_keys(gpointer data, const char *query) {
  FgListField *self = data;
  GPtrArray *options = fg_offer_starting_properties(fg_site_resolve(self->site));
  g_autoptr(GPtrArray) items = list_items(self);
  FG_EACH (FgArgument, item, items)
    g_ptr_array_remove(options, (gpointer)fg_options_find(options, item->key ? item->key : ""));
  return options;
}

GtkWidget *fg_list_field_new(FgSite site, const FgParameter *parameter) {
  FgListField *self = g_object_new(FG_TYPE_LIST_FIELD, NULL);
  self->site = site;
  self->parameter = parameter;
  GtkWidget *add = parameter->type == FG_PARAMETER_STARTING_VALUES ? self->add_keyed : self->add;
  gtk_widget_set_visible(add, TRUE);
  fg_view_name(add, _("Add to %s"), _(parameter->label));
  fg_picker_attach(GTK_MENU_BUTTON(self->add_keyed),
                   (FgPickerSource){list_unused_keys, add_item, NULL, self});
  return GTK_WIDGET(self);
}

static void fg_list_field_class_init(FgListFieldClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  g_type_ensure(FG_TYPE_ADD_LABEL);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/behaviors/list-field.ui");
  gtk_widget_class_bind_template_child(widget_class, FgListField, add);
  gtk_widget_class_bind_template_child(widget_class, FgListField, add_keyed);
  gtk_widget_class_bind_template_callback(widget_class, add_plain_item);
}

static void fg_list_field_init(FgListField *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
