#include "editor/behaviors/call-chip.h"

#include "editor/behaviors/sentence.h"
#include "editor/fields/problem-note.h"
#include "editor/fields/views.h"

struct _FgCallChip {
  GtkBox parent_instance;
  FgSite site;
  GtkLabel *word, *sentence;
  GtkWidget *button, *mark;
};

G_DEFINE_FINAL_TYPE(FgCallChip, fg_call_chip, GTK_TYPE_BOX)

const char *fg_call_chip_get_style(FgPlace place) {
  static const char *const styles[] = {
      [FG_ROLE_EVENT] = "event", [FG_ROLE_FILTER] = "filter", [FG_ROLE_ACTION] = "action"};
  return fg_sentence_governs(place) ? "flow" : styles[place.role];
}

GtkWidget *fg_call_chip_new(FgSite site) {
  FgCallChip *self = g_object_new(FG_TYPE_CALL_CHIP, NULL);
  self->site = site;

  fg_view_set_action(self->button, "call.toggle-form", site.call);
  return GTK_WIDGET(self);
}

void fg_call_chip_refresh(FgCallChip *self, gboolean is_open, const GPtrArray *problems) {
  FgPlace place = fg_site_resolve(self->site);
  const FgProblem *problem = fg_problem_at(problems, (FgSpot){.call = self->site.call});
  g_autofree char *markup = fg_sentence_new(fg_place_get_descriptor(place), place.call, FG_SENTENCE_MARKUP);
  fg_view_show_text(self->word, fg_sentence_get_word_before(place));
  if (!gtk_widget_has_css_class(self->button, fg_call_chip_get_style(place)))
    gtk_widget_set_css_classes(self->button, (const char *[]){"chip", fg_call_chip_get_style(place), NULL});
  if (!g_str_equal(markup, gtk_label_get_label(self->sentence))) {
    gtk_label_set_markup(self->sentence, markup);
    fg_view_name(self->button, "%s", gtk_label_get_text(self->sentence));
  }
  fg_view_set_class(self->button, "open", is_open);
  fg_view_mark(self->button, problem);
  gtk_widget_set_visible(self->mark, problem != NULL);
  /* Setting a tooltip waits for the display server, even if it is the same one. */
  const char *tooltip = problem ? problem->message : NULL;
  if (g_strcmp0(tooltip, gtk_widget_get_tooltip_text(self->button)) != 0)
    gtk_widget_set_tooltip_text(self->button, tooltip);
  gtk_accessible_update_state(GTK_ACCESSIBLE(self->button), GTK_ACCESSIBLE_STATE_EXPANDED, is_open,
                              GTK_ACCESSIBLE_STATE_INVALID,
                              problem ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
}

static void fg_call_chip_class_init(FgCallChipClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/behaviors/call-chip.ui");
  gtk_widget_class_bind_template_child(widget_class, FgCallChip, word);
  gtk_widget_class_bind_template_child(widget_class, FgCallChip, sentence);
  gtk_widget_class_bind_template_child(widget_class, FgCallChip, button);
  gtk_widget_class_bind_template_child(widget_class, FgCallChip, mark);
}

static void fg_call_chip_init(FgCallChip *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
