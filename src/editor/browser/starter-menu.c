#include "editor/browser/starter-menu.h"

#include "editor/fields/picker.h"
#include "editor/fields/views.h"

#include <glib/gi18n-lib.h>

static GPtrArray *list_starters(gpointer button, const char *query) {
  GPtrArray *options = fg_options_new();
  fg_options_add(options, "win.new-text", _("New Text"), _("A title, or a score that keeps up to date"),
                 NULL);
  fg_options_add(options, "win.new-bar", _("New Bar"), _("Shows how much is left, such as health"), NULL);
  fg_options_add(options, "win.new-button", _("New Button"), _("Something for the player to click"), NULL);
  fg_options_add(options, "win.new-group", _("New Group"), _("Actors that share behaviors, such as enemies"),
                 NULL);
  return options;
}

static void activate(gpointer button, const char *action) {
  gtk_widget_activate_action(button, action, NULL);
}

void fg_starter_menu_attach(GtkMenuButton *button) {
  g_object_set(button, "icon-name", "pan-down-symbolic", "has-frame", FALSE, "tooltip-text",
               _("New Text, Bar, Button or Group"), NULL);
  fg_view_name(button, "%s", _("More to Add"));
  fg_picker_attach(button, (FgPickerSource){list_starters, activate, NULL, button});
}
