#include "editor/find/find-window.h"

#include "editor/fields/option-list.h"
#include "editor/find/hits.h"
#include "editor/project/lookup.h"
#include "editor/widgets.h"

#include <glib/gi18n-lib.h>

enum { MOST_SHOWN = 150 };

struct _FgFindWindow {
  AdwWindow parent_instance;
  FgDocument *document;
  FgId used;       /* the record whose uses are shown, or 0 */
  char *name;      /* its name, which outlives it; NULL while finding words */
  GPtrArray *hits; /* FgHit */
  guint pending;
  AdwWindowTitle *heading;
  GtkEditable *search;
  GtkStack *pages;
  GtkListBox *list;
  AdwStatusPage *empty;
};

G_DEFINE_FINAL_TYPE(FgFindWindow, fg_find_window, ADW_TYPE_WINDOW)

static guint follow_signal;

static void explain_emptiness(FgFindWindow *self) {
  gboolean has_query = *gtk_editable_get_text(self->search) != '\0';
  adw_status_page_set_title(self->empty, self->name  ? _("Not Used Anywhere")
                                         : has_query ? _("Nothing Found")
                                                     : _("Find Anything"));
  adw_status_page_set_description(
      self->empty, self->name  ? _("Nothing in the game names it. Type above to search for words instead.")
                   : has_query ? _("Try fewer words, or a part of one.")
                               : _("Type to search names, behaviors, notes, texts, scripts and inputs."));
}

static void show_hits(FgFindWindow *self) {
  guint count = self->hits->len;
  g_autoptr(GPtrArray) options = fg_options_new();
  for (guint i = 0; i < MIN(count, MOST_SHOWN); i++) {
    const FgHit *hit = self->hits->pdata[i];
    g_autofree char *index = g_strdup_printf("%u", i);
    fg_options_add(options, index, hit->text, hit->detail, hit->holder);
  }
  fg_option_list_fill(self->list, options, TRUE, NULL);
  g_autofree char *title = self->name ? g_strdup_printf(_("Uses of %s"), self->name) : g_strdup(_("Find"));
  g_autofree char *subtitle = count > MOST_SHOWN
                                  ? g_strdup_printf(_("The first %d of %u places"), MOST_SHOWN, count)
                                  : g_strdup_printf(ngettext("%u place", "%u places", count), count);
  gtk_window_set_title(GTK_WINDOW(self), title);
  g_object_set(self->heading, "title", title, "subtitle", count ? subtitle : "", NULL);
  explain_emptiness(self);
  gtk_stack_set_visible_child_name(self->pages, count ? "hits" : "empty");
}

/* The uses of what is gone can no longer be found, so they stay as they were. */
static void look(FgFindWindow *self) {
  const FgProject *project = fg_document_get_project(self->document);
  const FgRecord *used = fg_document_find(self->document, self->used);
  g_clear_handle_id(&self->pending, g_source_remove);
  if (used)
    fg_set_text(&self->name, fg_display_name(project, used));
  if (used || !self->name) {
    g_clear_pointer(&self->hits, g_ptr_array_unref);
    self->hits =
        used ? fg_find_uses(project, used) : fg_find_words(project, gtk_editable_get_text(self->search));
  }
  show_hits(self);
}

static void look_again(gpointer window) {
  FgFindWindow *self = window;
  GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
  int index = row ? gtk_list_box_row_get_index(row) : 0;
  self->pending = 0;
  look(self);
  fg_option_list_select(self->list, index);
}

/* An edit should not wait for a search. */
static void on_document_changed(FgFindWindow *self) {
  enum { PAUSE_MS = 300 };
  g_clear_handle_id(&self->pending, g_source_remove);
  self->pending = g_timeout_add_once(PAUSE_MS, look_again, self);
}

static void on_typed(FgFindWindow *self) {
  self->used = 0;
  g_clear_pointer(&self->name, g_free);
  look(self);
}

static void follow_row(FgFindWindow *self, GtkListBoxRow *row) {
  const FgHit *hit = self->hits->pdata[g_ascii_strtoull(fg_option_list_get(row)->value, NULL, 10)];
  FgSpot spot = hit->spot;
  if (fg_document_find(self->document, spot.record))
    g_signal_emit(self, follow_signal, 0, &spot);
}

static void follow_selected(FgFindWindow *self) {
  if (gtk_list_box_get_selected_row(self->list))
    follow_row(self, gtk_list_box_get_selected_row(self->list));
}

static gboolean steer(FgFindWindow *self, guint keyval) {
  return fg_option_list_steer(self->list, keyval);
}

void fg_find_window_start_search(FgFindWindow *self) {
  on_typed(self);
  gtk_widget_grab_focus(GTK_WIDGET(self->search));
  gtk_editable_select_region(self->search, 0, -1);
}

void fg_find_window_show_uses(FgFindWindow *self, FgId record) {
  gtk_editable_set_text(self->search, "");
  self->used = record;
  look(self);
  gtk_widget_grab_focus(GTK_WIDGET(self->search));
}

void fg_find_window_show_former_uses(FgFindWindow *self, const char *name, GPtrArray *hits) {
  gtk_editable_set_text(self->search, "");
  fg_set_text(&self->name, name);
  g_clear_pointer(&self->hits, g_ptr_array_unref);
  self->hits = g_ptr_array_ref(hits);
  fg_find_window_show_uses(self, 0);
}

static void stop_following(FgFindWindow *self) {
  g_clear_handle_id(&self->pending, g_source_remove);
  g_signal_handlers_disconnect_by_data(self->document, self);
}

GtkWidget *fg_find_window_new(FgDocument *document) {
  FgFindWindow *self = g_object_new(FG_TYPE_FIND_WINDOW, NULL);
  self->document = g_object_ref(document);
  g_signal_connect_swapped(document, "changed", G_CALLBACK(on_document_changed), self);
  g_signal_connect(self, "unrealize", G_CALLBACK(stop_following), NULL);
  return GTK_WIDGET(self);
}

static void finalize(GObject *object) {
  FgFindWindow *self = FG_FIND_WINDOW(object);
  stop_following(self);
  g_object_unref(self->document);
  g_clear_pointer(&self->hits, g_ptr_array_unref);
  g_free(self->name);
  G_OBJECT_CLASS(fg_find_window_parent_class)->finalize(object);
}

static void fg_find_window_class_init(FgFindWindowClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = finalize;
  follow_signal = g_signal_new("follow", FG_TYPE_FIND_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_POINTER);
  fg_widget_class_bind_keys(widget_class, "<Control>f", "editor.find");
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/find/find-window.ui");
  gtk_widget_class_bind_template_child(widget_class, FgFindWindow, heading);
  gtk_widget_class_bind_template_child(widget_class, FgFindWindow, search);
  gtk_widget_class_bind_template_child(widget_class, FgFindWindow, pages);
  gtk_widget_class_bind_template_child(widget_class, FgFindWindow, list);
  gtk_widget_class_bind_template_child(widget_class, FgFindWindow, empty);
  gtk_widget_class_bind_template_callback(widget_class, on_typed);
  gtk_widget_class_bind_template_callback(widget_class, follow_row);
  gtk_widget_class_bind_template_callback(widget_class, follow_selected);
  gtk_widget_class_bind_template_callback(widget_class, steer);
}

static void fg_find_window_init(FgFindWindow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  fg_widget_capture_keys(self, "Escape|<Control>w", "window.close");
}
