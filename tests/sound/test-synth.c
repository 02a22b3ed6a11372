/* Making and trimming sounds, and the stock that is made in the same way. */
#include "model/stock.h"
#include "sound/encode.h"
#include "sound/score.h"
#include "sound/synth.h"
#include "sound/trim.h"

#include <gio/gio.h>
#include <math.h>

static FgSound *make(const char *text) {
  FgRecipe recipe;
  g_assert_true(fg_recipe_parse(text, &recipe));
  return fg_synthesise(&recipe);
}

static FgClip between(const FgSound *sound, double from, double to) {
  return (FgClip){(gsize)(from * sound->rate), (gsize)(to * sound->rate)};
}

static double peak(const FgSound *sound, double from, double to) {
  return fg_sound_peak(sound, between(sound, from, to));
}

/* By counting the rises from below zero to half of the peak. */
static double hertz(const FgSound *sound, double from, double to) {
  FgClip span = between(sound, from, to);
  double high = peak(sound, from, to) * G_MAXINT16 / 2;
  int rises = 0;
  gboolean is_low = FALSE;
  for (gsize i = span.start; i < span.end; i++) {
    rises += is_low && sound->samples[i] > high;
    is_low = sound->samples[i] < 0 || (is_low && sound->samples[i] <= high);
  }
  return rises / (to - from);
}

static gboolean is_same(const FgSound *a, const FgSound *b) {
  return a->frames == b->frames &&
         memcmp(a->samples, b->samples, a->frames * a->channels * sizeof(gint16)) == 0;
}

static void test_pitch(void) {
  FgRecipe recipe;
  g_assert_true(fg_recipe_parse("pitch=69 length=0.5 decay=0", &recipe));
  for (recipe.wave = 0; recipe.wave < FG_WAVE_STRINGS; recipe.wave++) {
    g_autoptr(FgSound) sound = fg_synthesise(&recipe);
    g_assert_cmpfloat_with_epsilon(hertz(sound, 0.05, 0.45), 440, 3);
  }
  g_autoptr(FgSound) rising = make("pitch=69 slide=12 length=1 decay=0");
  g_assert_cmpfloat_with_epsilon(hertz(rising, 0.87, 0.97), 880, 15);
  g_autoptr(FgSound) pair = make("pitch=81 notes=2 step=12 length=0.06 decay=0");
  g_assert_cmpfloat_with_epsilon(hertz(pair, 0.005, 0.045), 880, 30);
  g_assert_cmpfloat_with_epsilon(hertz(pair, 0.07, 0.11), 1760, 30);
}

static void test_shape(void) {
  g_autoptr(FgSound) dying = make("length=0.4 decay=0.5");
  g_assert_cmpfloat_with_epsilon(fg_sound_seconds(dying), 0.4, 0.005);
  g_assert_cmpfloat_with_epsilon(peak(dying, 0.2, 0.21), 0.5 * exp(-2), 0.01);
  g_autoptr(FgSound) swelling = make("length=0.4 attack=1");
  g_assert_cmpfloat(peak(swelling, 0, 0.1), <, peak(swelling, 0.3, 0.4) / 3);
  g_autoptr(FgSound) echoing = make("length=0.05 echo=1");
  g_assert_cmpfloat(peak(echoing, 0.06, 0.12), ==, 0);
  g_assert_cmpfloat_with_epsilon(peak(echoing, 0.13, 0.18), 0.3, 0.01);
}

static void test_every_knob_matters(void) {
  FgRecipe base;
  g_assert_true(fg_recipe_parse("notes=2", &base));
  g_autoptr(FgSound) plain = fg_synthesise(&base);
  for (const FgKnob *knob = fg_knobs; knob < fg_knobs + FG_KNOB_COUNT; knob++) {
    FgRecipe recipe = base;
    fg_knob_set(knob, &recipe, fg_knob_get(knob, &base) + 3 * knob->step);
    g_autoptr(FgSound) sound = fg_synthesise(&recipe);
    g_assert_false(is_same(sound, plain));
  }
}

static void test_random_recipes(void) {
  g_autoptr(GRand) dice = g_rand_new_with_seed(1);
  for (int round = 0; round < 48; round++) {
    FgRecipe recipe = {round % FG_WAVE_COUNT}, read;
    for (const FgKnob *knob = fg_knobs; knob < fg_knobs + FG_KNOB_COUNT; knob++)
      fg_knob_set(knob, &recipe, knob->low + (knob->high - knob->low) * g_rand_double_range(dice, -0.3, 1.3));
    recipe.length /= 10;
    double pitch = recipe.pitch, volume = recipe.volume;
    fg_recipe_vary(&recipe, dice);
    g_assert_cmpfloat(recipe.pitch, !=, pitch);

    g_autoptr(FgSound) sound = fg_synthesise(&recipe);
    g_assert_cmpfloat_with_epsilon(peak(sound, 0, 10), volume, 0.001);
    g_assert_cmpint(sound->samples[0], ==, 0);
    g_assert_cmpint(sound->samples[sound->frames - 1], ==, 0);

    g_autoptr(GBytes) file = fg_sound_encode(sound, FG_ENCODING_WAV, &recipe);
    g_autoptr(FgSound) decoded = fg_sound_decode("", file, NULL);
    g_assert_true(is_same(decoded, sound));
    g_assert_true(fg_sound_read_recipe(file, &read));
    g_autoptr(FgSound) again = fg_synthesise(&read);
    g_assert_true(is_same(again, sound));
  }
}

