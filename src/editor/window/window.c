#include "editor/window/window-private.h"

#include "editor/help/commands.h"
#include "editor/inputs/input-page.h"
#include "editor/inspector/setting-row.h"
#include "editor/project/files.h"
#include "editor/project/recent.h"
#include "editor/project/warm-up.h"
#include "editor/resources.h"
#include "editor/widgets.h"
#include "model/credits.h"

#include <glib/gi18n-lib.h>

G_DEFINE_FINAL_TYPE(FgWindow, fg_window, ADW_TYPE_APPLICATION_WINDOW)

void fg_window_enable_action(FgWindow *self, const char *name, gboolean enabled) {
  g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name)), enabled);
}

FgSceneCanvas *fg_window_get_canvas(FgWindow *self) {
  return fg_scene_editor_get_canvas(self->scene_editor);
}

static void show_history(FgWindow *self) {
  const char *undo = fg_document_get_undo_label(self->document),
             *redo = fg_document_get_redo_label(self->document);
  g_autofree char *undo_tip =
      undo ? g_strdup_printf(_("Undo: %s (Ctrl+Z)"), undo) : g_strdup(_("Nothing to Undo"));
  g_autofree char *redo_tip =
      redo ? g_strdup_printf(_("Redo: %s (Shift+Ctrl+Z)"), redo) : g_strdup(_("Nothing to Redo"));
  fg_view_set_tooltip(self->undo, undo_tip);
  fg_view_set_tooltip(self->redo, redo_tip);
  fg_window_enable_action(self, "undo", undo != NULL);
  fg_window_enable_action(self, "redo", redo != NULL);
}

static void show_failure(FgWindow *self) {
  const char *failure = fg_document_get_failure(self->document);
  gtk_revealer_set_reveal_child(self->failure_bar, failure != NULL);
  if (!failure)
    return;
  const FgStore *store = fg_document_get_store(self->document);
  gtk_label_set_text(self->failure_heading, fg_store_is_ahead(store) ? _("Your latest changes are not saved")
                                                                     : _("This game is not saved"));
  gtk_label_set_text(self->failure, failure);
  gtk_widget_set_visible(self->rivalry, fg_store_has_rival(store));
}

static const char *get_title(FgWindow *self) {
  return fg_project_title(fg_document_get_project(self->document));
}

static void on_document_changed(FgWindow *self) {
  gtk_window_set_title(GTK_WINDOW(self), get_title(self));
  show_history(self);
  show_failure(self);
}

static void on_document_failed(FgWindow *self, const char *message) {
  if (fg_document_get_failure(self->document))
    fg_notice_dismiss(self->toasts); /* it may say that all is saved */
  else
    fg_notice_show(self->toasts, "%s", message);
}

static void on_document_overtaken(FgWindow *self) {
  fg_notice_show(self->toasts, "%s", _("Another program has changed the game. You see its changes now."));
}

static void on_backup_failed(gpointer self, const char *message) {
  fg_notice_show(FG_WINDOW(self)->toasts, _("No backup could be made. %s"), message);
}

void fg_window_catch_up(FgWindow *self, GParamSpec *spec, GtkWindow *activated) {
  if (gtk_window_is_active(activated))
    fg_document_refresh(self->document);
}

static void remember(FgWindow *self) {
  fg_recent_add(fg_document_get_path(self->document), get_title(self));
}

static void bind_views(FgWindow *self) {
  fg_page_tabs_bind(self->tabs, self->pages);
  fg_guide_bar_bind(self->guide, self->selection, G_ACTION_MAP(self));
  fg_sidebar_bind(self->sidebar, self->selection);
  fg_scene_editor_bind(self->scene_editor, self->selection);
  fg_window_bind_game(self);
  fg_gallery_bind(self->actors, self->selection, FG_RECORD_ACTOR);
  fg_gallery_bind(self->assets, self->selection, FG_RECORD_ASSET);
  adw_bin_set_child(self->inputs, fg_input_page_new(self->document));
  fg_game_page_bind(self->game, self->selection);
  fg_inspector_panel_bind(self->inspector, self->selection);
  fg_selection_watch(self->selection, G_CALLBACK(fg_window_settle_page), self);
  g_signal_connect_swapped(self->pages, "notify::visible-child", G_CALLBACK(fg_window_settle_page), self);
}

