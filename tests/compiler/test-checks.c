#include "support/game.h"

/* A part of a game, with ` for its quotes, and a pattern for what is said of it. */
typedef struct {
  const char *name, *part, *verdict;
} Example;

/* clang-format off */
#define WHEN(event) "{`when`: {`event`: " event "}"
#define DO(action) ", `do`: [{`action`: " action "}]}"
#define ON_LOAD(action) WHEN("`load`") DO(action)
#define HERO "error: Hero, behavior 1: "

static const Example hero_behaviors[] = {
    {"actor", ON_LOAD("`spawn`, `actor`: `Con`"), HERO "*“Con”*“Coin”*"},
    {"scene", ON_LOAD("`change_scene`, `scene`: `Mian`"), HERO "*“Mian”*“Main”*"},
    {"command", WHEN("`command`, `command`: `thurst`") "}", HERO "*“thurst”*“thrust”*"},
    {"group", WHEN("`collision`, `with`: `@soild`") "}", HERO "*“@soild”*“@solid”*"},
    {"side", WHEN("`collision`, `side`: `botom`") "}", "*Hero*“botom”*“bottom”*"},
    {"action", ON_LOAD("`spwan`"), "*Hero*“spwan”*“spawn”*"},
    {"parameter", ON_LOAD("`log`, `value`: 1, `valeu`: 1"), "*Hero*“valeu”*“value”*"},
    {"required", ON_LOAD("`set`, `property`: `X`"), "*Hero*“value”*"},
    {"not-a-property", ON_LOAD("`set`, `property`: `X + 1`, `value`: 1"), HERO "“X + 1” is not the name*"},
    {"frame-is-read-only", ON_LOAD("`set`, `property`: `frame`, `value`: 1"), HERO "*“frame”*"},
    {"starting-value", ON_LOAD("`spawn`, `actor`: `Coin`, `properties`: {`Wroth`: 1}"), HERO "Coin*“Wroth”*“Worth”*"},
    {"starting-values-are-the-spawners", ON_LOAD("`spawn`, `actor`: `Coin`, `properties`: {`X`: `Worth`}"), HERO "*“Worth”*"},
    {"text-for-a-number", ON_LOAD("`spawn`, `actor`: `Coin`, `x`: `'a'`"), HERO "A number is needed*"},
    {"no-other", ON_LOAD("`disappear`, `target`: `@other`"), HERO "There is no “other”*"},
    {"no-contact", ON_LOAD("`bounce`"), HERO "“bounce” works only*"},
    {"others-property", WHEN("`collision`, `with`: `Coin`") DO("`log`, `value`: `other.Worth`"), ""},
    {"anyones-property", WHEN("`collision`") DO("`log`, `value`: `other.Worth`"), ""},
    {"not-that-others-property", WHEN("`collision`, `with`: `Hero`") DO("`log`, `value`: `other.Worth`"), HERO "*“other.Worth”*"},
    {"argument-of-another-event", ON_LOAD("`log`, `value`: `power`"), HERO "*“power”*"},
    {"argument-twice", WHEN("`trigger`, `trigger`: `t`, `arguments`: [`a`, `A`]") "}", HERO "“A” is given twice*"},
    {"switched-off", "{`enabled`: false, `when`: {`event`: `load`}" DO("`log`, `value`: `Nonsense`"), ""},
    {"all-are-told", ON_LOAD("`log`, `value`: `P`") "," ON_LOAD("`log`, `value`: `Q`"), HERO "*“P”*behavior 2: *“Q”*"},
    {NULL}};

#define MAIN "`scenes`: [{`name`: `Main`}]"
#define THRUST MAIN ", `commands`: [{`name`: `thrust`, `arguments`: [`power:int`]}], "
#define PLACED(instances) "`actors`: [{`name`: `Hero`}], `scenes`: [{`name`: `Main`, `instances`: [" instances "]}]"

static const Example games[] = {
    {"no-scene", "`title`: `Nothing`", "error: Game: *no scene*"},
    {"actors-in-two-cases", MAIN ", `actors`: [{`name`: `Über`}, {`name`: `üBER`}]", "*“Über”*“üBER”*letter case*"},
    {"scenes-in-two-cases", "`scenes`: [{`name`: `Main`}, {`name`: `MAIN`}]", "*“Main”*“MAIN”*letter case*"},
    {"properties-in-two-cases", MAIN ", `properties`: {`Score`: 0, `score`: 0}", "*“Score”*“score”*letter case*"},
    {"commands-in-two-cases", MAIN ", `commands`: [{`name`: `go`}, {`name`: `Go`}]", "*“go”*“Go”*letter case*"},
    {"instances-in-two-cases", PLACED("{`actor`: `Hero`, `name`: `a`}, {`actor`: `Hero`, `name`: `A`}"), "*“a”*“A”*letter case*"},
    {"one-name-for-two-kinds", MAIN ", `actors`: [{`name`: `Main`}], `properties`: {`Main`: 0}", ""},
    {"reserved-word", MAIN ", `properties`: {`not`: 0}", "*“not” cannot be a name*"},
    {"override", PLACED("{`actor`: `Hero`, `properties`: {`Gravty`: 1}}"), "error: Main, instance 1 (Hero): *“Gravty”*“Gravity”*"},
    {"text-in-a-built-in", PLACED("{`actor`: `Hero`, `properties`: {`VX`: `fast`}}"), "*VX must be a number*"},
    {"scene-cannot-disappear", "`scenes`: [{`name`: `Main`, `behaviors`: [" ON_LOAD("`disappear`") "]}]", "error: Main, behavior 1: *is for actors*"},
    {"row-key", THRUST "`inputs`: [{`key`: `spcae`, `command`: `thrust 1`}]", "*“spcae”*“space”*"},
    {"row-command", THRUST "`inputs`: [{`key`: `a`, `command`: `trust 1`}]", "error: Input row 1: *“trust”*“thrust”*"},
    {"row-argument-type", THRUST "`inputs`: [{`key`: `a`, `command`: `thrust 0.5`}]", "error: Input row 1: *“0.5”*int*"},
    {"row-argument-count", THRUST "`inputs`: [{`key`: `a`, `command`: `thrust`}]", "error: Input row 1: *1, not 0*"},
    {"rows-clash", THRUST "`inputs`: [{`key`: `a`, `command`: `thrust 1`}, {`key`: `A`, `command`: `thrust 2`}]", "warning: Input row 2: *“thrust 1”*"},
    {"row-lacks-privilege", MAIN ", `commands`: [{`name`: `win`, `privilege`: `author`}], `inputs`: [{`key`: `a`, `command`: `win`}]", "warning: Input row 1: *author*"},
    {NULL}};
