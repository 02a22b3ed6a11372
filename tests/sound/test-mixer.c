/* Cues, and the samples that come of them. */
#include "sound/mixer.h"

#include <math.h>

enum { RATE = FG_MIXER_RATE };

typedef struct {
  FgMixer *mixer;
  FgSound *hum, *level; /* a second each: 100 Hz at half volume; and 0.25 on the left, -0.25 on the right */
  uint32_t frame;
  float last; /* of the left side */
} Fixture;

typedef struct {
  double peak, jump; /* the largest sample, and the largest step between two */
  int waves;
  float left, right; /* at the end */
} Heard;

static FgSound *new_sound(int rate, int channels) {
  FgSound *sound = g_atomic_rc_box_new(FgSound);
  *sound = (FgSound){g_new(gint16, (gsize)rate * channels), rate, channels, rate};
  for (int i = 0; i < rate * channels; i++)
    sound->samples[i] = (gint16)(channels == 1 ? 16384 * sin(2 * G_PI * 100 * i / rate)
                                 : i % 2       ? -8192
                                               : 8192);
  return sound;
}

static void set_up(Fixture *fixture, const void *unused) {
  *fixture = (Fixture){fg_mixer_new(), new_sound(22050, 1), new_sound(RATE, 2)};
}

static void tear_down(Fixture *fixture, const void *unused) {
  fg_mixer_free(fixture->mixer);
  fg_sound_unref(fixture->hum);
  fg_sound_unref(fixture->level);
}

static void cue(Fixture *fixture, FgCueKind kind, FgSound *sound, float volume, float pitch, float seconds) {
  fg_mixer_cue(fixture->mixer, &(FgCue){kind, fixture->frame, 0, true, volume, pitch, seconds}, sound);
}

static Heard hear(Fixture *fixture, double seconds) {
  size_t frames = (size_t)(seconds * RATE);
  g_autofree float *samples = g_new(float, 2 * frames);
  fg_mixer_render(fixture->mixer, samples, frames);
  Heard heard = {.left = samples[2 * frames - 2], .right = samples[2 * frames - 1]};
  for (size_t i = 0; i < frames; i++) {
    heard.peak = MAX(heard.peak, fabsf(samples[2 * i]));
    heard.jump = MAX(heard.jump, fabsf(samples[2 * i] - fixture->last));
    heard.waves += fixture->last > 0 && samples[2 * i] < 0;
    fixture->last = samples[2 * i] == 0 ? fixture->last * 1e-9F : samples[2 * i];
  }
  fixture->frame++;
  return heard;
}

#define assert_near(value, wanted) g_assert_cmpfloat_with_epsilon(value, wanted, 0.003)
#define assert_smooth(heard) g_assert_cmpfloat((heard).jump, <, 0.015)

static void test_volume_and_pitch(Fixture *fixture, const void *unused) {
  cue(fixture, FG_CUE_PLAY_SOUND, fixture->hum, 1, 1, 0);
  Heard heard = hear(fixture, 1.5);
  assert_near(heard.peak, 0.5);
  g_assert_cmpint(heard.waves, ==, 100);
  cue(fixture, FG_CUE_PLAY_SOUND, fixture->hum, 0.5F, 2, 0);
  heard = hear(fixture, 0.25);
  assert_near(heard.peak, 0.25);
  g_assert_cmpint(heard.waves, ==, 50);
  g_assert_cmpfloat(heard.left, ==, heard.right);
  hear(fixture, 0.26);
  g_assert_cmpfloat(hear(fixture, 0.1).peak, ==, 0);
}

static void test_music_loops_without_a_seam(Fixture *fixture, const void *unused) {
  cue(fixture, FG_CUE_PLAY_MUSIC, fixture->hum, 1, 1, 0);
  Heard heard = hear(fixture, 3);
  g_assert_cmpint(heard.waves, ==, 300);
  g_assert_cmpfloat(heard.jump, <, 0.007);
  cue(fixture, FG_CUE_SET_MUSIC, NULL, FG_CUE_UNCHANGED, 1.5F, 0);
  heard = hear(fixture, 1);
  g_assert_cmpint(heard.waves, ==, 150);
  assert_near(heard.peak, 0.5);
}

static void test_same_music_goes_on(Fixture *fixture, const void *unused) {
  FgCue once = {FG_CUE_PLAY_MUSIC, .volume = 1, .pitch = 1};
  fg_mixer_cue(fixture->mixer, &once, fixture->level);
  hear(fixture, 0.7);
  fg_mixer_cue(fixture->mixer, &once, fixture->level);
  assert_near(hear(fixture, 0.2).right, -0.25);
  Heard end = hear(fixture, 0.2);
  g_assert_cmpfloat(end.left, ==, 0);
  assert_smooth(end);
  fg_mixer_cue(fixture->mixer, &once, fixture->level);
  assert_near(hear(fixture, 0.2).left, 0.25);
}

