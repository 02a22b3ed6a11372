#include "editor/import/form.h"

#include "editor/fields/views.h"

#include <glib/gi18n-lib.h>

GtkWindow *fg_import_form_new(GtkWindow *parent, const char *title, const char *subtitle, GtkWidget *content,
                              GtkWidget **button) {
  AdwHeaderBar *bar =
      g_object_new(ADW_TYPE_HEADER_BAR, "show-start-title-buttons", FALSE, "show-end-title-buttons", FALSE,
                   "title-widget", adw_window_title_new(title, subtitle), NULL);
  adw_header_bar_pack_start(bar, g_object_new(GTK_TYPE_BUTTON, "label", _("_Cancel"), "use-underline", TRUE,
                                              "action-name", "window.close", NULL));
  *button = gtk_button_new_with_mnemonic(_("_Import"));
  fg_view_name(*button, "%s", _("Import"));
  gtk_widget_add_css_class(*button, "suggested-action");
  adw_header_bar_pack_end(bar, *button);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(bar));
  gtk_box_append(GTK_BOX(box), content);
  gtk_widget_set_vexpand(content, TRUE);
  GtkWindow *window =
      g_object_new(ADW_TYPE_WINDOW, "title", title, "transient-for", parent, "modal", TRUE,
                   "destroy-with-parent", TRUE, "content", box, "default-widget", *button, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new();
  gtk_shortcut_controller_add_shortcut(
      GTK_SHORTCUT_CONTROLLER(keys),
      gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0), gtk_named_action_new("window.close")));
  gtk_widget_add_controller(GTK_WIDGET(window), keys);
  return window;
}
