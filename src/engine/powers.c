/* Powers and logarithms, for maths.h. */
#include "engine/maths.h"

#include <math.h>

/* The logarithm of 2 in two parts, so that a whole multiple of the first is exact. */
#define LN2_HIGH 0x1.62e42feep-1
#define LN2_LOW 0x1.a39ef35793c76p-33
#define LN2 (LN2_HIGH + LN2_LOW)
#define LN10 2.302585092994045684

double fg_exp(double power) {
  if (!(fabs(power) < 750))
    return power > 0 ? INFINITY : power < 0 ? 0 : power;
  double doublings = round(power / LN2), rest = (power - doublings * LN2_HIGH) - doublings * LN2_LOW, sum = 1;
  for (int term = 14; term > 0; term--)
    sum = 1 + sum * rest / term;
  return ldexp(sum, (int)doublings);
}

/* The logarithm of what is left of a positive, finite number once `doublings` have been taken out. */
static double log_of_rest(double number, int *doublings) {
  double rest = frexp(number, doublings);
  if (rest < M_SQRT1_2) {
    rest *= 2;
    --*doublings;
  }
  double ratio = (rest - 1) / (rest + 1), sum = 0;
  for (int term = 23; term > 0; term -= 2)
    sum = 1.0 / term + sum * ratio * ratio;
  return 2 * ratio * sum;
}

double fg_log(double number) {
  if (!(number > 0 && isfinite(number)))
    return number == 0 ? -INFINITY : number > 0 ? number : NAN;
  int doublings;
  double rest = log_of_rest(number, &doublings);
  return doublings * LN2_HIGH + (rest + doublings * LN2_LOW);
}

/* An exact power gives a whole number, as people expect. */
static double log_to_base(double number, double base, double log_of_base) {
  double result = fg_log(number) / log_of_base;
  return isfinite(result) && fg_pow(base, round(result)) == number ? round(result) : result;
}

double fg_log2(double number) {
  return log_to_base(number, 2, LN2);
}

double fg_log10(double number) {
  return log_to_base(number, 10, LN10);
}

static double whole_power(double base, uint32_t count) {
  double result = 1;
  for (; count; count /= 2) {
    result *= count % 2 ? base : 1;
    base *= base;
  }
  return result;
}

double fg_pow(double base, double power) {
  bool is_whole = power == floor(power);
  if (base == 1 || (is_whole && power >= 0 && power <= 1024))
    return base == 1 ? 1 : whole_power(base, (uint32_t)power);
  if (is_whole && power < 0 && power >= -1023)
    return 1 / whole_power(base, (uint32_t)-power);
  if (power == 0.5)
    return sqrt(base);
  if (base < 0 && is_whole)
    return (fabs(fmod(power, 2)) == 1 ? -1 : 1) * fg_pow(-base, power);
  double result = fg_exp(power * fg_log(base)), root = round(1 / power);
  bool is_exact_root =
      root > 2 && root <= 1024 && 1 / root == power && whole_power(round(result), (uint32_t)root) == base;
  return is_exact_root ? round(result) : result;
}