FgWindow *fg_window_new(GtkApplication *application, FgStore *store) {
  FgWindow *self = g_object_new(FG_TYPE_WINDOW, "application", application, NULL);
  /* A group of its own keeps this window's dialogs from blocking the other projects. */
  g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
  gtk_window_group_add_window(group, GTK_WINDOW(self));
  self->document = fg_document_new(store);
  self->selection = fg_selection_new(self->document);
  bind_views(self);
  fg_window_add_arrange_actions(self);
  fg_warm_up_attach(self->document);
  g_signal_connect_swapped(self->document, "changed", G_CALLBACK(on_document_changed), self);
  g_signal_connect_swapped(self->document, "failed", G_CALLBACK(on_document_failed), self);
  g_signal_connect_swapped(self->document, "overtaken", G_CALLBACK(on_document_overtaken), self);
  self->keeper = fg_keeper_new(self->document, on_backup_failed, self);
  g_signal_connect_swapped(self, "notify::is-active", G_CALLBACK(fg_window_catch_up), self);
  on_document_changed(self);
  remember(self);
  fg_window_restore_layout(self);
  gtk_widget_grab_focus(GTK_WIDGET(fg_window_get_canvas(self)));
  return self;
}

FgWindow *fg_window_find(GtkApplication *application, const char *path) {
  for (GList *link = gtk_application_get_windows(application); link; link = link->next)
    if (FG_IS_WINDOW(link->data) &&
        fg_files_are_same(path, fg_document_get_path(FG_WINDOW(link->data)->document)))
      return link->data;
  return NULL;
}

void fg_window_start_guide(FgWindow *self) {
  fg_guide_bar_show_step(self->guide, 1);
}

static gboolean fg_window_close_request(GtkWindow *window) {
  FgWindow *self = FG_WINDOW(window);
  fg_setting_row_finish_focused(GTK_ROOT(self));
  if (!fg_window_may_close(self))
    return GDK_EVENT_STOP;
  remember(self);
  fg_window_save_layout(self);
  return GTK_WINDOW_CLASS(fg_window_parent_class)->close_request(window);
}

/* A dialog's actions hold the window, which would otherwise never be disposed of. */
static void fg_window_unrealize(GtkWidget *widget) {
  fg_window_end_game(FG_WINDOW(widget));
  fg_window_close_dialogs(FG_WINDOW(widget));
  GTK_WIDGET_CLASS(fg_window_parent_class)->unrealize(widget);
  g_clear_pointer(&FG_WINDOW(widget)->keeper, fg_keeper_end);
}

/* The views are about to go one by one, and must hear of no change meanwhile. */
static void fg_window_dispose(GObject *object) {
  FgWindow *self = FG_WINDOW(object);
  if (self->pages) {
    g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->pages), self);
    g_signal_handlers_disconnect_by_data(self->document, self);
    g_object_run_dispose(G_OBJECT(self->selection));
    g_clear_object(&self->dock);
    fg_window_stop_listening(self);
    g_clear_pointer(&self->command_search, gtk_widget_unparent);
  }
  G_OBJECT_CLASS(fg_window_parent_class)->dispose(object);
}

static void fg_window_finalize(GObject *object) {
  g_object_unref(FG_WINDOW(object)->live);
  g_object_unref(FG_WINDOW(object)->selection);
  g_object_unref(FG_WINDOW(object)->document);
  G_OBJECT_CLASS(fg_window_parent_class)->finalize(object);
}

