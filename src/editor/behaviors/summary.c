#include "editor/behaviors/summary.h"

#include "editor/behaviors/call-chip.h"
#include "editor/behaviors/sentence.h"
#include "editor/fields/wrap-layout.h"

static GtkWidget *new_part(FgPlace place) {
  const char *word = fg_sentence_get_word_before(place);
  g_autofree char *sentence = fg_sentence_new(fg_place_get_descriptor(place), place.call, FG_SENTENCE_MARKUP);
  g_autofree char *markup = g_strconcat(word ? word : "", word ? " " : "", sentence, NULL);
  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  gtk_label_set_markup(GTK_LABEL(label), markup);
  gtk_widget_add_css_class(label, fg_call_chip_get_style(place));
  return label;
}

GtkWidget *fg_summary_new(FgPlace place) {
  GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_set_layout_manager(line, g_object_new(FG_TYPE_WRAP_LAYOUT, NULL));
  gtk_widget_add_css_class(line, "summary");
  if (*place.behavior->name)
    gtk_box_append(GTK_BOX(line),
                   g_object_new(GTK_TYPE_LABEL, "label", place.behavior->name, "ellipsize",
                                PANGO_ELLIPSIZE_END, "css-classes", (const char *[]){"name", NULL}, NULL));
  g_autoptr(GPtrArray) calls = fg_behavior_list_calls(place.behavior);
  FG_EACH (FgCall, call, calls)
    gtk_box_append(GTK_BOX(line), new_part(fg_place_find(place.project, place.owner->record.id,
                                                         place.behavior->record.id, call->record.id)));
  return line;
}
