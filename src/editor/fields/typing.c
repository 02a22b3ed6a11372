#include "editor/fields/typing.h"

#include <string.h>

gboolean fg_typing_starts_name(const char *text) {
  return *text == '_' || g_unichar_isalpha(g_utf8_get_char(text));
}

static gboolean continues_word(const char *text) {
  gunichar character = g_utf8_get_char(text);
  return character == '_' || g_unichar_isalnum(character) || g_unichar_ismark(character) ||
         (text[0] == '.' && text[1] != '.');
}

static const char *skip_quoted(const char *text) {
  char quote = *text++;
  while (*text && *text != quote)
    text += text[0] == '\\' && text[1] ? 2 : 1;
  return *text ? text + 1 : text;
}

const char *fg_typing_skip(const char *text) {
  if (*text == '\'' || *text == '"')
    return skip_quoted(text);
  if (!fg_typing_starts_name(text) && !g_ascii_isdigit(*text))
    return *text ? g_utf8_next_char(text) : text;
  while (continues_word(text))
    text = g_utf8_next_char(text);
  return text;
}

const char *fg_typing_last_name(const char *text) {
  while (*fg_typing_skip(text))
    text = fg_typing_skip(text);
  return fg_typing_starts_name(text) ? text : text + strlen(text);
}

char *fg_typing_normalize(const char *typed) {
  char *text = g_strstrip(g_strdup(typed));
  if (g_regex_match_simple("^-?([0-9]+,[0-9]*|,[0-9]+)$", text, 0, 0))
    *strchr(text, ',') = '.';
  return text;
}

const char *fg_typing_find_braces(const char *text, const char **end) {
  while ((text = strchr(text, '{')) && text[1] == '{')
    text += 2;
  if (!text)
    return NULL;
  *end = text + 1;
  while (**end && **end != '}')
    *end = fg_typing_skip(*end);
  return text + 1;
}

const char *fg_typing_open_braces(const char *text) {
  const char *start = NULL;
  do
    start = fg_typing_find_braces(text, &text);
  while (start && *text);
  return start;
}
