/* One game marks each use of a name, as in «hero.Hero». Renaming must give the very files that are made by
 * writing the new name at that name's marks, so whatever only looks like it has to stay. */
#include "model/rename.h"
#include "model/template.h"
#include "model/text/text.h"
#include "support/game.h"

static const char marked_game[] = FG_JSON({
  "format": 1, "title": "Hero Lives", "start": "«level.Level»",
  "properties": {"«score.Score»": 0, "Lives": "Lives"},
  "commands": [{"name": "«fire.fire»", "description": "fire", "arguments": ["«power.power»:int"]},
               {"name": "fireworks", "arguments": ["power:string"]}],
  "inputs": [{"description": "fire", "key": "f", "command": "«fire.FIRE» 1"}, {"key": "g", "command": "fireworks fire"}],
  "actors": [
    {"name": "«hero.Hero»", "properties": {"«lives.Lives»": 3, "LivesLeft": 0, "Score": 0, "Hero": "Hero"}, "behaviors": [
      {"name": "Lives", "when": {"event": "property_change", "property": "«lives.lives»"},
       "if": ["«lives.Lives»>LivesLeft  and 'größe Lives' != game.Lives"],
       "do": [{"action": "set", "property": "self.«lives.Lives»", "value": "min(«lives.LIVES», -«lives.Lives») + Score"},
              {"action": "add", "property": "game.«score.Score»", "value": "scene.«time.Time»"},
              {"action": "change_scene", "scene": "«level.level»"}]},
      {"when": {"event": "command", "command": "«fire.Fire»"},
       "do": [{"action": "spawn", "actor": "«shot.Shot»", "x": "«power.power»",
               "properties": {"«damage.Damage»": "«lives.Lives»", "Lives": 1}},
              {"action": "send", "trigger": "fire", "to": "«hero.Hero»", "arguments": ["«lives.Lives»", "'Hero'"]}]},
      {"when": {"event": "command", "command": "fireworks"}, "do": [{"action": "log", "value": "power .. Hero"}]},
      {"when": {"event": "trigger", "trigger": "fire", "arguments": ["Lives"]},
       "do": [{"action": "set", "property": "«lives.Lives»", "value": "Lives + self.«lives.Lives»"}]},
      {"enabled": false, "when": {"event": "collision", "with": "«shot.shot»"},
       "do": [{"action": "add", "property": "«lives.Lives»", "value": "other.Lives"}]},
      {"when": {"event": "collision"}, "do": [{"action": "log", "value": "other.«damage.Damage»"}]}]},
    {"name": "«shot.Shot»", "properties": {"«damage.Damage»": 1, "Lives": 1}, "behaviors": [
      {"when": {"event": "collision", "with": "«hero.HERO»"},
       "do": [{"action": "add", "property": "other.«lives.Lives»", "value": "Lives - «damage.Damage»"}]}]},
    {"name": "Spike", "properties": {"«damage.damage»": 2, "Sharpness": 1}},
    {"name": "Level"},
    {"name": "Bat", "groups": ["«foe.Foe»"], "layer": "«sky.Sky»", "states": [{"name": "«fly.fly»"}, {"name": "hang"}],
     "properties": {"State": "«fly.fly»", "«health.Health»": 2, "Mood": "fly"},
     "label": {"text": "Health {«health.Health»} Score {game.«score.Score»} {{Score} {count(«foe.Foe»)}"},
     "bar": {"value": "«health.Health»", "maximum": "game.«score.Score»"}, "behaviors": [
      {"when": {"event": "state_entered", "state": "«fly.fly»"}, "if": ["State == '«fly.fly»' and Mood == 'fly' and has_state('«fly.fly»')"],
       "do": [{"action": "set_state", "state": "«fly.FLY»"}, {"action": "set", "property": "State", "value": "'«fly.fly»'"},
              {"action": "for_each", "actor": "«foe.foe»"}, {"action": "only_if", "value": "other.«health.Health»"}],
       "else": [{"action": "log", "value": "count(«hero.Hero») + count(«foe.Foe») .. 'count(Hero)'"},
                {"action": "change_scene", "scene": "@next", "at": "«route.Route»", "who": "«foe.Foe»"},
                {"action": "change_scene", "scene": "@scene", "at": "«player.player»", "who": "«hero.Hero»"},
                {"action": "open_overlay", "scene": "«level.Level»"}]}]},
    {"name": "Door", "properties": {"To": "«level.Level»", "Sign": "Level", "Tour": ["«level.Level»", 2], "Signs": ["Level"],
                                    "Shot": "«shot.Shot»", "Backdrop": "«sky.Sky»"},
     "states": [{"name": "open"}],
     "scripts": [{"name": "Gun", "source": "function def_properties() self.Shot = '«shot.Shot»' self.Word = 'Shot' end\nfunction trg_go() Shoot(self.Shot, 9) GoToSceneNamed('«level.Level»') ShowLayer('«sky.Sky»') print('Level', SceneName() ~= '«level.Level»') end"}],
     "behaviors": [
      {"when": {"event": "click"}, "if": ["scene_name() == '«level.Level»' and Sign == 'Level' and To != '«level.Level»'"],
       "do": [{"action": "go_to_scene_named", "scene": "'«level.Level»'", "at": "'«route.Route»'"},
              {"action": "go_to_scene_named", "scene": "To"}, {"action": "go_to_scene_named", "scene": "'Level' .. Sign"},
              {"action": "set", "property": "To", "value": "'«level.Level»'"}, {"action": "set", "property": "Sign", "value": "'Level'"},
              {"action": "spawn", "actor": "Door", "properties": {"To": "'«level.Level»'", "Sign": "'Level'"}},
              {"action": "show_layer", "layer": "«sky.Sky»"}, {"action": "show_layer", "layer": "{Backdrop}"},
              {"action": "go_to_scene_named", "scene": "item(Tour, length(Signs))"}, {"action": "say", "text": "Sky"}]}]},
    {"name": "Bird", "states": [{"name": "fly"}], "behaviors": [
      {"when": {"event": "collision", "with": "«foe.Foe»"}, "if": ["State == 'fly'", "other.State == '«fly.fly»'"],
       "do": [{"action": "set_state", "state": "fly"},
              {"action": "spawn", "actor": "Bat", "properties": {"«health.Health»": 1, "State": "'«fly.fly»'", "Mood": "'fly'"}}]}]}],
  "groups": [{"name": "«foe.Foe»", "properties": {"«health.Health»": 1}, "behaviors": [
    {"when": {"event": "animation_end", "state": "«fly.fly»"}, "do": [{"action": "add", "property": "«health.Health»", "value": 1}]}]}],
  "scenes": [
    {"name": "«level.Level»", "properties": {"«time.Time»": 9}, "layers": [{"name": "«sky.Sky»"}],
     "paths": [{"name": "«route.Route»", "points": [0, 0, 9, 9]}], "behaviors": [
      {"when": {"event": "timer", "seconds": "«time.Time»"},
       "do": [{"action": "spawn", "actor": "«hero.Hero»", "properties": {"«lives.Lives»": "game.«score.Score»"}},
              {"action": "spawn", "actor": "Level"}]}],
     "instances": [{"actor": "«hero.Hero»", "name": "«player.player»", "properties": {"«lives.Lives»": 5}},
                   {"actor": "«shot.Shot»", "name": "shot", "properties": {"Lives": 2, "«damage.Damage»": 3}},
                   {"actor": "Door", "y": 300, "properties": {"To": "«level.level»", "Sign": "Level"}},
                   {"actor": "Bat", "x": 900, "y": 400, "layer": "«sky.sky»", "properties": {"State": "«fly.fly»", "«health.Health»": 4}}]}],
  "tests": [{"name": "fire", "frames": 2,
             "input": ["1 command «fire.fire» 1", "1 player 2 command «fire.fire» 2 # fire", "2 command fireworks fire"],
             "expect": ["«player.player».«lives.Lives» == shot.Lives", "game.«score.Score» < scene.«time.Time»"]}]
});

