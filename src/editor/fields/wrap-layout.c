#include "editor/fields/wrap-layout.h"

#include "editor/fields/views.h"

enum { SPACING = 6 };

struct _FgWrapLayout {
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE(FgWrapLayout, fg_wrap_layout, GTK_TYPE_LAYOUT_MANAGER)

static int get_room_for_follower(GtkWidget *child) {
  GtkWidget *next = gtk_widget_get_next_sibling(child);
  if (!next || !gtk_widget_has_css_class(next, FG_WRAP_WITH_PREVIOUS))
    return 0;
  int width = 0;
  gtk_widget_measure(next, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
  return SPACING + width;
}

/* Gives the height that the children take. */
static int flow(GtkWidget *widget, int width, gboolean allocate) {
  int x = 0, y = 0, bottom = 0;
  FG_EACH_CHILD (child, widget) {
    if (!gtk_widget_should_layout(child))
      continue;
    GtkAllocation box = {0};
    int minimum = 0, room = width - get_room_for_follower(child);
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &box.width, NULL, NULL);
    box.width = MAX(minimum, MIN(box.width, room));
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, box.width, NULL, &box.height, NULL, NULL);
    if (x > 0 && x + box.width > room) {
      x = 0;
      y = bottom + SPACING;
    }
    box.x = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL ? width - x - box.width : x;
    box.y = y;
    if (allocate)
      gtk_widget_size_allocate(child, &box, -1);
    x += box.width + SPACING;
    bottom = MAX(bottom, y + box.height);
  }
  return bottom;
}

static void measure(GtkLayoutManager *manager, GtkWidget *widget, GtkOrientation orientation, int for_size,
                    int *minimum, int *natural, int *minimum_baseline, int *natural_baseline) {
  if (orientation == GTK_ORIENTATION_VERTICAL) {
    *minimum = *natural = flow(widget, for_size < 0 ? G_MAXINT / 2 : for_size, FALSE);
    return;
  }
  *minimum = *natural = 0;
  FG_EACH_CHILD (child, widget) {
    int child_minimum = 0, child_natural = 0;
    if (gtk_widget_should_layout(child))
      gtk_widget_measure(child, orientation, -1, &child_minimum, &child_natural, NULL, NULL);
    *minimum = MAX(*minimum, child_minimum);
    *natural += child_natural + SPACING;
  }
}

static void allocate(GtkLayoutManager *manager, GtkWidget *widget, int width, int height, int baseline) {
  flow(widget, width, TRUE);
}

static GtkSizeRequestMode get_request_mode(GtkLayoutManager *manager, GtkWidget *widget) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void fg_wrap_layout_class_init(FgWrapLayoutClass *klass) {
  GTK_LAYOUT_MANAGER_CLASS(klass)->measure = measure;
  GTK_LAYOUT_MANAGER_CLASS(klass)->allocate = allocate;
  GTK_LAYOUT_MANAGER_CLASS(klass)->get_request_mode = get_request_mode;
}

static void fg_wrap_layout_init(FgWrapLayout *self) {}
