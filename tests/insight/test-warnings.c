/* The warnings before playing: each is given where it is true, and nowhere else. */
#include "import/library.h"
#include "insight/games.h"
#include "insight/review.h"
#include "model/fields.h"
#include "model/shortcut.h"
#include "model/template.h"

typedef struct {
  const char *name;
  Parts parts;
  const char *warnings; /* a line for each, with any fix in square brackets */
} Example;

#define NEVER_JUMPS                                                                                          \
  "Jump can never run: it needs CanJump = 1. Land sets CanJump to 1, but Reset always sets it to 0 before "  \
  "Jump looks at it."
#define RUN ROW("Run", ON_COMMAND("jump"), SET("VX", "200"))
#define STOP ROW("Stop", ALWAYS, SET("VX", "0"))
#define MARK ROW("Mark", ON_COMMAND("jump"), SET("A", "1"))
#define CLEAR ROW("Clear", ALWAYS, SET("A", "0"))
#define TAKE ROW("Take", ON_CONTACT("collision", "@any", "any"), VANISH)
#define COUNT ROW("Count", ON_CONTACT("collision", "Hero", "any"), SET("game.Score", "1"))
#define IN_GROUP(rows)                                                                                       \
  "`groups`: [{`name`: `Movers`, `properties`: {`CanJump`: 0}, `behaviors`: [" rows "]}],"
#define MEMBER "`groups`: [`Movers`],"
#define STATES "`states`: [{`name`: `idle`}, {`name`: `run`}],"
#define TWO "{`name`: `Two`},"

