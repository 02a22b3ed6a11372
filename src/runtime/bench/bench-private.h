/* The test bench as the game cycle has it. All of this runs on that task's thread. */
#pragma once

#include "runtime/bench/bench.h"
#include "runtime/bench/timeline.h"
#include "runtime/cycle.h"

/* Whom the author is watching. A placed instance is found again when its scene starts anew. */
typedef struct {
  FgSerial who;
  FgId kind, placement;
  char *name;
} FgWatched;

typedef enum { FG_TRAIL_RECORDED, FG_TRAIL_NEWEST, FG_TRAIL_COUNT } FgTrail;

struct FgBench {
  FgCycle *cycle;
  FgTimeline *timeline; /* NULL while the game is stopped */
  GArray *errors;       /* the frame of each */
  GArray *music;        /* each cue that starts or stops it */
  FgLens lens;          /* owns its string */
  FgWatched watched, compared;
  GArray *plot;
  GArray *trails[FG_TRAIL_COUNT]; /* FgFootprint */
  FgProfile *profile;
  GArray *costs;
  FgObserver guest;
  GDestroyNotify release_guest;
  int64_t next_report;
};

FgBench *fg_bench_new(FgCycle *cycle);
void fg_bench_free(FgBench *bench);

/* What the game cycle does through the bench, where there is one. */
FgWorld *fg_bench_start(FgBench *bench, FgGame *game, const FgHost *host);
void fg_bench_stop(FgBench *bench);
void fg_bench_branch(FgBench *bench);
void fg_bench_report_if_due(FgBench *bench);
void fg_bench_step(FgBench *bench);
void fg_bench_edit(FgBench *bench, FgGame *game);
void fg_bench_seek(FgBench *bench, uint32_t frame);
void fg_bench_note_error(FgBench *bench, uint32_t frame);
void fg_bench_note_cue(FgBench *bench, const FgCue *cue, FgSound *sound);
void fg_bench_attach_observers(FgBench *bench);
/* Shows and reports a change that no frame has brought about. */
void fg_bench_show(FgBench *bench);
/* An FgGoOnFunc for the runtime: false once a seek or a stop is waiting. */
bool fg_bench_is_still_wanted(void *data);

/* watching.c */
void fg_watched_set(FgWatched *watched, const FgWorld *world, FgSerial who);
/* FG_NOBODY if it is gone. */
FgSerial fg_watched_find(const FgWatched *watched, const FgWorld *world);
void fg_bench_extend_plot(FgBench *bench, const FgWorld *world);
/* These two replay a stretch of the recording. */
void fg_bench_redo_plot(FgBench *bench);
void fg_bench_compare(FgBench *bench);
void fg_bench_decorate(const FgBench *bench, FgDrawList *list);

/* report.c */
void fg_bench_report(FgBench *bench);
