/* What the synthesiser is asked for: a wave, and one number for each of the sound maker's sliders. */
#pragma once

#include <glib.h>

typedef enum {
  FG_WAVE_SINE,
  FG_WAVE_TRIANGLE,
  FG_WAVE_BELL,
  FG_WAVE_SQUARE,
  FG_WAVE_PULSE,
  FG_WAVE_SAW,
  FG_WAVE_STRINGS,
  FG_WAVE_NOISE,
  FG_WAVE_COUNT,
} FgWave;

typedef struct {
  FgWave wave;
  double pitch;      /* numbered as in MIDI: 60 is middle C */
  double slide;      /* semitones that a note moves by while it lasts */
  double length;     /* seconds that a note lasts */
  double notes;      /* how many are struck, one just after another */
  double step;       /* semitones from each of them to the next */
  double attack;     /* the share of a note in which it swells */
  double decay;      /* 0 holds a note's level, and 1 lets it die at once */
  double wobble;     /* semitones of vibrato */
  double noise;      /* the share of noise mixed into the wave */
  double brightness; /* below 0 cuts the highs, and above 0 the lows */
  double echo;
  double volume; /* the loudest sample */
} FgRecipe;

/* One of a recipe's numbers. Its values are whole multiples of `step`. */
typedef struct {
  const char *key;
  gsize offset;
  double low, high, step, start;
} FgKnob;

enum { FG_KNOB_COUNT = 12 };
extern const FgKnob fg_knobs[FG_KNOB_COUNT];

const FgKnob *fg_knob_find(const char *key);
double fg_knob_get(const FgKnob *knob, const FgRecipe *recipe);
/* Takes the nearest value that the knob can have. */
void fg_knob_set(const FgKnob *knob, FgRecipe *recipe, double value);

/* Reads words such as "wave=bell pitch=84". What they leave out has its starting value. */
gboolean fg_recipe_parse(const char *text, FgRecipe *recipe);
char *fg_recipe_to_text(const FgRecipe *recipe);

/* Nudges the numbers, so that the sound is another of the same kind. */
void fg_recipe_vary(FgRecipe *recipe, GRand *dice);
