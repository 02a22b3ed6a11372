/* Follows one instance: its plotted property, and its paths before and after an edit. */
#include "runtime/bench/bench-private.h"

#include "engine/words.h"

#include <math.h>
#include <time.h>

/* A game too large to replay in this time gets a shorter plot or path. */
enum { LONGEST_REPLAY = 400 * G_TIME_SPAN_MILLISECOND };
enum { COMPARED_FRAMES = 4 * FG_FRAME_RATE, RUN_UP = 3 * FG_FRAME_RATE / 2 };

static const FgColor trail_colors[FG_TRAIL_COUNT] = {FG_RECORDED_PATH_COLOR, FG_NEWEST_PATH_COLOR};

void fg_watched_set(FgWatched *watched, const FgWorld *world, FgSerial who) {
  FgWhoIs about = {0};
  g_free(watched->name);
  *watched =
      fg_world_describe(world, who, &about)
          ? (FgWatched){who, about.kind, about.placement, g_strdup(*about.name ? about.name : about.actor)}
          : (FgWatched){FG_GAME};
}

FgSerial fg_watched_find(const FgWatched *watched, const FgWorld *world) {
  FgWhoIs about;
  if (watched->placement)
    return fg_world_find_next(world, watched->placement, FG_NOBODY);
  if (watched->who == FG_GAME ||
      (fg_world_describe(world, watched->who, &about) && about.kind == watched->kind))
    return watched->who;
  FgSerial scene = fg_world_find_scene(world);
  return fg_world_describe(world, scene, &about) && about.kind == watched->kind ? scene : FG_NOBODY;
}

static void take_sample(void *data, const char *name, FgReading value) {
  FgBench *bench = data;
  if (!value.text && fg_word_equal_in_any_script(name, bench->lens.plotted))
    g_array_index(bench->plot, double, bench->plot->len - 1) = value.number;
}

void fg_bench_extend_plot(FgBench *bench, const FgWorld *world) {
  if (!bench->lens.plotted)
    return;
  if (bench->plot->len == FG_PLOT_FRAMES)
    g_array_remove_index(bench->plot, 0);
  g_array_append_vals(bench->plot, &(double){NAN}, 1);
  fg_world_inspect_one(world, fg_watched_find(&bench->watched, world),
                       &(FgInspector){bench, .property = take_sample});
}

typedef struct {
  FgBench *bench;
  GArray *trail;
  int64_t deadline;
} Tracing;

/* A busy machine must not cut a replay short. */
static int64_t read_work_clock(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * G_TIME_SPAN_SECOND + now.tv_nsec / 1000;
}

static bool has_time(void *data) {
  const Tracing *tracing = data;
  return read_work_clock() < tracing->deadline && fg_bench_is_still_wanted(tracing->bench->cycle->runtime);
}

static void trace(FgBench *bench, FgTrace stretch, GArray *trail) {
  stretch.go_on = has_time;
  stretch.data = &(Tracing){bench, trail, read_work_clock() + LONGEST_REPLAY};
  fg_timeline_trace(bench->timeline, &stretch);
}

static void visit_for_plot(void *tracing, const FgWorld *world) {
  fg_bench_extend_plot(((Tracing *)tracing)->bench, world);
}

void fg_bench_redo_plot(FgBench *bench) {
  g_array_set_size(bench->plot, 0);
  if (!bench->lens.plotted || !bench->timeline)
    return;
  uint32_t frame = fg_world_frame(fg_timeline_world(bench->timeline)), count = MIN(frame + 1, FG_PLOT_FRAMES);
  trace(bench, (FgTrace){frame + 1 - count, frame, .visit = visit_for_plot}, NULL);
  while (bench->plot->len < count)
    g_array_append_vals(bench->plot, &(double){NAN}, 1);
}

static void visit_for_trail(void *data, const FgWorld *world) {
  const Tracing *tracing = data;
  FgWhoIs about, scene;
  if (fg_world_describe(world, fg_watched_find(&tracing->bench->compared, world), &about) &&
      fg_world_describe(world, fg_world_find_scene(world), &scene))
    g_array_append_vals(tracing->trail, &(FgFootprint){(float)about.x, (float)about.y, scene.kind}, 1);
}

/* From the frame that was wound back to, or else from just before the last press of a key. */
static uint32_t choose_start(const FgRecording *recording, uint32_t frame) {
  for (guint i = recording->entries->len; frame == recording->length && i-- > 0;) {
    const FgEntry *entry = &g_array_index(recording->entries, FgEntry, i);
    if (entry->kind == FG_ENTRY_INPUT && entry->input.kind == FG_INPUT_DOWN &&
        fg_key_at(entry->input.code)->device != FG_DEVICE_MOUSE)
      return entry->frame - MIN(entry->frame, RUN_UP);
  }
  return frame < recording->length ? frame : frame - MIN(frame, COMPARED_FRAMES);
}

void fg_bench_compare(FgBench *bench) {
  for (FgTrail trail = 0; trail < FG_TRAIL_COUNT; trail++)
    g_array_set_size(bench->trails[trail], 0);
  if (!bench->lens.compares || !bench->timeline)
    return;
  const FgWorld *world = fg_timeline_world(bench->timeline);
  FgSerial who = fg_watched_find(&bench->watched, world);
  bool is_instance = who != FG_GAME && who != FG_NOBODY && who != fg_world_find_scene(world);
  fg_watched_set(&bench->compared, world, is_instance ? who : fg_world_find_hero(world));
  uint32_t from = choose_start(fg_timeline_recording(bench->timeline), fg_world_frame(world));
  for (FgTrail trail = 0; bench->compared.name && trail < FG_TRAIL_COUNT; trail++)
    trace(bench, (FgTrace){from, from + COMPARED_FRAMES, trail == FG_TRAIL_NEWEST, visit_for_trail},
          bench->trails[trail]);
}

void fg_bench_decorate(const FgBench *bench, FgDrawList *list) {
  FgWorld *world = fg_timeline_world(bench->timeline);
  fg_world_draw_overlays(world, bench->lens.overlays, list);
  for (FgTrail trail = 0; trail < FG_TRAIL_COUNT; trail++)
    fg_world_draw_trail(world, (const FgFootprint *)bench->trails[trail]->data, bench->trails[trail]->len,
                        trail_colors[trail], list);
  if (bench->lens.marks_watched)
    fg_world_draw_brackets(world, fg_watched_find(&bench->watched, world), list);
}
