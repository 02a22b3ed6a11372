/* Measures live edits and rewinding in each template, and prints the table of docs/playtesting.md. */
#include "launch/trial.h"
#include "model/compile.h"
#include "model/template.h"
#include "runtime/bench/bench.h"
#include "runtime/offscreen.h"

#include <malloc.h>
#include <stdio.h>

enum { FRAMES = 5 * 60 * FG_FRAME_RATE, TRIES = 21 };

typedef struct {
  FgRuntime *runtime;
  guint reports, paintings;
} Rig;

static void on_report(void *data, FgReport *report) {
  Rig *rig = data;
  rig->reports++;
}

static void on_painted(void *rig, const FgPainting *painting) {
  ((Rig *)rig)->paintings++;
}

/* The game is paused, so each change gives one report and one picture. */
static double wait_for_picture(Rig *rig, gint64 since) {
  rig->reports = rig->paintings = 0;
  while (!rig->reports || !rig->paintings)
    g_main_context_iteration(NULL, TRUE);
  return (double)(g_get_monotonic_time() - since) / 1000;
}

static GBytes *compile(const FgProject *project) {
  g_autoptr(GPtrArray) problems = fg_problems_new();
  return fg_compile(project, FG_COMPILE_WITH_MEDIA, problems);
}

static double megabytes_in_use(void) {
  struct mallinfo2 heap = mallinfo2();
  return (double)(heap.uordblks + heap.hblkhd) / 1e6;
}

/* The inputs of the template's first play-test, over and over. */
static GArray *repeat_inputs(const FgTrial *trial, const FgInputFile *input) {
  GArray *lines = g_array_new(FALSE, FALSE, sizeof(FgInputLine));
  for (guint32 start = 0; start < FRAMES; start += trial->frames) {
    guint first = lines->len;
    g_array_append_vals(lines, input->lines->data, input->lines->len);
    for (guint i = first; i < lines->len; i++)
      g_array_index(lines, FgInputLine, i).frame += start;
  }
  return lines;
}

static int compare_times(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_times(double *times) {
  qsort(times, TRIES, sizeof *times, compare_times);
  printf(" %.0f (%.0f) |", times[TRIES / 2], times[TRIES - 1]);
}

static void time_seeks_and_edits(Rig *rig, FgProject *project) {
  double times[TRIES];
  for (guint i = 0; i < TRIES; i++) {
    fg_runtime_seek(rig->runtime, (TRIES - i) * (FRAMES / TRIES));
    times[i] = wait_for_picture(rig, g_get_monotonic_time());
  }
  print_times(times);
  fg_runtime_seek(rig->runtime, FRAMES);
  wait_for_picture(rig, 0);
  double before = 0;
  for (guint i = 0; i < TRIES; i++) {
    before = i == 1 ? megabytes_in_use() : before;
    gint64 began = g_get_monotonic_time();
    fg_properties_set(project, ((FgOwner *)project->actors->pdata[0])->properties, "Mass", NULL, 2 + i);
    g_autoptr(GBytes) cartridge = compile(project);
    fg_runtime_edit(rig->runtime, cartridge);
    times[i] = wait_for_picture(rig, began);
  }
  print_times(times);
  printf(" %.0f |", (megabytes_in_use() - before) * 1000 / (TRIES - 1));
}

static void measure(const char *name) {
  g_autoptr(FgProject) project = fg_template_load(name, NULL);
  if (!project->tests->len)
    return;
  g_autoptr(FgTrial) trial = fg_trial_new(project->tests->pdata[0]);
  g_autoptr(FgInputFile) input = fg_trial_read_input(trial, NULL);
  g_autoptr(GArray) lines = repeat_inputs(trial, input);
  g_autoptr(GBytes) cartridge = compile(project);
  Rig rig = {0};
  g_autoptr(FgRuntime) runtime = rig.runtime =
      fg_runtime_new(&(FgRuntimeHost){&rig, g_main_context_default(), .report = on_report});
  g_autoptr(FgOffscreen) offscreen = fg_offscreen_new(runtime, on_painted, &rig);
  fg_offscreen_set_size(offscreen, 960, 540);
  fg_runtime_install(runtime, cartridge, trial->seed, 0);
  fg_runtime_rehearse(runtime, lines, 0);
  wait_for_picture(&rig, 0);
  double before = megabytes_in_use();
  fg_runtime_rehearse(runtime, lines, FRAMES);
  wait_for_picture(&rig, 0);
  printf("| %s | %.0f |", name, megabytes_in_use() - before);
  time_seeks_and_edits(&rig, project);
  printf("\n");
}

int main(void) {
  g_autoptr(GPtrArray) templates = fg_template_list();
  printf("| Template | Five minutes, MB | Winding back, ms | An edit, ms | An edit, kB |\n| --- | ---: | "
         "---: | ---: | ---: |\n");
  FG_EACH (FgTemplate, template, templates)
    measure(template->name);
  return 0;
}
