#include "editor/fields/views.h"

#include "model/project.h"

static const char id_key[] = "fg-record-id";

FgId fg_view_get_id(GtkWidget *view) {
  const FgId *id = g_object_get_data(G_OBJECT(view), id_key);
  return id ? *id : 0;
}

GtkWidget *fg_views_find(GtkWidget *parent, FgId id) {
  FG_EACH_CHILD (child, parent)
    if (id && fg_view_get_id(child) == id)
      return child;
  return NULL;
}

/* Its own Delete button may be what is running now, so it is freed later. */
static void remove_view(GtkWidget *view) {
  g_idle_add_once(g_object_unref, g_object_ref(view));
  gtk_widget_unparent(view);
}

void fg_views_clear(GtkWidget *parent) {
  while (gtk_widget_get_first_child(parent))
    remove_view(gtk_widget_get_first_child(parent));
}

void fg_list_box_empty(GtkListBox *list) {
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0));)
    gtk_list_box_remove(list, GTK_WIDGET(row));
}

static void remove_stale_views(GtkWidget *parent, const GPtrArray *records) {
  for (GtkWidget *child = gtk_widget_get_first_child(parent), *next; child; child = next) {
    next = gtk_widget_get_next_sibling(child);
    if (fg_view_get_id(child) && !fg_records_find(records, fg_view_get_id(child)))
      remove_view(child);
  }
}

void fg_views_follow(GtkWidget *parent, const GPtrArray *records, FgViewFunc create, gpointer data) {
  remove_stale_views(parent, records);
  GtkWidget *previous = NULL;
  FG_EACH (FgRecord, record, records) {
    GtkWidget *view = fg_views_find(parent, record->id);
    if (!view) {
      view = create(data, record->id);
      g_object_set_data_full(G_OBJECT(view), id_key, g_memdup2(&record->id, sizeof record->id), g_free);
    }
    if (!gtk_widget_get_parent(view) || gtk_widget_get_prev_sibling(view) != previous)
      gtk_widget_insert_after(view, parent, previous);
    previous = view;
  }
}

void fg_view_name(gpointer widget, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *name = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  /* It is the button inside a menu button that takes the focus. */
  GtkAccessible *named = GTK_IS_MENU_BUTTON(widget) ? (gpointer)gtk_widget_get_first_child(widget) : widget;
  gtk_accessible_reset_relation(named, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property(named, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void fg_view_set_tooltip(GtkWidget *widget, const char *text) {
  if (g_strcmp0(gtk_widget_get_tooltip_text(widget), text && *text ? text : NULL) != 0)
    gtk_widget_set_tooltip_text(widget, text);
}

void fg_view_set_action(gpointer button, const char *action, FgId target) {
  gtk_actionable_set_action_target(button, "x", (gint64)target);
  gtk_actionable_set_action_name(button, action);
}

static GtkSizeGroup *get_column(GtkWidget *heading) {
  GtkSizeGroup *column = g_object_get_data(G_OBJECT(heading), "fg-column");
  if (!column) {
    column = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
    gtk_size_group_add_widget(column, heading);
    g_object_set_data_full(G_OBJECT(heading), "fg-column", column, g_object_unref);
  }
  return column;
}

void fg_view_line_up(GtkWidget *cells, GtkWidget *headings) {
  GtkWidget *heading = gtk_widget_get_first_child(headings);
  FG_EACH_CHILD (cell, cells) {
    gtk_size_group_add_widget(get_column(heading), cell);
    gtk_widget_set_hexpand(cell, gtk_widget_get_hexpand(heading));
    heading = gtk_widget_get_next_sibling(heading);
  }
}

void fg_view_show_text(GtkLabel *label, const char *text) {
  gtk_label_set_label(label, text ? text : "");
  gtk_widget_set_visible(GTK_WIDGET(label), text && *text);
}

void fg_view_set_class(gpointer widget, const char *css_class, gboolean present) {
  if (present)
    gtk_widget_add_css_class(widget, css_class);
  else
    gtk_widget_remove_css_class(widget, css_class);
}

void fg_view_mark(gpointer widget, const FgProblem *problem) {
  fg_view_set_class(widget, "has-error", problem && problem->severity == FG_SEVERITY_ERROR);
  fg_view_set_class(widget, "has-warning", problem && problem->severity == FG_SEVERITY_WARNING);
}

void fg_view_enable(GtkWidget *widget, gboolean enabled, GtkWidget *heir) {
  if (!enabled && gtk_widget_is_focus(widget))
    fg_view_focus(heir);
  gtk_widget_set_sensitive(widget, enabled);
}

gboolean fg_view_focus(GtkWidget *widget) {
  if (!widget || !gtk_widget_get_visible(widget) || !gtk_widget_get_child_visible(widget))
    return FALSE;
  if (gtk_widget_get_focusable(widget) && gtk_widget_grab_focus(widget))
    return TRUE;
  FG_EACH_CHILD (child, widget)
    if (fg_view_focus(child))
      return TRUE;
  return FALSE;
}

void fg_view_pass_focus(GtkWidget *row, GtkWidget *heir) {
  if (!fg_view_focus(gtk_widget_get_next_sibling(row)) && !fg_view_focus(gtk_widget_get_prev_sibling(row)))
    fg_view_focus(heir);
}

static gboolean scroll_after_layout(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  enum { MARGIN = 12 };
  int *frames_to_wait = data;
  if ((*frames_to_wait)-- > 0)
    return G_SOURCE_CONTINUE;
  GtkWidget *viewport = gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;
  if (viewport && gtk_widget_compute_bounds(widget, gtk_viewport_get_child(GTK_VIEWPORT(viewport)), &bounds))
    gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)),
                              bounds.origin.y - MARGIN, bounds.origin.y + bounds.size.height + MARGIN);
  return G_SOURCE_REMOVE;
}

void fg_view_scroll_to(GtkWidget *widget) {
  int frames_to_wait = 1;
  gtk_widget_add_tick_callback(widget, scroll_after_layout, g_memdup2(&frames_to_wait, sizeof(int)), g_free);
}
