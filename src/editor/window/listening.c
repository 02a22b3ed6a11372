/* Plays one of the project's sounds outside the game. */
#include "editor/fields/notices.h"
#include "editor/sound/audition.h"
#include "editor/window/window-private.h"

static const char key[] = "fg-audition";

void fg_window_stop_listening(FgWindow *self) {
  g_object_set_data(G_OBJECT(self), key, NULL);
}

void fg_window_listen(FgWindow *self, const FgAsset *asset) {
  FgAudition *audition = g_object_get_data(G_OBJECT(self), key);
  gboolean was_playing = audition && fg_audition_is_playing(audition, asset);
  fg_window_stop_listening(self);
  if (was_playing)
    return;
  g_autoptr(GError) error = NULL;
  g_autoptr(FgSound) sound = fg_sound_decode(asset->name, asset->data, &error);
  if (!sound) {
    fg_notice_show(self->toasts, "%s", error->message);
    return;
  }
  audition = g_object_new(FG_TYPE_AUDITION, NULL);
  g_object_set_data_full(G_OBJECT(self), key, audition, g_object_unref);
  fg_audition_play(audition, sound, asset);
}
