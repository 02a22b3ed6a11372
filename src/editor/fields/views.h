/* Helpers for widgets that show records. A record keeps its widget for as long as it exists, so the focus and
 * what is being typed survive every change to the document. */
#pragma once

#include "editor/resources.h"
#include "model/problem.h"

#include <gtk/gtk.h>

#define FG_EACH_CHILD(child, parent)                                                                         \
  for (GtkWidget * (child) = gtk_widget_get_first_child(GTK_WIDGET(parent)); (child);                        \
       (child) = gtk_widget_get_next_sibling(child))

typedef GtkWidget *(*FgViewFunc)(gpointer data, FgId id);

/* Gives `parent` one child for each record, in order. Its other children stay after them. */
void fg_views_follow(GtkWidget *parent, const GPtrArray *records, FgViewFunc create, gpointer data);
void fg_views_clear(GtkWidget *parent);
/* Removes every row, whatever it shows. */
void fg_list_box_empty(GtkListBox *list);
GtkWidget *fg_views_find(GtkWidget *parent, FgId id);
/* 0 for a child that shows no record. */
FgId fg_view_get_id(GtkWidget *view);

/* Sets the accessible name. */
void fg_view_name(gpointer widget, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Does nothing if it has that text already, where GTK would ask the display for the pointer's place. */
void fg_view_set_tooltip(GtkWidget *widget, const char *text);
void fg_view_set_action(gpointer button, const char *action, FgId target);
/* Makes each child of `cells` as wide as the child of `headings` at its place, and as every other cell there.
 */
void fg_view_line_up(GtkWidget *cells, GtkWidget *headings);
/* Hides the label while there is no text. */
void fg_view_show_text(GtkLabel *label, const char *text);
void fg_view_set_class(gpointer widget, const char *css_class, gboolean present);
/* Gives the widget the style of the problem's severity, or none for NULL. */
void fg_view_mark(gpointer widget, const FgProblem *problem);

/* Sets whether `widget` is sensitive. If that takes the focus from it, `heir` gets it. */
void fg_view_enable(GtkWidget *widget, gboolean enabled, GtkWidget *heir);
/* Focuses the first control in `widget`, even before it has been laid out. */
gboolean fg_view_focus(GtkWidget *widget);
/* For a row that is about to go: focuses a neighbour, or else `heir`. */
void fg_view_pass_focus(GtkWidget *row, GtkWidget *heir);
/* Scrolls to `widget` once it has been laid out. */
void fg_view_scroll_to(GtkWidget *widget);
