/* Reading behaviors as words, and helping while an expression is typed. */
#include "editor/behaviors/comparison.h"
#include "editor/behaviors/sentence.h"
#include "editor/fields/option.h"
#include "editor/fields/typing.h"

static const FgChoice targets[] = {{"@any", "anything"}, {"@solid", "a solid"}, {NULL}};
static const FgDescriptor throw = {
    .name = "throw",
    .sentence = "Throw {what} at {target}[, {count} times][, hard{hard}][ with {extras}]",
    .parameters = {{"what", "", FG_PARAMETER_VALUE, .required = true},
                   {"target", "", FG_PARAMETER_ACTOR, .fallback = "@any", .choices = targets},
                   {"count", "", FG_PARAMETER_NUMBER, .fallback = "1"},
                   {"hard", "", FG_PARAMETER_FLAG, .fallback = "false"},
                   {"extras", "", FG_PARAMETER_STARTING_VALUES}},
};

/* `arguments` holds parameter, key and text for each, and ends with NULL. */
static void assert_sentence(const char *expected, FgSentenceStyle style, const char *const *arguments) {
  g_autoptr(FgProject) project = fg_project_new("");
  FgCall *call = fg_call_new(project, "throw");
  for (; *arguments; arguments += 3)
    fg_call_append(project, call, arguments[0], arguments[1], arguments[2]);
  g_autofree char *sentence = fg_sentence_new(&throw, call, style);
  g_assert_cmpstr(sentence, ==, expected);
  fg_record_free(call);
}

#define SENTENCE(expected, style, ...)                                                                       \
  assert_sentence(expected, FG_SENTENCE_##style, (const char *[]){__VA_ARGS__, NULL})

static void test_optional_parts(void) {
  SENTENCE("Throw … at anything", PLAIN, NULL);
  SENTENCE("Throw … at anything", PLAIN, "what", NULL, "", "count", NULL, "1", "hard", NULL, "FALSE");
  SENTENCE("Throw 3 at a solid, 2 times", PLAIN, "what", NULL, "3", "target", NULL, "@SOLID", "count", NULL,
           "2");
  SENTENCE("Throw … at Hero, hard", PLAIN, "target", NULL, "Hero", "hard", NULL, "true");
  SENTENCE("Throw … at anything with VX = 1, VY = -X", PLAIN, "extras", "VX", "1", "extras", "VY", "-X");
}

static void test_users_text_stays_text(void) {
  SENTENCE("Throw '[{count}]' at anything", PLAIN, "what", NULL, "'[{count}]'");
  SENTENCE("Throw <b>X &lt; 1</b> at <b>&lt;i&gt;&amp;</b>", MARKUP, "what", NULL, "X<1", "target", NULL,
           "<i>&");
}

static void test_every_descriptor_reads(void) {
  g_autoptr(FgProject) project = fg_project_new("");
  FgCall *call = fg_call_new(project, "");
  for (FgRole role = FG_ROLE_EVENT; role <= FG_ROLE_ACTION; role++) {
    for (uint32_t i = 0; i < fg_descriptor_count(role); i++) {
      g_autofree char *sentence = fg_sentence_new(fg_descriptor_at(role, i), call, FG_SENTENCE_PLAIN);
      g_assert_cmpstr(sentence, !=, "");
      g_assert_cmpstr(strpbrk(sentence, "{}[]@"), ==, NULL);
    }
  }
  fg_record_free(call);
}

static void test_title(void) {
  g_autoptr(FgProject) project = fg_project_new("");
  FgBehavior *behavior = fg_record_new(project, FG_RECORD_BEHAVIOR);
  g_autofree char *unnamed = fg_behavior_get_title(behavior);
  fg_set_text(&behavior->event->name, "from_the_future");
  g_autofree char *unknown = fg_behavior_get_title(behavior);
  fg_set_text(&behavior->name, "Reset");
  g_autofree char *named = fg_behavior_get_title(behavior);
  g_assert_cmpstr(unnamed, ==, "Every frame");
  g_assert_cmpstr(unknown, ==, "from_the_future");
  g_assert_cmpstr(named, ==, "Reset");
  fg_record_free(behavior);
}

static void test_simple_comparisons(void) {
  static const char *const cases[][5] = {
      {"CanJump == 1", "CanJump", "==", "1", "CanJump = 1"},
      {"Höhe=2", "Höhe", "==", "2", "Höhe = 2"},
      {" game.Score>=max(1, X) * 2", "game.Score", ">=", "max(1, X) * 2", "game.Score ≥ max(1, X) * 2"},
      {"Name != 'a < b and c'", "Name", "!=", "'a < b and c'", "Name ≠ 'a < b and c'"},
      {"X < (Y > 1 or Y < 0)", "X", "<", "(Y > 1 or Y < 0)", "X < (Y > 1 or Y < 0)"},
      {"X > Order", "X", ">", "Order", "X > Order"},
      {"X <=", "X", "<=", "", "X ≤ …"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_auto(FgComparison) parts = {0};
    g_autofree char *pretty = fg_comparison_prettify(cases[i][0]);
    g_assert_true(fg_comparison_split(cases[i][0], &parts));
    g_assert_cmpstr(parts.name, ==, cases[i][1]);
    g_assert_cmpstr(parts.operator, ==, cases[i][2]);
    g_assert_cmpstr(parts.value, ==, cases[i][3]);
    g_assert_cmpstr(pretty, ==, cases[i][4]);
  }
}

static void test_other_expressions(void) {
  static const char *const cases[] = {
      "", "X", "1 < X", "X + 1 > 2", "not X == 1", "X > 1 AND Y", "X > 1 or Y", "X < Y < 3", "abs(X) > 1"};
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_auto(FgComparison) parts = {0};
    g_assert_false(fg_comparison_split(cases[i], &parts));
  }
}

static void test_decimal_comma(void) {
  static const char *const cases[][2] = {
      {"1,5", "1.5"},     {" -0,25 ", "-0.25"}, {",5", ".5"}, {"min(1,5)", "min(1,5)"},
      {"'1,5'", "'1,5'"}, {"1,5,2", "1,5,2"},   {",", ","}};
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *stored = fg_typing_normalize(cases[i][0]);
    g_assert_cmpstr(stored, ==, cases[i][1]);
  }
}

