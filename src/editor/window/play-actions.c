/* Play, pause, step and stop. */
#include "editor/window/window-private.h"

#include "editor/inspector/setting-row.h"
#include "model/compile.h"
#include "runtime/saves.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

static void update_actions(FgWindow *self) {
  gboolean has_game = fg_preview_has_game(self->preview);
  GAction *pause = g_action_map_lookup_action(G_ACTION_MAP(self), "pause");
  g_simple_action_set_state(G_SIMPLE_ACTION(pause),
                            g_variant_new_boolean(fg_preview_is_paused(self->preview)));
  fg_window_enable_action(self, "pause", has_game);
  fg_window_enable_action(self, "stop", has_game);
  fg_window_enable_action(self, "command", has_game);
}

void fg_window_stop(FgWindow *self) {
  fg_window_keep_dialogs_above(self, TRUE);
  if (!fg_preview_has_game(self->preview))
    return;
  GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(self));
  gboolean had_focus = focus && (gtk_widget_is_ancestor(focus, GTK_WIDGET(self->preview)) ||
                                 gtk_widget_is_ancestor(focus, GTK_WIDGET(self->panel)));
  fg_preview_stop(self->preview);
  gtk_stack_set_visible_child(self->stage, GTK_WIDGET(self->scene_editor));
  if (had_focus)
    gtk_widget_grab_focus(GTK_WIDGET(fg_window_get_canvas(self)));
  fg_panel_game_stopped(self->panel);
  self->played_scene = 0;
  update_actions(self);
}

/* The keys may have been pressed in a behavior dialog, or on another page. */
static void come_forward(FgWindow *self) {
  fg_setting_row_finish_focused(GTK_ROOT(self));
  adw_view_stack_set_visible_child_name(self->pages, "scenes");
  fg_window_keep_dialogs_above(self, FALSE);
  gtk_window_present(GTK_WINDOW(self));
}

static gboolean load(FgWindow *self, FgId scene) {
  const FgProject *project = fg_document_get_project(self->document);
  g_autoptr(GPtrArray) problems = fg_problems_new();
  g_autoptr(GBytes) cartridge = fg_compile(project, FG_COMPILE_WITH_MEDIA, problems);
  if (!cartridge) {
    fg_window_stop(self);
    fg_panel_show_problems(self->panel, problems);
    fg_notice_show(self->toasts, "%s", _("The game can play once its problems are fixed"));
    return FALSE;
  }
  self->played_scene = fg_records_find(project->scenes, scene) ? scene : 0;
  fg_panel_game_started(self->panel);
  g_autofree char *saves = fg_saves_path_for_preview(fg_document_get_path(self->document));
  fg_preview_load(self->preview, &(FgLaunch){cartridge, self->played_scene,
                                             (double)project->window_width / project->window_height,
                                             fg_panel_get_log(self->panel), saves});
  gtk_stack_set_visible_child(self->stage, GTK_WIDGET(self->preview));
  return TRUE;
}

static void on_play(GSimpleAction *action, GVariant *parameter, gpointer data) {
  FgWindow *self = data;
  come_forward(self);
  gboolean resumes =
      !parameter && fg_preview_is_paused(self->preview) && !fg_preview_is_outdated(self->preview);
  if (resumes || load(self, parameter ? g_variant_get_int64(parameter) : self->played_scene))
    fg_preview_resume(self->preview);
  update_actions(self);
}

static void on_pause(GSimpleAction *action, GVariant *paused, gpointer self) {
  (g_variant_get_boolean(paused) ? fg_preview_pause : fg_preview_resume)(FG_WINDOW(self)->preview);
  update_actions(self);
}

static void on_step(GSimpleAction *action, GVariant *parameter, gpointer data) {
  FgWindow *self = data;
  come_forward(self);
  if (fg_preview_has_game(self->preview) || load(self, 0))
    fg_preview_step(self->preview);
  update_actions(self);
}

static void on_stop(GSimpleAction *action, GVariant *parameter, gpointer self) {
  fg_window_stop(self);
}

static void on_forget_saves(GSimpleAction *action, GVariant *parameter, gpointer data) {
  FgWindow *self = data;
  g_autofree char *saves = fg_saves_path_for_preview(fg_document_get_path(self->document));
  fg_window_stop(self);
  if (g_remove(saves) == 0 || errno == ENOENT)
    fg_notice_show(self->toasts, "%s", _("The next play starts with nothing saved"));
  else
    fg_notice_show(self->toasts, _("The saved properties could not be forgotten: %s"), g_strerror(errno));
}

static void on_command(GSimpleAction *action, GVariant *command, gpointer self) {
  fg_preview_send_command(FG_WINDOW(self)->preview, g_variant_get_string(command, NULL));
}

void fg_window_add_play_actions(FgWindow *self) {
  static const GActionEntry entries[] = {
      {"play", on_play},
      {"play-scene", on_play, "x"},
      {"pause", NULL, NULL, "false", on_pause},
      {"step", on_step},
      {"stop", on_stop},
      {"forget-saves", on_forget_saves},
      {"command", on_command, "s"},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  update_actions(self);
}
