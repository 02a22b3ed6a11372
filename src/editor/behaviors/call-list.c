#include "editor/behaviors/call-list.h"

#include "editor/behaviors/call-chip.h"
#include "editor/behaviors/edits.h"
#include "editor/behaviors/offers.h"
#include "editor/behaviors/sentence.h"
#include "editor/fields/add-label.h"
#include "editor/fields/picker.h"
#include "editor/fields/views.h"
#include "editor/fields/wrap-layout.h"

#include <glib/gi18n-lib.h>

struct _FgCallList {
  GtkWidget parent_instance;
  FgSite site;
  const FgCallListKind *kind;
  GtkWidget *add;
  FgAddLabel *add_label;
};

G_DEFINE_FINAL_TYPE(FgCallList, fg_call_list, GTK_TYPE_WIDGET)

static GtkWidget *new_chip(gpointer list, FgId call) {
  return fg_call_chip_new(fg_site_of_call(FG_CALL_LIST(list)->site, call));
}

static gboolean is_otherwise(FgCallList *self) {
  return self->kind->offset == offsetof(FgBehavior, otherwise);
}

/* A picker points at its button, which must have been laid out. */
static gboolean pop_up(GtkWidget *button, GdkFrameClock *clock, gpointer data) {
  if (gtk_widget_get_width(button) == 0)
    return G_SOURCE_CONTINUE;
  gtk_menu_button_popup(GTK_MENU_BUTTON(button));
  return G_SOURCE_REMOVE;
}

void fg_call_list_refresh(FgCallList *self, FgId open_call, const GPtrArray *problems) {
  const FgBehavior *behavior = fg_site_resolve(self->site).behavior;
  GPtrArray *calls = fg_behavior_get_calls(behavior, self->kind);
  g_autoptr(GPtrArray) shown = g_ptr_array_new();
  if (self->kind->role == FG_ROLE_FILTER)
    g_ptr_array_add(shown, behavior->event);
  g_ptr_array_extend(shown, calls, NULL, NULL);

  fg_views_follow(GTK_WIDGET(self), shown, new_chip, self);
  FG_EACH (FgCall, call, shown)
    fg_call_chip_refresh(FG_CALL_CHIP(fg_views_find(GTK_WIDGET(self), call->record.id)),
                         call->record.id == open_call, problems);

  g_autofree char *title = fg_behavior_get_title(behavior);
  fg_view_name(self->add, _(self->kind->add_name), title);
  g_object_set(self->add_label, "label", calls->len ? NULL : _(self->kind->add_label), NULL);
  fg_view_set_class(self->add, FG_WRAP_WITH_PREVIOUS, calls->len > 0);
  fg_view_set_class(self->add, "wanted", shown->len == 0 && !is_otherwise(self));
  /* Most behaviors have no otherwise-actions, so they are offered only while a filter is being edited. */
  if (is_otherwise(self))
    gtk_widget_set_visible(GTK_WIDGET(self), calls->len > 0 || fg_records_find(behavior->filters, open_call));
}

void fg_call_list_start_adding(FgCallList *self) {
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
  gtk_widget_add_tick_callback(self->add, pop_up, NULL, NULL);
}

static void add_call(gpointer list, const char *name) {
  FgCallList *self = list;
  const FgDescriptor *descriptor = fg_descriptor_find(self->kind->role, name);
  FgPlace place = fg_site_resolve(self->site);
  FgCall *call = fg_call_new(place.project, name);
  FgSite site = fg_site_of_call(self->site, call->record.id);
  g_ptr_array_add(fg_behavior_get_calls(place.behavior, self->kind), call);
  fg_edit_set_call(fg_site_resolve(site), descriptor);
  fg_document_commit(site.document, NULL, _("Add “%s”"), _(descriptor->label));
  if (descriptor->parameters[0].name)
    gtk_widget_activate_action(list, "call.toggle-form", "x", (gint64)site.call);
}

static GPtrArray *list_calls(gpointer list, const char *query) {
  FgCallList *self = list;
  return fg_offer_calls(fg_site_resolve(self->site), self->kind->role);
}

static GtkWidget *new_add_button(FgCallList *self) {
  GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", self->add_label, "has-frame", FALSE,
                                   "tooltip-text", _(self->kind->add_help), NULL);
  fg_picker_attach(GTK_MENU_BUTTON(button), (FgPickerSource){list_calls, add_call, NULL, self});
  gtk_widget_add_css_class(button, "add-call");
  return button;
}

GtkWidget *fg_call_list_new(FgSite site, const FgCallListKind *kind) {
  FgCallList *self = g_object_new(FG_TYPE_CALL_LIST, NULL);
  self->site = site;
  self->kind = kind;
  self->add = new_add_button(self);
  gtk_widget_set_parent(self->add, GTK_WIDGET(self));
  return GTK_WIDGET(self);
}

static void dispose(GObject *object) {
  fg_views_clear(GTK_WIDGET(object));
  G_OBJECT_CLASS(fg_call_list_parent_class)->dispose(object);
}

static void fg_call_list_class_init(FgCallListClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  gtk_widget_class_set_layout_manager_type(widget_class, FG_TYPE_WRAP_LAYOUT);
}

static void fg_call_list_init(FgCallList *self) {
  self->add_label = g_object_new(FG_TYPE_ADD_LABEL, NULL);
}
