#include "editor/together/together-window.h"

#include "editor/together/second-view.h"
#include "editor/together/sharing.h"
#include "editor/widgets.h"
#include "model/credits.h"

#include <glib/gi18n-lib.h>

struct _FgTogetherWindow {
  AdwWindow parent_instance;
  AdwWindowTitle *heading;
  GtkStack *pages;
  AdwStatusPage *obstacle;
  GtkButton *share;
  GtkLabel *link, *mistake, *news;
  GtkWidget *copy, *renew, *standstill;
  GtkCheckButton *local, *network;
  GtkListBox *guests;
  FgLiveGame *game;
};

G_DEFINE_FINAL_TYPE(FgTogetherWindow, fg_together_window, ADW_TYPE_WINDOW)

static const char window_key[] = "fg-together-window", player_key[] = "fg-player";

static FgHosting *get_hosting(void) {
  return fg_sharing_get_hosting(fg_sharing_get_default());
}

static const char *get_title(FgLiveGame *game) {
  return fg_project_title(fg_document_get_project(fg_live_game_get_document(game)));
}

/* The guests */

static guint get_player(gpointer row) {
  return GPOINTER_TO_UINT(g_object_get_data(row, player_key));
}

static void on_remove(GtkWidget *row) {
  FgTogetherWindow *self = FG_TOGETHER_WINDOW(gtk_widget_get_root(row));
  guint player = get_player(row);
  g_autofree char *news = fg_hosting_word_removed(player);
  if (fg_hosting_remove_guest(get_hosting(), player))
    fg_view_show_text(self->news, news);
}

static GtkListBoxRow *add_row(FgTogetherWindow *self, guint player, int position) {
  g_autofree char *title = g_strdup_printf(_("Player %u"), player);
  g_autofree char *number = g_strdup_printf("%u", player);
  AdwActionRow *row =
      g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "use-markup", FALSE, "focusable", FALSE, NULL);
  GtkWidget *badge = g_object_new(GTK_TYPE_LABEL, "label", number, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *remove =
      g_object_new(GTK_TYPE_BUTTON, "child", gtk_label_new(_("Remove")), "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class(badge, "player-badge");
  fg_view_name(remove, _("Remove Player %u"), player);
  g_signal_connect_swapped(remove, "clicked", G_CALLBACK(on_remove), row);
  g_object_set_data(G_OBJECT(row), player_key, GUINT_TO_POINTER(player));
  adw_action_row_add_prefix(row, badge);
  adw_action_row_add_suffix(row, remove);
  gtk_list_box_insert(self->guests, GTK_WIDGET(row), position);
  return GTK_LIST_BOX_ROW(row);
}

/* Gives the row that is then at that position. */
static GtkListBoxRow *drop_rows_before(FgTogetherWindow *self, int position, guint player) {
  GtkListBoxRow *row;
  while ((row = gtk_list_box_get_row_at_index(self->guests, position)) && get_player(row) < player) {
    if (gtk_widget_get_focus_child(GTK_WIDGET(row)))
      gtk_widget_grab_focus(self->renew);
    gtk_list_box_remove(self->guests, GTK_WIDGET(row));
  }
  return row;
}

/* A guest keeps its row, so that others' coming and going does not take the focus. */
static void show_guests(FgTogetherWindow *self) {
  g_autoptr(GArray) guests = fg_hosting_list_guests(get_hosting());
  for (int i = 0; i < (int)guests->len; i++) {
    const FgHostedGuest *guest = &g_array_index(guests, FgHostedGuest, i);
    GtkListBoxRow *row = drop_rows_before(self, i, guest->player);
    g_autofree char *whereabouts = fg_hosted_guest_describe(guest);
    if (!row || get_player(row) != guest->player)
      row = add_row(self, guest->player, i);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(row), whereabouts);
  }
  drop_rows_before(self, (int)guests->len, G_MAXUINT);
}

/* The link */

