#include "editor/together/sharing.h"

struct _FgSharing {
  GObject parent_instance;
  FgHosting *hosting;
  FgLiveGame *game;
  FgRuntime *attached;
};

G_DEFINE_FINAL_TYPE(FgSharing, fg_sharing, G_TYPE_OBJECT)

static guint changed_signal;

static void announce(void *self) {
  g_signal_emit(self, changed_signal, 0);
}

static void follow_runtime(FgSharing *self) {
  FgRuntime *runtime = fg_live_game_get_runtime(self->game);
  if (runtime != self->attached)
    fg_hosting_attach(self->hosting, runtime);
  self->attached = runtime;
}

static void let_game_go(FgSharing *self) {
  if (self->game)
    g_signal_handlers_disconnect_by_data(self->game, self);
  g_clear_object(&self->game);
}

gboolean fg_sharing_start(FgSharing *self, FgLiveGame *game, GError **error) {
  if (!self->hosting)
    self->hosting = fg_hosting_new(&(FgHostingOptions){.changed = announce, .data = self}, error);
  if (!self->hosting)
    return FALSE;
  let_game_go(self);
  self->game = g_object_ref(game);
  g_signal_connect_swapped(game, "changed", G_CALLBACK(follow_runtime), self);
  follow_runtime(self);
  announce(self);
  return TRUE;
}

void fg_sharing_stop(FgSharing *self) {
  let_game_go(self);
  self->attached = NULL;
  g_clear_pointer(&self->hosting, fg_hosting_free);
  announce(self);
}

FgLiveGame *fg_sharing_get_game(FgSharing *self) {
  return self->game;
}

FgHosting *fg_sharing_get_hosting(FgSharing *self) {
  return self->hosting;
}

FgSharing *fg_sharing_get_default(void) {
  static FgSharing *sharing;
  if (!sharing)
    sharing = g_object_new(FG_TYPE_SHARING, NULL);
  return sharing;
}

static void fg_sharing_class_init(FgSharingClass *class) {
  changed_signal =
      g_signal_new("changed", FG_TYPE_SHARING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void fg_sharing_init(FgSharing *self) {}
