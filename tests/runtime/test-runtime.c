/* Nothing here depends on how long anything takes: each test waits for what it expects, and meson ends one
 * that hangs. */
#include "model/compile.h"
#include "model/text/folder.h"
#include "runtime/offscreen.h"
#include "support/game.h"

#include <glib/gstdio.h>

enum { SEED = 42 };

typedef struct {
  GBytes *cartridge;
  FgRuntime *runtime;
  FgOffscreen *offscreen;
  GString *heard; /* every call to the host, each ending in a semicolon */
  FgPainting painting;
} Fixture;

static void on_start_loading(void *data) {
  g_string_append(((Fixture *)data)->heard, "start_loading;");
}

static void on_object_loaded(void *data, FgId id, const char *name, const char *error) {
  g_string_append_printf(((Fixture *)data)->heard, "%s %s;", error ? "broken" : "loaded", name);
}

static void on_game_starting(void *data) {
  g_string_append(((Fixture *)data)->heard, "game_starting;");
}

static void on_state_changed(void *data, FgPlayState state) {
  static const char *const names[] = {"STOPPED;", "LOADING;", "PLAYING;", "PAUSED;"};
  g_string_append(((Fixture *)data)->heard, names[state]);
}

static void on_log(void *data, uint32_t frame, const char *text) {
  g_string_append_printf(((Fixture *)data)->heard, "%s;", text);
}

static void on_error(void *data, const FgGameError *error) {
  g_string_append_printf(((Fixture *)data)->heard, "error in %s;", error->where);
}

static void on_painted(void *data, const FgPainting *painting) {
  Fixture *fixture = data;
  g_bytes_unref(fixture->painting.pixels);
  fixture->painting = *painting;
  g_bytes_ref(painting->pixels);
}

static GBytes *compile_game(void) {
  g_autoptr(GError) error = NULL;
  g_autoptr(FgProject) project = fg_folder_read(g_test_get_filename(G_TEST_DIST, "game", NULL), &error);
  g_assert_no_error(error);
  g_autoptr(GPtrArray) problems = fg_problems_new();
  GBytes *cartridge = fg_compile(project, FG_COMPILE_WITH_MEDIA, problems);
  g_assert_nonnull(cartridge);
  return cartridge;
}

static void set_up(Fixture *fixture, const void *unused) {
  FgRuntimeHost host = {fixture,          g_main_context_default(), on_start_loading, on_object_loaded,
                        on_game_starting, on_state_changed,         on_log,           on_error};
  fixture->heard = g_string_new(NULL);
  fixture->cartridge = compile_game();
  fixture->runtime = fg_runtime_new(&host);
  fixture->offscreen = fg_offscreen_new(fixture->runtime, on_painted, fixture);
  fg_runtime_install(fixture->runtime, fixture->cartridge, SEED, 0);
}

static void tear_down(Fixture *fixture, const void *unused) {
  fg_offscreen_free(fixture->offscreen);
  fg_runtime_free(fixture->runtime);
  size_t length = fixture->heard->len;
  while (g_main_context_iteration(NULL, FALSE))
    continue;
  g_assert_cmpuint(fixture->heard->len, ==, length);
  g_string_free(fixture->heard, TRUE);
  g_bytes_unref(fixture->painting.pixels);
  g_bytes_unref(fixture->cartridge);
}

#define WAIT_UNTIL(condition)                                                                                \
  while (!(condition))                                                                                       \
  g_main_context_iteration(NULL, TRUE)

static void wait_to_hear(Fixture *fixture, const char *words) {
  WAIT_UNTIL(strstr(fixture->heard->str, words));
}

typedef struct {
  bool has_world;
  uint32_t frame;
  uint64_t hash;
} Sight;

static void see(void *queue, const FgWorld *world) {
  Sight sight = world ? (Sight){true, fg_world_frame(world), fg_world_hash(world)} : (Sight){false};
  g_async_queue_push(queue, g_memdup2(&sight, sizeof sight));
}

/* The world after all that has been asked so far. */
static Sight look(Fixture *fixture) {
  g_autoptr(GAsyncQueue) queue = g_async_queue_new();
  fg_runtime_look(fixture->runtime, see, queue);
  g_autofree Sight *sight = g_async_queue_pop(queue);
  return *sight;
}

