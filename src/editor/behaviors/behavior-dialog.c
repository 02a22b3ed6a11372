#include "editor/behaviors/behavior-dialog.h"

#include "editor/behaviors/edits.h"
#include "editor/behaviors/list-edits.h"
#include "editor/behaviors/offers.h"
#include "editor/behaviors/row-drop.h"
#include "editor/behaviors/shared-rows.h"
#include "editor/behaviors/shortcut-gallery.h"
#include "editor/behaviors/shortcut-saver.h"
#include "editor/fields/add-label.h"
#include "editor/fields/notices.h"
#include "editor/fields/picker.h"
#include "editor/fields/views.h"
#include "editor/scripts/script-list.h"
#include "model/scope.h"

#include <glib/gi18n-lib.h>

struct _FgBehaviorDialog {
  AdwWindow parent_instance;
  FgSite site;
  FgId paste_after;
  GtkStack *pages, *content;
  GtkScrolledWindow *scroller;
  FgBehaviorList *rows;
  GtkWidget *shared, *add_shortcut, *selection_bar, *list_menu_button;
  GtkLabel *footnote, *selection_count;
  FgScriptList *scripts;
  FgShortcutSaver *saver;
  GtkMenuButton *add_behavior, *add_first_behavior;
  AdwStatusPage *empty;
  AdwToastOverlay *toasts;
  FgShortcutGallery *gallery;
};

G_DEFINE_FINAL_TYPE(FgBehaviorDialog, fg_behavior_dialog, ADW_TYPE_WINDOW)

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
  fg_behavior_list_show(self->rows, self->site);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "behaviors.open-folds", owner->folds->len > 0);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "behaviors.close-folds", owner->folds->len > 0);
  if (gtk_stack_get_visible_child(self->pages) == GTK_WIDGET(self->gallery))
    fg_shortcut_gallery_refresh(self->gallery);
}

FgId fg_behavior_dialog_get_owner(FgBehaviorDialog *self) {
  return self->site.owner;
}

void fg_behavior_dialog_reveal(FgBehaviorDialog *self, FgSpot spot) {
  gtk_stack_set_visible_child_name(self->pages, "behaviors");
  fg_behavior_list_reveal(self->rows, spot);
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
  fg_list_paste(self->rows, self->paste_after, text);
}

static void paste(GtkWidget *widget, const char *action, GVariant *after) {
  FG_BEHAVIOR_DIALOG(widget)->paste_after = g_variant_get_int64(after);
  fg_clipboard_read(widget, paste_text);
}

static const struct {
  const char *action;
  void (*edit)(FgBehaviorList *list, FgId item);
} row_edits[] = {
    {"behaviors.copy", fg_list_copy},           {"behaviors.cut", fg_list_cut},
    {"behaviors.delete", fg_list_delete},       {"behaviors.duplicate", fg_list_duplicate},
    {"behaviors.switch-on", fg_list_switch_on}, {"behaviors.switch-off", fg_list_switch_off},
    {"behaviors.ungroup", fg_list_ungroup},
};

static gboolean shows_rows(FgBehaviorDialog *self) {
  return g_str_equal(gtk_stack_get_visible_child_name(self->pages), "behaviors");
}

static void edit_rows(GtkWidget *widget, const char *action, GVariant *item) {
  FgBehaviorDialog *self = FG_BEHAVIOR_DIALOG(widget);
  for (gsize i = 0; shows_rows(self) && i < G_N_ELEMENTS(row_edits); i++)
    if (g_str_equal(row_edits[i].action, action))
      row_edits[i].edit(self->rows, g_variant_get_int64(item));
  if (!fg_site_resolve(self->site).owner->behaviors->len)
    fg_view_focus(self->add_shortcut);
}

static void select_all(GtkWidget *widget, const char *action, GVariant *unused) {
  if (shows_rows(FG_BEHAVIOR_DIALOG(widget)))
    fg_behavior_list_select_all(FG_BEHAVIOR_DIALOG(widget)->rows);
}

static void open_folds(GtkWidget *widget, const char *action, GVariant *unused) {
  fg_behavior_list_open_folds(FG_BEHAVIOR_DIALOG(widget)->rows, g_str_equal(action, "behaviors.open-folds"));
}

