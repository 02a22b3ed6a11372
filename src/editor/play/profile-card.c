#include "editor/play/profile-card.h"

#include "editor/fields/views.h"
#include "editor/play/readouts.h"

#include <glib/gi18n-lib.h>

enum { MOST_ACTORS = 4, MOST_SCRIPTS = 3 };

/* The steps have the first pair of columns. The actors and then the scripts have the second. */
static const struct {
  const char *heading;
  int column, row, most;
} parts[FG_COST_KIND_COUNT] = {
    [FG_COST_STEP] = {N_("Frame"), 0, 0, FG_STEP_DONE},
    [FG_COST_ACTOR] = {N_("Actors"), 2, 0, MOST_ACTORS},
    [FG_COST_SCRIPT] = {N_("Scripts"), 2, MOST_ACTORS + 1, MOST_SCRIPTS},
};

struct _FgProfileCard {
  GtkGrid parent_instance;
};

G_DEFINE_FINAL_TYPE(FgProfileCard, fg_profile_card, GTK_TYPE_GRID)

/* Line 0 is the heading. A negative time is none. */
static void show_line(FgProfileCard *self, FgCostKind kind, int line, const char *name, double milliseconds) {
  int column = parts[kind].column, row = parts[kind].row + line;
  g_autofree char *time = milliseconds < 0 ? g_strdup("") : g_strdup_printf(_("%.3f ms"), milliseconds);
  fg_label_update(GTK_LABEL(gtk_grid_get_child_at(GTK_GRID(self), column, row)), name);
  fg_label_update(GTK_LABEL(gtk_grid_get_child_at(GTK_GRID(self), column + 1, row)), time);
}

static void show_part(FgProfileCard *self, const GArray *costs, FgCostKind kind) {
  int line = 0;
  double total = 0;
  for (guint i = 0; i < costs->len; i++) {
    const FgCost *cost = &g_array_index(costs, FgCost, i);
    total += cost->kind == kind ? cost->milliseconds : 0;
    if (cost->kind == kind && line < parts[kind].most)
      show_line(self, kind, ++line, cost->name, cost->milliseconds);
  }
  show_line(self, kind, 0, line ? _(parts[kind].heading) : "", line ? total : -1);
  while (line < parts[kind].most)
    show_line(self, kind, ++line, "", -1);
}

static void on_reported(FgProfileCard *self, FgLiveGame *game) {
  const GArray *costs = fg_live_game_get_report(game)->costs;
  gtk_widget_set_visible(GTK_WIDGET(self), costs != NULL);
  for (FgCostKind kind = 0; costs && kind < FG_COST_KIND_COUNT; kind++)
    show_part(self, costs, kind);
}

void fg_profile_card_bind(FgProfileCard *self, FgLiveGame *game) {
  g_signal_connect_object(game, "reported", G_CALLBACK(on_reported), self, G_CONNECT_SWAPPED);
}

static void fg_profile_card_class_init(FgProfileCardClass *class) {}

static void fg_profile_card_init(FgProfileCard *self) {
  for (FgCostKind kind = 0; kind < FG_COST_KIND_COUNT; kind++) {
    for (int line = 0; line <= parts[kind].most; line++) {
      GtkWidget *name =
          g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 18,
                       "margin-start", parts[kind].column ? 10 : 0, NULL);
      GtkWidget *time = g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, NULL);
      fg_view_set_class(name, "caption-heading", line == 0);
      fg_view_set_class(time, "caption-heading", line == 0);
      gtk_grid_attach(GTK_GRID(self), name, parts[kind].column, parts[kind].row + line, 1, 1);
      gtk_grid_attach(GTK_GRID(self), time, parts[kind].column + 1, parts[kind].row + line, 1, 1);
    }
  }
}
