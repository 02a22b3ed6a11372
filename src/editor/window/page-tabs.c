#include "editor/window/page-tabs.h"

struct _FgPageTabs {
  GtkWidget parent_instance;
  GtkWidget *wide, *narrow;
};

G_DEFINE_FINAL_TYPE(FgPageTabs, fg_page_tabs, GTK_TYPE_WIDGET)

void fg_page_tabs_bind(FgPageTabs *self, AdwViewStack *pages) {
  adw_view_switcher_set_stack(ADW_VIEW_SWITCHER(self->wide), pages);
  adw_view_switcher_set_stack(ADW_VIEW_SWITCHER(self->narrow), pages);
}

static void fg_page_tabs_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                                 int *natural, int *minimum_baseline, int *natural_baseline) {
  FgPageTabs *self = FG_PAGE_TABS(widget);
  int wide_minimum = 0, narrow_minimum = 0;
  gtk_widget_measure(self->wide, orientation, -1, &wide_minimum, natural, NULL, NULL);
  gtk_widget_measure(self->narrow, orientation, -1, &narrow_minimum, NULL, NULL, NULL);
  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? narrow_minimum : MAX(wide_minimum, narrow_minimum);
  *natural = MAX(*natural, *minimum);
}

static void fg_page_tabs_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  FgPageTabs *self = FG_PAGE_TABS(widget);
  int needed = 0;
  gtk_widget_measure(self->wide, GTK_ORIENTATION_HORIZONTAL, -1, &needed, NULL, NULL, NULL);
  gtk_widget_set_child_visible(self->wide, width >= needed);
  gtk_widget_set_child_visible(self->narrow, width < needed);
  gtk_widget_allocate(width >= needed ? self->wide : self->narrow, width, height, -1, NULL);
}

static void fg_page_tabs_dispose(GObject *object) {
  g_clear_pointer(&FG_PAGE_TABS(object)->wide, gtk_widget_unparent);
  g_clear_pointer(&FG_PAGE_TABS(object)->narrow, gtk_widget_unparent);
  G_OBJECT_CLASS(fg_page_tabs_parent_class)->dispose(object);
}

static void fg_page_tabs_class_init(FgPageTabsClass *class) {
  G_OBJECT_CLASS(class)->dispose = fg_page_tabs_dispose;
  GTK_WIDGET_CLASS(class)->measure = fg_page_tabs_measure;
  GTK_WIDGET_CLASS(class)->size_allocate = fg_page_tabs_size_allocate;
}

static GtkWidget *add_switcher(FgPageTabs *self, AdwViewSwitcherPolicy policy) {
  GtkWidget *switcher = g_object_new(ADW_TYPE_VIEW_SWITCHER, "policy", policy, NULL);
  gtk_widget_set_parent(switcher, GTK_WIDGET(self));
  return switcher;
}

static void fg_page_tabs_init(FgPageTabs *self) {
  self->wide = add_switcher(self, ADW_VIEW_SWITCHER_POLICY_WIDE);
  self->narrow = add_switcher(self, ADW_VIEW_SWITCHER_POLICY_NARROW);
}
