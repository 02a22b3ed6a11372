#include "editor/behaviors/row-drop.h"

#include "editor/behaviors/behavior-list.h"
#include "editor/behaviors/behavior-row.h"
#include "editor/behaviors/fold-heading.h"
#include "editor/fields/views.h"

enum { SCROLL_ZONE = 40 };

typedef struct {
  GtkWidget *scroller, *rows;
} Drop;

/* How many rows have their middle above `y`. */
static int count_rows_above(const Drop *drop, double y) {
  int count = 0;
  FG_EACH_CHILD (row, drop->rows) {
    graphene_rect_t bounds;
    count += gtk_widget_compute_bounds(row, drop->scroller, &bounds) &&
             bounds.origin.y + bounds.size.height / 2 < y;
  }
  return count;
}

static void show_gap(const Drop *drop, int gap) {
  int index = 0;
  FG_EACH_CHILD (row, drop->rows) {
    fg_view_set_class(row, "drop-above", index++ == gap);
    fg_view_set_class(row, "drop-below", index == gap && !gtk_widget_get_next_sibling(row));
  }
}

static gboolean is_own_row(const Drop *drop, const GValue *value) {
  return value && gtk_widget_get_parent(g_value_get_object(value)) == drop->rows;
}

static GdkDragAction on_motion(GtkDropTarget *target, double x, double y, Drop *drop) {
  if (!is_own_row(drop, gtk_drop_target_get_value(target)))
    return 0;
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(drop->scroller));
  double top = gtk_adjustment_get_value(adjustment);
  gtk_adjustment_clamp_page(adjustment, top + y - SCROLL_ZONE, top + y + SCROLL_ZONE);
  show_gap(drop, count_rows_above(drop, y));
  return GDK_ACTION_MOVE;
}

static void on_leave(GtkDropTarget *target, Drop *drop) {
  show_gap(drop, -1);
}

static gboolean on_drop(GtkDropTarget *target, const GValue *value, double x, double y, Drop *drop) {
  show_gap(drop, -1);
  if (!is_own_row(drop, value))
    return FALSE;
  FgBehaviorList *list = FG_BEHAVIOR_LIST(drop->rows);
  GtkWidget *below = gtk_widget_get_first_child(drop->rows);
  for (int above = count_rows_above(drop, y); above > 0; above--)
    below = gtk_widget_get_next_sibling(below);
  fg_behavior_list_move(list, fg_view_get_id(g_value_get_object(value)),
                        fg_behavior_list_get_gap(list, below ? fg_view_get_id(below) : 0, FALSE));
  return TRUE;
}

void fg_row_drop_attach(GtkScrolledWindow *scroller, GtkWidget *rows) {
  GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_MOVE);
  gtk_drop_target_set_gtypes(target, (GType[]){FG_TYPE_BEHAVIOR_ROW, FG_TYPE_FOLD_HEADING}, 2);
  Drop *drop = g_memdup2(&(Drop){GTK_WIDGET(scroller), rows}, sizeof(Drop));
  g_object_set_data_full(G_OBJECT(target), "fg-drop", drop, g_free);
  gtk_drop_target_set_preload(target, TRUE);
  g_signal_connect(target, "motion", G_CALLBACK(on_motion), drop);
  g_signal_connect(target, "leave", G_CALLBACK(on_leave), drop);
  g_signal_connect(target, "drop", G_CALLBACK(on_drop), drop);
  gtk_widget_add_controller(GTK_WIDGET(scroller), GTK_EVENT_CONTROLLER(target));
}
