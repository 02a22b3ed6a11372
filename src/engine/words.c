#include "engine/words.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int lower(char c) {
  return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

bool fg_word_equal(const char *a, const char *b) {
  for (; *a && lower(*a) == lower(*b); a++)
    b++;
  return *a == *b;
}

unsigned fg_letter_lower(unsigned c) {
  if ((c >= 'A' && c <= 'Z') || (c >= 0xc0 && c <= 0xde && c != 0xd7) || (c >= 0x391 && c <= 0x3ab) ||
      (c >= 0x410 && c <= 0x42f))
    return c + 0x20;
  if (c >= 0x400 && c <= 0x40f)
    return c + 0x50;
  if ((c >= 0x139 && c <= 0x148) || (c >= 0x179 && c <= 0x17e))
    return c + c % 2;
  if (c >= 0x386 && c <= 0x38f) /* Greek capitals with an accent */
    return c + (uint8_t[]){0x26, 0, 0x25, 0x25, 0x25, 0, 0x40, 0, 0x3f, 0x3f}[c - 0x386];
  bool is_paired = (c >= 0x100 && c <= 0x177 && c != 0x130 && c != 0x138) || (c >= 0x218 && c <= 0x21b) ||
                   (c >= 0x48a && c <= 0x4bf);
  return is_paired ? c | 1 : c;
}

unsigned fg_letter_upper(unsigned c) {
  enum { FINAL_SIGMA = 0x3c2, CAPITAL_SIGMA = 0x3a3 };
  static const unsigned distances[] = {0x20, 1, 0x50, 0x25, 0x26, 0x3f, 0x40};
  if (c == FINAL_SIGMA)
    return CAPITAL_SIGMA;
  for (size_t i = 0; i < FG_COUNT(distances); i++)
    if (fg_letter_lower(c - distances[i]) == c)
      return c - distances[i];
  return c;
}

/* Reads one character in lower case. Those of more than two bytes come a byte at a time, unchanged. */
static unsigned next_lower(const char **text) {
  unsigned c = (uint8_t) * (*text)++;
  if ((c & 0xe0) != 0xc0 || !**text)
    return c < 0x80 ? fg_letter_lower(c) : c << 16;
  return fg_letter_lower((c & 0x1f) << 6 | (*(*text)++ & 0x3f));
}

int fg_word_compare(const char *a, const char *b) {
  while (*a && *b) {
    unsigned first = next_lower(&a), second = next_lower(&b);
    if (first != second)
      return first < second ? -1 : 1;
  }
  return (*a != 0) - (*b != 0);
}

bool fg_word_equal_in_any_script(const char *a, const char *b) {
  return fg_word_compare(a, b) == 0;
}

bool fg_is_space(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}

bool fg_is_digit(char c) {
  return c >= '0' && c <= '9';
}

static const char *scan_exponent(const char *text, long *exponent) {
  if (lower(*text) != 'e')
    return text;
  const char *digit = text + 1 + (text[1] == '-' || text[1] == '+');
  if (!fg_is_digit(*digit))
    return text;
  long size = 0;
  for (; fg_is_digit(*digit); digit++)
    size = size < 10000000 ? size * 10 + (*digit - '0') : size;
  *exponent += text[1] == '-' ? -size : size;
  return digit;
}

/* strtod() expects the locale's decimal point, so it is given the digits and an exponent with no point. */
const char *fg_number_scan(const char *text, double *number) {
  enum { MOST_DIGITS = 40 };
  char plain[MOST_DIGITS + 24];
  size_t length = 0;
  long exponent = 0;
  bool after_point = false;
  if (!fg_is_digit(text[text[0] == '.']))
    return text;
  for (; fg_is_digit(*text) || (*text == '.' && !after_point && text[1] != '.'); text++) {
    if (*text == '.') {
      after_point = true;
    } else if (length == MOST_DIGITS) {
      exponent += !after_point;
    } else {
      if (length || *text != '0')
        plain[length++] = *text;
      exponent -= after_point;
    }
  }
  text = scan_exponent(text, &exponent);
  snprintf(plain + length, sizeof plain - length, "%se%ld", length ? "" : "0", exponent);
  *number = strtod(plain, NULL);
  return text;
}

bool fg_number_parse(const char *text, double *number) {
  const char *digits = text + (*text == '-' || *text == '+');
  const char *end = fg_number_scan(digits, number);
  if (end == digits || *end || !isfinite(*number))
    return false;
  *number = *text == '-' ? 0 - *number : *number;
  return true;
}

uint32_t fg_number_format(double number, char text[FG_NUMBER_TEXT_SIZE]) {
  char local[FG_NUMBER_TEXT_SIZE];
  snprintf(local, sizeof local, "%.14g", number == 0 ? 0 : number);
  uint32_t length = 0;
  for (const char *c = local; *c; c++) {
    if (fg_is_digit(*c) || strchr("e+-", *c))
      text[length++] = *c;
    else if (!length || text[length - 1] != '.') /* The locale's point may take several bytes. */
      text[length++] = '.';
  }
  text[length] = '\0';
  return length;
}

size_t fg_utf8_clip(const char *text, size_t most) {
  size_t length = strnlen(text, most);
  while (length && (text[length] & 0xc0) == 0x80)
    length--;
  return length;
}

bool fg_color_parse(const char *text, FgColor *color) {
  size_t digits = text[0] == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
  if ((digits != 3 && digits != 4 && digits != 6 && digits != 8) || text[digits + 1])
    return false;
  size_t repeat = digits < 6 ? 2 : 1;
  for (size_t i = 0; i < 8; i++) {
    int digit = i / repeat < digits ? text[1 + i / repeat] : 'f';
    *color = *color << 4 | (FgColor)(digit <= '9' ? digit - '0' : (digit | ' ') - 'a' + 10);
  }
  return true;
}

/* The length of the UTF-8 character at the start of `text`, or 0 if there is none. */
static size_t character_length(const unsigned char *text, size_t left) {
  unsigned first = text[0];
  size_t length = first < 0x80   ? first != 0
                  : first < 0xc2 ? 0
                  : first < 0xe0 ? 2
                  : first < 0xf0 ? 3
                  : first < 0xf5 ? 4
                                 : 0;
  if (length > left)
    return 0;
  for (size_t i = 1; i < length; i++) {
    unsigned low = i > 1 ? 0x80 : first == 0xe0 ? 0xa0 : first == 0xf0 ? 0x90 : 0x80;
    unsigned high = i > 1 ? 0xbf : first == 0xed ? 0x9f : first == 0xf4 ? 0x8f : 0xbf;
    if (text[i] < low || text[i] > high)
      return 0;
  }
  return length;
}

void fg_utf8_copy(char *to, size_t most, const char *text, size_t length) {
  size_t at = 0;
  while (at < length && at < most) {
    size_t step = character_length((const unsigned char *)text + at, length - at);
    if (at + step > most)
      break;
    memcpy(to + at, step ? text + at : "?", step ? step : 1);
    at += step ? step : 1;
  }
  to[at] = '\0';
}
