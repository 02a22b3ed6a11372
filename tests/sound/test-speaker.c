/* The whole way from an action to the device. Each test waits for what it expects. */
#include "model/media.h"
#include "model/stock.h"
#include "runtime/offscreen.h"
#include "support/game.h"
#include "support/scratch.h"

#include <math.h>

static GBytes *compile(const char *actions) {
  g_autofree char *json = g_strdup_printf(
      "{\"format\": 1, \"window\": [64, 64], \"scenes\": [{\"name\": \"One\", \"behaviors\": ["
      "{\"when\": {\"event\": \"timer\", \"seconds\": 0.05}, \"do\": [%s, {\"action\": \"log\", \"value\": "
      "1}]}]}]}",
      actions);
  g_autoptr(FgProject) project = fg_test_project_new(json);
  for (int i = 0; i < 2; i++) {
    const char *path = i ? "sounds/Tune.ogg" : "sounds/Zap.ogg";
    g_autoptr(GBytes) file = fg_stock_read(path, NULL);
    fg_media_add(project, FG_RECORD_SOUND, path, file, NULL);
  }
  g_autoptr(GPtrArray) problems = fg_problems_new();
  return fg_compile(project, FG_COMPILE_WITH_MEDIA, problems);
}

static void note_cue(void *text, const FgCue *cue) {
  g_string_append_printf(text, "%u: %u %d %u %g %g %g\n", cue->frame, cue->kind, (int)cue->sound, cue->loops,
                         cue->volume, cue->pitch, cue->seconds);
}

static void test_cues(void) {
  g_autoptr(GBytes) bytes =
      compile("{\"action\": \"play_sound\", \"sound\": \"Zap\", \"volume\": -3, \"pitch\": 1e300},"
              "{\"action\": \"play_music\", \"sound\": \"tune\", \"volume\": \"1 / 2\", \"fade\": 2},"
              "{\"action\": \"set_music\", \"pitch\": 0, \"seconds\": -1},"
              "{\"action\": \"stop_music\", \"fade\": 3}, {\"action\": \"stop_sounds\"}");
  g_autoptr(GString) text = g_string_new(NULL);
  FgCartridge *cartridge = fg_cartridge_open(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  FgWorld *world = fg_world_new(cartridge, 1, 0, &(FgHost){text, .cue = note_cue});
  for (int frame = 0; frame < 10; frame++)
    fg_world_step(world);
  g_assert_cmpstr(text->str, ==,
                  "4: 0 0 0 0 8 0\n"
                  "4: 2 1 1 0.5 1 2\n"
                  "4: 3 -1 0 -1 0.125 0\n"
                  "4: 4 -1 0 0 0 3\n"
                  "4: 1 -1 0 0 0 0\n");
  fg_world_free(world);
  fg_cartridge_free(cartridge);
}

typedef struct {
  FgRuntime *runtime;
  FgOffscreen *offscreen;
  int logs;
} Player;

static void count_log(void *player, uint32_t frame, const char *text) {
  ((Player *)player)->logs++;
}

static void ignore_painting(void *data, const FgPainting *painting) {}

static void start_music(Player *player) {
  g_autoptr(GBytes) bytes = compile("{\"action\": \"play_music\", \"sound\": \"Tune\"}");
  player->runtime = fg_runtime_new(&(FgRuntimeHost){player, g_main_context_default(), .log = count_log});
  player->offscreen = fg_offscreen_new(player->runtime, ignore_painting, NULL);
  fg_offscreen_set_size(player->offscreen, 64, 64);
  fg_runtime_install(player->runtime, bytes, 1, 0);
  fg_runtime_play(player->runtime);
  while (!player->logs)
    g_main_context_iteration(NULL, TRUE);
}

static void finish(Player *player) {
  fg_offscreen_free(player->offscreen);
  fg_runtime_free(player->runtime);
}

/* Until the newest tenth of a second in the recording is loud, or is silent. */
static void wait_for_recording(gboolean loud) {
  enum { SAMPLES = 9600 };
  for (;; g_usleep(10000)) {
    g_main_context_iteration(NULL, FALSE);
    g_autofree float *samples = NULL;
    gsize size = 0;
    g_file_get_contents(g_getenv("SDL_DISKAUDIOFILE"), (char **)&samples, &size, NULL);
    float peak = 0;
    gsize count = size / sizeof(float);
    for (gsize i = count - MIN(count, SAMPLES); i < count; i++)
      peak = MAX(peak, fabsf(samples[i]));
    if (count >= SAMPLES && (loud ? peak > 0.1 : peak == 0))
      return;
  }
}

static void test_music_follows_pause(void) {
  g_autoptr(FgScratch) scratch = fg_scratch_new();
  const char *path = fg_scratch_path(scratch, "heard.raw");
  g_setenv("SDL_AUDIODRIVER", "disk", TRUE);
  g_setenv("SDL_DISKAUDIOFILE", path, TRUE);
  Player player = {0};
  start_music(&player);
  wait_for_recording(TRUE);
  fg_runtime_pause(player.runtime);
  wait_for_recording(FALSE);
  fg_runtime_play(player.runtime);
  wait_for_recording(TRUE);
  /* After the stop, a step starts the game anew and keeps the device open. */
  fg_runtime_stop(player.runtime);
  fg_runtime_step(player.runtime);
  wait_for_recording(FALSE);
  g_assert_cmpint(player.logs, ==, 1);
  finish(&player);
}

static void test_no_device(void) {
  g_setenv("SDL_AUDIODRIVER", "none", TRUE);
  Player player = {0};
  start_music(&player);
  finish(&player);
  g_assert_cmpint(player.logs, ==, 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/speaker/cues", test_cues);
  g_test_add_func("/speaker/music-follows-pause", test_music_follows_pause);
  g_test_add_func("/speaker/no-device", test_no_device);
  return g_test_run();
}
