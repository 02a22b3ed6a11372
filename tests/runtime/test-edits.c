/* What a live edit keeps, and what it starts afresh. */
#include "engine/studio/edit.h"
#include "engine/studio/probe.h"
#include "model/rename.h"
#include "support/game.h"

typedef struct {
  FgProject *project;
  FgTestGame *game;
} Play;

static Play start(const char *json, guint frames) {
  FgProject *project = fg_test_project_new(json);
  Play play = {project, fg_test_game_start(project, 1)};
  fg_test_game_step(play.game, frames);
  return play;
}

static void clear_play(Play *play) {
  fg_test_game_free(play->game);
  fg_project_free(play->project);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Play, clear_play)

/* The old cartridge is freed, so that the sanitizer sees any use of it. */
static void go_on(Play *play, guint frames) {
  g_autoptr(FgTestGame) next = fg_test_game_start(play->project, 1);
  FgTestGame old = *play->game;
  fg_world_edit(old.world, next->cartridge);
  play->game->cartridge = next->cartridge;
  play->game->bytes = next->bytes;
  g_clear_pointer(&next->world, fg_world_free);
  next->cartridge = old.cartridge;
  next->bytes = old.bytes;
  g_clear_pointer(&next, fg_test_game_free);
  fg_test_game_step(play->game, frames);
}

static FgOwner *actor(const Play *play, const char *name) {
  return fg_records_find_named(play->project->actors, name);
}

static FgScene *first_scene(const Play *play) {
  return play->project->scenes->pdata[0];
}

static void set_argument(const Play *play, const char *behavior, guint action, const char *parameter,
                         const char *text) {
  const FgBehavior *found = fg_records_find_named(actor(play, "A")->behaviors, behavior);
  fg_call_set(play->project, found->actions->pdata[action], parameter, text);
}

#define assert_number(play, path, wanted)                                                                    \
  g_assert_cmpfloat(fg_test_game_number((play).game, path), ==, wanted)

static const char *const walkers = FG_JSON({
  "format": 1, "properties": {"Score": 0, "Goal": 5},
  "actors": [
    {"name": "B", "body": "ghost"},
    {"name": "A", "body": "ghost", "properties": {"Speed": 1, "Steps": 0, "Words": "", "Bag": ["x", 1]}, "behaviors": [
      {"name": "Walk", "when": {"event": "every_frame"}, "do": [
        {"action": "add", "property": "X", "value": "Speed"}, {"action": "add", "property": "Steps", "value": 1},
        {"action": "add", "property": "game.Score", "value": 1},
        {"action": "set", "property": "Words", "value": "Words .. 'a'"}]}]}],
  "scenes": [{"name": "S", "instances": [
    {"actor": "B", "name": "b"}, {"actor": "A", "name": "plain"},
    {"actor": "A", "name": "own", "properties": {"Speed": 2}}]},
    {"name": "T", "instances": [{"actor": "B"}]}]});

static void test_a_starting_value_reaches_those_that_use_it(void) {
  g_auto(Play) play = start(walkers, 3);
  fg_properties_set(play.project, actor(&play, "A")->properties, "Speed", NULL, 10);
  fg_properties_set(play.project, play.project->properties, "Goal", "far", 0);
  go_on(&play, 1);
  assert_number(play, "plain.X", 13);
  assert_number(play, "own.X", 8);
  assert_number(play, "game.Score", 8);
  g_assert_cmpstr(fg_test_game_text(play.game, "game.Goal"), ==, "far");
  g_assert_cmpstr(fg_test_game_text(play.game, "own.Words"), ==, "aaaa");
  g_assert_cmpstr(fg_test_game_text(play.game, "own.Bag"), ==, "[x, 1]");
}

static void test_state_follows_renaming_and_reordering(void) {
  g_auto(Play) play = start(walkers, 3);
  FgOwner *walker = actor(&play, "A");
  g_assert_true(
      fg_project_rename(play.project, ((FgRecord *)walker->properties->pdata[1])->id, "Paces", NULL));
  g_assert_true(fg_project_rename(play.project, walker->record.id, "Walker", NULL));
  fg_records_move(walker->properties, 1, 3);
  fg_records_move(play.project->actors, 0, 1);
  fg_records_move(play.project->properties, 0, 1);
  go_on(&play, 1);
  assert_number(play, "Walker.Paces", 4);
  assert_number(play, "game.Score", 8);
}