static void test_bad_recipes(void) {
  FgRecipe recipe;
  const char *const bad[] = {"wave=kazoo", "pitch", "pitch=", "pitch=6x", "pitch=nan", "colour=1"};
  for (gsize i = 0; i < G_N_ELEMENTS(bad); i++)
    g_assert_false(fg_recipe_parse(bad[i], &recipe));
  g_assert_true(fg_recipe_parse("length=1e300 notes=-4", &recipe));
  g_assert_cmpfloat(recipe.length, ==, 2);
  g_assert_cmpfloat(recipe.notes, ==, 1);
}

/* A second of stereo at 8 kHz, with levels of 1000 and -2000 in a part of it. */
static FgSound *stereo(gsize from, gsize to) {
  gint16 *samples = g_new0(gint16, 16000);
  for (gsize i = 2 * from; i < 2 * to; i++)
    samples[i] = i % 2 ? -2000 : 1000;
  return fg_sound_new(samples, 8000, 2, 8000);
}

static void test_trim(void) {
  g_autoptr(FgSound) sound = stereo(0, 8000);
  g_autoptr(FgSound) whole = fg_sound_trim(sound, (FgClip){0, 9000});
  g_assert_true(is_same(whole, sound));
  g_autoptr(FgSound) head = fg_sound_trim(sound, (FgClip){0, 100});
  g_assert_cmpuint(head->frames, ==, 100);
  g_assert_cmpint(head->samples[1], ==, -2000);
  g_assert_cmpint(head->samples[166], ==, 500);
  g_assert_cmpint(head->samples[167], ==, -1000);
  g_assert_cmpint(head->samples[199], ==, 0);
  g_autoptr(FgSound) tail = fg_sound_trim(sound, (FgClip){7900, 8000});
  g_assert_cmpint(tail->samples[1], ==, 0);
  g_assert_cmpint(tail->samples[199], ==, -2000);
  g_autoptr(FgSound) least = fg_sound_trim(sound, (FgClip){9000, 5});
  g_assert_cmpuint(least->frames, ==, 1);

  g_autoptr(FgSound) burst = stereo(3000, 7900);
  FgClip audible = fg_sound_find_audible(burst);
  g_assert_cmpuint(audible.start, ==, 2600);
  g_assert_cmpuint(audible.end, ==, 8000);
  g_autoptr(FgSound) late = fg_sound_trim(burst, audible);
  g_assert_cmpuint(fg_sound_find_audible(late).start, ==, 0);
  g_autoptr(FgSound) silence = stereo(0, 0);
  g_assert_cmpuint(fg_sound_find_audible(silence).end, ==, 0);
}

static void test_any_rate_encodes(void) {
  const int rates[] = {1000, 8000, 11025, 96000, 192000, 384000};
  for (gsize i = 0; i < G_N_ELEMENTS(rates); i++) {
    g_autoptr(FgSound) sound = stereo(0, 8000);
    sound->rate = rates[i];
    g_autoptr(GBytes) file = fg_sound_encode(sound, FG_ENCODING_OGG, NULL);
    g_autoptr(FgSound) decoded = fg_sound_decode("", file, NULL);
    g_assert_cmpuint(decoded->frames, ==, 8000);
    g_assert_cmpint(decoded->rate, ==, rates[i]);
    g_assert_false(fg_sound_read_recipe(file, &(FgRecipe){0}));
  }
}

static void test_score(void) {
  g_autoptr(GError) error = NULL;
  g_autoptr(FgSound) loop =
      fg_score_render("tempo 240\nkey B\nchords Am\npart pitch=69 length=0.4 decay=0\n  . . B4 4\n", NULL);
  g_assert_cmpuint(loop->frames, ==, FG_SYNTH_RATE);
  g_assert_cmpfloat_with_epsilon(hertz(loop, 0.51, 0.71), 494, 6);
  /* The last note rings on into the start. */
  g_assert_cmpfloat_with_epsilon(hertz(loop, 0, 0.1), 880, 11);
  g_assert_cmpfloat(peak(loop, 0.16, 0.49), ==, 0);
  g_assert_null(fg_score_render("key C D\nchords C\npart\n  C4 F#4\n", &error));
  g_assert_cmpstr(error->message, ==, "“F#4” is out of key");
}

static void test_stock_music(void) {
  g_auto(GStrv) names = fg_stock_list("sounds");
  int loops = 0;
  for (char **name = names; *name; name++) {
    g_autofree char *path = g_strdup_printf("sounds/%s.ogg", *name);
    g_autoptr(GBytes) file = fg_stock_read(path, NULL);
    g_autoptr(FgSound) sound = fg_sound_decode(*name, file, NULL);
    g_assert_cmpfloat(fg_sound_file_seconds(file), ==, fg_sound_seconds(sound));
    g_assert_cmpfloat(peak(sound, 0, 60), >, 0.4);
    g_assert_cmpfloat(peak(sound, 0, 60), <, 0.9);
    if (fg_sound_seconds(sound) < FG_SHORTEST_MUSIC_SECONDS)
      continue;
    loops++;
    g_assert_cmpuint(g_bytes_get_size(file), <, 250000);
    g_assert_cmpint(ABS(sound->samples[0] - sound->samples[sound->frames - 1]), <, 600);
  }
  g_assert_cmpint(loops, >=, 6);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/synth/pitch", test_pitch);
  g_test_add_func("/synth/shape", test_shape);
  g_test_add_func("/synth/every-knob-matters", test_every_knob_matters);
  g_test_add_func("/synth/random-recipes", test_random_recipes);
  g_test_add_func("/synth/bad-recipes", test_bad_recipes);
  g_test_add_func("/synth/trim", test_trim);
  g_test_add_func("/synth/any-rate-encodes", test_any_rate_encodes);
  g_test_add_func("/synth/score", test_score);
  g_test_add_func("/synth/stock-music", test_stock_music);
  return g_test_run();
}
