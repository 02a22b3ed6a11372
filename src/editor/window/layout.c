/* Keeps the window's size, its panels and the open scene from one visit to the next. */
#include "editor/window/window-private.h"

#include "editor/project/remembered.h"

enum { SMALLEST_SIDE = 300, LARGEST_SIDE = 16384 };

#define WINDOW FG_REMEMBERED_WINDOW

/* 0 for what is missing or absurd. */
static int get_length(GKeyFile *file, const char *key, int least) {
  int length = g_key_file_get_integer(file, WINDOW, key, NULL);
  return length >= least && length <= LARGEST_SIDE ? length : 0;
}

static gboolean get_flag(GKeyFile *file, const char *key) {
  return g_key_file_get_boolean(file, WINDOW, key, NULL);
}

/* The panel keeps its height as the window grows, so the divider can be placed only once there is a size. */
static void place_divider(GtkPaned *divider, GParamSpec *spec, gpointer panel_height) {
  g_signal_handlers_disconnect_by_func(divider, place_divider, panel_height);
  gtk_paned_set_position(divider, gtk_widget_get_height(GTK_WIDGET(divider)) - GPOINTER_TO_INT(panel_height));
}

void fg_window_restore_layout(FgWindow *self) {
  g_autoptr(GKeyFile) file = fg_remembered_load();
  int width = get_length(file, "width", SMALLEST_SIDE), height = get_length(file, "height", SMALLEST_SIDE);
  if (width && height)
    gtk_window_set_default_size(GTK_WINDOW(self), width, height);
  if (get_flag(file, "maximized"))
    gtk_window_maximize(GTK_WINDOW(self));
  gtk_widget_set_visible(GTK_WIDGET(self->sidebar), !get_flag(file, "hides-lists"));
  self->hides_inspector = get_flag(file, "hides-settings");
  if (get_flag(file, "shows-library"))
    fg_sidebar_open_library(self->sidebar);
  if (get_length(file, "panel-height", 1))
    g_signal_connect(self->divider, "notify::max-position", G_CALLBACK(place_divider),
                     GINT_TO_POINTER(get_length(file, "panel-height", 1)));

  g_autofree char *group = fg_remembered_group(fg_document_get_path(self->document));
  const FgRecord *scene = fg_records_find(fg_document_get_project(self->document)->scenes,
                                          (FgId)g_key_file_get_int64(file, group, "scene", NULL));
  if (scene)
    fg_selection_select(self->selection, scene->id);
  fg_window_settle_page(self);
  fg_guide_bar_show_step(self->guide, g_key_file_get_integer(file, group, "guide", NULL));
}

void fg_window_save_layout(FgWindow *self) {
  g_autoptr(GKeyFile) file = fg_remembered_load();
  int width = 0, height = 0;
  gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
  g_key_file_set_integer(file, WINDOW, "width", width);
  g_key_file_set_integer(file, WINDOW, "height", height);
  g_key_file_set_boolean(file, WINDOW, "maximized", gtk_window_is_maximized(GTK_WINDOW(self)));
  g_key_file_set_boolean(file, WINDOW, "hides-lists", !gtk_widget_get_visible(GTK_WIDGET(self->sidebar)));
  g_key_file_set_boolean(file, WINDOW, "hides-settings", self->hides_inspector);
  g_key_file_set_boolean(file, WINDOW, "shows-library", fg_sidebar_shows_library(self->sidebar));
  g_key_file_set_integer(file, WINDOW, "panel-height",
                         gtk_widget_get_height(GTK_WIDGET(self->divider)) -
                             gtk_paned_get_position(self->divider));

  g_autofree char *group = fg_remembered_group(fg_document_get_path(self->document));
  const FgScene *scene = fg_selection_get_scene(self->selection);
  g_key_file_set_int64(file, group, "scene", scene ? scene->owner.record.id : 0);
  g_key_file_set_integer(file, group, "guide", fg_guide_bar_get_step(self->guide));
  fg_remembered_save(file);
}
