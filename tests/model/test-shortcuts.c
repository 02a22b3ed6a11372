/* Applying shortcuts, and playing with what they add. */
#include "model/fields.h"
#include "model/names.h"
#include "model/own-shortcuts.h"
#include "model/shortcuts/file.h"
#include "support/case.h"
#include "support/game.h"
#include "support/scratch.h"

#include "support/projects.h"
#include <glib/gstdio.h>

/* `more` holds further keys of the game, each followed by a comma. */
static FgProject *new_game(const char *more) {
  g_autofree char *json = g_strconcat(
      "{\"format\": 1, ", more,
      "\"actors\": [{\"name\": \"Ground\", \"size\": [960, 32], \"body\": \"fixed\", \"solid\": true},"
      " {\"name\": \"Hero\"}, {\"name\": \"Coin\"}],"
      "\"scenes\": [{\"name\": \"One\", \"instances\": [{\"actor\": \"Ground\", \"x\": 480, \"y\": 524},"
      " {\"actor\": \"Hero\", \"x\": 100, \"y\": 492}, {\"actor\": \"Coin\", \"x\": 200, \"y\": 492}]}]}",
      NULL);
  return fg_test_project_new(json);
}

static FgOwner *actor(const FgProject *project, const char *name) {
  return fg_records_find_named(project->actors, name);
}

static double number(const GPtrArray *properties, const char *name) {
  return ((FgProperty *)fg_records_find_named(properties, name))->number;
}

/* `assignment` is NULL or such as "height=40". */
static gboolean try_shortcut(FgProject *project, const FgShortcut *shortcut, FgOwner *owner,
                             const char *assignment, GError **error) {
  g_autoptr(GHashTable) values = g_hash_table_new(g_str_hash, g_str_equal);
  g_auto(GStrv) parts = assignment ? g_strsplit(assignment, "=", 2) : NULL;
  if (parts)
    g_hash_table_insert(values, parts[0], parts[1]);
  return fg_shortcut_apply(shortcut, project, owner, values, error);
}

static void apply(FgProject *project, const char *name, const char *owner, const char *assignment) {
  g_autoptr(GError) error = NULL;
  try_shortcut(project, fg_shortcut_find(name, NULL), actor(project, owner), assignment, &error);
  g_assert_no_error(error);
}

static void assert_refused(FgProject *project, const char *name, FgOwner *owner, const char *assignment,
                           FgErrorCode code, const char *words) {
  g_autoptr(GError) error = NULL;
  g_autoptr(FgProject) before = fg_record_clone(project);
  g_assert_false(try_shortcut(project, fg_shortcut_find(name, NULL), owner, assignment, &error));
  fg_test_assert_error(&error, code, words);
  fg_test_assert_same(before, project, TRUE);
}

static void test_every_stock_shortcut_runs(void) {
  const GPtrArray *shortcuts = fg_shortcuts();
  g_assert_cmpuint(shortcuts->len, >=, 3);
  FG_EACH (FgShortcut, shortcut, shortcuts) {
    g_autoptr(GError) error = NULL;
    g_autoptr(FgProject) project = new_game("");
    FgOwner *owner =
        shortcut->owner_kind == FG_RECORD_ACTOR ? actor(project, "Hero") : project->scenes->pdata[0];
    g_test_message("%s", shortcut->name);
    g_assert_true(*shortcut->label && *shortcut->description && *shortcut->category);
    fg_shortcut_apply(shortcut, project, owner, NULL, &error);
    g_assert_no_error(error);
    g_autoptr(FgTestGame) game = fg_test_game_start(project, 1);
    fg_test_game_step(game, 30);
    g_assert_cmpstr(game->errors->str, ==, "");
  }
}

static void test_every_stock_shortcut_has_a_case(void) {
  g_autoptr(GPtrArray) cases = fg_test_cases_new();
  g_autoptr(GPtrArray) played = g_ptr_array_new();
  fg_test_cases_find(cases, g_test_get_filename(G_TEST_DIST, "..", "engine", "cases", NULL));
  FG_EACH (FgTestCase, test, cases) {
    JsonObject *expected = fg_member_object(test->source, "expect");
    FG_EACH_ELEMENT (use, test->source, "shortcuts")
      if (!test->is_refused &&
          ((expected && json_object_get_size(expected)) || fg_member(test->source, "checks")))
        g_ptr_array_add(played, (gpointer)fg_member_text(fg_node_object(use), "name"));
  }
  const GPtrArray *shortcuts = fg_shortcuts();
  FG_EACH (FgShortcut, shortcut, shortcuts)
    if (!g_ptr_array_find_with_equal_func(played, shortcut->name, (GEqualFunc)fg_name_equal, NULL))
      g_test_fail_printf("No case plays the shortcut %s", shortcut->name);
}