static void test_instances_come_move_and_go(void) {
  g_auto(Play) play = start(walkers, 3);
  GPtrArray *instances = first_scene(&play)->instances;
  FgInstance *added = fg_record_copy(play.project, instances->pdata[1]);
  fg_set_text(&added->name, "added");
  ((FgInstance *)instances->pdata[2])->y = 50;
  g_ptr_array_remove_index(instances, 1);
  g_ptr_array_insert(instances, 0, added);
  fg_project_remove(play.project, actor(&play, "B")->record.id);
  go_on(&play, 1);
  g_assert_cmpuint(fg_test_game_count(play.game, "A"), ==, 2);
  g_assert_cmpuint(fg_test_game_count(play.game, "B"), ==, 0);
  assert_number(play, "added.Steps", 1);
  assert_number(play, "own.X", 8);
  assert_number(play, "own.Y", 50);
}

static void test_deleting_the_scene_leads_to_the_start(void) {
  g_auto(Play) play = start(walkers, 3);
  fg_project_remove(play.project, first_scene(&play)->owner.record.id);
  go_on(&play, 1);
  g_assert_cmpstr(fg_world_scene_name(play.game->world), ==, "T");
  assert_number(play, "game.Score", 6);
}

static void test_only_a_changed_behavior_starts_again(void) {
  g_auto(Play) play = start(FG_JSON({"format": 1, "actors": [{"name": "A", "behaviors": [
    {"name": "Kept timer", "when": {"event": "timer", "seconds": 0.1}, "do": [{"action": "log", "value": "'kept timer'"}]},
    {"name": "Timer", "when": {"event": "timer", "seconds": 0.1}, "do": [{"action": "log", "value": "'timer'"}]},
    {"name": "Kept wait", "when": {"event": "load"}, "do": [{"action": "wait", "seconds": 0.2}, {"action": "log", "value": "'kept wait'"}]},
    {"name": "Wait", "when": {"event": "load"}, "do": [{"action": "wait", "seconds": 0.2}, {"action": "log", "value": "'wait'"}]},
    {"name": "Once", "when": {"event": "every_frame"}, "if": [{"filter": "once"}], "do": [{"action": "log", "value": "'once'"}]}]}],
    "scenes": [{"name": "S", "instances": [{"actor": "A"}]}]}),
                                                           4);
  set_argument(&play, "Timer", 0, "value", "'new timer'");
  set_argument(&play, "Wait", 1, "value", "'new wait'");
  fg_records_move(actor(&play, "A")->behaviors, 4, 0);
  go_on(&play, 20);
  g_assert_cmpstr(play.game->log->str, ==, "1 once\n7 kept timer\n10 new timer\n13 kept wait\n");
}

static void test_a_sleeper_takes_its_new_shape(void) {
  g_auto(Play) play = start(
      FG_JSON({"format": 1,
    "actors": [{"name": "A", "properties": {"VY": 60}}, {"name": "Floor", "body": "fixed"}],
    "scenes": [{"name": "S", "instances": [{"actor": "A"}, {"actor": "Floor", "x": 100, "y": 50}]}]}),
                                      5);
  actor(&play, "Floor")->width = 400;
  ((FgActor *)actor(&play, "Floor"))->solid = FG_ALL_SIDES;
  go_on(&play, 60);
  assert_number(play, "A.Y", 18);
}

static void test_a_scenes_first_solid_tiles_stop_a_fall(void) {
  g_auto(Play) play = start(FG_JSON({"format": 1, "tilesets": [{"name": "Set"}],
    "actors": [{"name": "A", "properties": {"VY": 60, "Landed": 0}, "behaviors": [
      {"when": {"event": "collision", "with": "@solid", "side": "bottom"}, "do": [{"action": "add", "property": "Landed", "value": 1}]}]}],
    "scenes": [{"name": "S", "instances": [{"actor": "A", "x": 16}], "layers": [
      {"name": "Ground", "tileset": "Set", "collides": false, "tiles": [{"at": [0, 2], "rows": ["A1"]}]}]}]}),
                                        5);
  ((FgLayer *)first_scene(&play)->layers->pdata[0])->collides = TRUE;
  go_on(&play, 60);
  assert_number(play, "A.Y", 48);
  assert_number(play, "A.Landed", 1);
}

