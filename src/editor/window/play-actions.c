/* Playing: starting and steering the game, what is drawn over it, and where it is shown. */
#include "editor/why/detective.h"
#include "editor/why/warning-notes.h"
#include "editor/window/window-private.h"

#include "editor/inspector/setting-row.h"
#include "editor/play/game-view.h"
#include "runtime/saves.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

enum { SLOW_MOTION = FG_FRAME_RATE / 4 };

static FgRuntime *get_runtime(FgWindow *self) {
  return fg_live_game_get_runtime(self->live);
}

static void set_state(FgWindow *self, const char *action, GVariant *state) {
  g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), action)), state);
}

static void update_actions(FgWindow *self) {
  static const char *const need_a_game[] = {"pause", "stop", "command", "step-back", "keep-test"};
  set_state(self, "pause", g_variant_new_boolean(fg_live_game_is_paused(self->live)));
  set_state(self, "pace", g_variant_new_int32((int)fg_live_game_get_pace(self->live)));
  for (gsize i = 0; i < G_N_ELEMENTS(need_a_game); i++)
    fg_window_enable_action(self, need_a_game[i], get_runtime(self) != NULL);
}

/* Where the game is shown */

static gboolean is_placed(FgWindow *self, const char *place) {
  g_autoptr(GVariant) state = g_action_group_get_action_state(G_ACTION_GROUP(self), "game-place");
  return g_str_equal(g_variant_get_string(state, NULL), place);
}

static void update_stage(FgWindow *self) {
  gboolean shows_game = get_runtime(self) && !fg_dock_get_host(self->dock);
  gtk_stack_set_visible_child(self->stage,
                              shows_game ? GTK_WIDGET(self->preview) : GTK_WIDGET(self->scene_editor));
}

static AdwWindow *choose_dialog(FgWindow *self) {
  for (GList *link = self->dialogs; link; link = link->next)
    if (gtk_window_is_active(link->data))
      return link->data;
  if (g_list_find(self->dialogs, fg_dock_get_host(self->dock)))
    return ADW_WINDOW(fg_dock_get_host(self->dock));
  return self->dialogs ? self->dialogs->data : NULL;
}

static void place_game(FgWindow *self, AdwWindow *dialog) {
  if (get_runtime(self) && is_placed(self, "window"))
    fg_dock_move_out(self->dock);
  else
    fg_dock_move_beside(self->dock, get_runtime(self) && is_placed(self, "dialog") ? dialog : NULL);
  update_stage(self);
}

void fg_window_bring_game_to(FgWindow *self, GtkWidget *dialog) {
  place_game(self, ADW_WINDOW(dialog));
}

/* The keys may have been pressed in another window, or on another page. */
static void show_game(FgWindow *self) {
  place_game(self, choose_dialog(self));
  GtkWindow *host = fg_dock_get_host(self->dock);
  if (!host)
    adw_view_stack_set_visible_child_name(self->pages, "scenes");
  gtk_window_present(host ? host : GTK_WINDOW(self));
}

static void on_game_place(GSimpleAction *action, GVariant *place, gpointer self) {
  g_simple_action_set_state(action, place);
  if (!get_runtime(self))
    return;
  show_game(self);
  fg_preview_focus_game(FG_WINDOW(self)->preview);
}

static void on_game_returned(FgWindow *self) {
  if (is_placed(self, "window"))
    fg_live_game_stop(self->live);
  place_game(self, choose_dialog(self));
  if (get_runtime(self))
    fg_preview_focus_game(self->preview);
}

static void stop(FgWindow *self) {
  GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(self));
  gboolean had_focus = focus && (gtk_widget_is_ancestor(focus, GTK_WIDGET(self->preview)) ||
                                 gtk_widget_is_ancestor(focus, GTK_WIDGET(self->panel)));
  if (!get_runtime(self))
    return;
  fg_live_game_stop(self->live);
  place_game(self, NULL);
  if (had_focus)
    gtk_widget_grab_focus(GTK_WIDGET(fg_window_get_canvas(self)));
}

void fg_window_uncover_scene(FgWindow *self) {
  if (!fg_dock_get_host(self->dock))
    stop(self);
}

