/* What must hold for any game, whatever it was read from. */
#include "fuzz/fuzz.h"

#include "engine/world/world.h"
#include "insight/review.h"
#include "launch/expectation.h"
#include "paint/canvas.h"
#include "paint/pictures.h"
#include "support/game.h"
#include "support/projects.h"

/* A game may fairly be slow, so a run ends where one grows large. */
enum { FRAMES = 24, MOST_INSTANCES = 300, CANVAS_SIDE = 48 };

gboolean fg_fuzz_check_refusal(const GError *error) {
  g_assert_nonnull(error);
  g_assert_true(*error->message && g_utf8_validate(error->message, -1, NULL));
  return FALSE;
}

void fg_fuzz_check_text_form(const FgProject *project) {
  g_autoptr(FgProject) copy = fg_test_project_round_trip(project);
  g_autofree char *text = fg_test_project_text(project), *again = fg_test_project_text(copy);
  g_assert_cmpstr(again, ==, text);
}

static void note_error(void *count, const FgGameError *error) {
  g_assert_true(*error->message);
  ++*(guint *)count;
}

/* Gives the frame that it has reached. */
static guint32 step_to(FgWorld *world, const FgInputFile *input, guint32 last, const guint *errors) {
  while (fg_world_frame(world) < last && world->room.instances.count <= MOST_INSTANCES && !*errors) {
    for (guint i = 0; input && i < input->lines->len; i++)
      if (g_array_index(input->lines, FgInputLine, i).frame == fg_world_frame(world) + 1)
        fg_world_input(world, &g_array_index(input->lines, FgInputLine, i).input);
    fg_world_step(world);
  }
  return fg_world_frame(world);
}

static void paint(const FgWorld *world) {
  static FgCanvas *canvas; /* since finding the fonts takes longer than all the rest */
  canvas = canvas ? canvas : fg_canvas_new(CANVAS_SIDE, CANVAS_SIDE);
  g_autoptr(GPtrArray) pictures = fg_pictures_new();
  FgDrawList list = {0};
  fg_world_draw(world, &list);
  fg_painter_paint(fg_canvas_painter(canvas), &list, pictures, NULL);
  fg_painter_forget_textures(fg_canvas_painter(canvas));
  fg_draw_list_clear(&list);
}

static void run(FgWorld *world, const FgInputFile *input) {
  guint errors = 0;
  fg_world_set_host(world, &(FgHost){&errors, .error = note_error});
  step_to(world, input, FRAMES / 2, &errors);
  FgSnapshot *halfway = fg_world_snapshot(world);
  errors = 0;
  guint32 last = step_to(world, input, FRAMES, &errors);
  guint64 hash = fg_world_hash(world);
  paint(world);
  fg_world_set_host(world, NULL);
  fg_world_restore(world, halfway);
  step_to(world, input, last, &(guint){0});
  g_assert_cmphex(fg_world_hash(world), ==, hash);
  fg_snapshot_free(halfway);
}

gboolean fg_fuzz_play(const FgProject *project, const FgInputFile *input, const char *expectation) {
  g_autoptr(GPtrArray) problems = fg_problems_new();
  g_autoptr(GBytes) bytes = fg_compile(project, FG_COMPILE_WITHOUT_MEDIA, problems);
  if (bytes)
    fg_review_cartridge(project, bytes, problems);
  g_autofree char *complaints = fg_test_problems_text(problems);
  g_assert_true(g_utf8_validate(complaints, -1, NULL));
  if (!bytes)
    return FALSE;
  FgCartridge *cartridge = fg_cartridge_open(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  FgWorld *world = fg_world_new(cartridge, 1, 0, NULL);
  run(world, input);
  if (expectation)
    g_free(fg_expectation_check(world, expectation));
  fg_world_free(world);
  fg_cartridge_free(cartridge);
  return TRUE;
}
