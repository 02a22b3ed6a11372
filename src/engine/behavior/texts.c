/* The functions of expressions that make texts. */
#include "engine/behavior/texts.h"

#include "engine/behavior/function.h"
#include "engine/behavior/making.h"
#include "engine/maths.h"

#include <stdio.h>

#define TEXT FG_NEEDS(VALUE, "text", N_("Text"))
#define NUMBER FG_NEEDS(NUMBER, "number", N_("Number"))
#define FUNCTION(word, help_text, ...) FG_FUNCTION(word, FG_CATEGORY_TEXT, help_text, 0, __VA_ARGS__)

/* The largest number has 309 digits. */
enum { MOST_DIGITS = 100, MOST_DECIMALS = 14, DIGITS_SIZE = 320 };

void fg_text_open(FgContext *context, FgValue value, FgText *text) {
  text->chars = fg_heap_spell(&context->world->heap, value, text->buffer, &text->length);
  context->world->heap.work += text->length;
}

static bool continues_character(char byte) {
  return (byte & 0xc0) == 0x80;
}

uint32_t fg_text_count(const char *chars, size_t length) {
  uint32_t count = 0;
  for (size_t i = 0; i < length; i++)
    count += !continues_character(chars[i]);
  return count;
}

const char *fg_text_skip(const char *chars, double count) {
  for (uint32_t left = (uint32_t)fg_clamp(count, 0, UINT32_MAX); left && *chars; left--)
    for (chars++; continues_character(*chars);)
      chars++;
  return chars;
}

static FgValue change_case(FgContext *context, FgValue value, unsigned (*change)(unsigned letter)) {
  FgText text;
  fg_text_open(context, value, &text);
  char *chars = fg_make_blank_text(context, text.length, &value);
  if (!chars)
    return FG_FAILED;
  for (uint32_t i = 0; i < text.length; i++) {
    unsigned c = (uint8_t)text.chars[i];
    if (c >= 0xc2 && c < 0xe0 && continues_character(text.chars[i + 1])) {
      c = change((c & 0x1f) << 6 | (text.chars[i + 1] & 0x3f));
      chars[i++] = (char)(0xc0 | c >> 6);
      chars[i] = (char)(0x80 | (c & 0x3f));
    } else {
      chars[i] = (char)(c < 0x80 ? change(c) : c);
    }
  }
  return value;
}

static double compute_upper(FgContext *context, const double *values, uint32_t count) {
  return change_case(context, values[0], fg_letter_upper);
}

FUNCTION(upper, N_("The text in capital letters."), TEXT);

static double compute_lower(FgContext *context, const double *values, uint32_t count) {
  return change_case(context, values[0], fg_letter_lower);
}

FUNCTION(lower, N_("The text in small letters."), TEXT);

static void open_trimmed(FgContext *context, FgValue value, FgText *text) {
  fg_text_open(context, value, text);
  for (; text->length && fg_is_space(*text->chars); text->length--)
    text->chars++;
  while (text->length && fg_is_space(text->chars[text->length - 1]))
    text->length--;
}

static double compute_trim(FgContext *context, const double *values, uint32_t count) {
  FgText text;
  open_trimmed(context, values[0], &text);
  return fg_make_text(context, text.chars, text.length);
}

FUNCTION(trim, N_("The text without the spaces at its start and end."), TEXT);

static double compute_replace(FgContext *context, const double *values, uint32_t count) {
  FgText text, old, new;
  fg_text_open(context, values[0], &text);
  fg_text_open(context, values[1], &old);
  fg_text_open(context, values[2], &new);
  FgChars result = {0};
  const char *rest = text.chars;
  for (const char *found;
       old.length && result.count <= FG_MAX_TEXT_BYTES && (found = strstr(rest, old.chars));
       rest = found + old.length) {
    fg_chars_append(&result, rest, (uint32_t)(found - rest));
    fg_chars_append(&result, new.chars, new.length);
  }
  fg_chars_append(&result, rest, (uint32_t)strlen(rest));
  return fg_make_text_of(context, &result);
}

FUNCTION(replace, N_("The text, with “new” wherever it had “old”."), TEXT,
         FG_NEEDS(VALUE, "old", N_("What to look for")), FG_NEEDS(VALUE, "new", N_("What to put there")));

static double compute_number(FgContext *context, const double *values, uint32_t count) {
  if (fg_is_number(values[0]))
    return values[0];
  FgText text;
  open_trimmed(context, values[0], &text);
  FgChars digits = {0};
  fg_chars_append(&digits, text.chars, text.length);
  char *comma = strchr(digits.items, ',');
  if (comma)
    *comma = '.';
  double number;
  bool is_number = fg_number_parse(digits.items, &number);
  free(digits.items);
  return is_number ? number : 0;
}

FUNCTION(number, N_("The number that the text spells, such as 1.5 or 1,5. Any other text gives 0."), TEXT);

static double compute_text(FgContext *context, const double *values, uint32_t count) {
  FgText text;
  fg_text_open(context, values[0], &text);
  return fg_make_text(context, text.chars, text.length);
}

FUNCTION(text, N_("A number or a list as text."), FG_NEEDS(VALUE, "value", N_("Value")));

/* Writes a whole number with at least that many digits, the last `decimals` of them after a point. */
static FgValue write_digits(FgContext *context, double whole, int least, uint32_t decimals) {
  char digits[DIGITS_SIZE];
  uint32_t length = (uint32_t)snprintf(digits, sizeof digits, "%0*.0f", least, fabs(whole));
  FgChars text = {0};
  fg_chars_append(&text, "-", whole < 0);
  fg_chars_append(&text, digits, length - decimals);
  fg_chars_append(&text, ".", decimals > 0);
  fg_chars_append(&text, digits + length - decimals, decimals);
  return fg_make_text_of(context, &text);
}

static double compute_pad(FgContext *context, const double *values, uint32_t count) {
  return write_digits(context, round(values[0]), (int)fg_clamp(values[1], 1, MOST_DIGITS), 0);
}

FUNCTION(pad, N_("A whole number with zeros in front: pad(7, 3) is 007."), NUMBER,
         FG_NEEDS(NUMBER, "digits", N_("Digits")));

static double compute_fixed(FgContext *context, const double *values, uint32_t count) {
  uint32_t decimals = (uint32_t)fg_clamp(values[1], 0, MOST_DECIMALS);
  double scale = 1;
  for (uint32_t i = 0; i < decimals; i++)
    scale *= 10;
  double whole = round(values[0] * scale);
  return isfinite(whole) ? write_digits(context, whole, (int)decimals + 1, decimals) : whole;
}

FUNCTION(fixed, N_("A number with just that many decimals: fixed(2.5, 2) is 2.50."), NUMBER,
         FG_NEEDS(NUMBER, "decimals", N_("Decimals")));

static double compute_clock(FgContext *context, const double *values, uint32_t count) {
  unsigned seconds = (unsigned)fg_clamp(values[0], 0, UINT32_MAX);
  char text[FG_NUMBER_TEXT_SIZE];
  int length = seconds < 3600 ? snprintf(text, sizeof text, "%u:%02u", seconds / 60, seconds % 60)
                              : snprintf(text, sizeof text, "%u:%02u:%02u", seconds / 3600, seconds / 60 % 60,
                                         seconds % 60);
  return fg_make_text(context, text, (size_t)length);
}

FUNCTION(clock, N_("Seconds as a clock shows them: clock(75) is 1:15."),
         FG_NEEDS(NUMBER, "seconds", N_("Seconds")));
