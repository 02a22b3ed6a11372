#include "editor/why/why-view.h"

#include "editor/play/readouts.h"
#include "editor/widgets.h"

#include <glib/gi18n-lib.h>

/* An event has come anew once it has stayed away for this many frames. */
enum { SETTLING_FRAMES = 6, MOST_FINDINGS = FG_FINDING_NOW + 1 };

typedef struct {
  GtkWidget *box, *go;
  GtkLabel *when, *text;
  guint32 frame;
} Section;

struct _FgWhyView {
  GtkBox parent_instance;
  FgDetective *detective;
  FgQuestion question;
  Section sections[MOST_FINDINGS]; /* by FgFindingKind */
  GtkWidget *waiting;
  GtkSpinner *spinner;
  GtkLabel *hint;
  GCancellable *asking;
  gboolean has_asked;
  guint32 frame, news; /* as it last asked */
};

G_DEFINE_FINAL_TYPE(FgWhyView, fg_why_view, GTK_TYPE_BOX)

static FgLiveGame *get_game(FgWhyView *self) {
  return fg_detective_get_game(self->detective);
}

static void show_buttons(FgWhyView *self) {
  const FgReport *report = fg_live_game_get_report(get_game(self));
  for (Section *section = self->sections; section < self->sections + MOST_FINDINGS; section++) {
    gboolean is_there = report && fg_live_game_is_paused(get_game(self)) && report->frame == section->frame;
    if (gtk_widget_has_focus(section->go) && (!report || is_there))
      gtk_widget_grab_focus(GTK_WIDGET(section->text));
    gtk_widget_set_visible(section->go,
                           report && section->frame && section->frame <= report->length && !is_there);
  }
}

static char *describe_when(FgWhyView *self, const FgFinding *finding) {
  if (self->question.property)
    return g_strdup_printf(_("Who changed %s?"), self->question.property);
  return g_strdup_printf(finding->kind == FG_FINDING_EVENT ? _("In frame %u, when its event last came")
                         : finding->kind == FG_FINDING_NEAR_MISS
                             ? _("In frame %u, when its event nearly came")
                             : _("In frame %u"),
                         finding->frame);
}

static void show_findings(FgWhyView *self, const GArray *findings) {
  guint next = 0;
  for (FgFindingKind kind = 0; kind <= FG_FINDING_NOW; kind++) {
    Section *section = &self->sections[kind];
    const FgFinding *finding = &g_array_index(findings, FgFinding, next);
    if (finding->kind != kind && gtk_widget_get_focus_child(section->box))
      gtk_widget_grab_focus(GTK_WIDGET(self->sections[FG_FINDING_NOW].text));
    gtk_widget_set_visible(section->box, finding->kind == kind);
    if (finding->kind != kind)
      continue;
    g_autofree char *when = describe_when(self, finding);
    section->frame = finding->frame;
    fg_label_update(section->when, when);
    fg_label_update(section->text, finding->text);
    fg_view_name(section->go, _("Go to frame %u"), finding->frame);
    fg_view_set_class(section->box, "minor", next++ > 0 && kind == FG_FINDING_NOW);
  }
}

static void show_hint(FgWhyView *self) {
  gboolean has_answer = gtk_widget_get_visible(self->sections[FG_FINDING_NOW].box);
  gtk_widget_set_visible(self->waiting, !has_answer);
  gtk_widget_set_visible(GTK_WIDGET(self->spinner), self->asking != NULL);
  gtk_spinner_set_spinning(self->spinner, self->asking && !has_answer);
  fg_label_update(self->hint, self->asking ? _("Going through the play…")
                                           : _("Play the game, and this will say whether it ran, and why."));
}

static void on_answered(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(FgWhyView) self = data;
  g_autoptr(GArray) findings = fg_detective_ask_finish(result);
  if (g_task_get_cancellable(G_TASK(result)) != self->asking)
    return;
  gboolean is_first = !gtk_widget_get_visible(self->sections[FG_FINDING_NOW].box);
  g_clear_object(&self->asking);
  if (findings)
    show_findings(self, findings);
  if (findings && is_first && !self->question.property)
    fg_view_scroll_to(GTK_WIDGET(self));
  show_hint(self);
  show_buttons(self);
}

