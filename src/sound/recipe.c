#include "sound/recipe.h"

#include <math.h>

#define KNOB(member) #member, G_STRUCT_OFFSET(FgRecipe, member)

const FgKnob fg_knobs[FG_KNOB_COUNT] = {
    {KNOB(pitch), 24, 108, 1, 69},  {KNOB(slide), -48, 48, 1, 0},       {KNOB(length), 0.02, 2, 0.01, 0.1},
    {KNOB(notes), 1, 8, 1, 1},      {KNOB(step), -12, 12, 1, 4},        {KNOB(attack), 0, 1, 0.01, 0},
    {KNOB(decay), 0, 1, 0.01, 0.4}, {KNOB(wobble), 0, 4, 0.05, 0},      {KNOB(noise), 0, 1, 0.01, 0},
    {KNOB(echo), 0, 1, 0.01, 0},    {KNOB(brightness), -1, 1, 0.01, 0}, {KNOB(volume), 0.05, 1, 0.01, 0.5},
};

static const char *const wave_names[FG_WAVE_COUNT] = {"sine",  "triangle", "bell",    "square",
                                                      "pulse", "saw",      "strings", "noise"};

const FgKnob *fg_knob_find(const char *key) {
  for (int i = 0; i < FG_KNOB_COUNT; i++)
    if (g_str_equal(fg_knobs[i].key, key))
      return &fg_knobs[i];
  return NULL;
}

double fg_knob_get(const FgKnob *knob, const FgRecipe *recipe) {
  return G_STRUCT_MEMBER(double, recipe, knob->offset);
}

void fg_knob_set(const FgKnob *knob, FgRecipe *recipe, double value) {
  double steps = round(CLAMP(value, knob->low, knob->high) / knob->step);
  G_STRUCT_MEMBER(double, recipe, knob->offset) = steps == 0 ? 0 : steps * knob->step;
}

static gboolean parse_wave(const char *name, FgRecipe *recipe) {
  for (FgWave wave = 0; wave < FG_WAVE_COUNT; wave++)
    if (g_str_equal(name, wave_names[wave])) {
      recipe->wave = wave;
      return TRUE;
    }
  return FALSE;
}

static gboolean parse_word(const char *word, FgRecipe *recipe) {
  g_auto(GStrv) sides = g_strsplit(word, "=", 2);
  if (g_strv_length(sides) != 2)
    return FALSE;
  if (g_str_equal(sides[0], "wave"))
    return parse_wave(sides[1], recipe);
  const FgKnob *knob = fg_knob_find(sides[0]);
  char *end = NULL;
  double value = g_ascii_strtod(sides[1], &end);
  if (!knob || end == sides[1] || *end || !isfinite(value))
    return FALSE;
  fg_knob_set(knob, recipe, value);
  return TRUE;
}

gboolean fg_recipe_parse(const char *text, FgRecipe *recipe) {
  FgRecipe read = {0};
  for (int i = 0; i < FG_KNOB_COUNT; i++)
    fg_knob_set(&fg_knobs[i], &read, fg_knobs[i].start);
  g_auto(GStrv) words = g_strsplit(text, " ", -1);
  for (char **word = words; *word; word++)
    if (**word && !parse_word(*word, &read))
      return FALSE;
  *recipe = read;
  return TRUE;
}

char *fg_recipe_to_text(const FgRecipe *recipe) {
  GString *text = g_string_new("wave=");
  g_string_append(text, wave_names[recipe->wave]);
  for (const FgKnob *knob = fg_knobs; knob < fg_knobs + FG_KNOB_COUNT; knob++) {
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append_printf(text, " %s=%s", knob->key,
                           g_ascii_formatd(number, sizeof number, "%g", fg_knob_get(knob, recipe)));
  }
  return g_string_free(text, FALSE);
}

void fg_recipe_vary(FgRecipe *recipe, GRand *dice) {
  /* Scaling keeps a rise a rise, and leaves off what is off. */
  static const char *const scaled[] = {"slide",  "length", "step",       "attack", "decay",
                                       "wobble", "noise",  "brightness", "echo"};
  for (gsize i = 0; i < G_N_ELEMENTS(scaled); i++) {
    const FgKnob *knob = fg_knob_find(scaled[i]);
    fg_knob_set(knob, recipe, fg_knob_get(knob, recipe) * exp2(g_rand_double_range(dice, -0.4, 0.4)));
  }
  const FgKnob *pitch = fg_knob_find("pitch");
  double shift = g_rand_int_range(dice, 1, 5) * (g_rand_boolean(dice) ? 1 : -1);
  gboolean fits = recipe->pitch + shift >= pitch->low && recipe->pitch + shift <= pitch->high;
  fg_knob_set(pitch, recipe, recipe->pitch + (fits ? shift : -shift));
}