static FgOwner *owner_for(const FgProject *project, const FgShortcut *shortcut) {
  return shortcut->owner_kind == FG_RECORD_ACTOR ? actor(project, "Coin") : project->scenes->pdata[0];
}

/* Gives what is wrong, or NULL. A clash names what the second shortcut clashes with. */
static char *try_pair(const FgProject *start, const FgShortcut *first, const FgShortcut *second) {
  g_autoptr(GError) error = NULL;
  g_autoptr(FgProject) project = fg_record_clone(start);
  if (!fg_shortcut_apply(second, project, owner_for(project, second), NULL, &error)) {
    gboolean names_cause = strstr(error->message, first->label) || strstr(error->message, "already has") ||
                           strstr(error->message, "both decide") || strstr(error->message, "The key “");
    return names_cause ? NULL : g_strdup(error->message);
  }
  g_autoptr(GPtrArray) problems = fg_check(project);
  if (fg_problems_have_error(problems))
    return fg_test_problems_text(problems);
  g_autoptr(FgTestGame) game = fg_test_game_start(project, 1);
  fg_test_game_input(game,
                     "2 pointer 200 492\n3 down right\n5 down space\n9 up space\n10 down x\n12 down up\n"
                     "14 down e\n16 down mouse_left\n20 up mouse_left\n60 down left\n62 down down");
  fg_test_game_step(game, 130);
  return game->errors->len ? g_strdup(game->errors->str) : NULL;
}

/* The short form takes each shortcut with itself and with a quarter of the others. */
static void test_pairs(void) {
  const GPtrArray *shortcuts = fg_shortcuts();
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  FG_EACH (FgShortcut, first, shortcuts) {
    g_autoptr(FgProject) start = new_game("");
    g_assert_true(fg_shortcut_apply(first, start, owner_for(start, first), NULL, NULL));
    FG_EACH (FgShortcut, second, shortcuts) {
      if (first != second && !g_getenv("FUNGO_LONG") && g_rand_int_range(random, 0, 4))
        continue;
      g_autofree char *fault = try_pair(start, first, second);
      if (!fault)
        continue;
      g_test_message("%s, then %s: %s", first->name, second->name, fault);
      g_test_fail();
    }
  }
}

static void test_jump_reaches_its_height(void) {
  g_autoptr(FgProject) project = new_game("");
  apply(project, "jump", "Hero", "HEIGHT= 150,5");
  g_autoptr(FgTestGame) game = fg_test_game_start(project, 1);
  fg_test_game_input(game, "5 down space\n6 up space\n20 down space"); /* the second is in the air */
  double top = 492;
  for (int frame = 0; frame < 90; frame++) {
    fg_test_game_step(game, 1);
    top = MIN(top, fg_test_game_number(game, "Hero.Y"));
  }
  g_assert_cmpfloat_with_epsilon(492 - top, 150.5, 0.1);
  g_assert_cmpfloat(fg_test_game_number(game, "Hero.Y"), ==, 492);
}

static void test_walk_with_rolling_keys(void) {
  g_autoptr(FgProject) project = new_game("");
  apply(project, "Walk", "Hero", "speed=60");
  g_autoptr(FgTestGame) game = fg_test_game_start(project, 1);
  fg_test_game_input(game, "1 down left\n3 down right\n5 up left\n9 up right");
  const double speeds[] = {-60, 60, 60, 60, 0};
  for (size_t i = 0; i < G_N_ELEMENTS(speeds); i++) {
    fg_test_game_step(game, 2);
    g_assert_cmpfloat(fg_test_game_number(game, "Hero.VX"), ==, speeds[i]);
  }
}

static void test_going_on_shares_its_keys(void) {
  g_autoptr(FgProject) project = new_game("");
  apply(project, "Jump", "Hero", NULL);
  g_assert_true(
      try_shortcut(project, fg_shortcut_find("PressKey", NULL), project->scenes->pdata[0], NULL, NULL));
  g_autoptr(GPtrArray) problems = fg_check(project);
  g_autofree char *complaints = fg_test_problems_text(problems);
  g_assert_cmpstr(complaints, ==, "");
}