/* Checks all that the host has been told since the last check. */
static void expect(Fixture *fixture, const char *words) {
  look(fixture);
  while (g_main_context_iteration(NULL, FALSE) && fixture->heard->len <= strlen(words))
    continue;
  g_assert_cmpstr(fixture->heard->str, ==, words);
  g_string_truncate(fixture->heard, 0);
}

static void show_surface(Fixture *fixture) {
  fg_offscreen_set_size(fixture->offscreen, 400, 100);
}

static void start_paused(Fixture *fixture) {
  show_surface(fixture);
  fg_runtime_step(fixture->runtime);
  wait_to_hear(fixture, "PAUSED;");
  g_assert_cmpuint(look(fixture).frame, ==, 1);
  g_string_truncate(fixture->heard, 0);
}

static FgInput space(FgInputKind kind) {
  return (FgInput){kind, .code = fg_key_from_name("space")};
}

static void send(Fixture *fixture, FgInput input) {
  fg_runtime_input(fixture->runtime, &input);
}

static void console(Fixture *fixture, const char *command) {
  g_autofree char *text = g_strdup(command);
  send(fixture, (FgInput){FG_INPUT_CONSOLE, .text = text});
}

/* With Space pressed before frame `press`, if that is not 0. */
static uint64_t headless_hash(Fixture *fixture, uint32_t frames, uint32_t press) {
  FgCartridge *cartridge =
      fg_cartridge_open(g_bytes_get_data(fixture->cartridge, NULL), g_bytes_get_size(fixture->cartridge));
  FgWorld *world = fg_world_new(cartridge, SEED, 0, &(FgHost){0});
  FgInput down = space(FG_INPUT_DOWN);
  for (uint32_t frame = 1; frame <= frames; frame++) {
    if (frame == press)
      fg_world_input(world, &down);
    fg_world_step(world);
  }
  uint64_t hash = fg_world_hash(world);
  fg_world_free(world);
  fg_cartridge_free(cartridge);
  return hash;
}

static void test_game_time_waits_for_loading(Fixture *fixture, const void *unused) {
  fg_runtime_step(fixture->runtime);
  fg_runtime_step(fixture->runtime);
  send(fixture, space(FG_INPUT_DOWN));
  fg_runtime_step(fixture->runtime);
  wait_to_hear(fixture, "LOADING;");
  show_surface(fixture);
  expect(fixture, "LOADING;start_loading;loaded Red;game_starting;PAUSED;down;");
  g_assert_cmphex(look(fixture).hash, ==, headless_hash(fixture, 3, 3));
}

static void test_stop_while_loading(Fixture *fixture, const void *unused) {
  fg_runtime_play(fixture->runtime);
  console(fixture, "say never");
  fg_runtime_stop(fixture->runtime);
  expect(fixture, "LOADING;STOPPED;");
  show_surface(fixture);
  wait_to_hear(fixture, "loaded Red;");
  g_assert_false(look(fixture).has_world);
}

static void test_frame_rate_never_affects_play(Fixture *fixture, const void *unused) {
  static const unsigned rates[] = {1, 30, 60, 144};
  for (size_t i = 0; i < FG_COUNT(rates); i++) {
    fg_runtime_set_frame_rate(fixture->runtime, rates[i]);
    start_paused(fixture);
    send(fixture, space(FG_INPUT_DOWN));
    fg_runtime_play(fixture->runtime);
    wait_to_hear(fixture, "frame 15;");
    Sight sight = look(fixture);
    g_assert_cmphex(sight.hash, ==, headless_hash(fixture, sight.frame, 2));
    g_assert_cmphex(sight.hash, !=, headless_hash(fixture, sight.frame, 0));
    fg_runtime_stop(fixture->runtime);
  }
}

static void test_pause_releases_keys_and_step_runs_one_frame(Fixture *fixture, const void *unused) {
  start_paused(fixture);
  fg_runtime_play(fixture->runtime);
  send(fixture, space(FG_INPUT_DOWN));
  wait_to_hear(fixture, "down;");
  fg_runtime_pause(fixture->runtime);
  uint32_t paused = look(fixture).frame;
  WAIT_UNTIL(fixture->painting.frame == paused);
  fg_runtime_step(fixture->runtime);
  wait_to_hear(fixture, "up;");
  g_assert_cmpuint(look(fixture).frame, ==, paused + 1);
  WAIT_UNTIL(fixture->painting.frame == paused + 1);
}