static void stop_asking(FgWhyView *self) {
  g_cancellable_cancel(self->asking);
  g_clear_object(&self->asking);
  self->has_asked = FALSE;
}

/* A number that changes when there is more to tell. For an event that has never come, any input may be a try.
 */
static guint32 sense_news(FgWhyView *self, const FgReport *report) {
  FgCounts counts = fg_detective_count(self->detective, self->question.behavior);
  guint32 came = MAX(counts.last_run, counts.last_stop);
  if (self->question.property || (came && came + SETTLING_FRAMES > report->frame))
    return self->news;
  return came ? came : G_MAXUINT32 - report->marks->len;
}

static void refresh(FgWhyView *self) {
  const FgReport *report = fg_live_game_get_report(get_game(self));
  guint32 news = report ? sense_news(self, report) : 0;
  if (!report) {
    stop_asking(self);
  } else if (!self->has_asked ||
             (fg_live_game_is_paused(get_game(self)) ? report->frame != self->frame
                                                     : news != self->news && !self->asking)) {
    stop_asking(self);
    self->asking = g_cancellable_new();
    self->has_asked = TRUE;
    self->frame = report->frame;
    self->news = news;
    self->question.who = report->watched.who;
    fg_detective_ask(self->detective, &self->question, self->asking, on_answered, g_object_ref(self));
  }
  show_hint(self);
  show_buttons(self);
}

static void on_go(FgWhyView *self, GtkWidget *button) {
  for (Section *section = self->sections; section < self->sections + MOST_FINDINGS; section++)
    if (section->go == button && fg_live_game_get_runtime(get_game(self)))
      fg_live_game_seek(get_game(self), section->frame);
}

static void add_section(FgWhyView *self, Section *section) {
  GtkWidget *heading = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
  section->box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "visible", FALSE, NULL);
  section->when = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE, NULL);
  section->text = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                               "selectable", TRUE, "max-width-chars", 44, NULL);
  section->go = gtk_button_new_with_label(_("Go There"));
  gtk_widget_set_tooltip_text(section->go, _("Wind the Game Back to That Frame"));
  gtk_widget_add_css_class(heading, "when");
  gtk_widget_add_css_class(section->go, "flat");
  gtk_widget_add_css_class(GTK_WIDGET(section->when), "caption-heading");
  g_signal_connect_swapped(section->go, "clicked", G_CALLBACK(on_go), self);
  gtk_box_append(GTK_BOX(heading), GTK_WIDGET(section->when));
  gtk_box_append(GTK_BOX(heading), section->go);
  gtk_box_append(GTK_BOX(section->box), heading);
  gtk_box_append(GTK_BOX(section->box), GTK_WIDGET(section->text));
  gtk_box_append(GTK_BOX(self), section->box);
}

GtkWidget *fg_why_view_new(FgDetective *detective, const FgQuestion *question) {
  FgWhyView *self =
      g_object_new(FG_TYPE_WHY_VIEW, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);
  self->detective = detective;
  self->question = *question;
  self->question.property = g_strdup(question->property);
  g_signal_connect(self, "unmap", G_CALLBACK(stop_asking), NULL);
  fg_live_game_follow(get_game(self), G_CALLBACK(refresh), self);
  return GTK_WIDGET(self);
}

static void fg_why_view_finalize(GObject *object) {
  g_free(FG_WHY_VIEW(object)->question.property);
  G_OBJECT_CLASS(fg_why_view_parent_class)->finalize(object);
}

static void fg_why_view_class_init(FgWhyViewClass *class) {
  G_OBJECT_CLASS(class)->finalize = fg_why_view_finalize;
}

static void fg_why_view_init(FgWhyView *self) {
  gtk_widget_add_css_class(GTK_WIDGET(self), "why");
  self->waiting = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
  self->spinner = GTK_SPINNER(gtk_spinner_new());
  self->hint = GTK_LABEL(fg_caption_new(""));
  gtk_box_append(GTK_BOX(self->waiting), GTK_WIDGET(self->spinner));
  gtk_box_append(GTK_BOX(self->waiting), GTK_WIDGET(self->hint));
  gtk_box_append(GTK_BOX(self), self->waiting);
  for (guint i = 0; i < MOST_FINDINGS; i++)
    add_section(self, &self->sections[i]);
}
