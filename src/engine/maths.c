#include "engine/maths.h"

#include <math.h>

/* The Taylor series of the cosine (`order` 0) or of the sine over x (1), exact to a double within 45 degrees.
 */
static double series(double x, int order) {
  double sum = 1;
  for (int n = 18 + order; n > 1; n -= 2)
    sum = 1 - sum * x * x / (n * (n - 1));
  return sum;
}

/* Whole quarter turns are taken off exactly, so sin(180) is 0 and not nearly 0. */
static double sine_after_quarters(double degrees, int extra_quarters) {
  degrees = fmod(degrees, 360);
  double quarters = round(degrees / 90);
  double x = (degrees - quarters * 90) * (M_PI / 180);
  int quadrant = ((int)quarters + extra_quarters + 4) % 4;
  double size = quadrant % 2 ? series(x, 0) : x * series(x, 1);
  return quadrant < 2 ? size : 0 - size;
}

double fg_sin(double degrees) {
  return sine_after_quarters(degrees, 0);
}

double fg_cos(double degrees) {
  return sine_after_quarters(degrees, 1);
}

/* For a slope from 0 to 1. Halving the angle twice makes the series short. */
static double arctangent(double slope) {
  if (!(slope < 1))
    return 45;
  for (int i = 0; i < 2; i++)
    slope /= 1 + sqrt(1 + slope * slope);
  double sum = 0;
  for (int n = 25; n > 0; n -= 2)
    sum = 1.0 / n - sum * slope * slope;
  return 4 * slope * sum * (180 / M_PI);
}

double fg_atan2(double y, double x) {
  double angle = y == 0 ? 0 : fabs(y) <= fabs(x) ? arctangent(fabs(y / x)) : 90 - arctangent(fabs(x / y));
  angle = x < 0 ? 180 - angle : angle;
  return y < 0 ? 0 - angle : angle;
}

double fg_modulo(double dividend, double divisor) {
  double rest = fmod(dividend, divisor);
  return rest != 0 && (rest < 0) != (divisor < 0) ? rest + divisor : rest;
}

uint64_t fg_hash_add_text(uint64_t hash, const char *text) {
  for (; *text; text++)
    hash = fg_hash_add(hash, (uint8_t)*text);
  return fg_hash_add(hash, 0);
}

double fg_random(uint64_t *state) {
  *state += UINT64_C(0x9e3779b97f4a7c15);
  return (double)(fg_mix(*state) >> 11) / 0x1p53;
}