static void test_fades(Fixture *fixture, const void *unused) {
  cue(fixture, FG_CUE_PLAY_MUSIC, fixture->level, 1, 1, 2);
  assert_near(hear(fixture, 0.5).left, 0.0625);
  cue(fixture, FG_CUE_PLAY_MUSIC, fixture->level, 1, 1, 2);
  assert_near(hear(fixture, 1.5).left, 0.25);
  cue(fixture, FG_CUE_SET_MUSIC, NULL, 2, FG_CUE_UNCHANGED, 0);
  assert_smooth(hear(fixture, 0.1));
  cue(fixture, FG_CUE_PLAY_MUSIC, fixture->hum, 1, 1, 1);
  g_assert_cmpfloat_with_epsilon(hear(fixture, 0.5).left, 0.25, 0.01);
  g_assert_cmpfloat_with_epsilon(hear(fixture, 0.5).left, 0, 0.01);
  cue(fixture, FG_CUE_STOP_MUSIC, NULL, 0, 0, 1);
  assert_smooth(hear(fixture, 0.5));
  assert_near(hear(fixture, 0.5).peak, 0.25);
  g_assert_cmpfloat(hear(fixture, 0.1).peak, ==, 0);
}

static void test_stopping_sounds_spares_the_music(Fixture *fixture, const void *unused) {
  cue(fixture, FG_CUE_PLAY_MUSIC, fixture->level, 1, 1, 0);
  cue(fixture, FG_CUE_PLAY_SOUND, fixture->level, 2, 1, 0);
  assert_near(hear(fixture, 0.1).left, 0.75);
  cue(fixture, FG_CUE_STOP_SOUNDS, NULL, 0, 0, 0);
  Heard heard = hear(fixture, 0.1);
  assert_near(heard.left, 0.25);
  assert_smooth(heard);
}

static void test_pause_and_stop(Fixture *fixture, const void *unused) {
  cue(fixture, FG_CUE_PLAY_SOUND, fixture->level, 1, 1, 0);
  hear(fixture, 0.5);
  fg_mixer_set_paused(fixture->mixer, true);
  cue(fixture, FG_CUE_PLAY_SOUND, fixture->hum, 1, 1, 0);
  assert_smooth(hear(fixture, 0.01));
  g_assert_cmpfloat(hear(fixture, 2).peak, ==, 0);
  fg_mixer_set_paused(fixture->mixer, false);
  Heard heard = hear(fixture, 0.4);
  assert_smooth(heard);
  assert_near(heard.peak, 0.25);
  assert_near(heard.left, 0.25);
  cue(fixture, FG_CUE_PLAY_MUSIC, fixture->level, 1, 1, 0);
  hear(fixture, 0.01);
  fg_mixer_stop(fixture->mixer);
  assert_smooth(hear(fixture, 0.01));
  g_assert_cmpfloat(hear(fixture, 0.01).peak, ==, 0);
}

static void test_the_players_volume(Fixture *fixture, const void *unused) {
  cue(fixture, FG_CUE_PLAY_MUSIC, fixture->level, 1, 1, 0);
  hear(fixture, 0.1);
  fg_mixer_set_volume(fixture->mixer, 0.5);
  assert_smooth(hear(fixture, 0.1));
  fg_mixer_stop(fixture->mixer);
  cue(fixture, FG_CUE_PLAY_SOUND, fixture->level, 1, 1, 0);
  assert_near(hear(fixture, 0.1).left, 0.125);
}

static void test_crowds(Fixture *fixture, const void *unused) {
  for (int i = 0; i < 1000; i++)
    cue(fixture, FG_CUE_PLAY_SOUND, fixture->level, i == 500 ? 2 : 1, 1, 0);
  assert_near(hear(fixture, 0.1).left, 0.5);
  cue(fixture, FG_CUE_PLAY_MUSIC, fixture->level, 1, 1, 0);
  for (int i = 0; i < 200; i++) {
    cue(fixture, FG_CUE_PLAY_SOUND, fixture->level, 0.02F, 1, 0);
    hear(fixture, 0.0001);
  }
  assert_near(hear(fixture, 0.1).left, 0.25 + FG_MAX_VOICES * 0.005);
}

static void test_loud_sums_keep_their_shape(Fixture *fixture, const void *unused) {
  cue(fixture, FG_CUE_PLAY_SOUND, fixture->hum, 4, 1, 0);
  hear(fixture, 0.1);
  /* A twelfth of a wave past a whole one, a sine is at half of its peak. Clipping would give all of it. */
  Heard heard = hear(fixture, 0.1 + 0.01 / 12);
  g_assert_cmpfloat(heard.peak, <=, 1);
  g_assert_cmpfloat_with_epsilon(heard.left, 0.5, 0.03);
  hear(fixture, 2);
  cue(fixture, FG_CUE_PLAY_SOUND, fixture->level, 1, 1, 0);
  assert_near(hear(fixture, 0.1).left, 0.25);
}

#define ADD(name, test) g_test_add("/mixer/" name, Fixture, NULL, set_up, test, tear_down)

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD("volume-and-pitch", test_volume_and_pitch);
  ADD("music-loops-without-a-seam", test_music_loops_without_a_seam);
  ADD("same-music-goes-on", test_same_music_goes_on);
  ADD("fades", test_fades);
  ADD("stopping-sounds-spares-the-music", test_stopping_sounds_spares_the_music);
  ADD("pause-and-stop", test_pause_and_stop);
  ADD("the-players-volume", test_the_players_volume);
  ADD("crowds", test_crowds);
  ADD("loud-sums-keep-their-shape", test_loud_sums_keep_their_shape);
  return g_test_run();
}
