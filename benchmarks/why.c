/* Measures the warnings, the counts and the answers, and prints the table of docs/why.md. */
#include "insight/why.h"
#include "editor/large-project.h"
#include "insight/counter.h"
#include "insight/review.h"
#include "model/template.h"

#include <stdio.h>
#include <time.h>

enum { TRIES = 5, MINUTE = 60 * FG_FRAME_RATE, COUNTED_FRAMES = 200 };

typedef enum { COMPILE, REVIEW, FRAME, COUNTED_FRAME, ANSWER, TASK_COUNT } Task;

static double now(void) {
  return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static double time_frame(const FgRecording *recording, gboolean counts) {
  g_auto(FgReplay) replay = fg_replay_start(recording, NULL);
  g_autoptr(FgCounter) counter = fg_counter_new(NULL, NULL);
  FgObserver observer = fg_counter_observer(counter);
  fg_world_observe(replay.world, counts ? &observer : NULL);
  double start = now();
  fg_replay_run_to(&replay, COUNTED_FRAMES);
  return (now() - start) / COUNTED_FRAMES;
}

static void measure(const FgProject *project, FgId level, double *times) {
  const FgOwner *hero = fg_records_find_named(project->actors, "Hero");
  const FgRecord *jump = fg_records_find_named(hero->behaviors, "Jump");
  g_autoptr(GPtrArray) problems = fg_problems_new();
  double start = now();
  g_autoptr(GBytes) cartridge = fg_compile(project, FG_COMPILE_WITHOUT_MEDIA, problems);
  times[COMPILE] = now() - start;
  fg_review_cartridge(project, cartridge, problems);
  times[REVIEW] = now() - start - times[COMPILE];
  g_autoptr(FgRecording) recording = fg_recording_of_lines(cartridge, 1, level, NULL);
  times[FRAME] = time_frame(recording, FALSE);
  times[COUNTED_FRAME] = time_frame(recording, TRUE);
  start = now();
  G_GNUC_UNUSED g_auto(FgAnswer) answer =
      fg_why_ran(&(FgInquiry){project, recording, MINUTE}, hero->record.id, jump->id);
  times[ANSWER] = now() - start;
}

static void print_least(const char *name, const FgProject *project, FgId level) {
  double least[TASK_COUNT], times[TASK_COUNT];
  for (guint try = 0; try < TRIES; try++) {
    measure(project, level, times);
    for (guint task = 0; task < TASK_COUNT; task++)
      least[task] = try ? MIN(least[task], times[task]) : times[task];
  }
  printf("| %s | %.1f | %.1f | %.3f | %.3f | %.0f |\n", name, least[COMPILE], least[REVIEW], least[FRAME],
         least[COUNTED_FRAME], least[ANSWER]);
}

int main(void) {
  g_autoptr(FgProject) project = fg_template_load("platformer", NULL);
  FgScene *level = fg_records_find_named(project->scenes, "Sunny meadow");
  printf("| Project | Compiling | Warnings | A frame | With counts | An answer |\n"
         "| --- | ---: | ---: | ---: | ---: | ---: |\n");
  print_least("Template", project, level->owner.record.id);
  grow_project(project, level);
  print_least("Large", project, level->owner.record.id);
  return 0;
}