static const char *const scripted = FG_JSON({"format": 1,
  "actors": [{"name": "A", "scripts": [
    {"name": "First", "source": "local n = 0 function trg_attach() self.Mine = 0 self.Box = {n = 0} print('attach') end function trg_tick() n = n + 1 self.First = n self.Mine = self.Mine + 1 self.Box.n = self.Box.n + 1 end"},
    {"name": "Second", "source": "local n = 0 function trg_attach() SendTo(self, 'late', 100, {v = 7}) end function trg_late(t) print(t.v, self.Box.n) end\nfunction trg_tick() n = n + 1 self.Second = n if n == 9 then error('nine') end end"}],
    "behaviors": [{"name": "Tell", "enabled": false, "when": {"event": "every_frame"}, "do": [{"action": "log", "value": "Mine"}]}]}],
  "scenes": [{"name": "S", "instances": [{"actor": "A"}]}]});

static void test_a_changed_script_gets_fresh_globals_and_keeps_self(void) {
  g_auto(Play) play = start(scripted, 3);
  FgScript *first = fg_records_find_named(play.project->scripts, "First");
  g_autofree char *source = g_strconcat(first->source, " -- changed", NULL);
  fg_set_text(&first->source, source);
  fg_records_move(actor(&play, "A")->scripts, 0, 1);
  go_on(&play, 7);
  assert_number(play, "A.First", 7);
  assert_number(play, "A.Second", 10);
  assert_number(play, "A.Mine", 10);
  g_assert_cmpstr(play.game->log->str, ==, "1 attach\n7 7\t6\n");
  g_assert_cmpstr(play.game->errors->str, ==, "9 Script Second, line 2: nine\n");
}

static void test_a_scripts_property_outlives_the_behaviors_that_name_it(void) {
  g_auto(Play) play = start(scripted, 3);
  FgBehavior *tell = actor(&play, "A")->behaviors->pdata[0];
  tell->enabled = TRUE;
  go_on(&play, 1);
  tell->enabled = FALSE;
  go_on(&play, 1);
  assert_number(play, "A.Mine", 5);
  g_assert_cmpstr(play.game->log->str, ==, "1 attach\n4 4\n");
  g_assert_cmpstr(play.game->errors->str, ==, "");
}

static void test_the_last_script_goes_and_comes_back(void) {
  g_auto(Play) play = start(scripted, 3);
  GPtrArray *attached = actor(&play, "A")->scripts;
  FgLink *first = g_ptr_array_steal_index(attached, 0);
  g_ptr_array_set_size(attached, 0);
  go_on(&play, 10);
  g_ptr_array_add(attached, first);
  go_on(&play, 2);
  assert_number(play, "A.Mine", 2);
  g_assert_cmpstr(play.game->log->str, ==, "1 attach\n14 attach\n");
}

static void test_setting_a_property(void) {
  g_auto(Play) play = start(walkers, 1);
  FgWorld *world = play.game->world;
  FgSerial own = fg_world_find_named(world, "own");
  g_assert_false(fg_world_set(world, own, "X", &(FgReading){"text"}));
  g_assert_false(fg_world_set(world, own, "Nothing", &(FgReading){0}));
  g_assert_true(fg_world_set(world, FG_GAME, "score", &(FgReading){.number = 100}));
  g_assert_true(fg_world_set(world, own, "AY", &(FgReading){.number = 60})); /* which the game never uses */
  fg_test_game_step(play.game, 1);
  assert_number(play, "game.Score", 102);
  assert_number(play, "own.VY", 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/edits/starting-values", test_a_starting_value_reaches_those_that_use_it);
  g_test_add_func("/edits/renaming", test_state_follows_renaming_and_reordering);
  g_test_add_func("/edits/instances", test_instances_come_move_and_go);
  g_test_add_func("/edits/deleted-scene", test_deleting_the_scene_leads_to_the_start);
  g_test_add_func("/edits/behaviors", test_only_a_changed_behavior_starts_again);
  g_test_add_func("/edits/shape", test_a_sleeper_takes_its_new_shape);
  g_test_add_func("/edits/tiles", test_a_scenes_first_solid_tiles_stop_a_fall);
  g_test_add_func("/edits/script", test_a_changed_script_gets_fresh_globals_and_keeps_self);
  g_test_add_func("/edits/script-property", test_a_scripts_property_outlives_the_behaviors_that_name_it);
  g_test_add_func("/edits/last-script", test_the_last_script_goes_and_comes_back);
  g_test_add_func("/edits/setting", test_setting_a_property);
  return g_test_run();
}