/* clang-format off */
static const Example examples[] = {
    {"speed-is-lost", {RUN STOP}, "Run sets VX to 200, but Stop always sets it to 0 before it is used. [Move Stop above Run]"},
    {"speed-reaches-the-move", {STOP RUN}, ""},
    {"speed-is-sensed", {RUN ROW("Tell", ALWAYS, LOG("speed()")) STOP}, ""},
    {"speed-is-built-on", {RUN ROW("Slow", ALWAYS, SET("VX", "VX * 0.9"))}, ""},
    {"knock-back-is-lost", {STOP ROW("Knock", ON_CONTACT("collision", "Coin", "any"), SET("VX", "-300"))}, "Knock sets VX to -300, but Stop always sets it to 0 before it is used."},
    {"set-twice", {ROW("Both", ON("load"), SET("A", "1") "," SET("A", "2"))}, "Both sets A to 1, but a later action of its own sets it again before it is used."},
    {"set-again-after-a-wait", {ROW("Flash", ON("load"), SET("A", "1") "," WAIT "," SET("A", "2"))}, ""},
    {"read-in-between", {MARK ROW("Tell", ALWAYS, LOG("A")) CLEAR}, ""},
    {"same-value", {ROW("Begin", ON("load"), SET("A", "0")) CLEAR}, ""},
    {"eraser-has-a-filter", {MARK ROW("Clear", ALWAYS IF("X > 5"), SET("A", "0"))}, ""},
    {"lost-in-the-next-turn", {CLEAR ROW("Tell", ALWAYS, LOG("A")) MARK}, "Mark sets A to 1, but Clear always sets it to 0 before it is used. [Move Tell below Mark]"},
    {"read-by-a-label", {CLEAR ROW("Tell", ALWAYS, LOG("A")) MARK, .hero_keys = "`label`: {`text`: `{A}`},"}, ""},
    {"read-by-a-bar", {CLEAR ROW("Tell", ALWAYS, LOG("A")) MARK, .hero_keys = "`bar`: {`value`: `A`},"}, ""},
    {"read-by-a-watcher", {CLEAR ROW("Tell", ALWAYS, LOG("A")) MARK ROW("Watch", ON_CHANGE("A"), LOG("1"))}, ""},
    {"read-by-another", {CLEAR ROW("Tell", ALWAYS, LOG("A")) MARK, ROW("Look", ON_CONTACT("collision", "Hero", "any"), LOG("other.A"))}, ""},
    {"read-after-a-wait", {CLEAR ROW("Tell", ALWAYS, LOG("A") "," WAIT "," LOG("A")) MARK}, ""},
    {"read-by-a-script", {CLEAR ROW("Tell", ALWAYS, LOG("A")) MARK, .hero_keys = SCRIPT("function trg_tick() print(self.A) end")}, ""},
    {"read-by-code", {MARK ROW("Code", ALWAYS, "{`action`: `run_code`, `code`: `print(self.A)`}") CLEAR}, ""},
    {"read-on-disappearing", {ROW("Die", ON_COMMAND("jump"), SET("A", "1") "," VANISH) CLEAR ROW("Last", ON("disappear"), LOG("A"))}, ""},
    {"a-script-cannot-come-between", {LAND RESET JUMP, .hero_keys = SCRIPT("function trg_tick() self.CanJump = 1 end")}, NEVER_JUMPS " [Move Reset above Land]"},
    {"written-by-a-script", {JUMP RESET, .hero_keys = SCRIPT("function trg_tick() self.CanJump = 1 end")}, ""},
    {"written-by-a-computed-name", {JUMP RESET, .hero_keys = SCRIPT("function trg_tick() self['Can' .. 'Jump'] = 1 end")}, ""},
    {"landing-by-collision", {RESET ROW("Land", ON_CONTACT("collision", "@solid", "bottom"), SET("CanJump", "1")) JUMP}, NEVER_JUMPS " [Move Jump above Reset]"},
    {"written-by-another", {JUMP RESET, ROW("Lift", ON_CONTACT("collision", "Hero", "any"), SET("other.CanJump", "1"))}, ""},
    {"lost-from-another", {RESET JUMP, ROW("Lift", ON_CONTACT("collision", "Hero", "any"), SET("other.CanJump", "1"))}, "Jump can never run: it needs CanJump = 1. Lift of Coin sets other.CanJump to 1*[Move Jump above Reset]"},
    {"no-landing", {RESET JUMP}, "Jump can never run: it needs CanJump = 1, but Reset always sets CanJump to 0."},
    {"never-set", {JUMP}, "Jump can never run: it needs CanJump = 1, but CanJump starts with another value, and nothing else changes it."},
    {"placed-with-it", {JUMP, .instances = "{`actor`: `Hero`, `x`: 0, `y`: 0, `properties`: {`CanJump`: 1}},"}, ""},
    {"spawned-with-it", {JUMP, .scene = ROW("Make", ON("load"), "{`action`: `spawn`, `actor`: `Hero`, `properties`: {`CanJump`: `1`}}")}, ""},
    {"tweened", {JUMP ROW("Fade", ON("load"), "{`action`: `tween`, `property`: `CanJump`, `to`: 2}")}, ""},
    {"a-setting", {ROW("Turn", ALWAYS IF("A > 0 and X > A"), LOG("1"))}, ""},
    {"misspelt-text", {ROW("Begin", ON("load"), SET("A", "'chase'")) ROW("Go on", ALWAYS IF("A == 'chace'"), LOG("1"))}, "“Go on” can never run: it needs A = 'chace', but A never gets such a value. It is set only by Begin."},
    {"contradiction", {ROW("Both", ALWAYS ", `if`: [`X > 5`, `Y > 0 and X < 3`]", LOG("1"))}, "Both can never run: it needs X > 5 and X < 3, and no value of X fits that."},
    {"falsehood", {ROW("Test", ALWAYS IF("X > 0 and 1 == 2"), LOG("1"))}, "Test can never run: it needs 1 = 2, which is never so."},
    {"misspelt-state", {ROW("Test", ALWAYS IF("State == 'rnu'"), LOG("1")), .hero_keys = STATES}, "Test can never run: it needs State = 'rnu', but Hero has no state that is spelt like that."},
    {"a-later-state", {ROW("Test", ALWAYS IF("State == 'run'"), LOG("1")), .hero_keys = STATES}, ""},
    {"a-narrow-gap", {ROW("Both", ALWAYS IF("X > 5 and X < 5.001"), LOG("1"))}, ""},
    {"otherwise", {RESET ROW("Test", ALWAYS IF("CanJump") ", `else`: [" LOG("0") "]", LOG("1"))}, "Test only ever does its “otherwise” part: it needs CanJump to be true, but Reset always sets CanJump to 0."},
    {"shared-by-the-scene", {ROW("Raise", ON_COMMAND("jump"), SET("scene.Flag", "1")), .scene = ROW("Lower", ALWAYS, SET("Flag", "0")) ROW("Check", ALWAYS IF("Flag"), LOG("1"))}, "Check can never run: it needs Flag to be true. Raise of Hero sets scene.Flag to 1*[Move Check above Lower]"},
    {"across-a-group", {RESET JUMP, .hero_keys = MEMBER, .game_keys = IN_GROUP(LAND)}, NEVER_JUMPS " [Move Jump above Reset]"},
    {"in-a-group", {.hero_keys = MEMBER, .game_keys = IN_GROUP(LAND RESET JUMP), .actors = "{" MEMBER "`name`: `Twin`},"}, NEVER_JUMPS " [Move Reset above Land]"},
    {"one-member-differs", {STOP, .hero_keys = MEMBER, .game_keys = IN_GROUP(RUN), .actors = "{" MEMBER "`name`: `Twin`},"}, ""},
    {"in-an-included-scene", {.scene = ROW("Check", ALWAYS IF("Flag"), LOG("1")), .scene_keys = "`includes`: [`Part`],", .scenes = "{`name`: `Part`, `properties`: {`Flag`: 0}, `behaviors`: [" ROW("Raise", ON("load"), SET("Flag", "1")) "]},"}, ""},

    {"already-gone", {NULL, TAKE COUNT}, "Count can never run: Take comes first, and always makes Coin disappear. [Move Count above Take]"},
    {"gone-with-its-player", {NULL, ROW("Go", ON("player_leave"), VANISH) ROW("Wave", ON("player_leave"), LOG("1"))}, "Wave can never run: Go comes first, and always makes Coin disappear. [Move Wave above Go]"},
    {"gone-afterwards", {NULL, COUNT TAKE}, ""},
    {"gone-from-one-side", {NULL, ROW("Take", ON_CONTACT("collision", "Hero", "top"), VANISH) COUNT}, ""},
    {"gone-after-a-wait", {NULL, ROW("Take", ON_CONTACT("collision", "Hero", "any"), WAIT "," VANISH) COUNT}, ""},
    {"removed-by-the-other", {ROW("Eat", ON_CONTACT("collision", "Coin", "any"), "{`action`: `disappear`, `target`: `@other`}"), TAKE COUNT}, ""},

    {"command-has-no-key", {RUN, .lacks_row = TRUE}, "Run can never run: nothing sends the command “jump”. Give it a key in the input table."},
    {"handler-has-no-key", {.hero_keys = SCRIPT("function cmd_jump() end"), .lacks_row = TRUE}, "cmd_jump() can never run: nothing sends the command “jump”.*"},
    {"command-for-the-console", {RUN, .game_keys = "`commands`: [{`name`: `jump`, `privilege`: `author`}],", .lacks_row = TRUE}, ""},
    {"command-from-a-script", {RUN, .hero_keys = SCRIPT("function trg_tick() DoCommand(self, 'jump') end"), .lacks_row = TRUE}, ""},
    {"command-is-unheard", {.game_keys = "`commands`: [{`name`: `jump`}],"}, "Space sends the command “jump”, but no behavior or script listens for it."},
    {"command-is-unused", {.game_keys = "`commands`: [{`name`: `fly`}],"}, "Nothing sends the command “fly”, and nothing listens for it."},
    {"command-heard-by-a-script", {.hero_keys = SCRIPT("function cmd_jump() end")}, ""},
    {"listener-is-switched-off", {ROW("Run", ON_COMMAND("jump") ", `enabled`: false", LOG("1"))}, ""},

    {"trigger-is-misspelt", {ROW("Call", ON("load"), SEND("opne", "Coin")), ROW("Open", ON_TRIGGER("open"), LOG("1"))}, "Call sends the trigger “opne”, but nothing handles it. Did you mean “open”?\nOpen can never run: nothing sends the trigger “open”."},
    {"trigger-goes-astray", {ROW("Call", ON("load"), SEND("open", "@self")), ROW("Open", ON_TRIGGER("open"), LOG("1"))}, "Call sends the trigger “open” to Hero, where nothing handles it. It is handled only by Open of Coin."},
    {"trigger-arrives", {ROW("Call", ON("load"), SEND("OPEN", "Coin")), ROW("Open", ON_TRIGGER("open"), LOG("1"))}, ""},
    {"trigger-for-a-script", {ROW("Call", ON("load"), SEND("open", "@self")), .hero_keys = SCRIPT("function trg_open() end")}, ""},
    {"trigger-from-a-script", {ROW("Open", ON_TRIGGER("open"), LOG("1")), .hero_keys = SCRIPT("function trg_tick() SendTo(self, 'op' .. 'en', 0) end")}, ""},
    {"script-trigger-is-unheard", {.hero_keys = SCRIPT("function trg_tick() SendTo(self, 'open', 0) end")}, "Nothing handles the trigger “open”."},
    {"trigger-is-left-open", {ROW("Call", ON("load") ", `note`: `Hear “open” to use it.`", SEND("open", "@scene"))}, ""},

    {"scene-is-unreached", {.scenes = TWO}, "Players can never reach the scene Two: no behavior goes to it."},
    {"scene-is-named", {ROW("Exit", ON("load"), GO_TO("Two")), .scenes = TWO}, ""},
    {"scene-is-next", {ROW("Exit", ON("load"), GO_TO("@next")), .scenes = TWO "{`name`: `Three`},"}, "Players can never reach the scene Three: no behavior goes to it."},
    {"scene-is-opened", {ROW("Menu", ON("load"), "{`action`: `open_overlay`, `scene`: `Two`}"), .scenes = TWO}, ""},
    {"scene-is-worked-out", {ROW("Exit", ON("load"), "{`action`: `go_to_scene_named`, `scene`: `'Level ' .. A`}"), .scenes = "{`name`: `Level 2`}," TWO}, "Players can never reach the scene Two: no behavior goes to it."},
    {"scene-from-a-script", {.hero_keys = SCRIPT("function trg_tick() ChangeScene('Two') end"), .scenes = TWO}, ""},
    {"door-is-not-placed", {.actors = "{`name`: `Door`, `behaviors`: [" ROW("Exit", ON("load"), GO_TO("Two")) "]},", .scenes = TWO}, "Players can never reach the scene Two: the only way in is by Exit of Door, and they never get that far."},
    {"door-is-spawned", {ROW("Make", ON("load"), "{`action`: `spawn`, `actor`: `Door`}"), .actors = "{`name`: `Door`, `behaviors`: [" ROW("Exit", ON("load"), GO_TO("Two")) "]},", .scenes = TWO}, ""},
};
/* clang-format on */

