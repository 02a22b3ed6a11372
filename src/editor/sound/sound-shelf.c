#include "editor/sound/sound-shelf.h"

#include "editor/sound/sound-edits.h"
#include "editor/widgets.h"
#include "model/media.h"
#include "model/stock.h"

#include <glib/gi18n-lib.h>

static const struct {
  const char *name, *use;
} uses[] = {
    {"Arcade", N_("Light, for a puzzle")},
    {"Duel", N_("A march, for a battle")},
    {"Meadow", N_("Bouncy, for a platformer")},
    {"Quest", N_("A waltz, for an adventure")},
    {"Starfield", N_("Fast, for a space shooter")},
    {"Title", N_("Warm, for a title screen")},
    {"Tune", N_("A gentle music box")},
};

typedef struct {
  FgSoundShelf *shelf;
  char *name;
  GBytes *file;
  GtkWidget *listen, *add;
} Entry;

struct _FgSoundShelf {
  GtkBox parent_instance;
  GPtrArray *entries;
  FgDocument *document;
  FgAudition *audition;
};

G_DEFINE_FINAL_TYPE(FgSoundShelf, fg_sound_shelf, GTK_TYPE_BOX)

static void entry_free(gpointer data) {
  Entry *entry = data;
  g_free(entry->name);
  g_bytes_unref(entry->file);
  g_free(entry);
}

static gboolean is_in_project(const Entry *entry) {
  FG_EACH (FgAsset, sound, fg_document_get_project(entry->shelf->document)->sounds)
    if (g_bytes_equal(sound->data, entry->file))
      return TRUE;
  return FALSE;
}

static void refresh(FgSoundShelf *self) {
  FG_EACH (Entry, entry, self->entries) {
    gboolean is_playing = fg_audition_is_playing(self->audition, entry), is_added = is_in_project(entry);
    gtk_button_set_icon_name(GTK_BUTTON(entry->listen),
                             is_playing ? "media-playback-stop-symbolic" : "media-playback-start-symbolic");
    fg_view_name(entry->listen, is_playing ? _("Stop %s") : _("Listen to %s"), entry->name);
    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(entry->add))),
                       is_added ? _("Added") : _("Add"));
    fg_view_name(entry->add, is_added ? _("%s Is in the Game") : _("Add %s"), entry->name);
    fg_view_enable(entry->add, !is_added, entry->listen);
  }
}

static void on_listen(Entry *entry) {
  FgAudition *audition = entry->shelf->audition;
  if (fg_audition_is_playing(audition, entry)) {
    fg_audition_stop(audition);
    return;
  }
  g_autoptr(FgSound) sound = fg_sound_decode(entry->name, entry->file, NULL);
  fg_audition_play(audition, sound, entry);
}

static void on_add(Entry *entry) {
  FgDocument *document = entry->shelf->document;
  const FgAsset *sound =
      fg_media_keep(fg_document_get_project(document), FG_RECORD_SOUND, entry->name, entry->file);
  gint64 id = sound->record.id;
  fg_document_commit(document, NULL, _("Add %s"), sound->name);
  g_signal_emit_by_name(entry->shelf, "added", id);
}

static char *describe(const char *name, double seconds) {
  for (gsize i = 0; i < G_N_ELEMENTS(uses); i++)
    if (g_str_equal(uses[i].name, name))
      return g_strdup_printf(_("%s · %.0f s"), _(uses[i].use), seconds);
  return g_strdup_printf(_("%.1f s"), seconds);
}

static GtkWidget *row_new(Entry *entry, double seconds) {
  g_autofree char *description = describe(entry->name, seconds);
  entry->listen = g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, NULL);
  entry->add =
      g_object_new(GTK_TYPE_BUTTON, "child", g_object_new(GTK_TYPE_LABEL, "width-chars", 6, NULL), NULL);
  g_signal_connect_swapped(entry->listen, "clicked", G_CALLBACK(on_listen), entry);
  g_signal_connect_swapped(entry->add, "clicked", G_CALLBACK(on_add), entry);
  GtkWidget *detail = g_object_new(GTK_TYPE_LABEL, "label", description, "hexpand", TRUE, "xalign", 1.0,
                                   "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_widget_add_css_class(detail, "dim-label");
  GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10));
  gtk_box_append(row, entry->listen);
  gtk_box_append(row, gtk_label_new(entry->name));
  gtk_box_append(row, detail);
  gtk_box_append(row, entry->add);
  return GTK_WIDGET(row);
}

static GtkBox *add_column(FgSoundShelf *self, const char *title) {
  GtkBox *column = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 8));
  GtkWidget *card = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "css-classes",
                                 (const char *[]){"card", "stock-sounds", "vertical", NULL}, NULL);
  gtk_box_append(column, fg_heading_new(title));
  gtk_box_append(column, card);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(column));
  return GTK_BOX(card);
}

void fg_sound_shelf_bind(FgSoundShelf *self, FgDocument *document, FgAudition *audition) {
  self->document = document;
  self->audition = audition;
  GtkBox *effects = add_column(self, _("Sounds")), *music = add_column(self, _("Music"));
  g_auto(GStrv) names = fg_stock_list("sounds");
  for (char **name = names; *name; name++) {
    Entry *entry = g_new(Entry, 1);
    *entry = (Entry){self, g_strdup(*name), fg_stock_sound_read(*name)};
    g_ptr_array_add(self->entries, entry);
    double seconds = fg_sound_file_seconds(entry->file);
    gtk_box_append(seconds >= FG_SHORTEST_MUSIC_SECONDS ? music : effects, row_new(entry, seconds));
  }
  g_signal_connect_object(document, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(audition, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  refresh(self);
}

static void fg_sound_shelf_finalize(GObject *object) {
  g_ptr_array_unref(FG_SOUND_SHELF(object)->entries);
  G_OBJECT_CLASS(fg_sound_shelf_parent_class)->finalize(object);
}

static void fg_sound_shelf_class_init(FgSoundShelfClass *class) {
  G_OBJECT_CLASS(class)->finalize = fg_sound_shelf_finalize;
  g_signal_new("added", FG_TYPE_SOUND_SHELF, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_INT64);
}

static void fg_sound_shelf_init(FgSoundShelf *self) {
  self->entries = g_ptr_array_new_with_free_func(entry_free);
  g_object_set(self, "homogeneous", TRUE, "spacing", 18, NULL);
}
