/* Reading words and numbers, and writing numbers, in the same way in every locale. */
#pragma once

#include "engine/basics.h"

enum { FG_NUMBER_TEXT_SIZE = 32 };

/* Equal but for the case of ASCII letters, which is enough for the engine's own words. */
bool fg_word_equal(const char *a, const char *b);

/* The same for an author's words, with the case of Latin, Greek and Cyrillic letters ignored too. */
bool fg_word_equal_in_any_script(const char *a, const char *b);

/* Below, at or above 0, ignoring case in the same way. */
int fg_word_compare(const char *a, const char *b);

/* For the letters of those scripts. A letter keeps its length in UTF-8, which is at most two bytes. */
unsigned fg_letter_lower(unsigned c);
unsigned fg_letter_upper(unsigned c);

bool fg_is_space(char c);
bool fg_is_digit(char c);

/* Reads the decimal number, without a sign, at the start of `text`. Gives its end, or `text` if there is
 * none. */
const char *fg_number_scan(const char *text, double *number);

/* Reads the whole of `text` as a finite number, with or without a sign. */
bool fg_number_parse(const char *text, double *number);

/* Writes as "%.14g" does in the C locale, and gives the length. */
uint32_t fg_number_format(double number, char text[FG_NUMBER_TEXT_SIZE]);

/* The length of the longest start of `text` that has at most `most` bytes and splits no UTF-8 character. */
size_t fg_utf8_clip(const char *text, size_t most);

/* Reads #rgb, #rgba, #rrggbb or #rrggbbaa. */
bool fg_color_parse(const char *text, FgColor *color);

/* Copies as much of `text` as fits in `most` bytes, with a question mark for each byte that is not UTF-8 or
 * is zero, and ends it with a zero. */
void fg_utf8_copy(char *to, size_t most, const char *text, size_t length);
