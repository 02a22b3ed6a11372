#include "editor/scripts/script-list.h"

#include "editor/fields/notices.h"
#include "editor/fields/views.h"
#include "editor/inspector/setting-row.h"
#include "editor/project/lookup.h"
#include "editor/scripts/script-drag.h"
#include "editor/scripts/script-edits.h"
#include "editor/scripts/script-menu.h"
#include "model/script.h"

#include <glib/gi18n-lib.h>

struct _FgScriptList {
  GtkBox parent_instance;
  GtkLabel *title;
  GtkMenuButton *add;
  GtkWidget *cards;
  FgDocument *document;
  FgId id, owner;
  gboolean is_brief;
};

G_DEFINE_FINAL_TYPE(FgScriptList, fg_script_list, GTK_TYPE_BOX)

/* The first row of a script's card. The others are its fields. */
typedef struct {
  GtkWidget *open, *up, *down, *detach;
  GtkLabel *name;
} Heading;

static const char heading_key[] = "fg-heading";

static GtkWidget *new_card(gpointer data, FgId script) {
  FgScriptList *self = data;
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(FG_RESOURCES "/scripts/script-card.ui");
  GObject *card = gtk_builder_get_object(builder, "card");
  Heading heading = {GTK_WIDGET(gtk_builder_get_object(builder, "open")),
                     GTK_WIDGET(gtk_builder_get_object(builder, "up")),
                     GTK_WIDGET(gtk_builder_get_object(builder, "down")),
                     GTK_WIDGET(gtk_builder_get_object(builder, "detach")),
                     GTK_LABEL(gtk_builder_get_object(builder, "name"))};
  fg_view_set_action(heading.open, self->is_brief ? "editor.edit-script" : "win.edit-script", script);
  fg_view_set_action(heading.up, "scripts.up", script);
  fg_view_set_action(heading.down, "scripts.down", script);
  fg_view_set_action(heading.detach, "scripts.detach", script);
  g_object_set_data_full(card, heading_key, g_memdup2(&heading, sizeof heading), g_free);
  g_object_force_floating(g_object_ref(card));
  return GTK_WIDGET(card);
}

static void show_heading(FgScriptList *self, const Heading *heading, const FgScript *script) {
  const FgOwner *owner = fg_document_find(self->document, self->owner);
  guint index = 0;
  gboolean is_own =
      self->id == self->owner &&
      g_ptr_array_find(owner->scripts, fg_script_find_attachment(owner, script->record.id), &index);
  gtk_label_set_text(heading->name, script->name);
  fg_view_set_class(heading->open, "error", fg_script_declarations(script)->error != NULL);
  fg_view_name(heading->open, _("Edit the script %s"), script->name);
  fg_view_name(heading->up, _("Move the script %s up"), script->name);
  fg_view_name(heading->down, _("Move the script %s down"), script->name);
  fg_view_name(heading->detach, _("Detach %s from %s"), script->name, owner->name);
  gtk_widget_set_visible(heading->up, is_own && owner->scripts->len > 1);
  gtk_widget_set_visible(heading->down, is_own && owner->scripts->len > 1);
  gtk_widget_set_visible(heading->detach, is_own);
  fg_view_enable(heading->up, index > 0, heading->open);
  fg_view_enable(heading->down, index + 1 < owner->scripts->len, heading->open);
}

static void show_fields(FgScriptList *self, GtkListBox *card, const GPtrArray *exposed) {
  int position = 1;
  FG_EACH (FgExposedProperty, property, exposed) {
    if (!gtk_list_box_get_row_at_index(card, position))
      gtk_list_box_append(card, g_object_new(FG_TYPE_SETTING_ROW, NULL));
    GtkListBoxRow *field = gtk_list_box_get_row_at_index(card, position++);
    g_object_set(field, "label", *property->label ? property->label : property->name, "key", property->name,
                 "tooltip-text", property->name, NULL);
    fg_setting_row_show(FG_SETTING_ROW(field), self->document, self->id);
  }
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(card, position));)
    gtk_list_box_remove(card, GTK_WIDGET(row));
}

void fg_script_list_show(FgScriptList *self, FgDocument *document, FgId id) {
  const FgProject *project = fg_document_get_project(document);
  const FgRecord *record = fg_document_find(document, id);
  const FgOwner *owner = record ? fg_owner_of(project, record) : NULL;
  g_autoptr(GPtrArray) scripts = owner ? fg_scripts_of_owner(project, owner) : g_ptr_array_new();
  gboolean can_attach = owner && &owner->record == record && !self->is_brief;
  if (!self->document)
    fg_script_menu_attach(self->add, document, &self->owner);
  self->document = document;
  self->id = id;
  self->owner = owner ? owner->record.id : 0;
  fg_views_follow(self->cards, scripts, new_card, self);
  FG_EACH (FgScript, script, scripts) {
    GtkWidget *card = fg_views_find(self->cards, script->record.id);
    show_heading(self, g_object_get_data(G_OBJECT(card), heading_key), script);
    if (!self->is_brief)
      show_fields(self, GTK_LIST_BOX(card), fg_script_declarations(script)->exposed);
  }
  gtk_widget_set_visible(GTK_WIDGET(self), can_attach || scripts->len > 0);
  gtk_widget_set_visible(GTK_WIDGET(self->add), can_attach);
  gtk_widget_set_visible(self->cards, scripts->len > 0);
  if (can_attach)
    fg_view_name(self->add, _("Attach a script to %s"), owner->name);
}

void fg_script_list_show_briefly(FgScriptList *self, FgDocument *document, FgId id) {
  self->is_brief = TRUE;
  gtk_label_set_text(self->title, _("These scripts run first"));
  fg_script_list_show(self, document, id);
}

static void shift(GtkWidget *widget, const char *action, GVariant *script) {
  FgScriptList *self = FG_SCRIPT_LIST(widget);
  fg_edit_shift_script(self->document, g_variant_get_int64(script), self->owner,
                       g_str_equal(action, "scripts.up") ? -1 : 1);
}

static void detach(GtkWidget *widget, const char *action, GVariant *script) {
  FgScriptList *self = FG_SCRIPT_LIST(widget);
  fg_view_pass_focus(fg_views_find(self->cards, g_variant_get_int64(script)), GTK_WIDGET(self->add));
  fg_edit_detach_script(self->document, g_variant_get_int64(script), self->owner);
  fg_notice_offer_undo(fg_notices_of(self), self->document, _("“%s” detached"),
                       fg_own_name(fg_document_find(self->document, g_variant_get_int64(script))));
}

static FgId get_owner(gpointer self, double x, double y) {
  return FG_SCRIPT_LIST(self)->owner;
}

static void fg_script_list_class_init(FgScriptListClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_install_action(widget_class, "scripts.up", "x", shift);
  gtk_widget_class_install_action(widget_class, "scripts.down", "x", shift);
  gtk_widget_class_install_action(widget_class, "scripts.detach", "x", detach);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/scripts/script-list.ui");
  gtk_widget_class_bind_template_child(widget_class, FgScriptList, title);
  gtk_widget_class_bind_template_child(widget_class, FgScriptList, add);
  gtk_widget_class_bind_template_child(widget_class, FgScriptList, cards);
}

static void fg_script_list_init(FgScriptList *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  fg_widget_take_scripts(self, get_owner);
}
