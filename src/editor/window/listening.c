/* Plays one of the project's sounds outside the game. */
#include "editor/fields/notices.h"
#include "editor/window/window-private.h"
#include "runtime/speaker.h"

enum { TAIL_MILLISECONDS = 200 };

static const char key[] = "fg-listening";

typedef struct {
  FgId sound;
  FgSpeaker *speaker;
  guint end;
} Listening;

static void listening_free(gpointer data) {
  Listening *listening = data;
  g_clear_handle_id(&listening->end, g_source_remove);
  fg_speaker_free(listening->speaker);
  g_free(listening);
}

void fg_window_stop_listening(FgWindow *self) {
  g_object_set_data(G_OBJECT(self), key, NULL);
}

static void on_end(gpointer self) {
  ((Listening *)g_object_get_data(self, key))->end = 0;
  fg_window_stop_listening(self);
}

void fg_window_listen(FgWindow *self, const FgAsset *asset) {
  const Listening *before = g_object_get_data(G_OBJECT(self), key);
  gboolean was_playing = before && before->sound == asset->record.id;
  fg_window_stop_listening(self);
  if (was_playing)
    return;
  g_autoptr(GError) error = NULL;
  g_autoptr(FgSound) sound = fg_sound_decode(asset->name, asset->data, &error);
  if (!sound) {
    fg_notice_show(self->toasts, "%s", error->message);
    return;
  }
  Listening listening = {
      asset->record.id, fg_speaker_new_for_sound(sound),
      g_timeout_add_once((guint)(fg_sound_seconds(sound) * 1000) + TAIL_MILLISECONDS, on_end, self)};
  g_object_set_data_full(G_OBJECT(self), key, g_memdup2(&listening, sizeof listening), listening_free);
}
