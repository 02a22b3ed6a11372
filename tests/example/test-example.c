/* Plays the example game with the arrow keys and Space. */
#include "model/template.h"
#include "support/game.h"

#include <math.h>

enum { PATIENCE_FRAMES = 10000, STRIDE = 4 };

static FgTestGame *start(void) {
  g_autoptr(GError) error = NULL;
  g_autoptr(FgProject) project = fg_template_load(FG_TEMPLATE_EXAMPLE, &error);
  g_assert_no_error(error);
  g_autoptr(GPtrArray) problems = fg_check(project);
  g_assert_cmpuint(problems->len, ==, 0);
  FgTestGame *game = fg_test_game_start(project, 1);
  fg_test_game_step(game, 1);
  return game;
}

/* Runs one frame, in which `key` is held unless it is NULL. */
static void step(FgTestGame *game, const char *key) {
  uint32_t frame = fg_world_frame(game->world) + 1;
  g_assert_cmpuint(frame, <, PATIENCE_FRAMES);
  if (key) {
    g_autofree char *tap = g_strdup_printf("%u down %s\n%u up %s", frame, key, frame, key);
    fg_test_game_input(game, tap);
  }
  fg_test_game_step(game, 1);
  g_assert_cmpstr(game->errors->str, ==, "");
}

static void walk_to(FgTestGame *game, double x) {
  while (fabs(x - fg_test_game_number(game, "hero.X")) >= STRIDE)
    step(game, x < fg_test_game_number(game, "hero.X") ? "left" : "right");
  do
    step(game, NULL);
  while (fg_test_game_number(game, "hero.CanJump") == 0);
}

static void leap(FgTestGame *game, double from, double to) {
  walk_to(game, from);
  step(game, "space");
  walk_to(game, to);
}

/* Until the actor passes `x` on its way to the right. */
static void wait_for(FgTestGame *game, const char *position, double x) {
  while (fg_test_game_number(game, position) >= x)
    step(game, NULL);
  while (fg_test_game_number(game, position) < x)
    step(game, NULL);
}

static void walk_until_logged(FgTestGame *game, const char *ending) {
  g_assert_cmpstr(game->log->str, ==, "");
  while (game->log->len == 0)
    step(game, "right");
  g_assert_true(g_str_has_suffix(game->log->str, ending));
  g_string_truncate(game->log, 0);
}

static void clear_the_meadow(FgTestGame *game) {
  leap(game, 200, 288);
  leap(game, 320, 432);
  leap(game, 470, 576);
  walk_to(game, 680);
  wait_for(game, "Grump.X", 660);
  walk_to(game, 692);
  g_assert_cmpuint(fg_test_game_count(game, "Grump"), ==, 0);
  walk_to(game, 528);
  leap(game, 720, 800);
  while (g_str_equal(fg_world_scene_name(game->world), "Meadow"))
    step(game, "right");
}

static void test_it_can_be_won_with_every_coin(void) {
  g_autoptr(FgTestGame) game = start();
  clear_the_meadow(game);
  walk_to(game, 180);
  wait_for(game, "Ferry.X", 260);
  leap(game, 180, 288);
  wait_for(game, "Ferry.X", 380);
  leap(game, 380, 456);
  leap(game, 456, 608);
  leap(game, 560, 416);
  leap(game, 490, 608);
  leap(game, 640, 736);
  leap(game, 760, 850);
  walk_until_logged(game, " You win, with 12 of 12 coins!\n");
  fg_test_game_step(game, 6 * FG_FRAME_RATE);
  g_assert_cmpstr(fg_world_scene_name(game->world), ==, "Meadow");
  g_assert_cmpfloat(fg_test_game_number(game, "game.Score"), ==, 0);
}

static void test_the_water_and_the_grump_hurt(void) {
  g_autoptr(FgTestGame) game = start();
  walk_until_logged(game, " Ouch! Try again.\n");
  leap(game, 300, 460);
  walk_until_logged(game, " Ouch! Try again.\n");
  g_assert_cmpfloat(fg_test_game_number(game, "hero.X"), <, 100);
  g_assert_cmpuint(fg_test_game_count(game, "Grump"), ==, 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/example/win", test_it_can_be_won_with_every_coin);
  g_test_add_func("/example/hurt", test_the_water_and_the_grump_hurt);
  return g_test_run();
}
