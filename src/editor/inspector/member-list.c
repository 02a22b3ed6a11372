#include "editor/inspector/member-list.h"

#include "editor/fields/views.h"
#include "editor/project/actor-edits.h"
#include "editor/resources.h"
#include "model/scope.h"

#include <glib/gi18n-lib.h>

struct _FgMemberList {
  GtkBox parent_instance;
  GtkLabel *title;
  GtkWidget *boxes, *hint;
  FgDocument *document;
  FgId id;
  gboolean of_group, showing;
};

G_DEFINE_FINAL_TYPE(FgMemberList, fg_member_list, GTK_TYPE_BOX)

static void on_toggled(FgMemberList *self, GtkCheckButton *box) {
  FgId other = fg_view_get_id(GTK_WIDGET(box));
  if (!self->showing)
    fg_edit_set_member(self->document, self->of_group ? other : self->id, self->of_group ? self->id : other,
                       gtk_check_button_get_active(box));
}

static GtkWidget *new_box(gpointer list, FgId id) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1,
                                  "hexpand", TRUE, "xalign", 0.0, NULL);
  GtkWidget *box = g_object_new(GTK_TYPE_CHECK_BUTTON, "child", label, NULL);
  g_signal_connect_swapped(box, "toggled", G_CALLBACK(on_toggled), list);
  return box;
}

static void show_box(GtkCheckButton *box, const char *label, const FgOwner *actor, const FgOwner *group) {
  gtk_label_set_text(GTK_LABEL(gtk_check_button_get_child(box)), label);
  gtk_check_button_set_active(box, fg_scope_is_member(actor, group));
  fg_view_name(box, _("%s is in %s"), actor->name, group->name);
}

void fg_member_list_show(FgMemberList *self, FgDocument *document, FgId id) {
  const FgProject *project = fg_document_get_project(document);
  const FgOwner *group = fg_records_find(project->groups, id);
  const FgOwner *owner = group ? group : fg_records_find(project->actors, id);
  const GPtrArray *others = group ? project->actors : project->groups;
  self->document = document;
  self->id = id;
  self->of_group = group != NULL;
  gtk_widget_set_visible(GTK_WIDGET(self), owner && others->len > 0);
  if (!owner)
    return;
  gtk_label_set_text(self->title, group ? _("Members") : _("Groups"));
  gtk_widget_set_visible(self->hint, group != NULL);
  fg_views_follow(self->boxes, others, new_box, self);
  self->showing = TRUE;
  FG_EACH (FgOwner, other, others)
    show_box(GTK_CHECK_BUTTON(fg_views_find(self->boxes, other->record.id)), other->name,
             group ? other : owner, group ? group : other);
  self->showing = FALSE;
}

static void fg_member_list_class_init(FgMemberListClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/inspector/member-list.ui");
  gtk_widget_class_bind_template_child(widget_class, FgMemberList, title);
  gtk_widget_class_bind_template_child(widget_class, FgMemberList, boxes);
  gtk_widget_class_bind_template_child(widget_class, FgMemberList, hint);
}

static void fg_member_list_init(FgMemberList *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
