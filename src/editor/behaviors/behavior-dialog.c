#include "editor/behaviors/behavior-dialog.h"

#include "editor/behaviors/behavior-row.h"
#include "editor/behaviors/edits.h"
#include "editor/behaviors/offers.h"
#include "editor/behaviors/row-drop.h"
#include "editor/behaviors/sentence.h"
#include "editor/behaviors/shared-rows.h"
#include "editor/behaviors/shortcut-gallery.h"
#include "editor/behaviors/shortcut-saver.h"
#include "editor/fields/add-label.h"
#include "editor/fields/notices.h"
#include "editor/fields/picker.h"
#include "editor/fields/views.h"
#include "editor/scripts/script-list.h"
#include "model/scope.h"
#include "model/text/text.h"

#include <glib/gi18n-lib.h>

struct _FgBehaviorDialog {
  AdwWindow parent_instance;
  FgSite site;
  FgId paste_after;
  GtkStack *pages, *content;
  GtkScrolledWindow *scroller;
  GtkWidget *rows, *shared, *add_shortcut;
  GtkLabel *footnote;
  FgScriptList *scripts;
  FgShortcutSaver *saver;
  GtkMenuButton *add_behavior, *add_first_behavior;
  AdwStatusPage *empty;
  AdwToastOverlay *toasts;
  FgShortcutGallery *gallery;
};

G_DEFINE_FINAL_TYPE(FgBehaviorDialog, fg_behavior_dialog, ADW_TYPE_WINDOW)

static FgSite get_site(FgBehaviorDialog *self, FgId behavior) {
  return (FgSite){self->site.document, self->site.owner, behavior};
}

static GtkWidget *new_row(gpointer dialog, FgId behavior) {
  return fg_behavior_row_new(get_site(dialog, behavior));
}

static char *write_footnote(FgPlace place) {
  if (!place.owner->behaviors->len)
    return g_strdup_printf(_("%s has no behaviors of its own yet."), place.owner->name);
  if (place.owner->record.kind != FG_RECORD_GROUP)
    return g_strdup(_("Behaviors run from top to bottom, so each one sees what those above it did."));
  g_autoptr(GString) members = g_string_new(NULL);
  FG_EACH (FgOwner, actor, place.project->actors)
    if (fg_scope_is_member(actor, place.owner))
      g_string_append_printf(members, "%s%s", members->len ? ", " : "", actor->name);
  if (!members->len)
    return g_strdup(_("The group has no members yet. Select it in the main window to choose some."));
  return g_strdup_printf(_("Its members run these before their own behaviors: %s."), members->str);
}

static void refresh(FgBehaviorDialog *self) {
  const FgOwner *owner = fg_site_resolve(self->site).owner;
  if (!owner) {
    gtk_window_destroy(GTK_WINDOW(self));
    return;
  }
  g_autofree char *title = g_strdup_printf(_("Behaviors of %s"), owner->name);
  g_autofree char *empty_title = g_strdup_printf(_("What Should %s Do?"), owner->name);
  gtk_window_set_title(GTK_WINDOW(self), title);
  adw_status_page_set_title(self->empty, empty_title);
  g_autofree char *footnote = write_footnote(fg_site_resolve(self->site));
  gtk_label_set_text(self->footnote, footnote);
  fg_shared_rows_show(self->shared, fg_site_resolve(self->site));
  fg_script_list_show_briefly(self->scripts, self->site.document, self->site.owner);
  gboolean has_more =
      gtk_widget_get_visible(self->shared) || gtk_widget_get_visible(GTK_WIDGET(self->scripts));
  gtk_stack_set_visible_child_name(self->content, owner->behaviors->len || has_more ? "list" : "empty");
  fg_views_follow(self->rows, owner->behaviors, new_row, self);
  FG_EACH_CHILD (row, self->rows)
    fg_behavior_row_refresh(FG_BEHAVIOR_ROW(row));
  if (gtk_stack_get_visible_child(self->pages) == GTK_WIDGET(self->gallery))
    fg_shortcut_gallery_refresh(self->gallery);
}

FgId fg_behavior_dialog_get_owner(FgBehaviorDialog *self) {
  return self->site.owner;
}

