#include "editor/behaviors/shortcut-preview.h"

#include "editor/behaviors/summary.h"
#include "editor/fields/views.h"
#include "editor/keyboard.h"
#include "model/fields.h"

#include <glib/gi18n-lib.h>

static GtkWidget *new_label(const char *text, const char *css_class) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, NULL);
  gtk_widget_add_css_class(label, css_class);
  return label;
}

static void add_fact(GtkBox *box, const char *format, const GString *list) {
  g_autofree char *text = g_strdup_printf(format, list->str);
  if (list->len)
    gtk_box_append(box, new_label(text, "dim-label"));
}

static void add_keys(GtkBox *box, const GPtrArray *before, const GPtrArray *after) {
  g_autoptr(GString) list = g_string_new(NULL);
  FG_EACH (FgInputRow, row, after) {
    uint32_t key = fg_key_from_name(row->key);
    if (key == FG_NONE || fg_records_find(before, row->record.id))
      continue;
    g_autofree char *label = fg_keyboard_key_label(key);
    g_string_append_printf(list, "%s%s (%s)", list->len ? ", " : "", label, row->description);
  }
  add_fact(box, _("Keys: %s"), list);
}

static void add_names(GtkBox *box, const char *format, const GPtrArray *before, const GPtrArray *after) {
  g_autoptr(GString) list = g_string_new(NULL);
  FG_EACH (FgRecord, record, after)
    if (!fg_records_find(before, record->id))
      g_string_append_printf(list, "%s%s", list->len ? ", " : "", fg_record_name(record));
  add_fact(box, format, list);
}

void fg_shortcut_preview_fill(GtkBox *box, FgPlace place, FgProject *trial) {
  FgPlace tried = fg_place_find(trial, place.owner->record.id, 0, 0);
  fg_views_clear(GTK_WIDGET(box));
  gtk_box_append(box, new_label(_("What It Adds"), "heading"));
  FG_EACH (FgBehavior, behavior, tried.owner->behaviors)
    if (!fg_records_find(place.owner->behaviors, behavior->record.id))
      gtk_box_append(box, fg_summary_new((FgPlace){trial, tried.owner, behavior}));
  add_keys(box, place.project->inputs, trial->inputs);
  add_names(box, _("Properties: %s"), place.owner->properties, tried.owner->properties);
  add_names(box, _("Properties of the game: %s"), place.project->properties, trial->properties);
  add_names(box, _("Actors: %s"), place.project->actors, trial->actors);
  add_names(box, _("Scenes: %s"), place.project->scenes, trial->scenes);
  add_names(box, _("Sounds: %s"), place.project->sounds, trial->sounds);
}
