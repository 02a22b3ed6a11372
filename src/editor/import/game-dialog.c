#include "editor/import/game-dialog.h"

#include "editor/import/form.h"
#include "editor/import/thumbnails.h"
#include "editor/widgets.h"
#include "launch/load.h"
#include "model/fields.h"

#include <glib/gi18n-lib.h>

enum { THUMBNAIL = 32 };

typedef struct {
  GtkWindow *window;
  GtkWidget *button;
  GPtrArray *checks; /* each has its "record" */
  FgProject *game;
  char *path;
  FgPartsChosen chosen;
} Chooser;

static void chooser_free(gpointer data) {
  Chooser *self = data;
  g_ptr_array_unref(self->checks);
  fg_project_free(self->game);
  g_free(self->path);
  g_free(self);
}

static GArray *list_chosen(const Chooser *self) {
  GArray *ids = g_array_new(FALSE, FALSE, sizeof(FgId));
  FG_EACH (GtkCheckButton, check, self->checks)
    if (gtk_check_button_get_active(check))
      g_array_append_val(ids, ((FgRecord *)g_object_get_data(G_OBJECT(check), "record"))->id);
  return ids;
}

static void refresh(Chooser *self) {
  g_autoptr(GArray) ids = list_chosen(self);
  gtk_widget_set_sensitive(self->button, ids->len > 0);
}

static void accept(Chooser *self) {
  g_autoptr(GArray) ids = list_chosen(self);
  self->chosen(gtk_window_get_transient_for(self->window), self->path, self->game, ids);
  gtk_window_destroy(self->window);
}

static GtkWidget *create_row(Chooser *self, FgRecord *record, FgThumbnails *thumbnails) {
  GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
  g_object_set_data(G_OBJECT(check), "record", record);
  g_signal_connect_swapped(check, "toggled", G_CALLBACK(refresh), self);
  g_ptr_array_add(self->checks, check);
  g_autofree char *title = g_markup_escape_text(fg_record_name(record), -1);
  AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "activatable-widget", check, NULL);
  adw_action_row_add_prefix(row, fg_thumbnails_create(thumbnails, record, THUMBNAIL));
  adw_action_row_add_suffix(row, check);
  return GTK_WIDGET(row);
}

static GtkWidget *create_lists(Chooser *self) {
  const struct {
    const char *title;
    const GPtrArray *records;
  } lists[] = {{_("Actors"), self->game->actors},
               {_("Scenes"), self->game->scenes},
               {_("Tilesets"), self->game->tilesets},
               {_("Pictures"), self->game->assets}};
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
  FgThumbnails *thumbnails = fg_thumbnails_new(box, self->game);
  gtk_widget_add_css_class(box, "shelves");
  gtk_box_append(GTK_BOX(box), fg_caption_new(_("Each comes with all that it needs, such as pictures, "
                                                "sounds, keys and the actors that it makes.")));
  for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) {
    AdwPreferencesGroup *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", lists[i].title, "visible",
                                              lists[i].records->len > 0, NULL);
    FG_EACH (FgRecord, record, lists[i].records)
      adw_preferences_group_add(group, create_row(self, record, thumbnails));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(group));
  }
  return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "child",
                      g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", box, NULL), NULL);
}

gboolean fg_game_dialog_open(GtkWindow *parent, const char *path, FgPartsChosen chosen, GError **error) {
  FgProject *game = fg_load_game(path, error);
  if (!game)
    return FALSE;
  Chooser *self = g_new(Chooser, 1);
  *self = (Chooser){.checks = g_ptr_array_new(), .game = game, .path = g_strdup(path), .chosen = chosen};
  self->window =
      fg_import_form_new(parent, _("Choose What to Take"), game->title, create_lists(self), &self->button);
  g_object_set_data_full(G_OBJECT(self->window), "chooser", self, chooser_free);
  g_signal_connect_swapped(self->button, "clicked", G_CALLBACK(accept), self);
  refresh(self);
  gtk_window_set_default_size(self->window, 440, 560);
  gtk_window_present(self->window);
  return TRUE;
}
