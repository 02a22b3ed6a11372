#include "sound/sound.h"

#include "sound/memory-file.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <math.h>

/* A small file can claim hours of silence. This is about 45 minutes of stereo. */
enum { MAX_MEGABYTES = 512, BLOCK_SAMPLES = 8192 };

static gint16 to_sample(float level) {
  return (gint16)(isnan(level) ? 0 : lrintf(CLAMP(level * 32768, -32768, 32767)));
}

/* Channels past the first two, such as the centre of surround sound, go to both sides. */
static void append_frames(GArray *samples, const float *block, sf_count_t frames, int channels) {
  int kept = MIN(channels, 2);
  guint at = samples->len;
  g_array_set_size(samples, at + (guint)frames * kept);
  for (const float *frame = block; frame < block + frames * channels; frame += channels) {
    float shared = 0;
    for (int channel = kept; channel < channels; channel++)
      shared += frame[channel] / 2;
    for (int channel = 0; channel < kept; channel++)
      g_array_index(samples, gint16, at++) = to_sample(frame[channel] + shared);
  }
}

/* Gives the reason why it cannot be read, or NULL. */
static const char *read_samples(GBytes *bytes, gboolean whole, SF_INFO *info, GArray *samples) {
  FgMemoryFile memory;
  SNDFILE *file = fg_memory_file_read(&memory, bytes, info);
  if (!file)
    return _("it is cut short, or of a kind that cannot be played");
  float block[BLOCK_SAMPLES];
  sf_count_t frames = 0;
  while ((whole || !samples->len) && samples->len <= MAX_MEGABYTES << 19 &&
         (frames = sf_readf_float(file, block, BLOCK_SAMPLES / info->channels)) > 0)
    append_frames(samples, block, frames, info->channels);
  sf_close(file);
  return samples->len ? NULL : _("it holds nothing to play");
}

static FgSound *decode(const char *name, GBytes *file, gboolean whole, GError **error) {
  g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(gint16));
  SF_INFO info = {0};
  const char *reason = read_samples(file, whole, &info, samples);
  if (reason) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _("The sound “%s” is damaged (%s)."), name,
                reason);
    return NULL;
  }
  if (samples->len > MAX_MEGABYTES << 19) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NO_SPACE,
                _("The sound “%s” is too long: the limit is %d MB once it is decoded."), name, MAX_MEGABYTES);
    return NULL;
  }
  int channels = MIN(info.channels, 2);
  gsize frames = samples->len / channels;
  return fg_sound_new(g_array_steal(samples, NULL), frames, channels, info.samplerate);
}

FgSound *fg_sound_new(gint16 *samples, gsize frames, int channels, int rate) {
  FgSound *sound = g_atomic_rc_box_new(FgSound);
  *sound = (FgSound){.frames = frames, .channels = channels, .rate = rate};
  sound->samples = samples;
  return sound;
}

FgSound *fg_sound_decode(const char *name, GBytes *file, GError **error) {
  return decode(name, file, TRUE, error);
}

gboolean fg_sound_check(const char *name, GBytes *file, GError **error) {
  g_autoptr(FgSound) start = decode(name, file, FALSE, error);
  return start != NULL;
}

double fg_sound_file_seconds(GBytes *file) {
  FgMemoryFile memory;
  SF_INFO info = {0};
  SNDFILE *opened = fg_memory_file_read(&memory, file, &info);
  if (!opened)
    return 0;
  sf_close(opened);
  return (double)info.frames / info.samplerate;
}

FgSound *fg_sound_ref(FgSound *sound) {
  return g_atomic_rc_box_acquire(sound);
}

static void clear(gpointer sound) {
  g_free(((FgSound *)sound)->samples);
}

void fg_sound_unref(FgSound *sound) {
  if (sound)
    g_atomic_rc_box_release_full(sound, clear);
}
