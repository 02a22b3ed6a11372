/* Mathematics that gives the same bits everywhere. The C library's sin() and its kin differ between systems,
 * so these use only the operations that IEEE 754 fixes. Angles are in degrees. */
#pragma once

#include "engine/basics.h"

double fg_sin(double degrees);
double fg_cos(double degrees);

/* The angle of a step, above -180 and up to 180. */
double fg_atan2(double y, double x);
double fg_exp(double power);
double fg_log(double number);
double fg_log2(double number);
double fg_log10(double number);
double fg_pow(double base, double power);

/* The remainder with the divisor's sign, as in Lua. */
double fg_modulo(double dividend, double divisor);

/* Scrambles 64 bits. It is the heart of the random numbers and of the hashes. */
static inline uint64_t fg_mix(uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
  return bits ^ (bits >> 31);
}

static inline uint64_t fg_hash_add(uint64_t hash, uint64_t bits) {
  return fg_mix(hash + UINT64_C(0x9e3779b97f4a7c15)) ^ bits;
}

uint64_t fg_hash_add_text(uint64_t hash, const char *text);

/* The next fraction, at least 0 and less than 1. */
double fg_random(uint64_t *state);

static inline double fg_min(double a, double b) {
  return a < b ? a : b;
}

static inline double fg_max(double a, double b) {
  return a > b ? a : b;
}

static inline double fg_clamp(double value, double low, double high) {
  return fg_min(fg_max(value, low), high);
}
