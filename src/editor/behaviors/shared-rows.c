#include "editor/behaviors/shared-rows.h"

#include "editor/behaviors/runs.h"
#include "editor/behaviors/summary.h"
#include "editor/fields/views.h"
#include "model/scope.h"
#include "model/text/text.h"

#include <glib/gi18n-lib.h>

static const char shown_key[] = "fg-shown";

static GtkWidget *new_card(gpointer data, FgId part) {
  GtkWidget *title =
      g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *edit = gtk_button_new_with_label(_("Edit…"));
  GtkWidget *heading = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
  gtk_widget_add_css_class(title, "caption-heading");
  gtk_widget_add_css_class(card, "shared-rows");
  fg_view_set_action(edit, "editor.behaviors", part);
  gtk_box_append(GTK_BOX(heading), title);
  gtk_box_append(GTK_BOX(heading), edit);
  gtk_box_append(GTK_BOX(card), heading);
  gtk_box_append(GTK_BOX(card), gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
  return card;
}

static GtkWidget *new_run_line(const FgRun *run, const FgOwner *part) {
  g_autofree char *titles = fg_run_list_titles(run, part);
  g_autofree char *markup = g_markup_printf_escaped("<b>%s</b>  %s", fg_fold_get_label(run->fold), titles);
  return g_object_new(GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, "xalign", 0.0, "wrap", TRUE,
                      "wrap-mode", PANGO_WRAP_WORD_CHAR, "css-classes", (const char *[]){"summary", NULL},
                      NULL);
}

/* Every keystroke in the dialog comes here, so the lines are made again only if they have changed. */
static void show_lines(GtkWidget *lines, FgProject *project, FgOwner *part) {
  g_autoptr(GString) shown = g_string_new(NULL);
  FG_EACH (FgBehavior, behavior, part->behaviors) {
    g_autofree char *json = fg_behavior_to_json(behavior);
    g_string_append(shown, json);
  }
  if (g_strcmp0(shown->str, g_object_get_data(G_OBJECT(lines), shown_key)) == 0)
    return;
  g_object_set_data_full(G_OBJECT(lines), shown_key, g_strdup(shown->str), g_free);
  fg_views_clear(lines);
  g_autoptr(GPtrArray) runs = fg_runs_list(part);
  for (guint i = 0; i < part->behaviors->len; i++) {
    FgBehavior *behavior = part->behaviors->pdata[i];
    const FgRun *run = fg_runs_find_at(runs, i);
    gboolean is_folded = run && run->count > 1;
    if (is_folded ? run->first == i : behavior->enabled)
      gtk_box_append(GTK_BOX(lines), is_folded ? new_run_line(run, part)
                                               : fg_summary_new((FgPlace){project, part, behavior}));
  }
}

static void show_card(GtkWidget *card, FgProject *project, FgOwner *part) {
  GtkWidget *heading = gtk_widget_get_first_child(card);
  g_autofree char *title =
      g_strdup_printf(part->record.kind == FG_RECORD_GROUP ? _("These run first, from the group %s")
                                                           : _("These run first, from the scene %s"),
                      part->name);
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(heading)), title);
  fg_view_name(gtk_widget_get_last_child(heading), _("Edit the behaviors of %s"), part->name);
  show_lines(gtk_widget_get_last_child(card), project, part);
}

void fg_shared_rows_show(GtkWidget *box, FgPlace place) {
  g_autoptr(GPtrArray) parts = fg_scope_parts(place.project, place.owner);
  for (guint i = parts->len; i-- > 0;)
    if (parts->pdata[i] == place.owner || !((FgOwner *)parts->pdata[i])->behaviors->len)
      g_ptr_array_remove_index(parts, i);
  fg_views_follow(box, parts, new_card, NULL);
  FG_EACH (FgOwner, part, parts)
    show_card(fg_views_find(box, part->record.id), place.project, part);
  gtk_widget_set_visible(box, parts->len > 0);
}
