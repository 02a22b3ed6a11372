#include "editor/sound/audition.h"

#include "runtime/speaker.h"

struct _FgAudition {
  GObject parent_instance;
  FgMixer *mixer;
  FgSpeaker *speaker; /* opened for the first sound, and kept, since opening is slow */
  gconstpointer source;
  gint64 started;
  guint plays, end;
};

G_DEFINE_FINAL_TYPE(FgAudition, fg_audition, G_TYPE_OBJECT)

static void on_end(gpointer data) {
  FgAudition *self = data;
  self->end = 0;
  self->source = NULL;
  g_signal_emit_by_name(self, "changed");
}

void fg_audition_stop(FgAudition *self) {
  fg_mixer_cue(self->mixer, &(FgCue){FG_CUE_STOP_SOUNDS}, NULL);
  g_clear_handle_id(&self->end, g_source_remove);
  on_end(self);
}

void fg_audition_play(FgAudition *self, FgSound *sound, gconstpointer source) {
  fg_audition_stop(self);
  if (!self->speaker)
    self->speaker = fg_speaker_new(self->mixer);
  fg_mixer_cue(self->mixer, &(FgCue){FG_CUE_PLAY_SOUND, .frame = ++self->plays, .volume = 1, .pitch = 1},
               sound);
  self->source = source;
  self->started = g_get_monotonic_time();
  self->end = g_timeout_add_once((guint)(fg_sound_seconds(sound) * 1000), on_end, self);
  g_signal_emit_by_name(self, "changed");
}

gboolean fg_audition_is_playing(FgAudition *self, gconstpointer source) {
  return self->source == source;
}

double fg_audition_get_seconds(FgAudition *self) {
  return (double)(g_get_monotonic_time() - self->started) / G_USEC_PER_SEC;
}

static void fg_audition_finalize(GObject *object) {
  FgAudition *self = FG_AUDITION(object);
  g_clear_handle_id(&self->end, g_source_remove);
  g_clear_pointer(&self->speaker, fg_speaker_free);
  fg_mixer_free(self->mixer);
  G_OBJECT_CLASS(fg_audition_parent_class)->finalize(object);
}

static void fg_audition_class_init(FgAuditionClass *class) {
  G_OBJECT_CLASS(class)->finalize = fg_audition_finalize;
  g_signal_new("changed", FG_TYPE_AUDITION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void fg_audition_init(FgAudition *self) {
  self->mixer = fg_mixer_new();
}
