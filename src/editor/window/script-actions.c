/* Getting, opening and attaching scripts. */
#include "editor/window/window-private.h"

#include "editor/inspector/setting-row.h"
#include "editor/project/lookup.h"
#include "editor/scripts/script-edits.h"
#include "editor/scripts/script-menu.h"
#include "editor/scripts/script-window.h"
#include "model/script.h"

#include <glib/gi18n-lib.h>

static const char paste_owner_key[] = "fg-paste-owner";

void fg_window_show_script(FgWindow *self, FgId script, guint line) {
  GtkWidget *dialog = NULL;
  for (GList *link = self->dialogs; link; link = link->next)
    if (FG_IS_SCRIPT_WINDOW(link->data) && fg_script_window_get_script(link->data) == script)
      dialog = link->data;
  dialog = dialog ? dialog : fg_script_window_new(self->document, script);
  fg_window_present_dialog(self, dialog);
  if (line)
    fg_script_window_reveal(FG_SCRIPT_WINDOW(dialog), line);
}

static char *describe_attachment(FgWindow *self, const char *format, FgId script, FgId owner) {
  return g_strdup_printf(format, fg_own_name(fg_document_find(self->document, script)),
                         fg_own_name(fg_document_find(self->document, owner)));
}

void fg_window_announce_script(FgWindow *self, FgId script, FgId owner) {
  if (!owner) {
    fg_notice_show(self->toasts, _("Drag “%s” onto an actor or a scene to use it"),
                   fg_own_name(fg_document_find(self->document, script)));
    return;
  }
  g_autofree char *text = describe_attachment(self, _("“%s” attached to %s"), script, owner);
  fg_window_select(self, owner);
  fg_inspector_panel_reveal_scripts(self->inspector);
  fg_notice_offer_undo(self->toasts, self->document, "%s", text);
}

static void write_new_script(FgWindow *self, const char *source, FgId owner) {
  const FgRecord *holder = fg_document_find(self->document, owner);
  g_autofree char *name = fg_records_unused_name(fg_document_get_project(self->document)->scripts,
                                                 holder ? fg_own_name(holder) : _("Script"));
  fg_window_show_script(self, fg_edit_add_script(self->document, name, source, holder ? owner : 0), 0);
}

static void on_pasted(gpointer self, const char *text) {
  if (text[strspn(text, " \t\r\n")])
    write_new_script(self, text, *(FgId *)g_object_get_data(self, paste_owner_key));
  else
    fg_notice_show(FG_WINDOW(self)->toasts, "%s", _("Copy the text of a script first"));
}

static void on_add_script(GSimpleAction *action, GVariant *parameter, gpointer self) {
  const char *choice = NULL;
  gint64 owner = 0;
  g_variant_get(parameter, "(&sx)", &choice, &owner);
  g_autofree char *stock = fg_script_read_stock(choice);
  fg_setting_row_finish_focused(self);
  if (stock) {
    fg_window_announce_script(self, fg_edit_add_script(FG_WINDOW(self)->document, choice, stock, owner),
                              owner);
  } else if (g_str_equal(choice, FG_SCRIPT_PASTED)) {
    g_object_set_data_full(self, paste_owner_key, g_memdup2(&(FgId){owner}, sizeof(FgId)), g_free);
    fg_clipboard_read(self, on_pasted);
  } else {
    write_new_script(self, fg_blank_script, owner);
  }
}

static void on_attach_script(GSimpleAction *action, GVariant *parameter, gpointer data) {
  FgWindow *self = data;
  gint64 script = 0, owner = 0;
  g_variant_get(parameter, "(xx)", &script, &owner);
  fg_setting_row_finish_focused(GTK_ROOT(self));
  if (!fg_document_find(self->document, script) || !fg_document_find(self->document, owner))
    return;
  g_autofree char *refusal = describe_attachment(self, _("“%s” is attached to %s already"), script, owner);
  if (fg_edit_attach_script(self->document, script, owner))
    fg_window_announce_script(self, script, owner);
  else
    fg_notice_show(self->toasts, "%s", refusal);
}

static void on_edit_script(GSimpleAction *action, GVariant *parameter, gpointer data) {
  FgWindow *self = data;
  FgId id =
      g_variant_get_int64(parameter) ? g_variant_get_int64(parameter) : fg_selection_get_id(self->selection);
  if (fg_records_find(fg_document_get_project(self->document)->scripts, id))
    fg_window_show_script(self, id, 0);
}

void fg_window_add_script_actions(FgWindow *self) {
  static const GActionEntry entries[] = {
      {"add-script", on_add_script, "(sx)"},
      {"attach-script", on_attach_script, "(xx)"},
      {"edit-script", on_edit_script, "x"},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}
