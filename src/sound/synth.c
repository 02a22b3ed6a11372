#include "sound/synth.h"

#include <math.h>

enum { ECHOES = 3 };
static const double ECHO_DELAY = 0.13, NOTE_GAP = 0.065, CLICK_SECONDS = 0.002, RELEASE_SECONDS = 0.03,
                    WOBBLE_HERTZ = 6.5, DETUNE = 1.006;

typedef struct {
  double phase, detuned_phase;
  double noise_phase, noise;
  guint32 dice;
  double low[2], rumble;
} Voice;

FgTrack *fg_track_new(double seconds) {
  FgTrack *track = g_new(FgTrack, 1);
  track->frames = MAX(1, (gsize)llround(seconds * FG_SYNTH_RATE));
  track->samples = g_new0(float, track->frames);
  return track;
}

void fg_track_free(FgTrack *track) {
  g_free(track->samples);
  g_free(track);
}

static double fraction(double number) {
  return number - floor(number);
}

static double sine(double phase) {
  return sin(2 * G_PI * phase);
}

/* The drop is rounded over two samples, or high notes would bring stray tones with them. */
static double saw(double phase, double speed) {
  double after = MAX(0, 1 - phase / speed), before = MAX(0, 1 - (1 - phase) / speed);
  return 2 * phase - 1 + after * after - before * before;
}

static double pulse(double phase, double speed, double width) {
  return saw(phase, speed) - saw(fraction(phase + width), speed);
}

/* A random level, held for longer the lower the note is. */
static double next_noise(Voice *voice, double speed) {
  voice->noise_phase += speed * 24;
  if (voice->noise_phase >= 1) {
    voice->noise_phase = fraction(voice->noise_phase);
    voice->dice = voice->dice * 1664525 + 1013904223;
    voice->noise = voice->dice / (G_MAXUINT32 / 2.0) - 1;
  }
  return voice->noise;
}

/* `speed` is in cycles for each sample. */
static double next_wave(Voice *voice, FgWave wave, double speed, double level) {
  double phase = voice->phase = fraction(voice->phase + speed);
  switch (wave) {
  case FG_WAVE_TRIANGLE:
    return 4 * fabs(fraction(phase + 0.75) - 0.5) - 1;
  case FG_WAVE_BELL:
    return 0.7 * sine(phase) + (speed < 0.25 ? 0.25 * sine(2 * phase) : 0) +
           (speed < 0.125 ? 0.2 * level * sine(4 * phase) : 0);
  case FG_WAVE_SQUARE:
    return pulse(phase, speed, 0.5);
  case FG_WAVE_PULSE:
    return pulse(phase, speed, 0.25);
  case FG_WAVE_SAW:
    return saw(phase, speed);
  case FG_WAVE_STRINGS:
    voice->detuned_phase = fraction(voice->detuned_phase + speed * DETUNE);
    return (saw(phase, speed) + 0.7 * saw(voice->detuned_phase, speed)) / 1.7;
  default:
    return sine(phase);
  }
}

static double follow(double *state, double sample, double hertz) {
  double turn = 2 * G_PI * hertz / FG_SYNTH_RATE;
  return *state += (sample - *state) * turn / (1 + turn);
}

/* A note also grows duller as it dies away, as a plucked string does. */
static double filter(Voice *voice, double sample, double brightness, double level) {
  double top = 30000 * exp2(7 * MIN(brightness, 0)) * (0.4 + 0.6 * level);
  double kept = follow(&voice->low[1], follow(&voice->low[0], sample, top), top);
  return kept - follow(&voice->rumble, kept, 20 * exp2(8.5 * MAX(brightness, 0)));
}

void fg_track_add_note(FgTrack *track, const FgRecipe *recipe, double start) {
  gsize first = (gsize)llround(start * FG_SYNTH_RATE), frames = (gsize)(recipe->length * FG_SYNTH_RATE);
  double swell = MAX(CLICK_SECONDS, recipe->attack * recipe->length * 0.9);
  double release = MIN(RELEASE_SECONDS, recipe->length / 4);
  double noise = recipe->wave == FG_WAVE_NOISE ? 1 : recipe->noise;
  Voice voice = {.noise_phase = 1, .dice = (guint32)first + 1};
  for (gsize frame = 0; frame < frames; frame++) {
    double time = (double)frame / FG_SYNTH_RATE, left = 1 - time / recipe->length;
    double note =
        recipe->pitch + recipe->slide * (1 - left * left) + recipe->wobble * sine(time * WOBBLE_HERTZ);
    double speed = MIN(0.45, 440 * exp2((note - 69) / 12) / FG_SYNTH_RATE);
    double level = exp(-8 * recipe->decay * MAX(0, time - swell) / recipe->length);
    double sample =
        (1 - noise) * next_wave(&voice, recipe->wave, speed, level) + noise * next_noise(&voice, speed);
    double edge = MIN(1, time / swell) * MIN(1, left * recipe->length / release);
    track->samples[(first + frame) % track->frames] +=
        (float)(filter(&voice, sample, recipe->brightness, level) * level * edge * recipe->volume);
  }
}

static double gain_for(const FgTrack *track, double peak) {
  float loudest = 0;
  for (gsize frame = 0; frame < track->frames; frame++)
    loudest = MAX(loudest, fabsf(track->samples[frame]));
  return loudest > 0 ? peak / loudest : 0;
}

void fg_track_mix(FgTrack *track, const FgTrack *from, const FgRecipe *recipe, double delay) {
  double gain = gain_for(from, recipe->volume);
  for (int echo = 0; echo <= ECHOES && gain > 0; echo++) {
    gsize first = (gsize)(echo * delay * FG_SYNTH_RATE);
    for (gsize frame = 0; frame < from->frames; frame++)
      track->samples[(first + frame) % track->frames] += (float)(from->samples[frame] * gain);
    gain *= recipe->echo * 0.6;
  }
}

FgSound *fg_track_to_sound(const FgTrack *track, double peak) {
  double gain = gain_for(track, peak * G_MAXINT16);
  gint16 *samples = g_new(gint16, track->frames);
  for (gsize frame = 0; frame < track->frames; frame++)
    samples[frame] = (gint16)lrint(track->samples[frame] * gain);
  return fg_sound_new(samples, track->frames, 1, FG_SYNTH_RATE);
}

FgSound *fg_synthesise(const FgRecipe *recipe) {
  double seconds = (recipe->notes - 1) * NOTE_GAP + recipe->length + CLICK_SECONDS;
  g_autoptr(FgTrack) dry = fg_track_new(seconds);
  g_autoptr(FgTrack) wet = fg_track_new(seconds + (recipe->echo > 0 ? ECHOES * ECHO_DELAY : 0));
  FgRecipe note = *recipe;
  for (int i = 0; i < (int)recipe->notes; i++) {
    note.pitch = recipe->pitch + i * recipe->step;
    fg_track_add_note(dry, &note, i * NOTE_GAP);
  }
  fg_track_mix(wet, dry, recipe, ECHO_DELAY);
  return fg_track_to_sound(wet, recipe->volume);
}
