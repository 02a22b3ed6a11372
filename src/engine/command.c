#include "engine/command.h"

#include "engine/words.h"

#include <string.h>

const FgChoice fg_argument_types[] = {{"int", N_("Whole number")},
                                      {"float", N_("Number")},
                                      {"string", N_("Text")},
                                      {"bool", N_("Yes or no")},
                                      {NULL}};

const FgChoice fg_privileges[] = {{"player", N_("Any player")}, {"author", N_("Only the author")}, {NULL}};

/* A quote closes a word only before a space or the end, so 'it's late' is one word. */
static char *find_closing_quote(char *opening) {
  char *quote = strchr(opening + 1, *opening);
  while (quote && quote[1] && !fg_is_space(quote[1]))
    quote = strchr(quote + 1, *opening);
  return quote;
}

char *fg_command_next_word(char **text) {
  char *word = *text;
  while (fg_is_space(*word))
    word++;
  if (!*word)
    return NULL;
  char *end = *word == '"' || *word == '\'' ? find_closing_quote(word) : NULL;
  if (end)
    word++;
  else
    for (end = word; *end && !fg_is_space(*end);)
      end++;
  *text = *end ? end + 1 : end;
  *end = '\0';
  return word;
}

bool fg_command_read_argument(FgArgumentType type, const char *word, double *number) {
  switch (type) {
  case FG_ARGUMENT_INT:
    return !strpbrk(word, ".eE") && fg_number_parse(word, number);
  case FG_ARGUMENT_FLOAT:
    return fg_number_parse(word, number);
  case FG_ARGUMENT_BOOL:
    *number = fg_word_equal(word, "true") || fg_word_equal(word, "1");
    return *number != 0 || fg_word_equal(word, "false") || fg_word_equal(word, "0");
  case FG_ARGUMENT_STRING:
    break;
  }
  return true;
}
