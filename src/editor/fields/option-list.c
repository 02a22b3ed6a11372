#include "editor/fields/option-list.h"

#include "editor/fields/views.h"
#include "model/names.h"
#include "model/project.h"

static const char option_key[] = "fg-option";

const FgOption *fg_option_list_get(GtkListBoxRow *row) {
  return g_object_get_data(G_OBJECT(row), option_key);
}

static GtkWidget *new_label(const char *text, const char *css_class) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, "max-width-chars", 36, NULL);
  gtk_widget_add_css_class(label, css_class);
  return label;
}

static GtkWidget *new_row(FgOption *option, gboolean is_current) {
  GtkBox *texts = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE,
                               "valign", GTK_ALIGN_CENTER, NULL);
  gtk_box_append(texts, new_label(option->label, "option-label"));
  if (option->detail && *option->detail)
    gtk_box_append(texts, new_label(option->detail, "option-detail"));

  GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 8, NULL);
  gtk_box_append(box, GTK_WIDGET(texts));
  if (option->keys)
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", option->keys, "css-classes",
                                     (const char *[]){"option-detail", NULL}, NULL));
  if (option->is_new || is_current)
    gtk_box_append(box,
                   gtk_image_new_from_icon_name(is_current ? "object-select-symbolic" : "list-add-symbolic"));

  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  g_object_set_data(G_OBJECT(row), option_key, option);
  fg_view_name(row, "%s", option->label);
  return row;
}

static void update_heading(GtkListBoxRow *row, GtkListBoxRow *before, gpointer data) {
  const char *category = fg_option_list_get(row)->category;
  gboolean starts = category && (!before || g_strcmp0(category, fg_option_list_get(before)->category) != 0);
  if (starts != (gtk_list_box_row_get_header(row) != NULL))
    gtk_list_box_row_set_header(row, starts ? new_label(category, "option-heading") : NULL);
}

void fg_option_list_fill(GtkListBox *list, GPtrArray *options, gboolean with_headings, const char *current) {
  gtk_list_box_set_header_func(list, NULL, NULL, NULL);
  fg_list_box_empty(list);
  g_object_set_data_full(G_OBJECT(list), option_key, g_ptr_array_ref(options),
                         (GDestroyNotify)g_ptr_array_unref);
  FG_EACH (FgOption, option, options)
    gtk_list_box_append(list, new_row(option, current && fg_name_equal(option->value, current)));
  if (with_headings)
    gtk_list_box_set_header_func(list, update_heading, NULL, NULL);
  gtk_list_box_select_row(list, gtk_list_box_get_row_at_index(list, 0));
  if (gtk_list_box_get_adjustment(list))
    gtk_adjustment_set_value(gtk_list_box_get_adjustment(list), 0);
}

void fg_option_list_depict(GtkListBox *list, GtkWidget *(*depict)(gpointer data, const char *value),
                           gpointer data) {
  GtkListBoxRow *row = NULL;
  for (int i = 0; (row = gtk_list_box_get_row_at_index(list, i)); i++)
    gtk_box_prepend(GTK_BOX(gtk_list_box_row_get_child(row)), depict(data, fg_option_list_get(row)->value));
}

void fg_option_list_select(GtkListBox *list, int index) {
  GtkListBoxRow *row = NULL;
  for (int nearest = MAX(index, 0); nearest >= 0 && !row; nearest--)
    row = gtk_list_box_get_row_at_index(list, nearest);
  if (!row)
    return;
  gtk_list_box_select_row(list, row);
  if (gtk_list_box_row_get_header(row))
    fg_view_scroll_to(gtk_list_box_row_get_header(row));
  fg_view_scroll_to(GTK_WIDGET(row));
}

static int get_step(guint keyval) {
  enum { ROWS_IN_A_PAGE = 6 };
  switch (keyval) {
  case GDK_KEY_Down:
  case GDK_KEY_KP_Down:
    return 1;
  case GDK_KEY_Up:
  case GDK_KEY_KP_Up:
    return -1;
  case GDK_KEY_Page_Down:
    return ROWS_IN_A_PAGE;
  case GDK_KEY_Page_Up:
    return -ROWS_IN_A_PAGE;
  default:
    return 0;
  }
}

gboolean fg_option_list_steer(GtkListBox *list, guint keyval) {
  int step = get_step(keyval);
  GtkListBoxRow *row = gtk_list_box_get_selected_row(list);
  if (step && row)
    fg_option_list_select(list, gtk_list_box_row_get_index(row) + step);
  return step != 0;
}
