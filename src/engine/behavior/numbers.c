/* The functions of expressions that work on numbers. */
#include "engine/behavior/function.h"
#include "engine/maths.h"

#define NUMBER(name, label) FG_NEEDS(NUMBER, name, label)
#define FUNCTION(word, ...) FG_FUNCTION(word, FG_CATEGORY_NUMBERS, __VA_ARGS__)

#define SIMPLE_FUNCTION(word, operation, help_text)                                                          \
  static double compute_##word(FgContext *context, const double *values, uint32_t count) {                   \
    return operation(values[0]);                                                                             \
  }                                                                                                          \
  FUNCTION(word, help_text, FG_TRAIT_PURE, NUMBER("number", N_("Number")))

SIMPLE_FUNCTION(abs, fabs, N_("The number without its minus sign."));
SIMPLE_FUNCTION(floor, floor, N_("The whole number at or below."));
SIMPLE_FUNCTION(ceil, ceil, N_("The whole number at or above."));
SIMPLE_FUNCTION(round, round, N_("The nearest whole number. Halves go away from zero."));
SIMPLE_FUNCTION(sqrt, sqrt, N_("The square root."));
SIMPLE_FUNCTION(sin, fg_sin, N_("The sine of an angle in degrees."));
SIMPLE_FUNCTION(cos, fg_cos, N_("The cosine of an angle in degrees."));

static double compute_min(FgContext *context, const double *values, uint32_t count) {
  double least = values[0];
  for (uint32_t i = 1; i < count; i++)
    least = fg_min(least, values[i]);
  return least;
}

FUNCTION(min, N_("The smallest of the numbers."), FG_TRAIT_PURE | FG_TRAIT_VARIADIC,
         NUMBER("number", N_("Number")));

static double compute_max(FgContext *context, const double *values, uint32_t count) {
  double most = values[0];
  for (uint32_t i = 1; i < count; i++)
    most = fg_max(most, values[i]);
  return most;
}

FUNCTION(max, N_("The largest of the numbers."), FG_TRAIT_PURE | FG_TRAIT_VARIADIC,
         NUMBER("number", N_("Number")));

static double compute_clamp(FgContext *context, const double *values, uint32_t count) {
  return fg_clamp(values[0], values[1], values[2]);
}

FUNCTION(clamp, N_("The number, kept between low and high."), FG_TRAIT_PURE, NUMBER("number", N_("Number")),
         NUMBER("low", N_("Lowest")), NUMBER("high", N_("Highest")));

static double compute_random(FgContext *context, const double *values, uint32_t count) {
  return values[0] + (values[1] - values[0]) * fg_random(&context->world->random);
}

FUNCTION(random, N_("A random number between low and high, with fractions."), 0, NUMBER("low", N_("Lowest")),
         NUMBER("high", N_("Highest")));

static double compute_random_int(FgContext *context, const double *values, uint32_t count) {
  double low = ceil(fg_min(values[0], values[1])), high = floor(fg_max(values[0], values[1]));
  return low + floor((high - low + 1) * fg_random(&context->world->random));
}

FUNCTION(random_int, N_("A random whole number from low to high: random_int(1, 6) throws a die."), 0,
         NUMBER("low", N_("Lowest")), NUMBER("high", N_("Highest")));

static double sign_of(double number) {
  return (number > 0) - (number < 0);
}

SIMPLE_FUNCTION(sign, sign_of, N_("1 for a number above zero, -1 for one below, and 0 for zero."));

static double compute_lerp(FgContext *context, const double *values, uint32_t count) {
  return values[0] * (1 - values[2]) + values[1] * values[2];
}

FUNCTION(lerp, N_("The number a part of the way between two others: a part of 0.5 is halfway."),
         FG_TRAIT_PURE, NUMBER("from", N_("From")), NUMBER("to", N_("To")),
         NUMBER("part", N_("Part of the way")));

static double compute_approach(FgContext *context, const double *values, uint32_t count) {
  double step = fg_max(values[2], 0);
  return fg_clamp(values[1], values[0] - step, values[0] + step);
}

FUNCTION(approach, N_("The number one step nearer to another, but never past it."), FG_TRAIT_PURE,
         NUMBER("from", N_("From")), NUMBER("to", N_("To")), NUMBER("step", N_("Step")));