/* clang-format on */

static FgProject *read_game(const char *members, GError **error) {
  g_autofree char *json = g_strconcat("{`format`: 1, ", members, "}", NULL);
  return fg_test_project_read(g_strdelimit(json, "`", '"'), error);
}

static FgProject *read_hero(const char *behaviors, GError **error) {
  g_autofree char *members = g_strconcat(THRUST "`actors`: [{`name`: `Hero`, `behaviors`: [", behaviors,
                                         "]}, {`name`: `Coin`, `properties`: {`Worth`: 1}}]", NULL);
  return read_game(members, error);
}

/* An error keeps a game from being compiled, and a warning does not. */
static void check_verdict(const FgProject *project, const GError *error, const char *wanted) {
  g_autoptr(GPtrArray) problems = fg_problems_new();
  g_autoptr(GBytes) cartridge = project ? fg_compile(project, FG_COMPILE_WITHOUT_MEDIA, problems) : NULL;
  g_autofree char *verdict = project ? fg_test_problems_text(problems) : g_strdup(error->message);
  fg_assert_matches(verdict, wanted);
  g_assert_cmpint(cartridge != NULL, ==, !*wanted || g_str_has_prefix(wanted, "warning"));
}

static void test_behavior(const void *data) {
  const Example *example = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(FgProject) project = read_hero(example->part, &error);
  check_verdict(project, error, example->verdict);
}

static void test_game(const void *data) {
  const Example *example = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(FgProject) project = read_game(example->part, &error);
  check_verdict(project, error, example->verdict);
}

static void test_a_problem_leads_to_its_parameter(void) {
  g_autoptr(FgProject) project = read_hero(
      "{`enabled`: false, `when`: {`event`: `load`}" DO("`spawn`, `actor`: `Coin`, `y`: `1 +`"), NULL);
  const FgOwner *hero = project->actors->pdata[0];
  const FgBehavior *behavior = hero->behaviors->pdata[0];
  const FgCall *spawn = behavior->actions->pdata[0];
  g_autoptr(GPtrArray) problems = fg_check_behavior(project, hero, behavior);
  g_assert_cmpuint(problems->len, ==, 1);
  FgSpot spot = ((FgProblem *)problems->pdata[0])->spot;
  g_assert_cmpint(spot.owner, ==, hero->record.id);
  g_assert_cmpint(spot.record, ==, behavior->record.id);
  g_assert_cmpint(spot.call, ==, spawn->record.id);
  g_assert_cmpstr(spot.parameter, ==, "y");
}

static void test_too_many_instances(void) {
  g_autoptr(FgProject) project = read_hero("", NULL);
  fg_test_project_crowd(project, 200000);
  check_verdict(project, NULL, "");
  fg_test_project_crowd(project, 1);
  check_verdict(project, NULL, "error: Main: *200000*");
}

static void test_too_long_a_text(void) {
  g_autoptr(FgProject) project = read_hero("", NULL);
  g_autofree char *text = g_strnfill(1024 * 1024 + 1, 'x');
  fg_properties_set(project, project->properties, "Story", text + 1, 0);
  check_verdict(project, NULL, "");
  fg_properties_set(project, project->properties, "Story", text, 0);
  check_verdict(project, NULL, "error: Game, property Story: *1 MB*");
}

static void add_examples(const char *group, const Example *examples, GTestDataFunc test) {
  for (; examples->name; examples++) {
    g_autofree char *path = g_strconcat(group, examples->name, NULL);
    g_test_add_data_func(path, examples, test);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_set_nonfatal_assertions();
  add_examples("/checks/behavior/", hero_behaviors, test_behavior);
  add_examples("/checks/game/", games, test_game);
  g_test_add_func("/checks/spot", test_a_problem_leads_to_its_parameter);
  g_test_add_func("/checks/instance-limit", test_too_many_instances);
  g_test_add_func("/checks/text-limit", test_too_long_a_text);
  return g_test_run();
}
