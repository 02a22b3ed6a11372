/* Asks a runtime for everything that the editor can, in a random order and with no waiting for answers.
 *
 *   stress CARTRIDGE...   the versions of one game */
#include "runtime/bench/bench.h"
#include "runtime/offscreen.h"

#include <stdio.h>

enum { RUNTIMES = 4, LEAST_REQUESTS = 300, LONGEST_REST = 3000 };

typedef struct {
  GRand *random;
  GPtrArray *versions;
  FgRuntime *runtime;
  FgOffscreen *offscreen;
  guint length;
  guint paintings, edits, rewinds, replays; /* that were seen to happen */
} Stress;

static guint pick(const Stress *stress, guint count) {
  return (guint)g_rand_int_range(stress->random, 0, (int)count);
}

static void on_report(void *data, FgReport *report) {
  Stress *stress = data;
  stress->length = report->length;
  stress->rewinds += report->frame < report->length;
  for (guint i = 0; i < report->marks->len; i++)
    stress->edits += g_array_index(report->marks, FgMark, i).kind == FG_MARK_EDIT;
}

static void on_painted(void *stress, const FgPainting *painting) {
  ((Stress *)stress)->paintings++;
}

static void on_recording(void *data, FgRecording *taken, uint32_t frame) {
  g_autoptr(FgRecording) recording = taken;
  if (!recording)
    return;
  g_auto(FgReplay) replay = fg_replay_start(recording, NULL);
  fg_replay_run_to(&replay, frame);
  ((Stress *)data)->replays++;
}

static void on_step(void *runtime, const FgWorld *world, FgFrameStep step) {
  if (fg_world_frame(world) % 7 == 0)
    fg_runtime_break(runtime);
}

static GBytes *pick_version(const Stress *stress) {
  return stress->versions->pdata[pick(stress, stress->versions->len)];
}

static void ask_rarely(Stress *stress) {
  FgRuntime *runtime = stress->runtime;
  switch (pick(stress, 8)) {
  case 0:
    fg_runtime_stop(runtime);
    break;
  case 1:
    fg_runtime_install(runtime, pick_version(stress), 1, 0);
    break;
  case 2:
    fg_offscreen_set_size(stress->offscreen, 100 + (int)pick(stress, 100), 100);
    break;
  case 3:
    fg_runtime_set_lens(runtime, &(FgLens){pick(stress, 16), true, pick(stress, 2), pick(stress, 2), "X"});
    break;
  case 4:
    fg_runtime_copy_recording(runtime, on_recording, stress);
    break;
  case 5:
    fg_runtime_observe(runtime, pick(stress, 2) ? &(FgObserver){runtime, on_step} : NULL, NULL);
    break;
  case 6:
    fg_runtime_watch_at(runtime, 20, 40);
    break;
  default:
    fg_runtime_set_watched(runtime, "Luck", NULL, 1);
  }
}

static void ask(Stress *stress) {
  static void (*const plain[])(FgRuntime *) = {fg_runtime_play,  fg_runtime_play, fg_runtime_play,
                                               fg_runtime_pause, fg_runtime_step, fg_runtime_step_back};
  guint choice = pick(stress, 10);
  if (choice < 5)
    plain[pick(stress, G_N_ELEMENTS(plain))](stress->runtime);
  else if (choice == 5)
    fg_runtime_edit(stress->runtime, pick_version(stress));
  else if (choice == 6)
    fg_runtime_seek(stress->runtime, pick(stress, stress->length + 1));
  else if (choice == 7)
    fg_runtime_input(stress->runtime, &(FgInput){pick(stress, 2), .code = fg_key_from_name("space")});
  else
    ask_rarely(stress);
}

static void try_a_runtime(Stress *stress) {
  stress->runtime = fg_runtime_new(&(FgRuntimeHost){stress, g_main_context_default(), .report = on_report});
  stress->offscreen = fg_offscreen_new(stress->runtime, on_painted, stress);
  fg_offscreen_set_size(stress->offscreen, 200, 100);
  fg_runtime_install(stress->runtime, pick_version(stress), 1, 0);
  for (guint i = 0;
       i < LEAST_REQUESTS || !stress->paintings || !stress->edits || !stress->rewinds || !stress->replays;
       i++) {
    ask(stress);
    g_usleep(pick(stress, 2) * (gulong)pick(stress, LONGEST_REST));
    g_main_context_iteration(NULL, FALSE);
  }
  fg_offscreen_free(stress->offscreen);
  fg_runtime_free(stress->runtime);
}

int main(int argc, char **argv) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(GPtrArray) versions = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
  for (int i = 1; i < argc; i++) {
    char *bytes;
    gsize size;
    if (!g_file_get_contents(argv[i], &bytes, &size, NULL))
      return 1;
    g_ptr_array_add(versions, g_bytes_new_take(bytes, size));
  }
  Stress stress = {random, versions};
  for (int i = 0; i < RUNTIMES; i++)
    try_a_runtime(&stress);
  printf("%u paintings, %u reports while wound back, %u replays\n", stress.paintings, stress.rewinds,
         stress.replays);
  return 0;
}
