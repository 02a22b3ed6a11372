/* What binary messages are made of: numbers of 32 bits in groups of 7, texts, and records of changes. */
#pragma once

#include "engine/array.h"

typedef FG_ARRAY(uint8_t) FgWriter;

void fg_put_number(FgWriter *writer, uint32_t number);
/* A number in two's complement, in a form that keeps small negative ones short. */
void fg_put_signed(FgWriter *writer, uint32_t number);
void fg_put_bytes(FgWriter *writer, const void *bytes, size_t size);
void fg_put_text(FgWriter *writer, const char *text);
/* A bit for each of the `count` fields that differs, and then by how much. */
void fg_put_record(FgWriter *writer, const uint32_t *before, const uint32_t *after, uint32_t count);

/* Once it has `failed`, it gives only zeros and empty texts. */
typedef struct {
  const uint8_t *bytes;
  size_t left;
  bool failed;
} FgReader;

uint32_t fg_take_number(FgReader *reader);
/* Fails for a number above `most`. */
uint32_t fg_take_count(FgReader *reader, uint32_t most);
uint32_t fg_take_signed(FgReader *reader);
/* Changes `fields`. Further ones, which a later version may have, are skipped. */
void fg_take_record(FgReader *reader, uint32_t *fields, uint32_t count);

typedef FG_ARRAY(char) FgTexts;

/* Appends it as valid UTF-8 with a zero at its end, and gives its offset. */
uint32_t fg_texts_add(FgTexts *texts, const char *text, size_t length);
/* The same for the next text, which fails if it has more than `most` bytes. */
uint32_t fg_take_text(FgReader *reader, uint32_t most, FgTexts *texts);

/* A fraction as a whole number of parts, and back. What is too large for that is clamped. */
static inline uint32_t fg_to_parts(double value, double parts) {
  double scaled = value * parts + 0.5;
  if (!(scaled > -1e9 && scaled < 1e9))
    return scaled > 0 ? 1000000000 : scaled < 0 ? (uint32_t)-1000000000 : 0;
  int32_t whole = (int32_t)scaled;
  return (uint32_t)(whole - (whole > scaled));
}

static inline float fg_from_parts(uint32_t number, double parts) {
  return (float)((int32_t)number / parts);
}
