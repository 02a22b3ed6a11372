/* A value is a double. A game never stores a number that is not finite, so the NaNs are free to carry a
 * text's index in the world's heap. Arithmetic on a text thus gives a NaN, and one test catches every bad
 * result. */
#pragma once

#include "engine/basics.h"

#include <string.h>

typedef double FgValue;

#define FG_TEXT_TAG UINT64_C(0x7ffc000000000000)

static inline uint64_t fg_value_bits(FgValue value) {
  uint64_t bits;
  memcpy(&bits, &value, sizeof bits);
  return bits;
}

static inline bool fg_is_number(FgValue value) {
  return !__builtin_isnan(value);
}

static inline FgValue fg_value_of_bits(uint64_t bits) {
  FgValue value;
  memcpy(&value, &bits, sizeof value);
  return value;
}

static inline FgValue fg_text_value(uint32_t index) {
  return fg_value_of_bits(FG_TEXT_TAG | index);
}

/* Every cartridge's first literal. */
#define FG_EMPTY_TEXT fg_text_value(0)

/* These two read as an empty text to whatever does not know them. The first is in a column that no script has
 * yet given a value, and the second ends the values of a trigger that has others for scripts. */
#define FG_UNSET fg_value_of_bits(FG_TEXT_TAG | UINT64_C(1) << 32)
#define FG_PARCEL fg_value_of_bits(FG_TEXT_TAG | UINT64_C(2) << 32)

static inline bool fg_is_unset(FgValue value) {
  return fg_value_bits(value) == fg_value_bits(FG_UNSET);
}

/* What a function gives after it has reported an error. */
#define FG_FAILED fg_value_of_bits(UINT64_C(0x7ffa000000000000))

static inline uint32_t fg_heap_index(FgValue value) {
  return (uint32_t)fg_value_bits(value);
}
