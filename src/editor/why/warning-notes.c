#include "editor/why/warning-notes.h"

#include "editor/behaviors/sentence.h"
#include "editor/fields/problem-note.h"
#include "editor/fields/views.h"
#include "insight/review.h"

#include <glib/gi18n-lib.h>

static const char shown_key[] = "fg-shown";

static gboolean says_the_same(gconstpointer a, gconstpointer b) {
  return g_str_equal(((const FgProblem *)a)->message, ((const FgProblem *)b)->message);
}

void fg_warnings_collect(GPtrArray *found, const GPtrArray *reviewed, FgId behavior, const GPtrArray *known) {
  for (guint i = 0; reviewed && i < reviewed->len; i++) {
    FgProblem *problem = reviewed->pdata[i];
    if (problem->severity == FG_SEVERITY_WARNING && problem->spot.record == behavior &&
        !g_ptr_array_find_with_equal_func((GPtrArray *)known, problem, says_the_same, NULL))
      g_ptr_array_add(found, problem);
  }
}

GVariant *fg_fix_to_variant(const FgFix *fix) {
  return g_variant_new("(xxxb)", (gint64)fix->owner, (gint64)fix->moved, (gint64)fix->beside, fix->below);
}

static GtkWidget *new_fix_button(const FgFix *fix) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", fix->label, "wrap", TRUE, "xalign", 0.0, NULL);
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", label, "halign", GTK_ALIGN_START, NULL);
  gtk_actionable_set_action_target_value(GTK_ACTIONABLE(button), fg_fix_to_variant(fix));
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "editor.fix-order");
  gtk_widget_add_css_class(button, "fix");
  fg_view_name(button, "%s", fix->label);
  return button;
}

void fg_warning_notes_show(GtkWidget *box, const GPtrArray *warnings, GtkWidget *heir) {
  g_autoptr(GString) shown = g_string_new(NULL);
  FG_EACH (FgProblem, warning, warnings)
    g_string_append_printf(shown, "%s %s %" G_GINT64_FORMAT " %" G_GINT64_FORMAT "\n", warning->message,
                           warning->fix.label ? warning->fix.label : "", warning->fix.moved,
                           warning->fix.beside);
  if (g_strcmp0(shown->str, g_object_get_data(G_OBJECT(box), shown_key)) == 0)
    return;
  g_object_set_data_full(G_OBJECT(box), shown_key, g_strdup(shown->str), g_free);
  if (gtk_widget_get_focus_child(box))
    gtk_widget_grab_focus(heir);
  fg_views_clear(box);
  gtk_widget_set_visible(box, warnings->len > 0);
  FG_EACH (FgProblem, warning, warnings) {
    FgProblemNote *note = g_object_new(FG_TYPE_PROBLEM_NOTE, NULL);
    fg_problem_note_show(note, warning);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(note));
    if (warning->fix.label)
      gtk_box_append(GTK_BOX(box), new_fix_button(&warning->fix));
  }
}

static void on_fix(GSimpleAction *action, GVariant *parameter, gpointer document) {
  gint64 owner, moved, beside;
  gboolean below;
  g_variant_get(parameter, "(xxxb)", &owner, &moved, &beside, &below);
  if (!fg_fix_apply(&(FgFix){NULL, owner, moved, beside, below}, fg_document_get_project(document)))
    return;
  g_autofree char *title = fg_behavior_get_title(fg_document_find(document, moved));
  fg_document_commit(document, NULL, _("Move %s"), title);
}

void fg_fix_install_action(GActionMap *window, FgDocument *document) {
  g_action_map_add_action_entries(window, &(GActionEntry){"fix-order", on_fix, "(xxxb)"}, 1, document);
}
