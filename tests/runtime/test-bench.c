/* The calls of bench.h, and the profile. As in test-runtime.c, each test waits for what it expects. */
#include "engine/behavior/context.h"
#include "model/picture.h"
#include "runtime/bench/bench.h"
#include "runtime/offscreen.h"
#include "support/game.h"

enum { WIDTH = 200, HEIGHT = 100 };

static const char *const game_json = FG_JSON({"format": 1, "window": [200, 100],
  "commands": [{"name": "go"}], "inputs": [{"key": "space", "command": "go"}],
  "actors": [
    {"name": "Wall", "body": "fixed", "solid": true, "size": [10, 60], "color": "#000000"},
    {"name": "Hero", "size": [10, 10], "color": "#000000", "properties": {"Speed": 60},
     "scripts": [{"name": "Idle", "source": "function trg_tick() end"}], "behaviors": [
      {"when": {"event": "command", "command": "go"}, "do": [{"action": "set", "property": "VY", "value": "Speed"}]},
      {"when": {"event": "every_frame"}, "if": ["X < 0"], "do": [{"action": "log", "value": 1}]},
      {"when": {"event": "every_frame"}, "if": ["frame == 8"], "do": [{"action": "log", "value": "1 / 0"}]}]}],
  "scenes": [{"name": "S", "color": "#000000", "instances": [
    {"actor": "Wall", "x": 150, "y": 50}, {"actor": "Hero", "x": 50, "y": 10}]}]});

typedef struct {
  FgProject *project;
  FgRuntime *runtime;
  FgOffscreen *offscreen;
  FgReport *report;
  GBytes *pixels;
  FgPlayState state;
  FgRecording *recording;
  guint errors;
} Fixture;

#define WAIT_UNTIL(condition)                                                                                \
  while (!(condition))                                                                                       \
  g_main_context_iteration(NULL, TRUE)

static void on_report(void *data, FgReport *report) {
  Fixture *fixture = data;
  g_clear_pointer(&fixture->report, fg_report_unref);
  fixture->report = fg_report_ref(report);
}

static void on_state_changed(void *fixture, FgPlayState state) {
  ((Fixture *)fixture)->state = state;
}

static void on_error(void *fixture, const FgGameError *error) {
  ((Fixture *)fixture)->errors++;
}

static void on_painted(void *data, const FgPainting *painting) {
  Fixture *fixture = data;
  g_bytes_unref(fixture->pixels);
  fixture->pixels = g_bytes_ref(painting->pixels);
}

static void on_recording(void *fixture, FgRecording *recording, uint32_t frame) {
  ((Fixture *)fixture)->recording = recording;
}

/* Waits for all that has been asked so far, edits aside. */
static const FgReport *settle(Fixture *fixture) {
  g_clear_pointer(&fixture->recording, fg_recording_free);
  fg_runtime_copy_recording(fixture->runtime, on_recording, fixture);
  WAIT_UNTIL(fixture->recording);
  return fixture->report;
}

static GBytes *compile(const Fixture *fixture) {
  g_autoptr(GPtrArray) problems = fg_problems_new();
  return fg_compile(fixture->project, FG_COMPILE_WITH_MEDIA, problems);
}

/* The hero sets off in frame 11, and the game is paused at frame 40. */
static void set_up(Fixture *fixture, const void *unused) {
  fixture->project = fg_test_project_new(game_json);
  g_autoptr(GBytes) cartridge = compile(fixture);
  g_autoptr(GArray) inputs = g_array_new(FALSE, FALSE, sizeof(FgInputLine));
  g_array_append_vals(inputs, &(FgInputLine){11, {FG_INPUT_DOWN, .code = fg_key_from_name("space")}}, 1);
  fixture->runtime =
      fg_runtime_new(&(FgRuntimeHost){fixture, g_main_context_default(), .state_changed = on_state_changed,
                                      .error = on_error, .report = on_report});
  fixture->offscreen = fg_offscreen_new(fixture->runtime, on_painted, fixture);
  fg_offscreen_set_size(fixture->offscreen, WIDTH, HEIGHT);
  fg_runtime_install(fixture->runtime, cartridge, 1, 0);
  fg_runtime_rehearse(fixture->runtime, inputs, 40);
  fg_runtime_watch_at(fixture->runtime, 50, 40);
  g_assert_cmpstr(settle(fixture)->watched.title, ==, "Hero");
}