/* Starting and steering */

gboolean fg_window_launch(FgWindow *self, const FgLaunch *launch) {
  g_autoptr(GPtrArray) problems = fg_problems_new();
  gboolean started = fg_live_game_start(self->live, launch, problems);
  show_game(self);
  if (!started) {
    fg_panel_show_problems(self->panel, problems);
    fg_notice_show(self->toasts, "%s", _("The game can play once its problems are fixed"));
  }
  return started;
}

static gboolean launch_in(FgWindow *self, FgId scene) {
  return fg_window_launch(self, &(FgLaunch){scene, fg_runtime_fresh_seed()});
}

static void resume(FgWindow *self) {
  show_game(self);
  fg_live_game_resume(self->live);
  fg_preview_focus_game(self->preview);
}

static void on_play(GSimpleAction *action, GVariant *parameter, gpointer data) {
  FgWindow *self = data;
  fg_setting_row_finish_focused(GTK_ROOT(self));
  if (fg_live_game_is_paused(self->live) || launch_in(self, fg_live_game_get_scene(self->live)))
    resume(self);
}

static FgId get_shown_scene(FgWindow *self) {
  const FgScene *scene = fg_selection_get_scene(self->selection);
  return scene ? scene->owner.record.id : 0;
}

static void on_play_scene(GSimpleAction *action, GVariant *scene, gpointer self) {
  fg_setting_row_finish_focused(GTK_ROOT(self));
  if (launch_in(self, g_variant_get_int64(scene) ? g_variant_get_int64(scene) : get_shown_scene(self)))
    resume(self);
}

/* With the pointer elsewhere, the middle of the canvas stands for it. */
static gboolean find_drop_place(FgWindow *self, FgScenePlace *place) {
  GtkWidget *canvas = GTK_WIDGET(fg_window_get_canvas(self));
  graphene_point_t at;
  if (!fg_widget_find_pointer(canvas, &at))
    at = GRAPHENE_POINT_INIT((float)gtk_widget_get_width(canvas) / 2,
                             (float)gtk_widget_get_height(canvas) / 2);
  return fg_scene_canvas_locate(fg_window_get_canvas(self), canvas, at.x, at.y, place);
}

static void on_play_here(GSimpleAction *action, GVariant *parameter, gpointer data) {
  FgWindow *self = data;
  FgScenePlace place;
  fg_setting_row_finish_focused(GTK_ROOT(self));
  if (get_runtime(self) && fg_preview_find_pointer(self->preview, &place.x, &place.y)) {
    fg_runtime_drop_hero(get_runtime(self), place.x, place.y, true);
  } else if (!find_drop_place(self, &place)) {
    fg_notice_show(self->toasts, "%s", _("Point at the place for the hero, and press Ctrl+F5"));
    return;
  } else if (launch_in(self, place.scene)) {
    fg_runtime_drop_hero(get_runtime(self), place.x, place.y, false);
  }
  if (get_runtime(self))
    resume(self);
}

static void on_pause(GSimpleAction *action, GVariant *paused, gpointer self) {
  if (g_variant_get_boolean(paused))
    fg_live_game_pause(FG_WINDOW(self)->live);
  else
    resume(self);
}

static void on_step(GSimpleAction *action, GVariant *parameter, gpointer data) {
  FgWindow *self = data;
  fg_setting_row_finish_focused(GTK_ROOT(self));
  if (!get_runtime(self) && !launch_in(self, 0))
    return;
  show_game(self);
  fg_live_game_step(self->live);
}

static void on_step_back(GSimpleAction *action, GVariant *parameter, gpointer self) {
  fg_live_game_step_back(FG_WINDOW(self)->live);
}

static void on_stop(GSimpleAction *action, GVariant *parameter, gpointer self) {
  stop(self);
}

static void on_pace(GSimpleAction *action, GVariant *pace, gpointer self) {
  fg_live_game_set_pace(FG_WINDOW(self)->live, (guint)g_variant_get_int32(pace));
}

static void on_slow_motion(GSimpleAction *action, GVariant *parameter, gpointer self) {
  FgLiveGame *game = FG_WINDOW(self)->live;
  fg_live_game_set_pace(game, fg_live_game_get_pace(game) < FG_FRAME_RATE ? FG_FRAME_RATE : SLOW_MOTION);
}

