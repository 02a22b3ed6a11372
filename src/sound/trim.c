#include "sound/trim.h"

#include <stdlib.h>

static const double FADE_SECONDS = 0.004, MARGIN_SECONDS = 0.05, SILENCE = 0.001, QUIET_SHARE = 0.04;

FgSound *fg_sound_trim(const FgSound *sound, FgClip span) {
  gsize start = MIN(span.start, sound->frames - 1), end = CLAMP(span.end, start + 1, sound->frames);
  gsize frames = end - start, channels = sound->channels;
  gint16 *samples = g_memdup2(sound->samples + start * channels, frames * channels * sizeof *samples);
  gsize fade = MIN((gsize)(FADE_SECONDS * sound->rate), frames / 2);
  for (gsize i = 0; i < fade * channels; i++) {
    gsize frame = i / channels;
    double gain = (double)frame / (double)fade;
    gint16 *first = samples + i, *last = samples + frames * channels - 1 - i;
    if (start > 0)
      *first = (gint16)(*first * gain);
    if (end < sound->frames)
      *last = (gint16)(*last * gain);
  }
  return fg_sound_new(samples, frames, sound->channels, sound->rate);
}

double fg_sound_peak(const FgSound *sound, FgClip span) {
  int peak = 0;
  for (gsize i = span.start * sound->channels; i < MIN(span.end, sound->frames) * sound->channels; i++)
    peak = MAX(peak, abs(sound->samples[i]));
  return peak / 32768.0;
}

FgClip fg_sound_find_audible(const FgSound *sound) {
  FgClip span = {0, sound->frames};
  double peak = fg_sound_peak(sound, span), quiet = peak * QUIET_SHARE;
  if (peak < SILENCE)
    return (FgClip){0};
  while (fg_sound_peak(sound, (FgClip){span.start, span.start + 1}) < quiet)
    span.start++;
  while (fg_sound_peak(sound, (FgClip){span.end - 1, span.end}) < quiet)
    span.end--;
  gsize margin = (gsize)(MARGIN_SECONDS * sound->rate);
  return (FgClip){span.start - MIN(span.start, margin), MIN(span.end + margin, sound->frames)};
}
