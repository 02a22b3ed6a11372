/* Applying shortcuts, and playing with what they add. */
#include "model/fields.h"
#include "model/shortcut.h"
#include "support/game.h"
#include "support/projects.h"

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

static void test_bad_files(void) {
  g_autoptr(GError) error = NULL;
  g_assert_null(parse("{\"lable\": \"\"}", &error));
  fg_test_assert_error(&error, FG_ERROR_INVALID, "“lable” is unknown");
  g_assert_null(parse("{\"parameters\": [{\"name\": \"a\", \"type\": \"smell\"}]}", &error));
  fg_test_assert_error(&error, FG_ERROR_INVALID, "no known type");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/shortcuts/every-stock-shortcut-runs", test_every_stock_shortcut_runs);
  g_test_add_func("/shortcuts/jump-reaches-its-height", test_jump_reaches_its_height);
  g_test_add_func("/shortcuts/walk-with-rolling-keys", test_walk_with_rolling_keys);
  g_test_add_func("/shortcuts/collectible-goes-to-the-player", test_collectible_goes_to_the_player);
  g_test_add_func("/shortcuts/what-is-there-is-kept", test_what_is_there_is_kept);
  g_test_add_func("/shortcuts/bad-requests", test_bad_requests);
  g_test_add_func("/shortcuts/clashes", test_clashes);
  g_test_add_func("/shortcuts/stand-ins", test_stand_ins);
  g_test_add_func("/shortcuts/bad-files", test_bad_files);
  return g_test_run();
}
