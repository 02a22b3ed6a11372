/* Play-tests: their expectations, what is suggested for them, and their inputs as lines. */
#include "launch/expectation.h"
#include "launch/trial.h"
#include "support/game.h"

static const char *const game_json =
    FG_JSON({"format": 1, "properties": {"Score": 1, "Word": "it's", "Bag": [1, 2]},
  "commands": [{"name": "go"}, {"name": "fail"}], "groups": [{"name": "Folk"}],
  "actors": [
    {"name": "Gold coin", "behaviors": [{"when": {"event": "command", "command": "go"}, "do": [
      {"action": "disappear"}, {"action": "add", "property": "game.Score", "value": 1}]}]},
    {"name": "Hero", "groups": ["Folk"], "properties": {"Lives": 3, "Player": 1}, "behaviors": [
      {"when": {"event": "command", "command": "fail"}, "do": [{"action": "log", "value": "1 / 0"}]}]}],
  "scenes": [{"name": "Title"}, {"name": "Cave", "properties": {"Depth": -4}, "instances": [
    {"actor": "Hero", "x": 1.25}, {"actor": "Hero", "name": "twin", "x": 7}, {"actor": "Gold coin"}]}],
  "tests": [{"name": "T", "scene": "Cave", "frames": 5, "input": ["2 command go"]}]});

static GBytes *cartridge;
static FgTrial *trial;

static void expect(const char *expression, const char *pattern) {
  FgTrial one = *trial;
  one.expect = (char *[]){(char *)expression, NULL};
  g_autoptr(FgVerdict) verdict = fg_trial_run(&one, cartridge, NULL);
  g_assert_cmpuint(verdict->faults->len, ==, pattern != NULL);
  if (pattern)
    fg_assert_matches((char *)verdict->faults->pdata[0], pattern);
}

static void test_expectations(void) {
  expect("game.Score == 2 and scene.Depth < 0 and frame == 5", NULL);
  expect("TWIN.x - Hero.X == 5.75 and Folk.Lives == 3", NULL);
  expect("count('Gold coin') == 0 and count(Folk) == 2 and length(game.Bag) == 2", NULL);
  expect("count(Hero) > 0 or nobody.X > 0", NULL);
  expect("game.Score + 1 == 5", "Expected game.Score + 1 == 5, but it is 3.");
  expect("scene.Depth == -3", "*but it is -4.");
  expect("scene_name() == 'Title'", "*but it is 'Cave'.");
  expect("twin.X < Hero.X", "*but that is not so.");
  expect("nobody.X > 0", "*There is no “nobody” in the scene Cave.");
  expect("twin.Mana > 0", "*twin has no property “Mana”.");
  expect("1 or Score", "*as in game.Score.");
  expect("count(Ghost) == 0", "*There is no actor called “Ghost”.");
  expect("clamp(1) == 1", "*wrong number of values.");
  expect("has_state('a')", "*a test cannot use it.");
  expect("game.Score / 0 == 1", "*Division by zero*");
  expect("game.Score ==", "Expected game.Score ==. *");
}

static void test_errors_and_bad_input_fail(void) {
  FgTrial one = *trial;
  one.input = (char *[]){"3 command fail", NULL};
  g_autoptr(FgVerdict) verdict = fg_trial_run(&one, cartridge, NULL);
  fg_assert_matches((char *)verdict->faults->pdata[0], "Hero, behavior 1, frame 3: Division by zero*");
  g_assert_cmpuint(verdict->frame, ==, 3);
  one.input = (char *[]){"1 blur", "3 down spcae", NULL};
  g_autoptr(FgVerdict) refusal = fg_trial_run(&one, cartridge, NULL);
  fg_assert_matches((char *)refusal->faults->pdata[0], "Input, line 2: “spcae” *");
}

static void test_suggestions(void) {
  g_autoptr(GPtrArray) suggestions = fg_trial_suggest(trial, cartridge, NULL);
  g_autoptr(GString) all = g_string_new(NULL);
  FG_EACH (FgSuggestion, suggestion, suggestions)
    g_string_append_printf(all, "%s%s; ", suggestion->is_key ? "+" : "", suggestion->expression);
  g_assert_cmpstr(
      all->str, ==,
      "+scene_name() == 'Cave'; +game.Score == 2; game.Word == 'it\\'s'; count('Gold coin') == 0; "
      "round(Hero.X) == 1; Hero.Y == 0; Hero.Lives == 3; ");
}

static void assert_round_trip(FgInput input) {
  g_autofree char *line = fg_input_line_write(9, &input);
  FgInputLine read;
  g_assert_cmpint(fg_input_parse_line(line, &read), ==, FG_LINE_INPUT);
  g_assert_true(read.frame == 9 && read.input.kind == input.kind && read.input.code == input.code);
  g_assert_true(read.input.player == MAX(input.player, 1) && read.input.x == input.x &&
                read.input.y == input.y);
  g_assert_cmpstr(read.input.text, ==, input.text);
}

static void test_inputs_as_lines(void) {
  for (uint32_t key = 0; key < fg_key_count(); key++)
    assert_round_trip((FgInput){key % 2, key % 3, key});
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (uint32_t i = 0; i < 200; i++) {
    assert_round_trip(
        (FgInput){FG_INPUT_POINTER, .x = g_rand_double(random) * 960, .y = g_rand_double(random)});
    assert_round_trip((FgInput){FG_INPUT_AXIS, 2, i % FG_AXIS_COUNT, -g_rand_double(random)});
  }
  /* Every text of up to six of these letters. */
  for (guint number = 0; number < 6 * 6 * 6 * 6 * 6 * 6; number++) {
    char typed[7] = "";
    for (guint rest = number, i = 0; rest; rest /= 6)
      typed[i++] = "\0\"' #a"[rest % 6];
    assert_round_trip((FgInput){FG_INPUT_TYPE, .text = typed});
  }
  assert_round_trip((FgInput){FG_INPUT_TYPE, .text = "say \"hi\" now"});
  assert_round_trip((FgInput){FG_INPUT_TYPE, .text = "é"});
  assert_round_trip((FgInput){FG_INPUT_COMPOSE, .text = "é"});
  assert_round_trip((FgInput){FG_INPUT_CONSOLE, .text = "say 'a b' 2"});
  assert_round_trip((FgInput){FG_INPUT_LEAVE, 3});
  assert_round_trip((FgInput){FG_INPUT_BLUR});
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autoptr(FgProject) project = fg_test_project_new(game_json);
  g_autoptr(GPtrArray) problems = fg_problems_new();
  cartridge = fg_compile(project, FG_COMPILE_WITHOUT_MEDIA, problems);
  trial = fg_trial_new(project->tests->pdata[0]);
  g_test_add_func("/trials/expectations", test_expectations);
  g_test_add_func("/trials/errors", test_errors_and_bad_input_fail);
  g_test_add_func("/trials/suggestions", test_suggestions);
  g_test_add_func("/trials/input-lines", test_inputs_as_lines);
  return g_test_run();
}