static void test_commands_and_errors_keep_their_order(Fixture *fixture, const void *unused) {
  start_paused(fixture);
  console(fixture, "say one");
  fg_runtime_step(fixture->runtime);
  console(fixture, "fail");
  fg_runtime_step(fixture->runtime);
  console(fixture, "say two");
  fg_runtime_step(fixture->runtime);
  expect(fixture, "one;error in Dot, behavior 1 (Fail);two;");
}

static uint32_t painted_at(Fixture *fixture, int x, int y) {
  const uint32_t *pixels = g_bytes_get_data(fixture->painting.pixels, NULL);
  return pixels[y * fixture->painting.width + x];
}

static void test_surface_is_resized_lost_and_regained(Fixture *fixture, const void *unused) {
  start_paused(fixture);
  WAIT_UNTIL(fixture->painting.width == 400);
  g_assert_cmphex(painted_at(fixture, 50, 20), ==, 0xff000000);
  g_assert_cmphex(painted_at(fixture, 120, 20), ==, 0xffff0000);
  fg_offscreen_set_size(fixture->offscreen, 0, 0);
  fg_runtime_step(fixture->runtime);
  expect(fixture, "");
  fg_offscreen_set_size(fixture->offscreen, 600, 300);
  WAIT_UNTIL(fixture->painting.width == 600);
  g_assert_cmpuint(fixture->painting.frame, ==, 2);
  g_assert_cmphex(painted_at(fixture, 60, 60), ==, 0xffff0000);
}

/* The game is 200 by 100, so it gets bars at the sides, then above and below, and then none. */
static void test_clicks_land_at_any_size(Fixture *fixture, const void *unused) {
  static const struct {
    int width, height;
    double x, y;
  } places[] = {{400, 100, 125, 15}, {400, 600, 50, 230}, {100, 50, 12.5, 7.5}};
  start_paused(fixture);
  for (size_t i = 0; i < FG_COUNT(places); i++) {
    fg_offscreen_set_size(fixture->offscreen, places[i].width, places[i].height);
    WAIT_UNTIL(fixture->painting.width == places[i].width && fixture->painting.height == places[i].height);
    fg_runtime_point(fixture->runtime, places[i].x, places[i].y);
    send(fixture, (FgInput){FG_INPUT_DOWN, .code = fg_key_from_name("mouse_left")});
    send(fixture, (FgInput){FG_INPUT_UP, .code = fg_key_from_name("mouse_left")});
    fg_runtime_step(fixture->runtime);
    expect(fixture, "click 25 15;");
  }
}

static void test_stop_works_when_frames_are_slow(Fixture *fixture, const void *unused) {
  start_paused(fixture);
  console(fixture, "swarm");
  fg_runtime_play(fixture->runtime);
  wait_to_hear(fixture, "frame 15;");
  /* Running all these would outlast the test's time limit many times over. */
  for (int i = 0; i < 200000; i++)
    fg_runtime_step(fixture->runtime);
  fg_runtime_stop(fixture->runtime);
  wait_to_hear(fixture, "STOPPED;");
  start_paused(fixture);
}

static void test_game_waits_for_a_host_that_falls_behind(Fixture *fixture, const void *unused) {
  start_paused(fixture);
  console(fixture, "swarm");
  while (look(fixture).frame < 13)
    fg_runtime_step(fixture->runtime);
  console(fixture, "chatter");
  fg_runtime_step(fixture->runtime);
  fg_runtime_play(fixture->runtime);
  g_usleep(100 * G_TIME_SPAN_MILLISECOND);
  g_assert_cmpuint(look(fixture).frame, ==, 14);
  WAIT_UNTIL(fixture->painting.frame > 14);
}

static void test_installing_replaces_the_game(Fixture *fixture, const void *unused) {
  start_paused(fixture);
  for (int i = 0; i < 50; i++) {
    fg_runtime_install(fixture->runtime, fixture->cartridge, i, 0);
    fg_runtime_play(fixture->runtime);
  }
  fg_runtime_install(fixture->runtime, fixture->cartridge, SEED, 0);
  fg_runtime_step(fixture->runtime);
  g_assert_cmphex(look(fixture).hash, ==, headless_hash(fixture, 1, 0));
  fg_runtime_uninstall(fixture->runtime);
  fg_runtime_play(fixture->runtime);
  g_assert_false(look(fixture).has_world);
}

