/* Finds any command, scene, actor or page of the manual by its name. */
#include "editor/window/window-private.h"

#include "editor/fields/picker.h"
#include "editor/help/commands.h"
#include "editor/help/manual.h"
#include "editor/inspector/setting-row.h"
#include "model/fields.h"

#include <glib/gi18n-lib.h>

static gboolean is_available(FgWindow *self, const char *action) {
  if (!action || g_str_equal(action, "win.commands"))
    return FALSE;
  if (!g_str_has_prefix(action, "win."))
    return TRUE;
  g_autofree char *name = g_strndup(action + strlen("win."), strcspn(action + strlen("win."), ":("));
  return g_action_group_get_action_enabled(G_ACTION_GROUP(self), name);
}

static void offer_records(GPtrArray *options, const GPtrArray *records, const char *category) {
  FG_EACH (FgRecord, record, records) {
    g_autofree char *action = g_strdup_printf("win.select(int64 %" G_GINT64_FORMAT ")", (gint64)record->id);
    fg_options_add(options, action, fg_record_name(record), category, NULL);
  }
}

static GPtrArray *list_commands(gpointer data, const char *query) {
  FgWindow *self = data;
  GPtrArray *options = fg_options_new();
  FG_EACH_COMMAND (section, command) {
    if (!is_available(self, command->action))
      continue;
    FgOption *option = fg_options_add(options, command->action, _(command->label), NULL, _(section->title));
    option->keys = fg_command_describe_keys(command);
    option->keywords = command->keywords ? _(command->keywords) : NULL;
  }
  if (!*query)
    return options;
  offer_records(options, fg_document_get_project(self->document)->scenes, _("Go to this scene"));
  offer_records(options, fg_document_get_project(self->document)->actors, _("Go to this actor"));
  FG_EACH (FgManualPage, page, fg_manual_get_pages()) {
    g_autofree char *action = g_strconcat("app.manual::", page->file, NULL);
    fg_options_add(options, action, page->title, _("Open this page of the manual"), NULL);
  }
  return options;
}

static void run_command(gpointer self, const char *action) {
  g_autofree char *name = NULL;
  g_autoptr(GVariant) parameter = NULL;
  if (g_action_parse_detailed_name(action, &name, &parameter, NULL))
    gtk_widget_activate_action_variant(GTK_WIDGET(fg_window_get_canvas(self)), name, parameter);
}

/* GTK would leave the focus in the header, which the search hangs from. */
static void give_back_focus(GtkWidget *focus, GtkPopover *search) {
  g_signal_handlers_disconnect_by_func(search, give_back_focus, focus);
  gtk_widget_grab_focus(focus);
}

void fg_window_search_commands(FgWindow *self) {
  fg_setting_row_finish_focused(GTK_ROOT(self));
  gtk_window_present(GTK_WINDOW(self)); /* A dialog may have asked. */
  if (!self->command_search) {
    self->command_search = fg_picker_new((FgPickerSource){list_commands, run_command, NULL, self});
    gtk_popover_set_has_arrow(GTK_POPOVER(self->command_search), FALSE);
    gtk_widget_add_css_class(self->command_search, "command-search");
    gtk_widget_set_parent(self->command_search, self->header);
  }
  GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(self));
  if (focus && !gtk_widget_get_visible(self->command_search))
    g_signal_connect_object(self->command_search, "closed", G_CALLBACK(give_back_focus), focus,
                            G_CONNECT_SWAPPED);
  gtk_popover_popup(GTK_POPOVER(self->command_search));
}
