/* Limits that take too many inputs or instances to write as a case. */
#include "model/file.h"
#include "support/game.h"

#include <glib/gstdio.h>
#include <unistd.h>

/* It counts the numbers that each player sends, for as long as they come in order. */
static const char counting_game[] = FG_JSON({
  "format": 1, "properties": {"Releases": 0},
  "commands": [{"name": "count", "arguments": ["n:int"]}, {"name": "press"}, {"name": "release"}],
  "inputs": [{"key": "a", "event": "down", "command": "press"}, {"key": "a", "event": "up", "command": "release"}],
  "actors": [{"name": "Ear", "properties": {"Last": 0}, "behaviors": [
    {"when": {"event": "command", "command": "count"}, "if": ["n == Last + 1"],
     "do": [{"action": "set", "property": "Last", "value": "n"}]}]}],
  "scenes": [{"name": "Main",
    "behaviors": [{"when": {"event": "command", "command": "release"},
                   "do": [{"action": "add", "property": "game.Releases", "value": 1}]}],
    "instances": [{"actor": "Ear", "name": "one", "properties": {"Player": 1}},
                  {"actor": "Ear", "name": "two", "properties": {"Player": 2}}]}]
});

static void send_numbers(FgTestGame *game, guint player, guint first, guint last) {
  for (guint n = first; n <= last; n++) {
    g_autofree char *text = g_strdup_printf("count %u", n);
    fg_world_input(game->world, &(FgInput){FG_INPUT_COMMAND, player, .text = text});
  }
}

static void send_key(FgTestGame *game, FgInputKind kind) {
  fg_world_input(game->world, &(FgInput){kind, .code = fg_key_from_name("a")});
}

static void test_each_player_has_a_queue(void) {
  g_autoptr(FgTestGame) game = fg_test_game_new(counting_game);
  send_numbers(game, 1, 1, 1024);
  send_numbers(game, 2, 1, 40);
  for (guint frame = 1; frame <= 33; frame++) {
    fg_test_game_step(game, 1);
    g_assert_cmpfloat(fg_test_game_number(game, "one.Last"), ==, MIN(32 * frame, 1024));
    g_assert_cmpfloat(fg_test_game_number(game, "two.Last"), ==, MIN(32 * frame, 40));
  }
  g_assert_cmpstr(game->errors->str, ==, "");
}

static void test_a_full_queue_refuses(void) {
  g_autoptr(FgTestGame) game = fg_test_game_new(counting_game);
  send_numbers(game, 1, 1, 1025);
  fg_test_game_step(game, 40);
  g_assert_cmpfloat(fg_test_game_number(game, "one.Last"), ==, 1024);
  fg_assert_matches(game->errors->str, "1 Player 1: *“count”*1024*");
  send_numbers(game, 1, 1025, 1025);
  fg_test_game_step(game, 1);
  g_assert_cmpfloat(fg_test_game_number(game, "one.Last"), ==, 1025);
}

static void test_a_full_queue_takes_the_release_of_an_accepted_press(void) {
  g_autoptr(FgTestGame) game = fg_test_game_new(counting_game);
  send_key(game, FG_INPUT_DOWN);
  send_numbers(game, 1, 1, 1023);
  send_key(game, FG_INPUT_UP);
  send_key(game, FG_INPUT_DOWN);
  send_key(game, FG_INPUT_UP);
  fg_test_game_step(game, 40);
  g_assert_cmpfloat(fg_test_game_number(game, "game.Releases"), ==, 1);
  fg_assert_matches(game->errors->str, "*“press”*“release”*");
}

/* Plays `json` with that many instances of its first actor, all in one place. */
static FgTestGame *start_crowd(const char *json, guint count) {
  g_autoptr(FgProject) project = fg_test_project_new(json);
  fg_test_project_crowd(project, count);
  return fg_test_game_start(project, 1);
}

static void test_triggers(void) {
  /* A thousand send to a thousand in step 4, after one that the scene has sent. */
  g_autoptr(FgTestGame) game = start_crowd(FG_JSON({
    "format": 1, "properties": {"Go": 0, "Heard": 0},
    "actors": [{"name": "A", "behaviors": [
      {"name": "Shout", "when": {"event": "property_change", "property": "game.Go"},
       "do": [{"action": "send", "trigger": "t", "to": "A"}]},
      {"when": {"event": "trigger", "trigger": "t"}, "do": [{"action": "add", "property": "game.Heard", "value": 1}]}]}],
    "scenes": [{"name": "Main", "behaviors": [
      {"when": {"event": "load"},
       "do": [{"action": "set", "property": "game.Go", "value": 1}, {"action": "send", "trigger": "t"}]},
      {"when": {"event": "trigger", "trigger": "t"}, "do": [{"action": "add", "property": "game.Heard", "value": 1}]}]}]
  }),
                                                                  1000);
  fg_test_game_step(game, 2);
  g_assert_cmpfloat(fg_test_game_number(game, "game.Heard"), ==, 1000000);
  fg_assert_matches(game->errors->str, "1 A, behavior 1 (Shout): *1000000*");
}

/* 2,001 instances make 2,001,000 pairs. */
static void test_contacts(void) {
  g_autoptr(FgTestGame) game = start_crowd(
      FG_JSON({
    "format": 1, "scenes": [{"name": "Main"}],
    "actors": [{"name": "A", "body": "ghost", "behaviors": [{"when": {"event": "uncollide"}}]}]
  }),
                                        2001);
  fg_test_game_step(game, 1);
  fg_assert_matches(game->errors->str, "1 A: *2000000*");
  g_assert_cmpuint(fg_test_game_count(game, "A"), ==, 2001);
}

static void test_pairs_that_do_not_matter_are_not_tracked(void) {
  g_autoptr(FgTestGame) game = start_crowd(
      FG_JSON({
    "format": 1, "scenes": [{"name": "Main"}],
    "actors": [{"name": "A", "behaviors": [{"when": {"event": "collision", "with": "B"}}]}, {"name": "B"}]
  }),
                                                   2001);
  fg_test_game_step(game, 1);
  g_assert_cmpstr(game->errors->str, ==, "");
}

/* The file is one hole, so it takes no room. */
static void test_file_size(void) {
  g_autofree char *path = NULL;
  int file = g_file_open_tmp(NULL, &path, NULL);
  g_assert_no_errno(ftruncate(file, ((off_t)2 << 30) + 1));
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = fg_file_read(path, &error);
  close(file);
  g_unlink(path);
  g_assert_null(bytes);
  fg_assert_matches(error->message, "*2 GB*");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/limits/queue/for-each-player", test_each_player_has_a_queue);
  g_test_add_func("/limits/queue/full", test_a_full_queue_refuses);
  g_test_add_func("/limits/queue/release", test_a_full_queue_takes_the_release_of_an_accepted_press);
  g_test_add_func("/limits/triggers", test_triggers);
  g_test_add_func("/limits/contacts", test_contacts);
  g_test_add_func("/limits/untracked-pairs", test_pairs_that_do_not_matter_are_not_tracked);
  g_test_add_func("/limits/file-size", test_file_size);
  return g_test_run();
}