static void tear_down(Fixture *fixture, const void *unused) {
  fg_offscreen_free(fixture->offscreen);
  fg_runtime_free(fixture->runtime);
  fg_recording_free(fixture->recording);
  fg_report_unref(fixture->report);
  g_bytes_unref(fixture->pixels);
  fg_project_free(fixture->project);
}

static double read_watched(const FgReport *report, const char *name) {
  for (guint i = 0; i < report->watched.values->len; i++)
    if (g_str_equal(g_array_index(report->watched.values, FgWatchedValue, i).name, name))
      return g_array_index(report->watched.values, FgWatchedValue, i).number;
  g_error("%s is not reported", name);
}

static char *list_marks(const FgReport *report) {
  GString *marks = g_string_new(NULL);
  for (guint i = 0; i < report->marks->len; i++) {
    FgMark mark = g_array_index(report->marks, FgMark, i);
    g_string_append_printf(marks, "%s %u;", (const char *[]){"input", "edit", "error"}[mark.kind],
                           mark.frame);
  }
  return g_string_free(marks, FALSE);
}

static void set_speed(Fixture *fixture, double speed) {
  fg_properties_set(fixture->project, ((FgOwner *)fixture->project->actors->pdata[1])->properties, "Speed",
                    NULL, speed);
  g_autoptr(GBytes) cartridge = compile(fixture);
  fg_runtime_edit(fixture->runtime, cartridge);
  WAIT_UNTIL(read_watched(fixture->report, "Speed") == speed);
}

static FgColor color_at(const Fixture *fixture, int x, int y) {
  return fixture->pixels
             ? ((const guint32 *)g_bytes_get_data(fixture->pixels, NULL))[y * WIDTH + x] << 8 | 0xff
             : 0;
}

static void test_stepping_follows_the_recording_until_an_edit(Fixture *fixture, const void *unused) {
  fg_runtime_seek(fixture->runtime, 7);
  for (int i = 0; i < 6; i++)
    fg_runtime_step(fixture->runtime);
  fg_runtime_step_back(fixture->runtime);
  g_assert_cmpfloat(read_watched(settle(fixture), "Y"), ==, 12);
  g_assert_cmpuint(fixture->report->length, ==, 40);
  g_assert_cmpuint(fixture->errors, ==, 1);

  set_speed(fixture, 120);
  g_assert_cmpuint(fixture->report->length, ==, 40);
  fg_runtime_step(fixture->runtime);
  g_autofree char *marks = list_marks(settle(fixture));
  g_assert_cmpuint(fixture->report->length, ==, 13);
  g_assert_cmpstr(marks, ==, "input 11;edit 12;error 8;");
}

static void test_settings_are_recorded_and_plotted(Fixture *fixture, const void *unused) {
  fg_runtime_set_lens(fixture->runtime, &(FgLens){.plotted = "Y"});
  fg_runtime_set_watched(fixture->runtime, "VY", NULL, -60);
  fg_runtime_step(fixture->runtime);
  fg_runtime_drop_hero(fixture->runtime, 70, 80, true);
  fg_runtime_seek(fixture->runtime, 0);
  g_assert_cmpuint(settle(fixture)->plot->len, ==, 1);
  fg_runtime_seek(fixture->runtime, 41);
  g_assert_cmpfloat(read_watched(settle(fixture), "X"), ==, 70);
  g_assert_cmpfloat(g_array_index(fixture->report->plot, double, 20), ==, 20);
  g_assert_cmpfloat(g_array_index(fixture->report->plot, double, 41), ==, 80);
  fg_runtime_set_watched(fixture->runtime, "X", "text", 0);
  settle(fixture);
  g_assert_cmpuint(fixture->errors, ==, 2);
}

static gboolean has_pixel(const Fixture *fixture, int x, int top, int bottom, gboolean is_orange) {
  for (int y = top; y < bottom; y++) {
    FgColor color = color_at(fixture, x, y);
    guint red = color >> 24, blue = color >> 8 & 0xff;
    if (red > 40 && (blue < red / 2) == is_orange)
      return TRUE;
  }
  return FALSE;
}