static void show_link(FgTogetherWindow *self) {
  g_autofree char *address = fg_hosting_dup_address(get_hosting());
  gtk_label_set_text(self->link, address);
  gtk_check_button_set_active(fg_hosting_is_open_to_network(get_hosting()) ? self->network : self->local,
                              TRUE);
}

static void on_copy(FgTogetherWindow *self) {
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), gtk_label_get_text(self->link));
  fg_view_show_text(self->news, fg_hosting_word_copied(get_hosting()));
}

static void on_renew(FgTogetherWindow *self) {
  fg_hosting_renew_code(get_hosting());
  show_link(self);
  fg_view_show_text(self->news, fg_hosting_word_renewed());
}

static gboolean restore_choice(gpointer self) {
  if (get_hosting() && gtk_widget_get_realized(self))
    show_link(self);
  return G_SOURCE_REMOVE;
}

/* A group of check buttons cannot be set back from within its own change. */
static void on_reach_chosen(FgTogetherWindow *self) {
  g_autoptr(GError) error = NULL;
  gboolean to_network = gtk_check_button_get_active(self->network);
  if (to_network == fg_hosting_is_open_to_network(get_hosting()))
    return;
  fg_hosting_open_to_network(get_hosting(), to_network, &error);
  fg_view_show_text(self->mistake, error ? fg_hosting_explain(error) : NULL);
  fg_view_show_text(self->news, NULL);
  g_idle_add_full(G_PRIORITY_DEFAULT, restore_choice, g_object_ref(self), g_object_unref);
}

static void on_browse(FgTogetherWindow *self) {
  g_autofree char *address = fg_hosting_dup_local_address(get_hosting());
  if (!g_app_info_launch_default_for_uri(address, NULL, NULL))
    fg_view_show_text(self->news, _("No browser could be started. Copy the link, and paste it into one."));
}

static void on_second_view(FgTogetherWindow *self) {
  fg_second_view_open(gtk_window_get_transient_for(GTK_WINDOW(self)));
}

/* Starting and stopping */

static void show_obstacle(FgTogetherWindow *self, const char *title, const char *text, const char *way_on) {
  g_autofree char *markup = g_markup_escape_text(text, -1);
  adw_status_page_set_title(self->obstacle, title);
  adw_status_page_set_description(self->obstacle, markup);
  gtk_button_set_label(self->share, way_on);
  gtk_stack_set_visible_child(self->pages, GTK_WIDGET(self->obstacle));
  gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->share));
}

static void show_standstill(FgTogetherWindow *self) {
  gtk_widget_set_visible(self->standstill,
                         !fg_live_game_get_runtime(self->game) || fg_live_game_is_paused(self->game));
}

static void refresh(FgTogetherWindow *self) {
  FgLiveGame *shared = fg_sharing_get_game(fg_sharing_get_default());
  adw_window_title_set_subtitle(self->heading, get_title(self->game));
  if (shared == self->game) {
    show_link(self);
    show_guests(self);
    show_standstill(self);
    gtk_stack_set_visible_child_name(self->pages, "shared");
  } else if (shared) {
    g_autofree char *text = g_strdup_printf(
        _("The link leads to “%s” now. If you switch, your guests come along, and the link stays the same."),
        get_title(shared));
    show_obstacle(self, _("Another Game Is Shared"), text, _("_Switch to This Game"));
  } else {
    gtk_window_destroy(GTK_WINDOW(self));
  }
}

static void share(FgTogetherWindow *self) {
  g_autoptr(GError) error = NULL;
  if (!fg_sharing_start(fg_sharing_get_default(), self->game, &error)) {
    show_obstacle(self, _("The Game Cannot Be Shared"), error->message, _("_Try Again"));
    return;
  }
  gtk_window_set_focus(GTK_WINDOW(self), self->copy);
  if (!fg_live_game_get_runtime(self->game))
    gtk_widget_activate_action(GTK_WIDGET(self), "editor.play", NULL);
}

