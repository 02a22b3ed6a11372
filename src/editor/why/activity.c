#include "editor/why/activity.h"

#include "editor/behaviors/sentence.h"
#include "editor/play/readouts.h"
#include "editor/why/detective.h"
#include "editor/widgets.h"

#include <glib/gi18n-lib.h>

/* One run must stay lit for long enough to be seen. */
enum { GLOW_FRAMES = 18 };

struct _FgActivity {
  GtkBox parent_instance;
  FgSite site;
  FgDetective *detective;
  GtkWidget *item;
  guint first, count;
  GtkLabel *counts;
  GtkWidget *pause, *why;
};

G_DEFINE_FINAL_TYPE(FgActivity, fg_activity, GTK_TYPE_BOX)

typedef struct {
  guint64 runs, stops;
  gboolean is_running, is_stopped, is_on;
  const FgBehavior *pauser;
  const FgCall *filter; /* the one that stopped any of them last */
  guint32 last_stop;
  gboolean has_paused;
} Summary;

static void add_up(FgActivity *self, Summary *summary, const FgBehavior *behavior, const FgReport *report) {
  FgCounts counts = fg_detective_count(self->detective, behavior->record.id);
  gboolean is_paused = fg_live_game_is_paused(fg_detective_get_game(self->detective));
  guint32 glow = is_paused ? 1 : GLOW_FRAMES, frame = report ? report->frame : 0;
  gboolean runs = counts.last_run && counts.last_run + glow > frame;
  summary->runs += counts.runs;
  summary->stops += counts.stops;
  summary->is_on |= behavior->enabled;
  summary->is_running |= runs;
  summary->is_stopped |= counts.last_stop && counts.last_stop + glow > frame;
  if (counts.last_stop > summary->last_stop && counts.filter < behavior->filters->len) {
    summary->last_stop = counts.last_stop;
    summary->filter = behavior->filters->pdata[counts.filter];
  }
  if (fg_detective_pauses_at(self->detective, behavior->record.id) && !summary->has_paused) {
    summary->pauser = behavior;
    summary->has_paused = is_paused && runs;
  }
}

static guint for_plural(guint64 count) {
  return (guint)MIN(count, G_MAXUINT);
}

static void describe_counts(FgActivity *self, const Summary *summary, GString *text) {
  guint runs = for_plural(summary->runs), stops = for_plural(summary->stops);
  if (runs)
    g_string_append_printf(text, ngettext("Ran %u time", "Ran %u times", runs), runs);
  else
    g_string_append(text, _("Has not run"));
  if (!stops || !self->site.behavior)
    return;
  g_autofree char *filter = summary->filter
                                ? fg_sentence_new(fg_descriptor_find(FG_ROLE_FILTER, summary->filter->name),
                                                  summary->filter, FG_SENTENCE_PLAIN)
                                : g_strdup("…");
  /* Translators: %s is a filter, such as “CanJump = 1”. */
  g_string_append_printf(g_string_append(text, " · "),
                         ngettext("stopped %u time, by “%s”", "stopped %u times, last by “%s”", stops), stops,
                         filter);
}

static char *describe(FgActivity *self, const Summary *summary, gboolean is_playing) {
  GString *text = g_string_new(NULL);
  g_autofree char *title = summary->pauser ? fg_behavior_get_title(summary->pauser) : NULL;
  if (summary->has_paused)
    g_string_append_printf(text, "%s · ", _("Paused here"));
  if (is_playing)
    describe_counts(self, summary, text);
  if (title && (!is_playing || !self->site.behavior))
    g_string_append_printf(g_string_append(text, is_playing ? " · " : ""),
                           _("The game pauses when “%s” runs"), title);
  return g_string_free(text, FALSE);
}

static void refresh(FgActivity *self) {
  FgPlace place = fg_site_resolve(self->site);
  const FgReport *report = fg_live_game_get_report(fg_detective_get_game(self->detective));
  Summary summary = {0};
  if (place.behavior)
    add_up(self, &summary, place.behavior, report);
  for (guint i = self->first; place.owner && i < MIN(self->first + self->count, place.owner->behaviors->len);
       i++)
    add_up(self, &summary, place.owner->behaviors->pdata[i], report);
  gboolean shows = summary.is_on && (report || summary.pauser);
  if (!shows && gtk_widget_get_focus_child(GTK_WIDGET(self)))
    fg_view_focus(self->item);
  gtk_widget_set_visible(GTK_WIDGET(self), shows);
  fg_view_set_class(self->item, "running", summary.is_running);
  fg_view_set_class(self->item, "stopped", summary.is_stopped && !summary.is_running);
  fg_view_set_class(self->item, "has-paused", summary.has_paused);
  fg_view_set_class(self->pause, "chosen", summary.pauser != NULL);
  g_autofree char *text = describe(self, &summary, report != NULL);
  fg_label_update(self->counts, text);
}

/* A report comes several times a second, and changes no name. */
static void refresh_names(FgActivity *self) {
  const FgBehavior *behavior = fg_site_resolve(self->site).behavior;
  g_autofree char *title = behavior ? fg_behavior_get_title(behavior) : NULL;
  if (title) {
    fg_view_name(self->why, _("Why did %s run, or not?"), title);
    fg_view_name(self->pause,
                 fg_detective_pauses_at(self->detective, behavior->record.id) ? _("Do not pause when %s runs")
                                                                              : _("Pause when %s runs"),
                 title);
  }
  refresh(self);
}

void fg_activity_cover(FgActivity *self, guint first, guint count) {
  self->first = first;
  self->count = count;
  refresh(self);
}

void fg_activity_show_why(FgActivity *self, gboolean is_open) {
  fg_view_set_class(self->why, "chosen", is_open);
  gtk_accessible_update_state(GTK_ACCESSIBLE(self->why), GTK_ACCESSIBLE_STATE_EXPANDED, is_open, -1);
}

void fg_activity_bind(FgActivity *self, FgSite site, GtkWidget *item) {
  self->site = site;
  self->item = item;
  self->detective = fg_detective_of(site.document);
  FgLiveGame *game = fg_detective_get_game(self->detective);
  gtk_widget_set_visible(self->pause, site.behavior != 0);
  gtk_widget_set_visible(self->why, site.behavior != 0);
  g_signal_connect_object(game, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(game, "reported", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->detective, "changed", G_CALLBACK(refresh_names), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(site.document, "changed", G_CALLBACK(refresh_names), self, G_CONNECT_SWAPPED);
  refresh_names(self);
}

static void fg_activity_class_init(FgActivityClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/why/activity.ui");
  gtk_widget_class_bind_template_child(widget_class, FgActivity, counts);
  gtk_widget_class_bind_template_child(widget_class, FgActivity, pause);
  gtk_widget_class_bind_template_child(widget_class, FgActivity, why);
}

static void fg_activity_init(FgActivity *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