static char *review(const FgProject *project) {
  g_autoptr(GPtrArray) problems = fg_review(project);
  GString *text = g_string_new(NULL);
  FG_EACH (FgProblem, problem, problems) {
    g_string_append_printf(text, "%s%s%s", text->len ? "\n" : "",
                           problem->severity == FG_SEVERITY_ERROR ? "error: " : "", problem->message);
    if (problem->fix.label)
      g_string_append_printf(text, " [%s]", problem->fix.label);
  }
  return g_string_free(text, FALSE);
}

static void assert_warnings(const FgProject *project, const char *wanted) {
  g_autofree char *warnings = review(project);
  fg_assert_matches(warnings, wanted);
}

/* Whatever fix is offered leaves no warning. */
static void check(FgProject *project, const char *wanted) {
  assert_warnings(project, wanted);
  g_autoptr(GPtrArray) problems = fg_review(project);
  if (problems->len && fg_fix_apply(&((FgProblem *)problems->pdata[0])->fix, project))
    assert_warnings(project, "");
}

static void test_example(const void *data) {
  const Example *example = data;
  g_autoptr(FgProject) project = new_game(&example->parts);
  check(project, example->warnings);
}

static gboolean can_jump(const FgProject *project) {
  g_autoptr(FgTestGame) game = fg_test_game_start(project, 1);
  fg_test_game_input(game, "10 down space");
  fg_test_game_step(game, 12);
  return fg_test_game_number(game, "Hero.Y") < 492;
}