static void on_selection_changed(FgBehaviorDialog *self) {
  g_autoptr(GPtrArray) rows = fg_behavior_list_get_rows(self->rows, 0);
  g_autofree char *text =
      g_strdup_printf(ngettext("%u behavior selected", "%u behaviors selected", rows->len), rows->len);
  if (rows->len)
    gtk_label_set_text(self->selection_count, text);
  gtk_widget_set_visible(self->selection_bar, rows->len > 0);
}

static void open_gallery(GtkWidget *widget, const char *action, GVariant *unused) {
  FgBehaviorDialog *self = FG_BEHAVIOR_DIALOG(widget);
  gtk_stack_set_visible_child_name(self->pages, "shortcuts");
  fg_shortcut_gallery_start(self->gallery, self->site);
}

static void open_saver(GtkWidget *widget, const char *action, GVariant *item) {
  FgBehaviorDialog *self = FG_BEHAVIOR_DIALOG(widget);
  gtk_stack_set_visible_child_name(self->pages, "save");
  g_autoptr(GPtrArray) rows = fg_behavior_list_get_rows(self->rows, g_variant_get_int64(item));
  fg_shortcut_saver_start(self->saver, self->site, rows);
}

static void go_back(GtkWidget *widget, const char *action, GVariant *unused) {
  FgBehaviorDialog *self = FG_BEHAVIOR_DIALOG(widget);
  if (shows_rows(self)) {
    if (!fg_behavior_list_unselect(self->rows))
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
  for (gsize i = 0; i < G_N_ELEMENTS(row_edits); i++)
    gtk_widget_class_install_action(widget_class, row_edits[i].action, "x", edit_rows);
  gtk_widget_class_install_action(widget_class, "behaviors.select-all", NULL, select_all);
  gtk_widget_class_install_action(widget_class, "behaviors.open-folds", NULL, open_folds);
  gtk_widget_class_install_action(widget_class, "behaviors.close-folds", NULL, open_folds);
  gtk_widget_class_install_action(widget_class, "behaviors.save", "x", open_saver);
  gtk_widget_class_install_action(widget_class, "behaviors.add-shortcut", NULL, open_gallery);
  gtk_widget_class_install_action(widget_class, "behaviors.back", NULL, go_back);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "behaviors.paste", "x",
                                      (gint64)0);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "behaviors.copy", "x",
                                      (gint64)0);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_x, GDK_CONTROL_MASK, "behaviors.cut", "x",
                                      (gint64)0);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Delete, 0, "behaviors.delete", "x", (gint64)0);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_a, GDK_CONTROL_MASK, "behaviors.select-all",
                                      NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "editor.find", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "behaviors.back", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close", NULL);
}

static void fg_behavior_dialog_class_init(FgBehaviorDialogClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = finalize;
  install_actions(widget_class);
  g_type_ensure(FG_TYPE_SHORTCUT_GALLERY);
  g_type_ensure(FG_TYPE_BEHAVIOR_LIST);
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
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorDialog, list_menu_button);
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorDialog, selection_bar);
  gtk_widget_class_bind_template_child(widget_class, FgBehaviorDialog, selection_count);
  gtk_widget_class_bind_template_callback(widget_class, on_selection_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_shortcut_saved);
  gtk_widget_class_bind_template_callback(widget_class, on_shortcut_applied);
  gtk_widget_class_bind_template_callback(widget_class, stop_following);
}

static void fg_behavior_dialog_init(FgBehaviorDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  fg_row_drop_attach(self->scroller, GTK_WIDGET(self->rows));
  FgPickerSource events = {list_events, add_behavior, NULL, self};
  fg_picker_attach(self->add_behavior, events);
  fg_picker_attach(self->add_first_behavior, events);
  fg_view_name(self->list_menu_button, "%s", _("Menu of the list"));
  fg_view_name(self->add_shortcut, "%s", _("Add a shortcut"));
  fg_view_name(self->add_behavior, "%s", _("Add a behavior"));
  fg_view_name(self->add_first_behavior, "%s", _("Build Your Own"));
}