static void test_paths_and_edges_are_drawn(Fixture *fixture, const void *unused) {
  fg_runtime_set_lens(fixture->runtime, &(FgLens){FG_OVERLAY_EDGES, .compares = true});
  WAIT_UNTIL(has_pixel(fixture, 150, 18, 22, TRUE) && has_pixel(fixture, 50, 20, 30, TRUE));
  g_assert_false(has_pixel(fixture, 50, 50, 70, TRUE));
  set_speed(fixture, 120);
  WAIT_UNTIL(has_pixel(fixture, 50, 50, 70, TRUE));
  set_speed(fixture, 0);
  WAIT_UNTIL(has_pixel(fixture, 50, 20, 30, FALSE) && !has_pixel(fixture, 50, 20, 70, TRUE));
  g_assert_cmpfloat(read_watched(fixture->report, "Y"), ==, 40);
}

static void paint_wall(Fixture *fixture, FgColor color) {
  char *svg = g_strdup_printf("<svg xmlns='http://www.w3.org/2000/svg' width='10' height='60'>"
                              "<rect width='10' height='60' fill='#%06x'/></svg>",
                              color >> 8);
  g_autoptr(GBytes) file = g_bytes_new_take(svg, strlen(svg));
  FgActor *wall = fixture->project->actors->pdata[0];
  if (wall->picture)
    fg_project_remove(fixture->project, wall->picture);
  wall->picture = fg_picture_add(fixture->project, "wall.svg", file, &(int){0}, &(int){0}, NULL)->record.id;
  g_autoptr(GBytes) cartridge = compile(fixture);
  fg_runtime_edit(fixture->runtime, cartridge);
  WAIT_UNTIL(color_at(fixture, 150, 50) == color);
}

static void test_each_frame_keeps_its_pictures(Fixture *fixture, const void *unused) {
  paint_wall(fixture, 0xff0000ff);
  fg_runtime_step(fixture->runtime);
  paint_wall(fixture, 0x00ff00ff);
  fg_runtime_step_back(fixture->runtime);
  WAIT_UNTIL(color_at(fixture, 150, 50) == 0xff0000ff);
  g_assert_cmpuint(settle(fixture)->frame, ==, 40);
}

/* The second behavior has a guard, which would let the engine skip it unseen. */
static void break_at_frame_45(void *fixture, const FgContext *context, FgRunMoment moment) {
  if (moment == FG_RUN_STOPPED && context->rule->guard.idle && context->world->frame == 45)
    fg_runtime_break(((Fixture *)fixture)->runtime);
}

static void test_an_observer_can_pause(Fixture *fixture, const void *unused) {
  fg_runtime_observe(fixture->runtime, &(FgObserver){fixture, .behavior = break_at_frame_45}, NULL);
  fg_runtime_play(fixture->runtime);
  WAIT_UNTIL(fixture->report->frame > 40 && fixture->state == FG_PLAY_PAUSED);
  g_assert_cmpuint(settle(fixture)->frame, ==, 45);
}

static int64_t now;

static int64_t read_clock(void) {
  return now;
}

static void spend_a_millisecond(void *data, const FgContext *context, uint32_t script, bool begins) {
  now += begins && context->self != FG_NONE ? 1000000 : 0;
}

static void test_the_profile_charges_step_actor_and_script(void) {
  g_autoptr(FgTestGame) game = fg_test_game_new(game_json);
  g_autoptr(FgProfile) profile = fg_profile_new(read_clock);
  fg_test_game_step(game, 1);
  fg_profile_observer(profile)->next = &(FgObserver){.script = spend_a_millisecond};
  fg_world_observe(game->world, fg_profile_observer(profile));
  fg_test_game_step(game, 4);
  g_autoptr(GArray) costs = fg_profile_take(profile);
  g_autoptr(GString) charged = g_string_new(NULL);
  for (guint i = 0; i < costs->len; i++)
    if (g_array_index(costs, FgCost, i).milliseconds != 0)
      g_string_append_printf(charged, "%s %g;", g_array_index(costs, FgCost, i).name,
                             g_array_index(costs, FgCost, i).milliseconds);
  g_assert_cmpstr(charged->str, ==, "Behaviors 1;Hero 1;Idle 1;");
}

static void add(const char *path, void (*test)(Fixture *fixture, const void *unused)) {
  g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add("/bench/stepping", test_stepping_follows_the_recording_until_an_edit);
  add("/bench/settings", test_settings_are_recorded_and_plotted);
  add("/bench/paths", test_paths_and_edges_are_drawn);
  add("/bench/pictures", test_each_frame_keeps_its_pictures);
  add("/bench/observer", test_an_observer_can_pause);
  g_test_add_func("/bench/profile", test_the_profile_charges_step_actor_and_script);
  return g_test_run();
}
