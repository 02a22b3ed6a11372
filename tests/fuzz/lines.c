/* The targets for what is typed on a line: expressions, commands and input files. */
#include "fuzz/fuzz.h"

#include "model/expression.h"
#include "model/fields.h"
#include "model/rename.h"
#include "model/text/json.h"
#include "support/game.h"

// clang-format off
static const char calculator[] = FG_JSON({"format": 1,
  "properties": {"Score": 3, "Word": "naïve", "Bag": [1, "two", 3], "Result": 0},
  "actors": [{"name": "Hero", "properties": {"Lives": 2, "VX": 60}, "behaviors": [
    {"when": {"event": "timer", "seconds": 0.1}, "do": [{"action": "set", "property": "game.Result", "value": 0}]}]},
    {"name": "Coin", "body": "ghost"}],
  "scenes": [{"name": "Main", "properties": {"Time": 9},
              "instances": [{"actor": "Hero", "name": "hero"}, {"actor": "Coin", "x": 40}]}]});

static const char listener[] = FG_JSON({"format": 1,
  "properties": {"Heard": ""},
  "commands": [{"name": "jump"}, {"name": "move", "arguments": ["x:int", "y:float"]},
               {"name": "say", "arguments": ["text:string"]},
               {"name": "cheat", "arguments": ["on:bool"], "privilege": "author"}],
  "inputs": [{"key": "space", "command": "jump"}, {"key": "left", "event": "held", "command": "move -1 0.5"},
             {"key": "a", "modifiers": "shift", "event": "up", "command": "say 'a b'"}],
  "actors": [{"name": "Hero", "button": true, "behaviors": [
    {"when": {"event": "command", "command": "move"}, "do": [{"action": "add", "property": "VX", "value": "x * y"}]},
    {"when": {"event": "command", "command": "jump"}, "do": [{"action": "ask", "prompt": "Name?", "command": "say"}]},
    {"when": {"event": "command", "command": "say"}, "do": [{"action": "set", "property": "game.Heard", "value": "text"}]}]}],
  "scenes": [{"name": "Main", "instances": [{"actor": "Hero"}]}]});
// clang-format on

static FgProject *copy_game(FgProject **read, const char *json) {
  *read = *read ? *read : fg_test_project_new(json);
  return fg_record_clone(*read);
}

static gboolean parses(GArray *(*parse)(const char *, GError **), const char *text) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GArray) terms = parse(text, &error);
  return terms || fg_fuzz_check_refusal(error);
}

gboolean fg_fuzz_expression(GBytes *input) {
  static FgProject *read;
  g_autofree char *text = fg_fuzz_text(input);
  gboolean is_expression = parses(fg_expression_parse, text);
  if (!is_expression && !(parses(fg_expression_parse_template, text) && strchr(text, '{')))
    return FALSE;
  g_autoptr(FgProject) game = copy_game(&read, calculator);
  FgActor *hero = game->actors->pdata[0];
  const FgBehavior *behavior = hero->owner.behaviors->pdata[0];
  if (is_expression)
    fg_call_set(game, behavior->actions->pdata[0], "value", text);
  else
    fg_set_text(&hero->label->text, text);
  if (!fg_fuzz_play(game, NULL, text))
    return FALSE;
  /* Renaming must leave an expression that was sound so. */
  g_assert_true(fg_project_rename(game, ((FgRecord *)game->properties->pdata[0])->id, "Pünktchen", NULL));
  g_assert_true(fg_project_rename(game, ((FgRecord *)game->actors->pdata[1])->id, "Gold coin", NULL));
  g_autoptr(GPtrArray) problems = fg_check(game);
  g_assert_false(fg_problems_have_error(problems));
  return TRUE;
}

static FgProject *copy_listener(void) {
  static FgProject *read;
  return copy_game(&read, listener);
}

/* As a player's, as the author's, and as what a key sends. */
gboolean fg_fuzz_command(GBytes *input) {
  g_autoptr(FgProject) game = copy_listener();
  g_autoptr(FgInputFile) file = fg_input_file_parse(g_strdup("1 down space"), "", NULL);
  /* A guest can send any bytes. */
  g_autofree char *raw =
      g_strndup(g_bytes_get_size(input) ? g_bytes_get_data(input, NULL) : "", g_bytes_get_size(input));
  FgInputLine lines[] = {{2, {FG_INPUT_COMMAND, .text = raw}},
                         {3, {FG_INPUT_TYPE, .text = raw}},
                         {13, {FG_INPUT_CONSOLE, .text = raw}}};
  g_array_append_vals(file->lines, lines, G_N_ELEMENTS(lines));
  g_assert_true(fg_fuzz_play(game, file, NULL));
  FgInputRow *row = game->inputs->pdata[0];
  g_free(row->command);
  row->command = fg_fuzz_text(input);
  g_array_set_size(file->lines, 1);
  return fg_fuzz_play(game, file, NULL);
}

static void check_same_words(const char *a, const char *b) {
  g_autofree char *first = g_strdup(a), *second = g_strdup(b);
  char *rests[] = {first, second};
  for (const char *word = ""; word;) {
    word = fg_command_next_word(&rests[0]);
    g_assert_cmpstr(word, ==, fg_command_next_word(&rests[1]));
  }
}

/* A recording is kept as such lines, so each must read back as what was written. */
static void check_written_line(const FgInputLine *line) {
  g_autofree char *written = fg_input_line_write(line->frame, &line->input);
  FgInputLine again;
  g_assert_cmpint(fg_input_parse_line(written, &again), ==, FG_LINE_INPUT);
  g_assert_true(again.frame == line->frame && again.input.kind == line->input.kind &&
                again.input.player == line->input.player && again.input.code == line->input.code &&
                again.input.x == line->input.x && again.input.y == line->input.y);
  if (line->input.kind == FG_INPUT_TYPE || line->input.kind == FG_INPUT_COMPOSE)
    g_assert_cmpstr(again.input.text, ==, line->input.text);
  else if (line->input.text)
    check_same_words(again.input.text, line->input.text);
}

gboolean fg_fuzz_input_file(GBytes *input) {
  g_autoptr(GError) error = NULL;
  char *text = fg_text_decode(input, "input", &error);
  g_autoptr(FgInputFile) file = text ? fg_input_file_parse(text, "input", &error) : NULL;
  if (!file)
    return fg_fuzz_check_refusal(error);
  for (guint i = 0; i < file->lines->len; i++)
    check_written_line(&g_array_index(file->lines, FgInputLine, i));
  g_autoptr(FgProject) game = copy_listener();
  g_assert_true(fg_fuzz_play(game, file, NULL));
  return TRUE;
}
