/* What a host sees of a world: its draw list and its hash. */
#include "support/game.h"

#include <locale.h>

static void test_draw_list(void) {
  g_autoptr(FgTestGame) game = fg_test_game_new(FG_JSON({
    "format": 1, "window": [320, 200],
    "actors": [
      {"name": "Gun", "size": [10, 20], "color": "#102030", "properties": {"Spin": 60, "P": 0}, "behaviors": [
        {"when": {"event": "load"}, "do": [{"action": "set", "property": "P", "value": 1}]},
        {"when": {"event": "property_change", "property": "P"}, "do": [{"action": "spawn", "actor": "Late", "x": 70}]}]},
      {"name": "Brief", "behaviors": [{"when": {"event": "load"}, "do": [{"action": "disappear"}]}]},
      {"name": "Late"}],
    "scenes": [{"name": "Main", "size": [2000, 2000],
                "instances": [{"actor": "Brief", "x": 99, "y": 99}, {"actor": "Gun", "x": 30, "y": 40}]}]
  }));
  FgDrawList list = {0};
  fg_test_game_step(game, 1);
  fg_world_draw(game->world, &list);
  g_assert_cmpuint(list.width, ==, 320);
  g_assert_cmpuint(list.sprite_count, ==, 1);
  FgSprite gun = list.sprites[0];
  g_assert_true(gun.x == 30 && gun.y == 40 && gun.width == 10 && gun.height == 20 && gun.angle == 1);
  g_assert_cmphex(gun.color, ==, 0x102030ff);

  fg_test_game_step(game, 1);
  fg_world_draw(game->world, &list);
  g_assert_cmpuint(list.frame, ==, 2);
  g_assert_cmpuint(list.sprite_count, ==, 2);
  g_assert_cmpuint(list.sprites[0].instance, ==, gun.instance);
  g_assert_cmpfloat(list.sprites[1].x, ==, 70);
  fg_draw_list_clear(&list);
}

static const char dice_game[] = FG_JSON({
  "format": 1, "properties": {"Word": "", "Roll": 0.25},
  "commands": [{"name": "put", "arguments": ["n:float"]}, {"name": "say", "arguments": ["text:string"]}],
  "scenes": [{"name": "Main", "behaviors": [
    {"when": {"event": "load"}, "do": [{"action": "add", "property": "game.Roll", "value": "random(1.5, 2.5)"}]},
    {"when": {"event": "command", "command": "put"}, "do": [{"action": "log", "value": "n + 0.25 .. ''"}]},
    {"when": {"event": "command", "command": "say"}, "do": [{"action": "set", "property": "game.Word", "value": "text"}]}]}]
});

static FgTestGame *play_dice(guint64 seed, const char *input) {
  g_autoptr(FgProject) project = fg_test_project_new(dice_game);
  FgTestGame *game = fg_test_game_start(project, seed);
  fg_test_game_input(game, input);
  fg_test_game_step(game, 2);
  return game;
}

static void test_the_seed_decides(void) {
  g_autoptr(FgTestGame) first = play_dice(7, "");
  g_autoptr(FgTestGame) again = play_dice(7, "");
  g_autoptr(FgTestGame) other = play_dice(8, "");
  g_assert_cmphex(fg_world_hash(first->world), ==, fg_world_hash(again->world));
  g_assert_cmpfloat(fg_test_game_number(first, "game.Roll"), !=, fg_test_game_number(other, "game.Roll"));
}

static void test_the_hash_covers_the_whole_state(void) {
  static const char *const inputs[] = {
      "",
      "1 command say a",
      "1 command say b",
      "1 down a",
      "1 down b",
      "1 pointer 1 2",
      "1 pointer 2 1",
      "1 player 2 pointer 1 2",
      "1 axis left_x 0.5",
      "1 axis left_y 0.5",
  };
  guint64 hashes[G_N_ELEMENTS(inputs)];
  for (gsize i = 0; i < G_N_ELEMENTS(inputs); i++) {
    g_autoptr(FgTestGame) game = play_dice(1, inputs[i]);
    hashes[i] = fg_world_hash(game->world);
    for (gsize earlier = 0; earlier < i; earlier++)
      g_assert_cmphex(hashes[earlier], !=, hashes[i]);
  }
}

static void test_input_waits_for_step_one(void) {
  g_autoptr(FgTestGame) game = play_dice(1, "");
  guint64 before = fg_world_hash(game->world);
  fg_world_input(game->world, &(FgInput){FG_INPUT_POINTER, .x = 5, .y = 5});
  fg_world_input(game->world, &(FgInput){FG_INPUT_AXIS, .x = 1});
  g_assert_cmphex(fg_world_hash(game->world), ==, before);
}

static void test_a_decimal_comma_changes_nothing(void) {
  const char *input = "1 command put 1.5\n1 axis left_x 0.5";
  g_autoptr(FgTestGame) plain = play_dice(1, input);
  if (!setlocale(LC_NUMERIC, "de_DE")) {
    g_assert_null(g_getenv("LOCPATH"));
    g_test_skip("There is no German locale");
    return;
  }
  g_assert_cmpstr(localeconv()->decimal_point, ==, ",");
  g_autoptr(FgTestGame) german = play_dice(1, input);
  setlocale(LC_NUMERIC, "C");
  g_assert_cmpstr(german->log->str, ==, "1 1.75\n");
  g_assert_cmphex(fg_world_hash(german->world), ==, fg_world_hash(plain->world));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/world/draw-list", test_draw_list);
  g_test_add_func("/world/seed", test_the_seed_decides);
  g_test_add_func("/world/hash", test_the_hash_covers_the_whole_state);
  g_test_add_func("/world/input-waits", test_input_waits_for_step_one);
  g_test_add_func("/world/decimal-comma", test_a_decimal_comma_changes_nothing);
  return g_test_run();
}