static void on_forget_saves(GSimpleAction *action, GVariant *parameter, gpointer data) {
  FgWindow *self = data;
  g_autofree char *saves = fg_saves_path_for_preview(fg_document_get_path(self->document));
  stop(self);
  if (g_remove(saves) == 0 || errno == ENOENT)
    fg_notice_show(self->toasts, "%s", _("The next play starts with nothing saved"));
  else
    fg_notice_show(self->toasts, _("The saved properties could not be forgotten: %s"), g_strerror(errno));
}

static void on_command(GSimpleAction *action, GVariant *command, gpointer self) {
  fg_runtime_input(get_runtime(self),
                   &(FgInput){.kind = FG_INPUT_CONSOLE, .text = g_variant_get_string(command, NULL)});
}

/* Looking */

static gboolean is_on(FgWindow *self, const char *action) {
  g_autoptr(GVariant) state = g_action_group_get_action_state(G_ACTION_GROUP(self), action);
  return g_variant_get_boolean(state);
}

static void on_lens(GSimpleAction *action, GVariant *state, gpointer data) {
  FgWindow *self = data;
  FgLens lens = fg_live_game_get_lens(self->live);
  g_simple_action_set_state(action, state);
  lens.overlays = (is_on(self, "show-shapes") ? FG_OVERLAY_SHAPES : 0) |
                  (is_on(self, "show-edges") ? FG_OVERLAY_EDGES : 0) |
                  (is_on(self, "show-contacts") ? FG_OVERLAY_CONTACTS : 0) |
                  (is_on(self, "show-paths") ? FG_OVERLAY_PATHS : 0);
  lens.profiles = is_on(self, "show-profile");
  lens.compares = is_on(self, "compare-paths");
  fg_live_game_set_lens(self->live, &lens);
}

static void on_panel(GSimpleAction *action, GVariant *page, gpointer data) {
  FgWindow *self = data;
  adw_view_stack_set_visible_child_name(self->pages, "scenes");
  fg_panel_show_page(self->panel, g_variant_get_string(page, NULL));
}

void fg_window_add_play_actions(FgWindow *self) {
  static const GActionEntry entries[] = {
      {"play", on_play},
      {"play-scene", on_play_scene, "x"},
      {"play-here", on_play_here},
      {"pause", NULL, NULL, "false", on_pause},
      {"step", on_step},
      {"step-back", on_step_back},
      {"stop", on_stop},
      {"pace", NULL, "i", "60", on_pace},
      {"slow-motion", on_slow_motion},
      {"game-place", NULL, "s", "'dialog'", on_game_place},
      {"show-shapes", NULL, NULL, "false", on_lens},
      {"show-edges", NULL, NULL, "false", on_lens},
      {"show-contacts", NULL, NULL, "false", on_lens},
      {"show-paths", NULL, NULL, "false", on_lens},
      {"show-profile", NULL, NULL, "false", on_lens},
      {"compare-paths", NULL, NULL, "false", on_lens},
      {"panel", on_panel, "s"},
      {"forget-saves", on_forget_saves},
      {"command", on_command, "s"},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}

void fg_window_bind_game(FgWindow *self) {
  self->live = fg_live_game_new(self->document, fg_panel_get_log(self->panel));
  fg_detective_attach(self->live);
  fg_fix_install_action(G_ACTION_MAP(self), self->document);
  self->dock = fg_dock_new(GTK_WIDGET(self->preview), self->stage);
  fg_preview_bind(self->preview, self->live);
  fg_panel_bind(self->panel, self->selection, self->live);
  g_signal_connect_object(self->live, "changed", G_CALLBACK(update_actions), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->dock, "returned", G_CALLBACK(on_game_returned), self, G_CONNECT_SWAPPED);
  update_actions(self);
  fg_window_add_together_actions(self);
}

void fg_window_end_game(FgWindow *self) {
  fg_window_end_sharing(self);
  fg_live_game_stop(self->live);
  fg_dock_move_beside(self->dock, NULL);
}
