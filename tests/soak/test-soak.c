/* Plays for a long time, and many times. The long form also wants the memory in use not to grow. */
#include "editor/play/live-game.h"
#include "engine/cartridge.h"
#include "model/compile.h"
#include "model/template.h"
#include "runtime/offscreen.h"
#include "support/long.h"
#include "support/scratch.h"

#include <malloc.h>

enum { HOUR = 60 * 60 * FG_FRAME_RATE, SHORT_FRAMES = 600, ROUNDS = 500, SHORT_ROUNDS = 3 };

#ifdef __SANITIZE_ADDRESS__
size_t __sanitizer_get_current_allocated_bytes(void); // NOLINT(bugprone-reserved-identifier)
#endif

static gsize bytes_in_use(void) {
#ifdef __SANITIZE_ADDRESS__
  return __sanitizer_get_current_allocated_bytes();
#else
  return mallinfo2().uordblks + mallinfo2().hblkhd;
#endif
}

/* An hour */

static void fail_at_error(void *data, const FgGameError *error) {
  g_test_fail_printf("%s, frame %u: %s", error->where, error->frame, error->message);
}

static void count_cue(void *count, const FgCue *cue) {
  *(guint *)count += cue->sound != FG_NONE;
}

/* Mostly the game's own keys, and now and then anything that a player can do. */
static FgInput make_input(const FgCartridge *cartridge, GRand *random) {
  FgInput input = {g_rand_boolean(random) ? FG_INPUT_DOWN : FG_INPUT_UP, g_rand_int_range(random, 1, 3)};
  int choice = g_rand_int_range(random, 0, 100);
  guint32 rows = cartridge->header.counts.rows;
  if (choice < 80 && rows)
    input.code = cartridge->rows[g_rand_int(random) % rows].key;
  else if (choice < 85)
    input.code = g_rand_int(random) % fg_key_count();
  else if (choice < 90)
    input.code = fg_key_from_name("mouse_left");
  else if (choice < 95)
    input = (FgInput){FG_INPUT_POINTER, .x = g_rand_int(random) % cartridge->header.window_width,
                      .y = g_rand_int(random) % cartridge->header.window_height};
  else if (choice < 99)
    input = (FgInput){FG_INPUT_AXIS, input.player, g_rand_int(random) % FG_AXIS_COUNT,
                      g_rand_double_range(random, -1, 1)};
  else
    input.kind = FG_INPUT_BLUR;
  return input;
}

/* Gives the most memory that was in use, beyond `base`. */
static gsize play(FgWorld *world, const FgCartridge *cartridge, guint frames, GRand *random, gsize base) {
  FgDrawList list = {0};
  gsize most = base;
  for (guint frame = 0; frame < frames; frame++) {
    if (g_rand_int_range(random, 0, 4) == 0)
      fg_world_input(world, (FgInput[]){make_input(cartridge, random)});
    fg_world_step(world);
    fg_world_draw(world, &list);
    most = frame % FG_FRAME_RATE ? most : MAX(most, bytes_in_use());
  }
  fg_draw_list_clear(&list);
  return most - base;
}

static void test_an_hour(gconstpointer data) {
  g_autoptr(FgProject) project = fg_template_load(((const FgTemplate *)data)->name, NULL);
  g_autoptr(GPtrArray) problems = fg_problems_new();
  g_autoptr(GBytes) bytes = fg_compile(project, FG_COMPILE_WITHOUT_MEDIA, problems);
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  FgCartridge *cartridge = fg_cartridge_open(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  guint cues = 0, half = (fg_test_is_long() ? HOUR : SHORT_FRAMES) / 2;
  gsize base = bytes_in_use();
  FgWorld *world = fg_world_new(cartridge, 1, 0, &(FgHost){&cues, .error = fail_at_error, .cue = count_cue});
  gsize early = play(world, cartridge, half, random, base);
  guint early_cues = cues;
  gsize late = play(world, cartridge, half, random, base);
  g_test_message("%u frames, %u sounds; at most %zu kB in the first half, %zu kB in the second", 2 * half,
                 cues, early / 1000, late / 1000);
  /* Or else it has been sitting on some screen. */
  g_assert_true(cues > (fg_test_is_long() ? early_cues : 0) || !project->sounds->len);
  if (fg_test_is_long())
    g_assert_cmpuint(late, <=, early + early / 4);
  fg_world_free(world);
  fg_cartridge_free(cartridge);
}

/* Play and Stop, as the editor does them */

static void note_painting(void *frame, const FgPainting *painting) {
  *(guint32 *)frame = painting->frame;
}

/* Some rounds stop while the game is still loading. */
static void play_and_stop(FgLiveGame *game, guint round) {
  g_autoptr(GPtrArray) problems = fg_problems_new();
  guint32 painted = 0;
  g_assert_true(fg_live_game_start(game, &(FgLaunch){.seed = round, .is_test = TRUE}, problems));
  FgOffscreen *offscreen = fg_offscreen_new(fg_live_game_get_runtime(game), note_painting, &painted);
  fg_offscreen_set_size(offscreen, 160, 90);
  fg_live_game_resume(game);
  while (painted < round % 4)
    g_main_context_iteration(NULL, TRUE);
  fg_offscreen_free(offscreen);
  fg_live_game_stop(game);
}

static guint count_entries(const char *path) {
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  guint count = 0;
  while (g_dir_read_name(folder))
    count++;
  return count;
}

static void test_play_and_stop(void) {
  enum { WARM_UP = 20, LEEWAY_FOR_A_ROUND = 200 };
  g_autoptr(FgScratch) scratch = fg_scratch_new();
  g_autoptr(FgProject) project = fg_template_load(fg_test_is_long() ? "platformer" : FG_TEMPLATE_EMPTY, NULL);
  const char *path = fg_scratch_path(scratch, "game.fungo");
  g_assert_true(fg_store_write(path, project, NULL));
  g_autoptr(FgDocument) document = fg_document_new(fg_store_open(path, NULL));
  g_autoptr(FgLog) log = g_object_new(FG_TYPE_LOG, NULL);
  g_autoptr(FgLiveGame) game = fg_live_game_new(document, log);
  for (guint round = 1; round <= (fg_test_is_long() ? WARM_UP : 1); round++)
    play_and_stop(game, round);
  gsize bytes = bytes_in_use();
  guint files = count_entries("/proc/self/fd"), rounds = fg_test_is_long() ? ROUNDS : SHORT_ROUNDS;
  for (guint round = 1; round <= rounds; round++) {
    play_and_stop(game, round);
    fg_log_flush(log);
    g_assert_cmpuint(g_list_model_get_n_items(G_LIST_MODEL(log)), ==, 0);
  }
  g_test_message("%zu kB before %u rounds, and %zu kB after", bytes / 1000, rounds, bytes_in_use() / 1000);
  g_assert_cmpuint(count_entries("/proc/self/fd"), ==, files);
  if (fg_test_is_long())
    g_assert_cmpuint(bytes_in_use(), <=, bytes + (gsize)rounds * LEEWAY_FOR_A_ROUND);
}

int main(int argc, char **argv) {
  g_setenv("SDL_AUDIODRIVER", "dummy", TRUE);
  fg_test_init(&argc, &argv);
  g_autoptr(GPtrArray) templates = fg_template_list();
  FG_EACH (FgTemplate, template, templates) {
    g_autofree char *path = g_strconcat("/soak/an-hour/", template->name, NULL);
    g_test_add_data_func(path, template, test_an_hour);
  }
  g_test_add_func("/soak/play-and-stop", test_play_and_stop);
  return g_test_run();
}
