/* Any value read as a text. Its characters are Unicode's code points, and positions count them from 1. */
#pragma once

#include "engine/behavior/context.h"

typedef struct {
  const char *chars;
  uint32_t length; /* in bytes */
  char buffer[FG_NUMBER_TEXT_SIZE];
} FgText;

/* `text` may point into itself, so it is never copied. */
void fg_text_open(FgContext *context, FgValue value, FgText *text);

/* The characters in the first `length` bytes. */
uint32_t fg_text_count(const char *chars, size_t length);

/* Where the character that many further on begins, or the end. */
const char *fg_text_skip(const char *chars, double count);
