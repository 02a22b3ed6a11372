#include "editor/together/second-view.h"

#include "editor/play/game-view.h"
#include "editor/resources.h"
#include "editor/together/sharing.h"
#include "net/guest.h"

#include <glib/gi18n-lib.h>

struct _FgSecondView {
  AdwWindow parent_instance;
  AdwWindowTitle *heading;
  FgGameView *view;
  FgGuest *guest;
};

G_DEFINE_FINAL_TYPE(FgSecondView, fg_second_view, ADW_TYPE_WINDOW)

static void refresh(void *data) {
  FgSecondView *self = data;
  gboolean is_in = self->guest && fg_guest_get_state(self->guest) < FG_VISIT_ENDED;
  guint player = is_in ? fg_guest_get_player(self->guest) : 0;
  g_autofree char *title =
      player ? g_strdup_printf(_("Second View: Player %u"), player) : g_strdup(_("Second View"));
  const char *hint = gtk_widget_has_focus(GTK_WIDGET(self->view)) ? _("The game has the keyboard")
                                                                  : _("Click the game to control it");
  gtk_window_set_title(GTK_WINDOW(self), title);
  adw_window_title_set_subtitle(self->heading, is_in ? hint : "");
}

static void on_sharing_changed(FgSecondView *self, FgSharing *sharing) {
  if (!fg_sharing_get_hosting(sharing))
    gtk_window_destroy(GTK_WINDOW(self));
}

void fg_second_view_open(GtkWindow *parent) {
  FgSharing *sharing = fg_sharing_get_default();
  FgSecondView *self = g_object_new(FG_TYPE_SECOND_VIEW, "transient-for", parent, NULL);
  g_autofree char *address = fg_hosting_dup_local_address(fg_sharing_get_hosting(sharing));
  self->guest = fg_guest_new(address, &(FgGuestOptions){.changed = refresh, .data = self}, NULL);
  fg_runtime_set_volume(fg_guest_get_runtime(self->guest), 0);
  fg_game_view_set_runtime(self->view, fg_guest_get_runtime(self->guest));
  fg_game_view_ignore_gamepads(self->view);
  g_signal_connect_object(sharing, "changed", G_CALLBACK(on_sharing_changed), self, G_CONNECT_SWAPPED);
  gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->view));
  refresh(self);
  gtk_window_present(GTK_WINDOW(self));
}

static void fg_second_view_unrealize(GtkWidget *widget) {
  FgSecondView *self = FG_SECOND_VIEW(widget);
  g_signal_handlers_disconnect_by_data(fg_sharing_get_default(), self);
  g_signal_handlers_disconnect_by_func(self->view, refresh, self);
  fg_game_view_set_runtime(self->view, NULL);
  g_clear_pointer(&self->guest, fg_guest_free);
  GTK_WIDGET_CLASS(fg_second_view_parent_class)->unrealize(widget);
}

static void fg_second_view_class_init(FgSecondViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  widget_class->unrealize = fg_second_view_unrealize;
  g_type_ensure(FG_TYPE_GAME_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/together/second-view.ui");
  gtk_widget_class_bind_template_child(widget_class, FgSecondView, heading);
  gtk_widget_class_bind_template_child(widget_class, FgSecondView, view);
  gtk_widget_class_bind_template_callback(widget_class, refresh);
}

static void fg_second_view_init(FgSecondView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