static void bind_template(GtkWidgetClass *class) {
  const GType views[] = {FG_TYPE_SIDEBAR,         FG_TYPE_SCENE_EDITOR, FG_TYPE_PREVIEW,
                         FG_TYPE_PANEL,           FG_TYPE_GALLERY,      FG_TYPE_GAME_PAGE,
                         FG_TYPE_INSPECTOR_PANEL, FG_TYPE_GUIDE_BAR,    FG_TYPE_PAGE_TABS};
  for (gsize i = 0; i < G_N_ELEMENTS(views); i++)
    g_type_ensure(views[i]);
  gtk_widget_class_set_template_from_resource(class, FG_RESOURCES "/window/window.ui");
  gtk_widget_class_bind_template_child(class, FgWindow, header);
  gtk_widget_class_bind_template_child(class, FgWindow, tabs);
  gtk_widget_class_bind_template_child(class, FgWindow, guide);
  gtk_widget_class_bind_template_child(class, FgWindow, divider);
  gtk_widget_class_bind_template_child(class, FgWindow, undo);
  gtk_widget_class_bind_template_child(class, FgWindow, redo);
  gtk_widget_class_bind_template_child(class, FgWindow, inspector_pane);
  gtk_widget_class_bind_template_child(class, FgWindow, failure_bar);
  gtk_widget_class_bind_template_child(class, FgWindow, failure);
  gtk_widget_class_bind_template_child(class, FgWindow, failure_heading);
  gtk_widget_class_bind_template_child(class, FgWindow, rivalry);
  gtk_widget_class_bind_template_child(class, FgWindow, toasts);
  gtk_widget_class_bind_template_child(class, FgWindow, pages);
  gtk_widget_class_bind_template_child(class, FgWindow, stage);
  gtk_widget_class_bind_template_child(class, FgWindow, sidebar);
  gtk_widget_class_bind_template_child(class, FgWindow, scene_editor);
  gtk_widget_class_bind_template_child(class, FgWindow, preview);
  gtk_widget_class_bind_template_child(class, FgWindow, panel);
  gtk_widget_class_bind_template_child(class, FgWindow, actors);
  gtk_widget_class_bind_template_child(class, FgWindow, assets);
  gtk_widget_class_bind_template_child(class, FgWindow, inputs);
  gtk_widget_class_bind_template_child(class, FgWindow, game);
  gtk_widget_class_bind_template_child(class, FgWindow, inspector);
  gtk_widget_class_bind_template_callback(class, fg_window_follow);
}

static void fg_window_class_init(FgWindowClass *class) {
  G_OBJECT_CLASS(class)->dispose = fg_window_dispose;
  G_OBJECT_CLASS(class)->finalize = fg_window_finalize;
  GTK_WIDGET_CLASS(class)->unrealize = fg_window_unrealize;
  GTK_WINDOW_CLASS(class)->close_request = fg_window_close_request;
  bind_template(GTK_WIDGET_CLASS(class));
  /* These are not the application's accelerators, which would take keys away from entries and from the game.
   */
  FG_EACH_COMMAND (section, command)
    if (command->keys && command->binding == FG_KEYS_OF_WINDOW)
      fg_widget_class_bind_keys(GTK_WIDGET_CLASS(class), command->keys, command->action);
}

static void fg_window_init(FgWindow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  FG_EACH_COMMAND (section, command)
    if (command->binding == FG_KEYS_FIRST)
      fg_widget_capture_keys(self, command->keys, command->action);
  fg_window_add_edit_actions(self);
  fg_window_add_file_actions(self);
  fg_window_add_import_actions(self);
  fg_window_add_play_actions(self);
  fg_window_add_scene_actions(self);
  fg_window_add_script_actions(self);
  fg_window_add_test_actions(self);
  fg_window_add_view_actions(self);
  fg_widget_take_files(self, G_CALLBACK(fg_window_drop));
}