static void test_six_orders(void) {
  const char *wanted[] = {[RESET_LAND_JUMP] = "",
                          [RESET_JUMP_LAND] = NEVER_JUMPS " [Move Jump below Land]",
                          [LAND_RESET_JUMP] = NEVER_JUMPS " [Move Reset above Land]",
                          [LAND_JUMP_RESET] = "",
                          [JUMP_RESET_LAND] = "",
                          [JUMP_LAND_RESET] = NEVER_JUMPS " [Move Jump below Land]"};
  for (guint i = 0; i < 2 * G_N_ELEMENTS(jump_orders); i++) {
    char *(*spell)(const char *) = i % 2 ? disguise : g_strdup;
    g_autofree char *rows = spell(jump_orders[i / 2].hero), *warning = spell(wanted[i / 2]);
    g_autoptr(FgProject) project = new_game(&(Parts){rows});
    g_assert_cmpint(can_jump(project), ==, !*warning);
    check(project, warning);
    g_assert_true(can_jump(project));
  }
}

static void test_a_warning_leads_to_its_filter(void) {
  g_autoptr(FgProject) project = new_game(&jump_orders[LAND_RESET_JUMP]);
  g_autoptr(GPtrArray) problems = fg_review(project);
  const FgProblem *problem = problems->pdata[0];
  const FgOwner *hero = project->actors->pdata[1];
  const FgBehavior *jump = hero->behaviors->pdata[2];
  g_assert_cmpstr(problem->place, ==, "Hero, behavior 3 (Jump)");
  g_assert_cmpint(problem->spot.owner, ==, hero->record.id);
  g_assert_cmpint(problem->spot.record, ==, jump->record.id);
  g_assert_cmpint(problem->spot.call, ==, ((FgRecord *)jump->filters->pdata[0])->id);
  g_ptr_array_remove_index(hero->behaviors, 0);
  g_assert_false(fg_fix_apply(&problem->fix, project));
}