static void test_bytes_that_are_no_cartridge(Fixture *fixture, const void *unused) {
  g_autoptr(GBytes) nonsense = g_bytes_new("nonsense", 8);
  fg_runtime_install(fixture->runtime, nonsense, SEED, 0);
  fg_runtime_play(fixture->runtime);
  expect(fixture, "error in Game;");
}

static void test_a_broken_picture_is_reported_and_drawn_as_a_box(Fixture *fixture, const void *unused) {
  size_t size = g_bytes_get_size(fixture->cartridge);
  char *bytes = g_memdup2(g_bytes_get_data(fixture->cartridge, NULL), size);
  for (size_t i = 0; i + 4 <= size; i++)
    if (memcmp(bytes + i, "IDAT", 4) == 0)
      bytes[i] = 'X';
  g_autoptr(GBytes) broken = g_bytes_new_take(bytes, size);
  fg_runtime_install(fixture->runtime, broken, SEED, 0);
  show_surface(fixture);
  fg_runtime_play(fixture->runtime);
  wait_to_hear(fixture, "broken Red;");
  WAIT_UNTIL(fixture->painting.pixels);
  g_assert_cmphex(painted_at(fixture, 120, 20), ==, 0xff00ff00);
}

static void play_with_saves(const char *path, GBytes *cartridge, const char *expected) {
  Fixture fixture = {.heard = g_string_new(NULL), .cartridge = g_bytes_ref(cartridge)};
  fixture.runtime = fg_runtime_new(
      &(FgRuntimeHost){&fixture, g_main_context_default(), .log = on_log, .error = on_error, .saves = path});
  fixture.offscreen = fg_offscreen_new(fixture.runtime, on_painted, &fixture);
  fg_runtime_install(fixture.runtime, cartridge, SEED, 0);
  show_surface(&fixture);
  fg_runtime_step(fixture.runtime);
  wait_to_hear(&fixture, "visits");
  g_assert_nonnull(strstr(fixture.heard->str, expected));
  tear_down(&fixture, NULL);
}

static void test_saved_properties_outlive_a_play(void) {
  g_autoptr(FgProject) project = fg_test_project_new(
      FG_JSON({
    "format": 1, "properties": {"Visits": {"value": [], "saved": true}, "Unsaved": 0},
    "scenes": [{"name": "Main", "behaviors": [{"when": {"event": "load"}, "do": [
      {"action": "add", "property": "game.Unsaved", "value": 1},
      {"action": "append", "property": "game.Visits", "value": "list('é', game.Unsaved)"},
      {"action": "log", "value": "'visits ' .. game.Visits"}]}]}]
  }));
  g_autoptr(GPtrArray) problems = fg_problems_new();
  g_autoptr(GBytes) cartridge = fg_compile(project, FG_COMPILE_WITH_MEDIA, problems);
  g_autofree char *folder = g_dir_make_tmp(NULL, NULL), *path = g_build_filename(folder, "saves.ini", NULL);
  play_with_saves(path, cartridge, "visits [[é, 1]]");
  play_with_saves(path, cartridge, "visits [[é, 1], [é, 1]]");
  play_with_saves(NULL, cartridge, "visits [[é, 1]]");
  g_assert_no_errno(g_remove(path));
  g_assert_no_errno(g_rmdir(folder));
}

static void add(const char *path, void (*test)(Fixture *, const void *)) {
  g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add("/runtime/game-time-waits-for-loading", test_game_time_waits_for_loading);
  add("/runtime/stop-while-loading", test_stop_while_loading);
  add("/runtime/pitfall-display-rate", test_frame_rate_never_affects_play);
  add("/runtime/pitfall-stuck-keys-in-a-pause", test_pause_releases_keys_and_step_runs_one_frame);
  add("/runtime/commands-and-errors", test_commands_and_errors_keep_their_order);
  add("/runtime/surface", test_surface_is_resized_lost_and_regained);
  add("/runtime/clicks-at-any-size", test_clicks_land_at_any_size);
  add("/runtime/pitfall-endless-spawning-stop-still-works", test_stop_works_when_frames_are_slow);
  add("/runtime/host-falls-behind", test_game_waits_for_a_host_that_falls_behind);
  add("/runtime/installing-replaces", test_installing_replaces_the_game);
  add("/runtime/no-cartridge", test_bytes_that_are_no_cartridge);
  add("/runtime/broken-picture", test_a_broken_picture_is_reported_and_drawn_as_a_box);
  g_test_add_func("/runtime/saved-properties", test_saved_properties_outlive_a_play);
  return g_test_run();
}
