/* The project's file, and the files that are made from it. */
#include "editor/window/window-private.h"

#include "editor/dialogs.h"
#include "editor/export/export-dialog.h"
#include "editor/inspector/setting-row.h"
#include "editor/project/files.h"
#include "editor/project/recent.h"
#include "editor/versions/versions-window.h"
#include "model/error.h"

#include <glib/gi18n-lib.h>

static const FgProject *get_project(FgWindow *self) {
  return fg_document_get_project(self->document);
}

/* The file dialog asked about replacing only the name as it was typed. */
static char *settle_target(FgWindow *self, const char *chosen, GError **error) {
  gboolean complete = g_str_has_suffix(chosen, FG_PROJECT_SUFFIX);
  g_autofree char *path = g_strconcat(chosen, complete ? "" : FG_PROJECT_SUFFIX, NULL);
  g_autofree char *shown = fg_files_describe(path);
  if (fg_window_find(gtk_window_get_application(GTK_WINDOW(self)), path))
    g_set_error(error, FG_ERROR, FG_ERROR_EXISTS, _("“%s” is open in Fungo. Choose another name."), shown);
  else if (!complete && g_file_test(path, G_FILE_TEST_EXISTS))
    g_set_error(error, FG_ERROR, FG_ERROR_EXISTS,
                _("“%s” already exists. To replace it, choose its full name."), shown);
  else
    return g_steal_pointer(&path);
  return NULL;
}

static void ask_for_target(FgWindow *self, const char *title, FgPathChosen chosen) {
  fg_setting_row_finish_focused(GTK_ROOT(self));
  g_autofree char *name = fg_files_name_for(get_project(self)->title, FG_PROJECT_SUFFIX);
  fg_dialog_save(self, title, name, chosen);
}

static void on_export(GSimpleAction *action, GVariant *parameter, gpointer self) {
  fg_setting_row_finish_focused(self);
  GtkWindow *dialog = fg_export_dialog_new(self, FG_WINDOW(self)->document);
  g_signal_connect_object(dialog, "followed", G_CALLBACK(fg_window_follow), self, G_CONNECT_SWAPPED);
  gtk_window_present(dialog);
}

static void on_copy_chosen(gpointer self, const char *chosen) {
  g_autoptr(GError) error = NULL;
  g_autofree char *path = settle_target(self, chosen, &error);
  if (!path || !fg_store_replace(path, get_project(self), &error)) {
    fg_dialog_tell(self, _("Cannot Save There"), error->message);
    return;
  }
  fg_recent_add(path, get_project(self)->title);
  g_autofree char *name = g_filename_display_basename(path);
  fg_notice_show(FG_WINDOW(self)->toasts, _("Saved a copy as “%s”"), name);
}

static void on_save_copy(GSimpleAction *action, GVariant *parameter, gpointer self) {
  ask_for_target(self, _("Save a Copy"), on_copy_chosen);
}

static void on_new_home_chosen(gpointer self, const char *chosen) {
  g_autoptr(GError) error = NULL;
  g_autofree char *path = settle_target(self, chosen, &error);
  gboolean is_whole = FALSE;
  if (!path || !fg_document_move(FG_WINDOW(self)->document, path, &is_whole, &error)) {
    fg_dialog_tell(self, _("Cannot Save There"), error->message);
    return;
  }
  fg_recent_add(path, get_project(self)->title);
  fg_window_announce_location(self);
  if (!is_whole)
    fg_dialog_tell(self, _("The Game Is Saved"),
                   _("Its history and its named versions could not be brought along."));
}

static void save_elsewhere(gpointer self) {
  ask_for_target(self, _("Save Elsewhere"), on_new_home_chosen);
}

static void on_save_elsewhere(GSimpleAction *action, GVariant *parameter, gpointer self) {
  save_elsewhere(self);
}

void fg_window_announce_location(FgWindow *self) {
  g_autofree char *location = fg_files_describe(fg_document_get_path(self->document));
  fg_notice_show(self->toasts, _("Every change is saved in %s"), location);
}

/* People press Ctrl+S out of habit, and deserve an answer. */
static void on_save(GSimpleAction *action, GVariant *parameter, gpointer data) {
  FgWindow *self = data;
  fg_setting_row_finish_focused(GTK_ROOT(self));
  fg_document_refresh(self->document);
  if (fg_document_get_failure(self->document))
    fg_notice_show(self->toasts, "%s", _("The game is still not saved"));
  else
    fg_window_announce_location(self);
}

static void settle(FgWindow *self, gboolean keeps_own) {
  g_autoptr(GError) error = NULL;
  if (!fg_document_settle(self->document, keeps_own, &error))
    fg_dialog_tell(self, keeps_own ? _("Cannot Save There") : _("Cannot Open the Game"), error->message);
  else
    fg_notice_show(self->toasts, "%s",
                   keeps_own ? _("Saved. Undo shows what the file held.")
                             : _("Your game is kept in Versions and Backups"));
}

static void on_keep_mine(GSimpleAction *action, GVariant *parameter, gpointer self) {
  settle(self, TRUE);
}

static void on_take_theirs(GSimpleAction *action, GVariant *parameter, gpointer self) {
  settle(self, FALSE);
}

static void on_versions(GSimpleAction *action, GVariant *parameter, gpointer data) {
  FgWindow *self = data;
  fg_setting_row_finish_focused(GTK_ROOT(self));
  fg_document_refresh(self->document);
  gtk_window_present(fg_versions_window_new(GTK_WINDOW(self), self->document, self->toasts));
}

static void discard(gpointer self) {
  gtk_window_destroy(self);
}

gboolean fg_window_may_close(FgWindow *self) {
  fg_document_refresh(self->document);
  const char *failure = fg_document_get_failure(self->document);
  if (failure)
    fg_dialog_ask(
        self,
        fg_store_is_ahead(fg_document_get_store(self->document)) ? _("Your Latest Changes Are Not Saved")
                                                                 : _("This Game Is Not Saved"),
        failure, (FgAnswer){_("_Discard"), discard}, (FgAnswer){_("_Save Elsewhere…"), save_elsewhere});
  return !failure;
}

void fg_window_add_file_actions(FgWindow *self) {
  static const GActionEntry entries[] = {
      {"export", on_export},       {"save", on_save},
      {"save-copy", on_save_copy}, {"save-elsewhere", on_save_elsewhere},
      {"keep-mine", on_keep_mine}, {"take-theirs", on_take_theirs},
      {"versions", on_versions},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}
