#include "support/game.h"

typedef struct {
  const char *source;
  const char *outcome; /* a pattern for what is logged, or for the error */
} Example;

/* clang-format off */
static const Example precedence[] = {
    {"2 + 3 * 4", "14"}, {"(2 + 3) * 4", "20"}, {"10 - 4 - 3", "3"}, {"24 / 4 / 2", "3"}, {"2 * 7 % 4", "2"},
    {"1 + 7 % 4", "4"}, {"-Lives % 5", "2"}, {"- -Lives", "3"}, {"-(1 + 2)", "-3"}, {"-(0 or 2)", "-1"},
    {"1 + 2 .. 3 + 4", "37"}, {"1 .. 2 == '12'", "1"}, {"3 > 2 > 1", "0"}, {"1 < 2 == 1", "1"},
    {"not 1 == 2", "0"}, {"not 0 + 1", "2"}, {"1 or 1 and 0", "1"}, {"0 and 0 or 1", "1"}, {"2 == 2 and 3", "1"},
    {NULL}};

static const Example remainders[] = {
    {"7 % 3", "1"}, {"-7 % 3", "2"}, {"7 % -3", "-2"}, {"-7 % -3", "-1"}, {"-6 % 3", "0"}, {"5.5 % 2", "1.5"},
    {"-0.25 % 1", "0.75"}, {"1e17 % 3", "1"}, {NULL}};

static const Example truth[] = {
    {"5 and 7", "1"}, {"0 or 'a'", "1"}, {"'' or 0", "0"}, {"not ''", "1"}, {"not '0'", "0"}, {"not -0.5", "0"},
    {"not ('' .. '')", "1"}, {"0 and 1 / 0", "0"}, {"1 or 1 / 0", "1"}, {"true + true + false", "2"},
    {"(1 <= 1) .. (1 < 1) .. (1 >= 1) .. (1 > 1) .. (1 != 1)", "10100"}, {"'a' .. 'b' == 'ab'", "1"},
    {"'a' == 'A'", "0"}, {"1 == '1'", "0"}, {"'apple' < 'pear'", "1"}, {NULL}};

static const Example functions[] = {
    {"round(0.5)", "1"}, {"round(2.5)", "3"}, {"round(-2.5)", "-3"}, {"round(0.49999999999999994)", "0"},
    {"floor(-1.5)", "-2"}, {"ceil(-1.5)", "-1"}, {"abs(-2)", "2"}, {"min(3, 1, 2)", "1"}, {"max(1, 3, 2)", "3"},
    {"clamp(-1, 0, 5) .. clamp(3, 0, 5) .. clamp(9, 0, 5)", "035"}, {"sqrt(2)", "1.4142135623731"},
    {"sin(30)", "0.5"}, {"sin(180)", "0"}, {"cos(90)", "0"}, {"cos(-540)", "-1"}, {"sin(1)", "0.017452406437284"},
    {"cos(3600045)", "0.70710678118655"}, {"ROUND(Max(1.6, 1))", "2"}, {"random(5, 6)", "5.?*"},
    {"random(0, 1) == random(0, 1)", "0"}, {NULL}};

static const Example numbers_as_text[] = {
    {"1 / 3", "0.33333333333333"}, {"2 / 3 .. ''", "0.66666666666667"}, {"0.1 + 0.2 .. ''", "0.3"},
    {"6 / 2 .. ''", "3"}, {"99999999999999", "99999999999999"}, {"100000000000000 .. ''", "1e+14"},
    {"0.0001 .. ''", "0.0001"}, {"0.00001 .. ''", "1e-05"}, {"-1.5e300", "-1.5e+300"}, {"0 * -1", "0"},
    {"round(-0.2) .. ''", "0"}, {"1..2", "12"}, {".5", "0.5"}, {NULL}};

static const Example spellings[] = {
    {"LIVES + self.lives + scene.TIME + Game.Score + Frame", "57"}, {"Größe", "4"}, {"order + notes", "11"},
    {"6 × 2 ÷ 4 − 1", "2"}, {"(1 = 1) .. (1 ≠ 1) .. (1 ≤ 2)", "101"}, {"‘a’ .. “b” .. \"c\"", "abc"},
    {"'it\\'s'", "it's"}, {"'Lives + 1'", "Lives + 1"}, {"1 AND NOT 0", "1"}, {NULL}};

#define REFUSED "error: Hero, behavior 1 (Tell): "

