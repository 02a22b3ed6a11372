#include "engine/input.h"

#include "engine/command.h"
#include "engine/descriptor.h"
#include "engine/keys.h"
#include "engine/words.h"

#include <string.h>

const FgChoice fg_axes[] = {
    {"left_x", N_("Left stick, sideways")},
    {"left_y", N_("Left stick, up and down")},
    {"right_x", N_("Right stick, sideways")},
    {"right_y", N_("Right stick, up and down")},
    {"left_trigger", N_("Left trigger")},
    {"right_trigger", N_("Right trigger")},
    {NULL},
};

const FgChoice fg_input_kinds[] = {{"down"}, {"up"},   {"blur"},  {"command"}, {"console"}, {"pointer"},
                                   {"axis"}, {"join"}, {"leave"}, {"type"},    {"compose"}, {NULL}};

/* A # starts a comment at the start of a word, outside quotes. */
static void cut_comment(char *line) {
  char quote = '\0';
  char *end = line;
  for (char *c = line; *c; c++) {
    bool starts_word = c == line || fg_is_space(c[-1]);
    if (quote && *c == quote && (!c[1] || fg_is_space(c[1])))
      quote = '\0';
    else if (!quote && starts_word && (*c == '"' || *c == '\'') && strchr(c + 1, *c))
      quote = *c;
    else if (!quote && starts_word && *c == '#')
      break;
    if (!fg_is_space(*c))
      end = c + 1;
  }
  *end = '\0';
}

/* Notes the word and what is wrong with it, in case it turns out to be a mistake. */
static const char *take_word(char **line, FgInputLine *parsed, const char *mistake) {
  const char *word = fg_command_next_word(line);
  if (word)
    parsed->word = word;
  parsed->mistake = word ? mistake : N_("Something is missing after “%s”.");
  return word ? word : "";
}

static bool take_count(char **line, FgInputLine *parsed, const char *mistake, double most, uint32_t *count) {
  double number = 0;
  if (!fg_command_read_argument(FG_ARGUMENT_INT, take_word(line, parsed, mistake), &number) || number < 1 ||
      number > most)
    return false;
  *count = (uint32_t)number;
  return true;
}

static bool take_player(char **line, FgInputLine *parsed) {
  return take_count(line, parsed, N_("“%s” is not a player’s number, from 1 to 255."), FG_MAX_PLAYERS,
                    &parsed->input.player);
}

static bool take_number(char **line, FgInputLine *parsed, double *number) {
  return fg_number_parse(take_word(line, parsed, N_("“%s” is not a number.")), number);
}

/* Further parts in double quotes are joined to it, so that any text can be written. */
static bool take_text(char **line, FgInputLine *parsed) {
  char *text = fg_command_next_word(line);
  parsed->mistake = N_("Something is missing after “%s”.");
  for (char *end = text; text && (*line)[strspn(*line, " \t")] == '"';) {
    const char *part = fg_command_next_word(line);
    end += strlen(end);
    memmove(end, part, strlen(part) + 1);
  }
  parsed->input.text = text;
  return text != NULL;
}

static bool take_details(char **line, FgInputLine *parsed) {
  FgInput *input = &parsed->input;
  switch (input->kind) {
  case FG_INPUT_DOWN:
  case FG_INPUT_UP:
    input->code = fg_key_from_name(take_word(line, parsed, N_("“%s” is not the name of a key.")));
    return input->code != FG_NONE;
  case FG_INPUT_COMMAND:
  case FG_INPUT_CONSOLE:
    input->text = *line + strspn(*line, " \t");
    *line += strlen(*line);
    parsed->mistake = N_("Something is missing after “%s”.");
    return *input->text != '\0';
  case FG_INPUT_TYPE:
  case FG_INPUT_COMPOSE:
    return take_text(line, parsed);
  case FG_INPUT_POINTER:
    return take_number(line, parsed, &input->x) && take_number(line, parsed, &input->y);
  case FG_INPUT_AXIS:
    input->code =
        fg_choice_index(fg_axes, take_word(line, parsed, N_("“%s” is not an axis, such as left_x.")));
    return input->code != FG_NONE && take_number(line, parsed, &input->x);
  case FG_INPUT_JOIN:
  case FG_INPUT_LEAVE:
    return take_player(line, parsed);
  case FG_INPUT_BLUR:
    break;
  }
  return true;
}

static bool take_input(char **line, FgInputLine *parsed) {
  const char *unknown = N_(
      "“%s” is not one of down, up, blur, command, console, pointer, axis, type, compose, join and leave.");
  const char *word = take_word(line, parsed, unknown);
  if (fg_word_equal(word, "player")) {
    if (!take_player(line, parsed))
      return false;
    word = take_word(line, parsed, unknown);
  }
  uint32_t kind = fg_choice_index(fg_input_kinds, word);
  if (kind == FG_NONE)
    return false;
  parsed->input.kind = (FgInputKind)kind;
  return take_details(line, parsed) && !*take_word(line, parsed, N_("“%s” is one word too many."));
}

FgLineResult fg_input_parse_line(char *line, FgInputLine *parsed) {
  *parsed = (FgInputLine){.input.player = 1, .word = ""};
  cut_comment(line);
  if (!*line)
    return FG_LINE_EMPTY;
  if (!take_count(&line, parsed, N_("“%s” is not a frame’s number. Frames count from 1."), INT32_MAX,
                  &parsed->frame) ||
      !take_input(&line, parsed))
    return FG_LINE_MISTAKE;
  parsed->mistake = NULL;
  return FG_LINE_INPUT;
}