static void test_stock_games_raise_none(void) {
  g_autoptr(GPtrArray) templates = fg_template_list();
  FG_EACH (FgTemplate, template, templates) {
    g_autoptr(FgProject) project = fg_template_load(template->name, NULL);
    assert_warnings(project, "");
  }
  assert_warnings(fg_library_get()->game, "");
  FG_EACH (FgLibraryEntry, entry, fg_library_get()->entries) {
    g_autoptr(FgProject) project = fg_template_load(FG_TEMPLATE_EMPTY, NULL);
    g_assert_cmpint(fg_library_entry_take(entry, project, NULL), !=, 0);
    /* Until the game has a key, it is true that the door stays shut. */
    gboolean is_door =
        g_str_equal(fg_record_name(entry->record), "Door") && entry->record->kind == FG_RECORD_ACTOR;
    assert_warnings(project, is_door ? "*it needs game.Keys > 0*" : "");
  }
}

static void test_shortcuts_raise_none(void) {
  const GPtrArray *shortcuts = fg_shortcuts();
  FG_EACH (FgShortcut, shortcut, shortcuts) {
    g_autoptr(FgProject) project = new_game(&(Parts){0});
    FgOwner *owner =
        shortcut->owner_kind == FG_RECORD_ACTOR ? project->actors->pdata[2] : project->scenes->pdata[0];
    g_assert_true(fg_shortcut_apply(shortcut, project, owner, NULL, NULL));
    assert_warnings(project, "");
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_set_nonfatal_assertions();
  for (gsize i = 0; i < G_N_ELEMENTS(examples); i++) {
    g_autofree char *path = g_strconcat("/warnings/example/", examples[i].name, NULL);
    g_test_add_data_func(path, &examples[i], test_example);
  }
  g_test_add_func("/warnings/six-orders", test_six_orders);
  g_test_add_func("/warnings/spot", test_a_warning_leads_to_its_filter);
  g_test_add_func("/warnings/stock-games", test_stock_games_raise_none);
  g_test_add_func("/warnings/shortcuts", test_shortcuts_raise_none);
  return g_test_run();
}