/* The coin lies on the ground, which must not collect it. */
static void test_collectible_goes_to_the_player(void) {
  g_autoptr(FgProject) project = new_game("\"properties\": {\"Score\": 10},");
  apply(project, "Walk", "Hero", NULL);
  apply(project, "Collectible", "Coin", "points=5");
  FgBehavior *collect = actor(project, "Coin")->behaviors->pdata[0];
  g_assert_cmpstr(fg_call_get(collect->event, "with"), ==, "Hero");
  g_autoptr(FgTestGame) game = fg_test_game_start(project, 1);
  fg_test_game_input(game, "1 down right");
  fg_test_game_step(game, 60);
  g_assert_cmpfloat(fg_test_game_number(game, "game.Score"), ==, 15);
  g_assert_cmpuint(fg_test_game_count(game, "Coin"), ==, 0);
}

static void test_a_drawn_path_is_followed(void) {
  g_autoptr(FgProject) project = new_game("");
  FgScene *scene = project->scenes->pdata[0];
  FgPath *road = fg_record_new(project, FG_RECORD_PATH);
  fg_set_text(&road->name, "Road");
  fg_set_text(&road->points, "0 0 90 0");
  g_ptr_array_add(scene->paths, road);
  apply(project, "FollowPath", "Hero", NULL);
  g_assert_cmpuint(scene->paths->len, ==, 1);
  apply(project, "FollowPath", "Coin", NULL);
  g_assert_nonnull(fg_records_find_named(scene->paths, "Track"));
}

static void test_what_is_there_is_kept(void) {
  g_autoptr(FgProject) project = new_game("");
  fg_properties_set(project, actor(project, "Hero")->properties, "gravity", NULL, 300);
  fg_properties_set(project, actor(project, "Coin")->properties, "Gravity", NULL, 0);
  apply(project, "Jump", "Hero", NULL);
  guint rows = project->inputs->len;
  apply(project, "Jump", "Coin", NULL);
  g_assert_cmpfloat(number(actor(project, "Hero")->properties, "Gravity"), ==, 300);
  g_assert_cmpfloat(number(actor(project, "Coin")->properties, "Gravity"), ==, 900);
  g_assert_cmpuint(project->inputs->len, ==, rows);
  g_assert_cmpuint(project->commands->len, ==, 1);
}

static void test_bad_requests(void) {
  g_autoptr(FgProject) project = new_game("");
  FgOwner *hero = actor(project, "Hero");
  assert_refused(project, "Jump", hero, "hieght=1", FG_ERROR_INVALID, "Did you mean “height”?");
  assert_refused(project, "Jump", hero, "height=tall", FG_ERROR_INVALID, "must be a number, not “tall”");
  assert_refused(project, "Jump", hero, "height=-1", FG_ERROR_INVALID, "must be at least 0");
  assert_refused(project, "Jump", hero, "height=1e10", FG_ERROR_INVALID, "must be at most");
  assert_refused(project, "Jump", hero, "height=1,000", FG_ERROR_INVALID, "could mean two numbers");
  assert_refused(project, "Collectible", hero, "by=Con", FG_ERROR_INVALID, "Did you mean “Coin”?");
  assert_refused(project, "Jump", project->scenes->pdata[0], NULL, FG_ERROR_INVALID, "is for actors");
  apply(project, "Jump", "Hero", NULL);
  assert_refused(project, "Jump", hero, NULL, FG_ERROR_EXISTS, "already has");
}