/* The game with `name` at the marks with that tag, and at all the others what they hold. */
static FgProject *read_with(const char *tag, const char *name) {
  g_autofree char *pattern = g_strdup_printf("«%s\\.\\w+»", tag);
  g_autoptr(GRegex) chosen = g_regex_new(pattern, 0, 0, NULL);
  g_autoptr(GRegex) others = g_regex_new("«\\w+\\.(\\w+)»", 0, 0, NULL);
  g_autofree char *renamed = g_regex_replace_literal(chosen, marked_game, -1, 0, name, 0, NULL);
  g_autofree char *json = g_regex_replace(others, renamed, -1, 0, "\\1", 0, NULL);
  return fg_test_project_new(json);
}

static FgProject *read_original(void) {
  return read_with("none", "");
}

static gboolean append_file(gpointer path, gpointer bytes, gpointer text) {
  g_string_append_printf(text, "%s\n", (const char *)path);
  g_string_append_len(text, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
  return FALSE;
}

static char *write_files(const FgProject *project) {
  g_autoptr(GTree) files = fg_text_write(project);
  GString *text = g_string_new(NULL);
  g_tree_foreach(files, append_file, text);
  return g_string_free(text, FALSE);
}

static void assert_same(const FgProject *got, const FgProject *wanted) {
  g_autofree char *got_text = write_files(got), *wanted_text = write_files(wanted);
  g_auto(GStrv) got_lines = g_strsplit(got_text, "\n", -1);
  g_auto(GStrv) wanted_lines = g_strsplit(wanted_text, "\n", -1);
  g_assert_cmpstrv(got_lines, wanted_lines);
}

static void assert_sound(const FgProject *project) {
  g_autoptr(GPtrArray) problems = fg_check(project);
  g_autofree char *text = fg_test_problems_text(problems);
  g_assert_cmpstr(text, ==, "");
}

static FgId find_tagged(const FgProject *project, const char *tag) {
  FgOwner *hero = project->actors->pdata[0], *shot = project->actors->pdata[1];
  FgScene *level = project->scenes->pdata[0];
  FgOwner *foe = project->groups->pdata[0];
  FgActor *bat = fg_records_find_named(project->actors, "Bat");
  FgCommand *fire = project->commands->pdata[0];
  const struct {
    const char *tag;
    const void *record;
  } records[] = {{"hero", hero},
                 {"shot", shot},
                 {"level", level},
                 {"fire", fire},
                 {"power", fire->arguments->pdata[0]},
                 {"score", project->properties->pdata[0]},
                 {"lives", hero->properties->pdata[0]},
                 {"damage", shot->properties->pdata[0]},
                 {"time", level->owner.properties->pdata[0]},
                 {"player", level->instances->pdata[0]},
                 {"foe", foe},
                 {"health", foe->properties->pdata[0]},
                 {"fly", bat->states->pdata[0]},
                 {"sky", level->layers->pdata[0]},
                 {"route", level->paths->pdata[0]}};
  for (gsize i = 0; i < G_N_ELEMENTS(records); i++)
    if (g_str_equal(records[i].tag, tag))
      return ((const FgRecord *)records[i].record)->id;
  g_assert_not_reached();
}

static void test_every_use_follows(const void *tag) {
  static const char *const names[] = {"Q", "Längerer_Name2"};
  g_autoptr(FgProject) project = read_original();
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_assert_true(fg_project_rename(project, find_tagged(project, tag), names[i], NULL));
    g_autoptr(FgProject) wanted = read_with(tag, names[i]);
    assert_same(project, wanted);
    assert_sound(project);
  }
}