static void on_stop(FgTogetherWindow *self) {
  fg_sharing_stop(fg_sharing_get_default());
}

static FgTogetherWindow *create(GtkWindow *parent, FgLiveGame *game) {
  FgTogetherWindow *self = g_object_new(FG_TYPE_TOGETHER_WINDOW, "transient-for", parent, NULL);
  FgSharing *sharing = fg_sharing_get_default();
  self->game = game;
  g_object_set_data(G_OBJECT(game), window_key, self);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "editor", G_ACTION_GROUP(parent));
  g_signal_connect_swapped(sharing, "changed", G_CALLBACK(refresh), self);
  g_signal_connect_swapped(game, "changed", G_CALLBACK(show_standstill), self);
  gtk_window_set_focus(GTK_WINDOW(self), self->copy);
  (fg_sharing_get_game(sharing) ? refresh : share)(self);
  return self;
}

void fg_together_window_open(GtkWindow *parent, FgLiveGame *game) {
  FgTogetherWindow *self = g_object_get_data(G_OBJECT(game), window_key);
  gtk_window_present(GTK_WINDOW(self ? self : create(parent, game)));
}

void fg_together_window_close(FgLiveGame *game) {
  GtkWindow *window = g_object_get_data(G_OBJECT(game), window_key);
  if (window)
    gtk_window_destroy(window);
}

static void fg_together_window_unrealize(GtkWidget *widget) {
  FgTogetherWindow *self = FG_TOGETHER_WINDOW(widget);
  g_object_set_data(G_OBJECT(self->game), window_key, NULL);
  g_signal_handlers_disconnect_by_data(fg_sharing_get_default(), self);
  g_signal_handlers_disconnect_by_data(self->game, self);
  gtk_widget_insert_action_group(widget, "editor", NULL);
  GTK_WIDGET_CLASS(fg_together_window_parent_class)->unrealize(widget);
}

static void fg_together_window_class_init(FgTogetherWindowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  widget_class->unrealize = fg_together_window_unrealize;
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/together/together-window.ui");
  gtk_widget_class_bind_template_child(widget_class, FgTogetherWindow, heading);
  gtk_widget_class_bind_template_child(widget_class, FgTogetherWindow, news);
  gtk_widget_class_bind_template_child(widget_class, FgTogetherWindow, pages);
  gtk_widget_class_bind_template_child(widget_class, FgTogetherWindow, obstacle);
  gtk_widget_class_bind_template_child(widget_class, FgTogetherWindow, share);
  gtk_widget_class_bind_template_child(widget_class, FgTogetherWindow, link);
  gtk_widget_class_bind_template_child(widget_class, FgTogetherWindow, mistake);
  gtk_widget_class_bind_template_child(widget_class, FgTogetherWindow, copy);
  gtk_widget_class_bind_template_child(widget_class, FgTogetherWindow, renew);
  gtk_widget_class_bind_template_child(widget_class, FgTogetherWindow, standstill);
  gtk_widget_class_bind_template_child(widget_class, FgTogetherWindow, local);
  gtk_widget_class_bind_template_child(widget_class, FgTogetherWindow, network);
  gtk_widget_class_bind_template_child(widget_class, FgTogetherWindow, guests);
  gtk_widget_class_bind_template_callback(widget_class, share);
  gtk_widget_class_bind_template_callback(widget_class, on_copy);
  gtk_widget_class_bind_template_callback(widget_class, on_renew);
  gtk_widget_class_bind_template_callback(widget_class, on_reach_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_browse);
  gtk_widget_class_bind_template_callback(widget_class, on_second_view);
  gtk_widget_class_bind_template_callback(widget_class, on_stop);
  fg_widget_class_bind_keys(widget_class, "Escape|<Control>w", "window.close");
  fg_widget_class_bind_keys(widget_class, "F5", "editor.play");
}

static void fg_together_window_init(FgTogetherWindow *self) {
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE)); /* A hyphen would be typed. */
  gtk_label_set_attributes(self->link, attributes);
}
