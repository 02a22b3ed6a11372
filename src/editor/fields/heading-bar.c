#include "editor/fields/heading-bar.h"

#include "editor/fields/option-list.h"
#include "editor/fields/views.h"
#include "editor/fields/wrap-layout.h"

#include <glib/gi18n-lib.h>

enum { LONGEST_SHORT_LIST = 8, FEWEST_HEADINGS = 2 };

struct _FgHeadingBar {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(FgHeadingBar, fg_heading_bar, GTK_TYPE_WIDGET)

static void jump_to(GtkListBoxRow *row) {
  GtkWidget *list = gtk_widget_get_parent(GTK_WIDGET(row));
  graphene_rect_t bounds;
  gtk_list_box_select_row(GTK_LIST_BOX(list), row);
  if (gtk_widget_compute_bounds(gtk_list_box_row_get_header(row), list, &bounds))
    gtk_adjustment_set_value(gtk_list_box_get_adjustment(GTK_LIST_BOX(list)), bounds.origin.y);
}

/* The focus stays in the search entry, where typing a heading's name does the same job. */
static void add_button(FgHeadingBar *self, GtkListBoxRow *row) {
  const char *category = fg_option_list_get(row)->category;
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", category, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *button =
      g_object_new(GTK_TYPE_BUTTON, "child", label, "can-focus", FALSE, "focus-on-click", FALSE, NULL);
  fg_view_name(button, _("Jump to %s"), category);
  g_signal_connect_object(button, "clicked", G_CALLBACK(jump_to), row, G_CONNECT_SWAPPED);
  gtk_widget_set_parent(button, GTK_WIDGET(self));
}

void fg_heading_bar_follow(FgHeadingBar *self, GtkListBox *list) {
  fg_views_clear(GTK_WIDGET(self));
  int rows = 0, headings = 0;
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, rows)); rows++) {
    if (gtk_list_box_row_get_header(row)) {
      add_button(self, row);
      headings++;
    }
  }
  gtk_widget_set_visible(GTK_WIDGET(self), rows > LONGEST_SHORT_LIST && headings >= FEWEST_HEADINGS);
}

static void dispose(GObject *object) {
  fg_views_clear(GTK_WIDGET(object));
  G_OBJECT_CLASS(fg_heading_bar_parent_class)->dispose(object);
}

static void fg_heading_bar_class_init(FgHeadingBarClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = dispose;
  gtk_widget_class_set_layout_manager_type(GTK_WIDGET_CLASS(klass), FG_TYPE_WRAP_LAYOUT);
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "headingbar");
}

static void fg_heading_bar_init(FgHeadingBar *self) {}