void fg_behavior_dialog_reveal(FgBehaviorDialog *self, FgSpot spot) {
  GtkWidget *row = fg_views_find(self->rows, spot.record);
  gtk_stack_set_visible_child_name(self->pages, "behaviors");
  if (!row)
    return;
  fg_behavior_row_select(FG_BEHAVIOR_ROW(row));
  if (spot.call)
    fg_behavior_row_open(FG_BEHAVIOR_ROW(row), spot.call, spot.parameter);
}

static GPtrArray *list_events(gpointer dialog, const char *query) {
  return fg_offer_calls(fg_site_resolve(FG_BEHAVIOR_DIALOG(dialog)->site), FG_ROLE_EVENT);
}

static void add_behavior(gpointer dialog, const char *event_name) {
  FgBehaviorDialog *self = dialog;
  const FgDescriptor *event = fg_descriptor_find(FG_ROLE_EVENT, event_name);
  FgPlace place = fg_site_resolve(self->site);
  FgBehavior *behavior = fg_record_new(place.project, FG_RECORD_BEHAVIOR);
  fg_edit_insert_behavior(place, behavior);
  place.behavior = behavior;
  place.call = behavior->event;
  fg_edit_set_call(place, event);
  FgSpot spot = {.record = behavior->record.id,
                 .call = event->parameters[0].name ? place.call->record.id : 0};
  fg_document_commit(self->site.document, NULL, _("Add a Behavior to %s"), place.owner->name);
  fg_behavior_dialog_reveal(self, spot);
}

static void paste_text(gpointer dialog, const char *text) {
  FgBehaviorDialog *self = dialog;
  FgPlace place = fg_site_resolve(get_site(self, self->paste_after));
  g_autoptr(GError) error = NULL;
  FgBehavior *behavior = *text ? fg_behavior_from_json(place.project, text, &error) : NULL;
  if (!behavior) {
    if (strchr(text, '{'))
      fg_notice_show(self->toasts, _("Could not paste: %s"), error->message);
    else
      fg_notice_show(self->toasts, "%s", _("There is no behavior on the clipboard. Copy one first."));
    return;
  }
  fg_edit_insert_behavior(place, behavior);
  place.behavior = behavior;
  fg_edit_bring_needs(place);
  FgSpot spot = {.record = behavior->record.id};
  g_autofree char *title = fg_behavior_get_title(behavior);
  fg_document_commit(self->site.document, NULL, _("Paste %s"), title);
  fg_behavior_dialog_reveal(self, spot);
}

static void paste(GtkWidget *widget, const char *action, GVariant *after) {
  FG_BEHAVIOR_DIALOG(widget)->paste_after = g_variant_get_int64(after);
  fg_clipboard_read(widget, paste_text);
}

static void delete_behavior(GtkWidget *widget, const char *action, GVariant *id) {
  FgBehaviorDialog *self = FG_BEHAVIOR_DIALOG(widget);
  FgPlace place = fg_site_resolve(get_site(self, g_variant_get_int64(id)));
  g_autofree char *title = fg_behavior_get_title(place.behavior);
  fg_view_pass_focus(fg_views_find(self->rows, place.behavior->record.id), GTK_WIDGET(self->add_behavior));
  g_ptr_array_remove(place.owner->behaviors, place.behavior);
  fg_document_commit(self->site.document, NULL, _("Delete %s"), title);
  fg_notice_offer_undo(self->toasts, self->site.document, _("Deleted “%s”"), title);
}

static void open_gallery(GtkWidget *widget, const char *action, GVariant *unused) {
  FgBehaviorDialog *self = FG_BEHAVIOR_DIALOG(widget);
  gtk_stack_set_visible_child_name(self->pages, "shortcuts");
  fg_shortcut_gallery_start(self->gallery, self->site);
}

static void open_saver(GtkWidget *widget, const char *action, GVariant *behavior) {
  FgBehaviorDialog *self = FG_BEHAVIOR_DIALOG(widget);
  gtk_stack_set_visible_child_name(self->pages, "save");
  fg_shortcut_saver_start(self->saver, get_site(self, g_variant_get_int64(behavior)));
}

