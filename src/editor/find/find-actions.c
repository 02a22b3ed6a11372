#include "editor/window/window-private.h"

#include "editor/find/deletion.h"
#include "editor/find/find-actions.h"
#include "editor/find/find-window.h"
#include "editor/find/history-popover.h"
#include "editor/inspector/setting-row.h"
#include "editor/project/lookup.h"
#include "editor/widgets.h"

#include <glib/gi18n-lib.h>

static const char users_key[] = "fg-former-users", name_key[] = "fg-deleted-name";

static FgFindWindow *present_finder(FgWindow *self) {
  fg_setting_row_finish_focused(GTK_ROOT(self));
  GtkWidget *finder = NULL;
  for (GList *link = self->dialogs; link; link = link->next)
    finder = FG_IS_FIND_WINDOW(link->data) ? link->data : finder;
  if (!finder) {
    finder = fg_find_window_new(self->document);
    g_signal_connect_object(finder, "follow", G_CALLBACK(fg_window_follow), self, G_CONNECT_SWAPPED);
  }
  fg_window_present_dialog(self, finder);
  return FG_FIND_WINDOW(finder);
}

static void on_find(GSimpleAction *action, GVariant *parameter, gpointer self) {
  fg_find_window_start_search(present_finder(self));
}

/* An instance with no name stands for its actor. */
static void on_find_uses(GSimpleAction *action, GVariant *parameter, gpointer data) {
  FgWindow *self = data;
  FgId id = g_variant_get_int64(parameter);
  const FgRecord *record = fg_document_find(self->document, id ? id : fg_selection_get_id(self->selection));
  if (!record)
    return;
  id = record->kind == FG_RECORD_INSTANCE && !*fg_own_name(record) ? ((const FgInstance *)record)->actor
                                                                   : record->id;
  fg_find_window_show_uses(present_finder(self), id);
}

static void on_former_uses(GSimpleAction *action, GVariant *parameter, gpointer self) {
  if (g_object_get_data(self, users_key))
    fg_find_window_show_former_uses(present_finder(self), g_object_get_data(self, name_key),
                                    g_object_get_data(self, users_key));
}

void fg_window_delete_record(FgWindow *self, FgId id) {
  const char *name =
      fg_display_name(fg_document_get_project(self->document), fg_document_find(self->document, id));
  g_object_set_data_full(G_OBJECT(self), name_key, g_strdup(name), g_free);
  GPtrArray *users = NULL;
  g_autofree char *report = fg_delete_and_report(self->document, id, &users);
  g_object_set_data_full(G_OBJECT(self), users_key, users, (GDestroyNotify)g_ptr_array_unref);
  AdwToast *notice = fg_notice_offer_undo(self->toasts, self->document, "%s", report);
  if (users->len)
    fg_notice_add_button(notice, _("Show Uses"), "win.former-uses");
}

static void prepare_history(GtkMenuButton *button, gpointer self) {
  fg_setting_row_finish_focused(self);
  if (!gtk_menu_button_get_popover(button))
    gtk_menu_button_set_popover(button, fg_history_popover_new(FG_WINDOW(self)->document));
}

void fg_window_add_find_actions(FgWindow *self) {
  static const GActionEntry entries[] = {
      {"find", on_find}, {"find-uses", on_find_uses, "x"}, {"former-uses", on_former_uses}};
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);

  GtkMenuButton *button = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "document-open-recent-symbolic",
                                       "tooltip-text", _("History of Changes (Ctrl+H)"), NULL);
  fg_view_name(button, "%s", _("History"));
  gtk_menu_button_set_create_popup_func(button, prepare_history, self, NULL);
  adw_header_bar_pack_start(ADW_HEADER_BAR(self->header), GTK_WIDGET(button));
  g_autoptr(GSimpleAction) history = g_simple_action_new("history", NULL);
  g_signal_connect_object(history, "activate", G_CALLBACK(gtk_menu_button_popup), button, G_CONNECT_SWAPPED);
  g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(history));
}