static void test_a_change_of_case(void) {
  g_autoptr(FgProject) project = read_original();
  g_autoptr(FgProject) wanted = read_with("lives", "LiVeS");
  g_assert_true(fg_project_rename(project, find_tagged(project, "lives"), " LiVeS ", NULL));
  assert_same(project, wanted);
}

static void test_a_refusal_changes_nothing(void) {
  static const char *const refusals[][3] = {
      {"hero", "SHOT", "*taken*"},
      {"hero", " ", "*needed*"},
      {"hero", "@any", "*@*"},
      {"lives", "livesleft", "*taken*"},
      {"lives", "vx", "*built-in*"},
      {"lives", "My Lives", "*letters*"},
      {"lives", "other", "*expressions*"},
      {"fire", "fire now", "*one word*"},
      {"player", "Shot", "*taken*"},
      {"damage", "Sharpness", "*taken*"}, /* by Spike, whose Damage has to follow */
  };
  g_autoptr(FgProject) original = read_original();
  g_autoptr(FgProject) project = read_original();
  for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_false(fg_project_rename(project, find_tagged(project, refusals[i][0]), refusals[i][1], &error));
    fg_assert_matches(error->message, refusals[i][2]);
    assert_same(project, original);
  }
}

/* Whichever of the two takes the other's name, the shot gets the hero's lives and the command's power. */
static void test_an_argument_never_hides_a_property(void) {
  static const char *const renamings[][2] = {{"lives", "power"}, {"power", "Lives"}};
  for (gsize i = 0; i < G_N_ELEMENTS(renamings); i++) {
    g_autoptr(FgProject) project = read_original();
    g_assert_true(fg_project_rename(project, find_tagged(project, renamings[i][0]), renamings[i][1], NULL));
    const FgScene *level = project->scenes->pdata[0];
    g_ptr_array_remove_index(level->instances, 1);
    g_autoptr(FgTestGame) game = fg_test_game_start(project, 1);
    fg_test_game_input(game, "1 command fire 700");
    fg_test_game_step(game, 1);
    g_assert_cmpfloat(fg_test_game_number(game, "Shot.Damage"), ==, 5);
    g_assert_cmpfloat(fg_test_game_number(game, "Shot.X"), ==, 700);
  }
}

/* Its arenas include one scene, whose behavior goes to the scene that each of them names in a property. */
static void test_a_name_in_an_including_scene(void) {
  g_autoptr(FgProject) project = fg_template_load("tanks", NULL);
  const FgOwner *desert = fg_records_find_named(project->scenes, "Desert");
  const FgRecord *garden = fg_records_find_named(project->scenes, "Garden");
  g_assert_true(fg_project_rename(project, garden->id, "Park", NULL));
  g_assert_cmpstr(((FgProperty *)fg_records_find_named(desert->properties, "NextArena"))->text, ==, "Park");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  static const char *const tags[] = {"hero", "shot",   "level", "fire",   "power", "score", "lives", "damage",
                                     "time", "player", "foe",   "health", "fly",   "sky",   "route"};
  for (gsize i = 0; i < G_N_ELEMENTS(tags); i++) {
    g_autofree char *path = g_strconcat("/pitfalls/renaming/every-use-follows/", tags[i], NULL);
    g_test_add_data_func(path, tags[i], test_every_use_follows);
  }
  g_test_add_func("/pitfalls/renaming/a-name-in-an-including-scene", test_a_name_in_an_including_scene);
  g_test_add_func("/rename/case", test_a_change_of_case);
  g_test_add_func("/rename/refusals", test_a_refusal_changes_nothing);
  g_test_add_func("/rename/argument-and-property", test_an_argument_never_hides_a_property);
  return g_test_run();
}
