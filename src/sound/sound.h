/* Decodes WAV, Ogg, MP3 and FLAC files. */
#pragma once

#include <glib.h>

/* What tells the stock music from the stock effects. */
enum { FG_SHORTEST_MUSIC_SECONDS = 10 };

/* It never changes, so threads may share it. */
typedef struct {
  gint16 *samples; /* one for each channel in turn */
  gsize frames;    /* never 0 */
  int channels;    /* 1 or 2 */
  int rate;
} FgSound;

/* Takes the samples over. */
FgSound *fg_sound_new(gint16 *samples, gsize frames, int channels, int rate);
/* `name` is for the error, which is a whole sentence. */
FgSound *fg_sound_decode(const char *name, GBytes *file, GError **error);
/* Much quicker, since it decodes only the start. */
gboolean fg_sound_check(const char *name, GBytes *file, GError **error);
/* What the file says of its length, without decoding it; 0 if it is damaged. */
double fg_sound_file_seconds(GBytes *file);

FgSound *fg_sound_ref(FgSound *sound);
/* Takes NULL too. */
void fg_sound_unref(FgSound *sound);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgSound, fg_sound_unref)

static inline double fg_sound_seconds(const FgSound *sound) {
  return (double)sound->frames / sound->rate;
}