static void go_back(GtkWidget *widget, const char *action, GVariant *unused) {
  FgBehaviorDialog *self = FG_BEHAVIOR_DIALOG(widget);
  if (g_str_equal(gtk_stack_get_visible_child_name(self->pages), "behaviors")) {
    gtk_window_close(GTK_WINDOW(self));
    return;
  }
  gtk_stack_set_visible_child_name(self->pages, "behaviors");
  gtk_widget_grab_focus(self->add_shortcut);
}

static void on_shortcut_saved(FgBehaviorDialog *self, const char *name) {
  go_back(GTK_WIDGET(self), NULL, NULL);
  fg_notice_show(self->toasts, _("Saved “%s” among your shortcuts"), name);
}

static void on_shortcut_applied(FgBehaviorDialog *self, const char *label, gint64 first_behavior) {
  fg_behavior_dialog_reveal(self, (FgSpot){.record = first_behavior});
  fg_notice_offer_undo(self->toasts, self->site.document, _("Added “%s”"), label);
}

GtkWidget *fg_behavior_dialog_new(FgDocument *document, FgId owner) {
  FgBehaviorDialog *self = g_object_new(FG_TYPE_BEHAVIOR_DIALOG, NULL);
  self->site = (FgSite){g_object_ref(document), owner};
  g_signal_connect_swapped(document, "changed", G_CALLBACK(refresh), self);
  refresh(self);
  gtk_window_set_focus(GTK_WINDOW(self), self->add_shortcut);
  return GTK_WIDGET(self);
}

/* A destroyed window may be kept alive by others for a while, but is unrealized at once. */
static void stop_following(FgBehaviorDialog *self) {
  g_signal_handlers_disconnect_by_func(self->site.document, refresh, self);
}

static void finalize(GObject *object) {
  FgBehaviorDialog *self = FG_BEHAVIOR_DIALOG(object);
  stop_following(self);
  g_object_unref(self->site.document);
  G_OBJECT_CLASS(fg_behavior_dialog_parent_class)->finalize(object);
}

static void install_actions(GtkWidgetClass *widget_class) {
  gtk_widget_class_install_action(widget_class, "behaviors.paste", "x", paste);
  gtk_widget_class_install_action(widget_class, "behaviors.delete", "x", delete_behavior);
  gtk_widget_class_install_action(widget_class, "behaviors.save", "x", open_saver);
  gtk_widget_class_install_action(widget_class, "behaviors.add-shortcut", NULL, open_gallery);
  gtk_widget_class_install_action(widget_class, "behaviors.back", NULL, go_back);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "behaviors.paste", "x",
                                      (gint64)0);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "behaviors.back", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close", NULL);
}

static void fg_behavior_dialog_class_init(FgBehaviorDialogClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = finalize;
  install_actions(widget_class);
  g_type_ensure(FG_TYPE_SHORTCUT_GALLERY);
  g_type_ensure(FG_TYPE_ADD_LABEL);
  g_type_ensure(FG_TYPE_SHORTCUT_SAVER);
  g_type_ensure(FG_TYPE_SCRIPT_LIST);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/behaviors/behavior-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorDialog, pages);
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorDialog, content);
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorDialog, scroller);
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorDialog, rows);
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorDialog, add_shortcut);
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorDialog, add_behavior);
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorDialog, add_first_behavior);
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorDialog, empty);
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorDialog, toasts);
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorDialog, gallery);
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorDialog, shared);
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorDialog, scripts);
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorDialog, footnote);
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorDialog, saver);
  gtk_widget_class_bind_template_callback(widget_class, on_shortcut_saved);
  gtk_widget_class_bind_template_callback(widget_class, on_shortcut_applied);
  gtk_widget_class_bind_template_callback(widget_class, stop_following);
}

static void fg_behavior_dialog_init(FgBehaviorDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  fg_row_drop_attach(self->scroller, self->rows);
  FgPickerSource events = {list_events, add_behavior, NULL, self};
  fg_picker_attach(self->add_behavior, events);
  fg_picker_attach(self->add_first_behavior, events);
  fg_view_name(self->add_shortcut, "%s", _("Add a shortcut"));
  fg_view_name(self->add_behavior, "%s", _("Add a behavior"));
  fg_view_name(self->add_first_behavior, "%s", _("Build Your Own"));
}
