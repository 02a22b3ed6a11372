/* Playing together: the way to its window, and the sign in the header bar while the game is shared. */
#include "editor/window/window-private.h"

#include "editor/fields/views.h"
#include "editor/together/sharing.h"
#include "editor/together/together-window.h"

#include <glib/gi18n-lib.h>

static gboolean is_shared(FgWindow *self) {
  return fg_sharing_get_game(fg_sharing_get_default()) == self->live;
}

static void show_sign(FgWindow *self, FgSharing *sharing) {
  gtk_widget_set_visible(self->sharing_sign, is_shared(self));
  fg_window_enable_action(self, "stop-sharing", is_shared(self));
  if (!is_shared(self))
    return;
  g_autoptr(GArray) guests = fg_hosting_list_guests(fg_sharing_get_hosting(sharing));
  g_autofree char *count =
      g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u guest", "%u guests", guests->len), guests->len);
  g_autofree char *number = g_strdup_printf("%u", guests->len);
  gtk_label_set_text(self->guest_count, number);
  /* Translators: %s is such as “2 guests”. */
  g_autofree char *name = g_strdup_printf(_("Playing Together: %s"), count);
  fg_view_name(self->sharing_sign, "%s", name);
  fg_view_set_tooltip(self->sharing_sign, name);
}

static void on_together(GSimpleAction *action, GVariant *parameter, gpointer self) {
  fg_together_window_open(self, FG_WINDOW(self)->live);
}

static void on_stop_sharing(GSimpleAction *action, GVariant *parameter, gpointer self) {
  fg_sharing_stop(fg_sharing_get_default());
}

void fg_window_add_together_actions(FgWindow *self) {
  static const GActionEntry entries[] = {{"together", on_together}, {"stop-sharing", on_stop_sharing}};
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(FG_RESOURCES "/together/sharing-sign.ui");
  self->sharing_sign = GTK_WIDGET(gtk_builder_get_object(builder, "sign"));
  self->guest_count = GTK_LABEL(gtk_builder_get_object(builder, "count"));
  adw_header_bar_pack_start(ADW_HEADER_BAR(self->header), self->sharing_sign);
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  g_signal_connect_swapped(fg_sharing_get_default(), "changed", G_CALLBACK(show_sign), self);
  show_sign(self, fg_sharing_get_default());
}

void fg_window_end_sharing(FgWindow *self) {
  g_signal_handlers_disconnect_by_data(fg_sharing_get_default(), self);
  fg_together_window_close(self->live);
  if (is_shared(self))
    fg_sharing_stop(fg_sharing_get_default());
}
