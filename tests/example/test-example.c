/* Plays the example game with recorded inputs. */
#include "engine/engine.h"
#include "launch/input-file.h"
#include "model/compile.h"
#include "model/template.h"

typedef struct {
  GBytes *bytes;
  FgCartridge *cartridge;
  FgWorld *world;
  GString *log;
} Fixture;

static void note_log(void *log, uint32_t frame, const char *text) {
  g_string_append_printf(log, "%s\n", text);
}

static void refuse_error(void *data, const FgGameError *error) {
  g_error("%s: %s", error->where, error->message);
}

static void set_up(Fixture *fixture, const void *unused) {
  g_autoptr(GError) error = NULL;
  g_autoptr(FgProject) project = fg_template_load(FG_TEMPLATE_EXAMPLE, &error);
  g_assert_no_error(error);
  g_autoptr(GPtrArray) problems = fg_problems_new();
  fixture->bytes = fg_compile(project, FG_COMPILE_WITHOUT_MEDIA, problems);
  g_assert_cmpuint(problems->len, ==, 0);
  fixture->log = g_string_new(NULL);
  fixture->cartridge =
      fg_cartridge_open(g_bytes_get_data(fixture->bytes, NULL), g_bytes_get_size(fixture->bytes));
  fixture->world = fg_world_new(fixture->cartridge, 1, 0, &(FgHost){fixture->log, note_log, refuse_error});
}

static void tear_down(Fixture *fixture, const void *unused) {
  fg_world_free(fixture->world);
  fg_cartridge_free(fixture->cartridge);
  g_bytes_unref(fixture->bytes);
  g_string_free(fixture->log, TRUE);
}

static void run_frames(Fixture *fixture, uint32_t count) {
  while (count-- > 0)
    fg_world_step(fixture->world);
}

/* Stops just before the frame of the last line. */
static void replay(Fixture *fixture, const char *name) {
  g_autoptr(GError) error = NULL;
  g_autoptr(FgInputFile) file = fg_input_file_read(g_test_get_filename(G_TEST_DIST, name, NULL), &error);
  g_assert_no_error(error);
  for (guint i = 0; i < file->lines->len; i++) {
    const FgInputLine *line = &g_array_index(file->lines, FgInputLine, i);
    run_frames(fixture, line->frame - 1 - fg_world_frame(fixture->world));
    fg_world_input(fixture->world, &line->input);
  }
}

static void test_it_can_be_won_with_every_coin(Fixture *fixture, const void *unused) {
  replay(fixture, "win.txt");
  run_frames(fixture, 30);
  g_assert_cmpstr(fixture->log->str, ==, "You win, with 12 of 12 coins!\n");
  g_assert_cmpstr(fg_world_scene_name(fixture->world), ==, "Twilight");
  run_frames(fixture, 5 * FG_FRAME_RATE);
  g_assert_cmpstr(fg_world_scene_name(fixture->world), ==, "Meadow");
}

static void test_the_water_and_the_grump_hurt(Fixture *fixture, const void *unused) {
  replay(fixture, "hurt.txt");
  g_assert_cmpstr(fixture->log->str, ==, "Ouch! Try again.\n");
  run_frames(fixture, 5 * FG_FRAME_RATE);
  g_assert_cmpstr(fixture->log->str, ==, "Ouch! Try again.\nOuch! Try again.\n");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add("/example/win", Fixture, NULL, set_up, test_it_can_be_won_with_every_coin, tear_down);
  g_test_add("/example/hurt", Fixture, NULL, set_up, test_the_water_and_the_grump_hurt, tear_down);
  return g_test_run();
}