static void test_name_being_typed(void) {
  static const char *const cases[][2] = {{"1 + game.Sc", "game.Sc"},
                                         {"abs(Hö", "Hö"},
                                         {"'a'..X", "X"},
                                         {"X..Y", "Y"},
                                         {"'open X", ""},
                                         {"X + ", ""},
                                         {"1e", ""},
                                         {"", ""}};
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    g_assert_cmpstr(fg_typing_last_name(cases[i][0]), ==, cases[i][1]);
}

static void assert_narrowed(void (*narrow)(GPtrArray *, const char *), const char *text,
                            const char *expected) {
  g_autoptr(GPtrArray) options = fg_options_new();
  fg_options_add(options, "HighScore", "HighScore", "The best so far", "Own");
  fg_options_add(options, "game.Score", "game.Score", NULL, "Game");
  fg_options_add(options, "Scores", "Scores", NULL, "Own");
  fg_options_add(options, "Score", "Score", NULL, "Own");
  narrow(options, text);
  g_autoptr(GString) values = g_string_new(NULL);
  FG_EACH (FgOption, option, options)
    g_string_append_printf(values, "%s%s", values->len ? " " : "", option->value);
  g_assert_cmpstr(values->str, ==, expected);
}

static void test_searching_and_completing(void) {
  assert_narrowed(fg_options_search, "", "HighScore Scores Score game.Score");
  assert_narrowed(fg_options_search, "score", "Score Scores game.Score HighScore");
  assert_narrowed(fg_options_search, "far best", "HighScore");
  assert_narrowed(fg_options_search, "?", "");
  assert_narrowed(fg_options_complete, "sco", "Scores Score game.Score");
  assert_narrowed(fg_options_complete, "score", "Score Scores game.Score");
  assert_narrowed(fg_options_complete, "highscore", "");
  assert_narrowed(fg_options_complete, "", "");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/sentences/optional-parts", test_optional_parts);
  g_test_add_func("/sentences/users-text-stays-text", test_users_text_stays_text);
  g_test_add_func("/sentences/every-descriptor-reads", test_every_descriptor_reads);
  g_test_add_func("/sentences/title", test_title);
  g_test_add_func("/sentences/simple-comparisons", test_simple_comparisons);
  g_test_add_func("/sentences/other-expressions", test_other_expressions);
  g_test_add_func("/sentences/decimal-comma", test_decimal_comma);
  g_test_add_func("/sentences/name-being-typed", test_name_being_typed);
  g_test_add_func("/sentences/searching-and-completing", test_searching_and_completing);
  return g_test_run();
}
