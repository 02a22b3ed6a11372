#include "editor/help/manual-window.h"

#include "editor/fields/option-list.h"
#include "editor/help/block-view.h"
#include "editor/help/manual.h"
#include "editor/widgets.h"
#include "model/project.h"

#include <glib/gi18n-lib.h>

typedef struct {
  FgManualPlace place;
  double scroll; /* below the top of the place's block */
} Visit;

struct _FgManualWindow {
  AdwWindow parent_instance;
  GtkWidget *search, *scroller, *text;
  GtkListBox *contents;
  AdwWindowTitle *heading;
  const FgManualPage *page;
  GArray *visits; /* the last is what is shown */
  guint scrolling;
};

G_DEFINE_FINAL_TYPE(FgManualWindow, fg_manual_window, ADW_TYPE_WINDOW)

static Visit *get_visit(FgManualWindow *self) {
  return &g_array_index(self->visits, Visit, self->visits->len - 1);
}

static GtkAdjustment *get_adjustment(FgManualWindow *self) {
  return gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller));
}

/* FALSE until the page has been laid out. */
static gboolean find_top(FgManualWindow *self, double *top) {
  guint index = 0;
  graphene_rect_t bounds;
  FG_EACH_CHILD (view, self->text)
    if (index++ == get_visit(self)->place.block && gtk_widget_compute_bounds(view, self->text, &bounds)) {
      *top = bounds.origin.y;
      return gtk_widget_get_width(view) > 0;
    }
  return FALSE;
}

static gboolean scroll_to_visit(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  FgManualWindow *self = FG_MANUAL_WINDOW(widget);
  double top = 0;
  if (!find_top(self, &top))
    return G_SOURCE_CONTINUE;
  gtk_adjustment_set_value(get_adjustment(self), top + get_visit(self)->scroll);
  self->scrolling = 0;
  return G_SOURCE_REMOVE;
}

static void mark_page(FgManualWindow *self) {
  GtkListBoxRow *row = NULL;
  for (int i = 0; (row = gtk_list_box_get_row_at_index(self->contents, i)); i++)
    if (self->page && g_str_equal(fg_option_list_get(row)->value, self->page->file))
      fg_option_list_select(self->contents, i);
}

static void show_visit(FgManualWindow *self) {
  if (self->page != get_visit(self)->place.page) {
    self->page = get_visit(self)->place.page;
    gtk_widget_grab_focus(self->scroller);
    fg_views_clear(self->text);
    FG_EACH (FgBlock, block, self->page->blocks)
      gtk_box_append(GTK_BOX(self->text), fg_block_view_new(block));
    adw_window_title_set_subtitle(self->heading, self->page->title);
    mark_page(self);
  }
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "manual.back", self->visits->len > 1);
  if (!self->scrolling)
    self->scrolling = gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_to_visit, NULL, NULL);
}

static void visit(FgManualWindow *self, const char *link) {
  Visit next = {fg_manual_find(link, self->page)};
  double top = 0;
  if (!next.place.page)
    return;
  if (self->visits->len && find_top(self, &top))
    get_visit(self)->scroll = gtk_adjustment_get_value(get_adjustment(self)) - top;
  g_array_append_val(self->visits, next);
  show_visit(self);
}

typedef struct {
  FgManualWindow *self;
  char *link;
} Request;

static gboolean follow(gpointer data) {
  g_autofree Request *request = data;
  g_autoptr(FgManualWindow) self = request->self;
  g_autofree char *link = request->link;
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    visit(self, link);
  return G_SOURCE_REMOVE;
}

/* The label that was clicked is still handling the click, and a new page would take it away. */
static void on_open(GtkWidget *self, const char *action, GVariant *link) {
  Request request = {FG_MANUAL_WINDOW(g_object_ref(self)), g_variant_dup_string(link, NULL)};
  g_idle_add(follow, g_memdup2(&request, sizeof request));
}

static void on_back(GtkWidget *widget, const char *action, GVariant *parameter) {
  FgManualWindow *self = FG_MANUAL_WINDOW(widget);
  g_array_set_size(self->visits, self->visits->len - 1);
  show_visit(self);
}

static void on_find(GtkWidget *self, const char *action, GVariant *parameter) {
  gtk_widget_grab_focus(FG_MANUAL_WINDOW(self)->search);
}

static void fill_contents(FgManualWindow *self) {
  g_autofree char *query = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->search))));
  g_autoptr(GPtrArray) found = fg_manual_search(query);
  fg_option_list_fill(self->contents, found, FALSE, NULL);
  mark_page(self);
}

static void on_row_activated(FgManualWindow *self, GtkListBoxRow *row) {
  if (row)
    visit(self, fg_option_list_get(row)->value);
}

static void on_search_activated(FgManualWindow *self) {
  on_row_activated(self, gtk_list_box_get_selected_row(self->contents));
}

static gboolean steer(FgManualWindow *self, guint keyval) {
  return fg_option_list_steer(self->contents, keyval);
}

void fg_manual_window_open(const char *link) {
  static FgManualWindow *self;
  if (!self) {
    g_set_weak_pointer(&self,
                       g_object_new(FG_TYPE_MANUAL_WINDOW, "application", g_application_get_default(), NULL));
    /* No modal dialog may block the page that explains it. */
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
    gtk_window_group_add_window(group, GTK_WINDOW(self));
  }
  visit(self, link);
  gtk_window_present(GTK_WINDOW(self));
}

static void fg_manual_window_finalize(GObject *object) {
  g_array_unref(FG_MANUAL_WINDOW(object)->visits);
  G_OBJECT_CLASS(fg_manual_window_parent_class)->finalize(object);
}

static void fg_manual_window_class_init(FgManualWindowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = fg_manual_window_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/help/manual-window.ui");
  gtk_widget_class_bind_template_child(widget_class, FgManualWindow, search);
  gtk_widget_class_bind_template_child(widget_class, FgManualWindow, scroller);
  gtk_widget_class_bind_template_child(widget_class, FgManualWindow, text);
  gtk_widget_class_bind_template_child(widget_class, FgManualWindow, contents);
  gtk_widget_class_bind_template_child(widget_class, FgManualWindow, heading);
  gtk_widget_class_bind_template_callback(widget_class, fill_contents);
  gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback(widget_class, steer);
  gtk_widget_class_install_action(widget_class, "manual.open", "s", on_open);
  gtk_widget_class_install_action(widget_class, "manual.back", NULL, on_back);
  gtk_widget_class_install_action(widget_class, "manual.find", NULL, on_find);
  fg_widget_class_bind_keys(widget_class, "<Alt>Left", "manual.back");
  fg_widget_class_bind_keys(widget_class, "<Control>f", "manual.find");
  fg_widget_class_bind_keys(widget_class, "Escape|<Control>w", "window.close");
}

static void fg_manual_window_init(FgManualWindow *self) {
  self->visits = g_array_new(FALSE, FALSE, sizeof(Visit));
  gtk_widget_init_template(GTK_WIDGET(self));
  fill_contents(self);
}