static const Example mistakes[] = {
    {"Livs", REFUSED "*“Livs”*Did you mean “Lives”*"},
    {"game.Scor", REFUSED "*“game.Scor”*Did you mean “game.Score”*"},
    {"scene.Tiem", REFUSED "*“scene.Tiem”*Did you mean “scene.Time”*"},
    {"Score", REFUSED "*“Score”*Did you mean “game.Score”*"},
    {"rond(1)", REFUSED "*“rond”*Did you mean “round”*"},
    {"clamp(1, 2)", REFUSED "*clamp(number, low, high)*"},
    {"abs(1, 2)", REFUSED "*abs(number)*"},
    {"min()", REFUSED "*wrong number of values*"},
    {"other.X", REFUSED "There is no “other” here*"},
    {"old", REFUSED "*“old”*"},
    {"1 +", REFUSED "*a value is missing*"},
    {" ", REFUSED "A value is needed."},
    {"(1 + 2", REFUSED "A closing bracket is missing."},
    {"1 + 2)", REFUSED "“)” is not expected at character 6*"},
    {"'größe' Lives", REFUSED "“Lives” is not expected at character 9*"},
    {"'open", REFUSED "*no closing quote*"},
    {"1,5", REFUSED "*with a point*"},
    {"1 && 1", REFUSED "*“and”*"},
    {"1e999", REFUSED "A number is too large."},
    {NULL}};

#define FAILED "1 Hero, behavior 1 (Tell): "

static const Example failures[] = {
    {"1 / 0", FAILED "Division by zero*"}, {"0 / 0", FAILED "Division by zero*"}, {"1 % 0", FAILED "Division by zero*"},
    {"1 / (1 / 0)", FAILED "Division by zero*"}, {"1e308 * 10 > 0", FAILED "*too large*"},
    {"sqrt(-1)", FAILED "*sqrt()*"}, {"'a' + 1", FAILED "*the text “a”*"}, {"-'a'", FAILED "*the text “a”*"},
    {"min(1, 'a')", FAILED "*the text “a”*"}, {"1 < 'a'", FAILED "*the text “a”*"}, {NULL}};
/* clang-format on */

static char *find_outcome(const char *source) {
  g_autoptr(FgProject) project = fg_test_project_new(FG_JSON({
    "format": 1, "properties": {"Score": 20},
    "actors": [{"name": "Hero", "properties": {"Lives": 3, "Größe": 4, "order": 5, "notes": 6},
                "behaviors": [{"name": "Tell", "when": {"event": "load"}, "do": [{"action": "log", "value": 0}]}]}],
    "scenes": [{"name": "Main", "properties": {"Time": 30}, "instances": [{"actor": "Hero"}]}]
  }));
  const FgOwner *hero = project->actors->pdata[0];
  const FgBehavior *tell = hero->behaviors->pdata[0];
  fg_call_set(project, tell->actions->pdata[0], "value", source);
  g_autoptr(GPtrArray) problems = fg_check(project);
  if (problems->len > 0)
    return g_strchomp(fg_test_problems_text(problems));
  g_autoptr(FgTestGame) game = fg_test_game_start(project, 1);
  fg_test_game_step(game, 1);
  return g_strchomp(g_strdup(game->log->len ? game->log->str + strlen("1 ") : game->errors->str));
}

static void check(const char *source, const char *wanted) {
  g_autofree char *outcome = find_outcome(source);
  if (!g_pattern_match_simple(wanted, outcome)) {
    g_test_message("%.100s gives %s, expected %s", source, outcome, wanted);
    g_test_fail();
  }
}

static void test_examples(const void *examples) {
  for (const Example *example = examples; example->source; example++)
    check(example->source, example->outcome);
}

static void check_repeated(const char *before, const char *after, guint count, const char *wanted) {
  g_autoptr(GString) source = g_string_new(NULL);
  for (guint i = 0; i < 2 * count + 1; i++)
    g_string_append(source, i < count ? before : i == count ? "1" : after);
  check(source->str, wanted);
}

static void test_nesting(void) {
  static const char *const ways[][2] = {{"(", ")"}, {"abs(", ")"}, {"not ", ""}, {"- ", ""}, {"1 * (", ")"}};
  for (gsize i = 0; i < G_N_ELEMENTS(ways); i++) {
    check_repeated(ways[i][0], ways[i][1], 64, "1");
    check_repeated(ways[i][0], ways[i][1], 65, REFUSED "*64*");
    check_repeated(ways[i][0], ways[i][1], 100000, REFUSED "*64*");
  }
}

static void test_length_is_not_nesting(void) {
  check_repeated("", " + (1)", 5000, "5001");
  check_repeated("0 or 1 and 1 == '' .. 0 + 1 * max(0, ", ")", 64, "0");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_set_nonfatal_assertions();
  g_test_add_data_func("/expressions/precedence", precedence, test_examples);
  g_test_add_data_func("/expressions/remainders", remainders, test_examples);
  g_test_add_data_func("/expressions/truth", truth, test_examples);
  g_test_add_data_func("/expressions/functions", functions, test_examples);
  g_test_add_data_func("/expressions/numbers-as-text", numbers_as_text, test_examples);
  g_test_add_data_func("/expressions/spellings", spellings, test_examples);
  g_test_add_data_func("/expressions/mistakes", mistakes, test_examples);
  g_test_add_data_func("/expressions/failures", failures, test_examples);
  g_test_add_func("/expressions/nesting", test_nesting);
  g_test_add_func("/expressions/length", test_length_is_not_nesting);
  return g_test_run();
}