static void test_clashes(void) {
  const char *clashes[][3] = {
      {"Jump", "\"inputs\": [{\"key\": \"Space\", \"command\": \"fire\"}],", "already sends “fire”"},
      {"Jump", "\"commands\": [{\"name\": \"jump\", \"arguments\": [\"n:int\"]}],", "“jump(n:int)”"},
      {"Jump", "\"commands\": [{\"name\": \"jump\", \"privilege\": \"author\"}],", "Only the author"},
      {"Collectible", "\"properties\": {\"Score\": \"none\"},", "“Score” holds text"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(clashes); i++) {
    g_autoptr(FgProject) project = new_game(clashes[i][1]);
    assert_refused(project, clashes[i][0], actor(project, "Hero"), NULL, FG_ERROR_INVALID, clashes[i][2]);
  }
}

static FgShortcut *parse(const char *json, GError **error) {
  g_autoptr(GBytes) source = g_bytes_new_static(json, strlen(json));
  return fg_shortcut_parse("Test", source, error);
}

static void test_stand_ins(void) {
  g_autoptr(FgShortcut) shortcut =
      parse("{\"parameters\": [{\"name\": \"shot\", \"type\": \"actor\", \"default\": \"Shot\","
            "   \"stand_in\": {\"size\": [8, 4]}}],"
            " \"every_scene\": {\"properties\": {\"Shots\": 3}},"
            " \"own\": {\"behaviors\": [{\"name\": \"{owner} fires\", \"when\": {\"event\": \"load\"},"
            "   \"do\": [{\"action\": \"spawn\", \"actor\": \"{shot}\"}]}]}}",
            NULL);
  g_autoptr(FgProject) project = new_game("");
  g_assert_true(try_shortcut(project, shortcut, actor(project, "Ground"), "shot=coin", NULL));
  g_assert_cmpuint(project->actors->len, ==, 3);
  g_assert_true(try_shortcut(project, shortcut, actor(project, "Hero"), "shot={owner} \"dart\"", NULL));
  g_assert_cmpfloat(actor(project, "{owner} \"dart\"")->width, ==, 8);
  g_assert_nonnull(fg_records_find_named(actor(project, "Hero")->behaviors, "Hero fires"));
  g_assert_cmpfloat(number(((FgOwner *)project->scenes->pdata[0])->properties, "Shots"), ==, 3);
  g_autoptr(FgTestGame) game = fg_test_game_start(project, 1);
  fg_test_game_step(game, 1);
  g_assert_cmpuint(fg_test_game_count(game, "{owner} \"dart\""), ==, 1);
  g_assert_cmpuint(fg_test_game_count(game, "Coin"), ==, 2);
}

static void test_values(void) {
  g_autoptr(FgProject) project = new_game("");
  FgOwner *hero = actor(project, "Hero"), *scene = project->scenes->pdata[0];
  assert_refused(project, "Shoot", hero, "aim=down", FG_ERROR_INVALID, "The choices are ahead, up, pointer");
  assert_refused(project, "Shoot", hero, "player=5", FG_ERROR_INVALID, "The choices are 1, 2, 3, 4");
  assert_refused(project, "Shoot", hero, "sound=Zapp", FG_ERROR_INVALID, "Did you mean “Zap”?");
  assert_refused(project, "Lifetime", hero, "fade=maybe", FG_ERROR_INVALID, "true or false");
  assert_refused(project, "Button", hero, "text={1 +", FG_ERROR_INVALID, "Words: ");
  assert_refused(project, "Door", hero, "at=nowhere", FG_ERROR_INVALID, "no path or instance");
  apply(project, "Wrap", "Hero", NULL);
  assert_refused(project, "StayInside", hero, NULL, FG_ERROR_INVALID,
                 "“Wrap round the edges”, which clashes");
  apply(project, "Shoot", "Hero", "sound=@none");
  g_assert_cmpuint(project->sounds->len, ==, 0);
  apply(project, "Button", "Coin", "text=At {X}");
  g_assert_cmpstr(((FgActor *)actor(project, "Coin"))->label->text, ==, "At {X}");
  g_assert_true(
      try_shortcut(project, fg_shortcut_find("WinWhenNoneLeft", NULL), scene, "actor=Zoë's gem", NULL));
  g_autoptr(GPtrArray) problems = fg_check(project);
  g_assert_false(fg_problems_have_error(problems));
}

/* Only the shooting is saved, and it works in a game that has none of what it needs. */
static void test_own_shortcuts(void) {
  g_autoptr(GError) error = NULL;
  g_autoptr(FgProject) source = new_game("");
  apply(source, "Shoot", "Hero", "speed=123");
  apply(source, "Jump", "Hero", NULL);
  g_autoptr(GPtrArray) chosen = g_ptr_array_new();
  g_ptr_array_add(chosen, fg_records_find_named(actor(source, "Hero")->behaviors, "Shoot"));
  g_assert_true(
      fg_own_shortcut_save(source, actor(source, "Hero"), chosen, "../Pew {owner}", "", FALSE, NULL));
  g_assert_false(
      fg_own_shortcut_save(source, actor(source, "Hero"), chosen, "../PEW {owner}", "", FALSE, &error));
  fg_test_assert_error(&error, FG_ERROR_EXISTS, "already have");
  g_autofree char *folder = fg_own_shortcuts_folder(),
                  *broken = g_build_filename(folder, "Broken.json", NULL);
  g_file_set_contents(broken, "{", -1, NULL);
  g_autoptr(GPtrArray) own = fg_own_shortcuts_load(&error);
  fg_test_assert_error(&error, FG_ERROR_DAMAGED, "Broken.json");
  g_assert_cmpuint(own->len, ==, 1);

  g_autoptr(FgProject) project = new_game("");
  fg_shortcut_apply(own->pdata[0], project, actor(project, "Coin"), NULL, &error);
  g_assert_no_error(error);
  g_assert_cmpuint(project->commands->len, ==, 1);
  g_assert_null(fg_records_find_named(actor(project, "Coin")->properties, "JumpHeight"));
  g_assert_true(g_bytes_equal(((FgAsset *)project->assets->pdata[0])->data,
                              ((FgAsset *)source->assets->pdata[0])->data));
  g_autoptr(FgTestGame) game = fg_test_game_start(project, 1);
  fg_test_game_input(game, "2 down x");
  fg_test_game_step(game, 3);
  g_assert_cmpfloat(fg_test_game_number(game, "Shot.VX"), ==, 123);
  g_assert_cmpstr(game->heard->str, ==, "2 Zap\n");
  g_assert_true(fg_own_shortcut_delete("../pew {owner}", NULL) && fg_own_shortcut_delete("Broken", NULL));
  g_autoptr(GPtrArray) none = fg_own_shortcuts_load(NULL);
  g_assert_cmpuint(none->len, ==, 0);
}

/* Whatever a stock shortcut adds to an owner can be saved, and then compiles in a new game. */
static void test_saving_gathers_enough(void) {
  const GPtrArray *shortcuts = fg_shortcuts();
  FG_EACH (FgShortcut, shortcut, shortcuts) {
    g_autoptr(GError) error = NULL;
    g_autoptr(FgProject) source = new_game(""), project = new_game("");
    FgOwner *owner = owner_for(source, shortcut);
    fg_shortcut_apply(shortcut, source, owner, NULL, NULL);
    if (!fg_own_shortcut_save(source, owner, owner->behaviors, "Mine", "", TRUE, NULL)) {
      g_assert_cmpuint(owner->behaviors->len, ==, 0);
      continue;
    }
    g_autoptr(GPtrArray) own = fg_own_shortcuts_load(NULL);
    fg_shortcut_apply(own->pdata[0], project, owner_for(project, shortcut), NULL, &error);
    g_assert_no_error(error);
    g_autoptr(GPtrArray) problems = fg_check(project);
    g_autofree char *text = fg_test_problems_text(problems);
    if (fg_problems_have_error(problems))
      g_test_fail_printf("%s: %s", shortcut->name, text);
  }
}

static void test_bad_files(void) {
  g_autoptr(GError) error = NULL;
  g_assert_null(parse("{\"lable\": \"\"}", &error));
  fg_test_assert_error(&error, FG_ERROR_INVALID, "“lable” is unknown");
  g_assert_null(parse("{\"parameters\": [{\"name\": \"a\", \"type\": \"smell\"}]}", &error));
  fg_test_assert_error(&error, FG_ERROR_INVALID, "no known type");
}

int main(int argc, char **argv) {
  g_autoptr(FgScratch) home = fg_scratch_new();
  g_setenv("XDG_DATA_HOME", home->folder, TRUE);
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/shortcuts/every-stock-shortcut-runs", test_every_stock_shortcut_runs);
  g_test_add_func("/shortcuts/jump-reaches-its-height", test_jump_reaches_its_height);
  g_test_add_func("/shortcuts/walk-with-rolling-keys", test_walk_with_rolling_keys);
  g_test_add_func("/shortcuts/going-on-shares-its-keys", test_going_on_shares_its_keys);
  g_test_add_func("/shortcuts/collectible-goes-to-the-player", test_collectible_goes_to_the_player);
  g_test_add_func("/shortcuts/a-drawn-path-is-followed", test_a_drawn_path_is_followed);
  g_test_add_func("/shortcuts/what-is-there-is-kept", test_what_is_there_is_kept);
  g_test_add_func("/shortcuts/bad-requests", test_bad_requests);
  g_test_add_func("/shortcuts/clashes", test_clashes);
  g_test_add_func("/shortcuts/stand-ins", test_stand_ins);
  g_test_add_func("/shortcuts/every-stock-shortcut-has-a-case", test_every_stock_shortcut_has_a_case);
  g_test_add_func("/shortcuts/pairs", test_pairs);
  g_test_add_func("/shortcuts/values", test_values);
  g_test_add_func("/shortcuts/own-shortcuts", test_own_shortcuts);
  g_test_add_func("/shortcuts/saving-gathers-enough", test_saving_gathers_enough);
  g_test_add_func("/shortcuts/bad-files", test_bad_files);
  int status = g_test_run();
  g_autofree char *folder = fg_own_shortcuts_folder();
  fg_own_shortcut_delete("Mine", NULL);
  g_rmdir(folder);
  return status;
}
