/* Keeps the timeline, and what goes with it, in step with the game cycle. */
#include "runtime/bench/bench-private.h"

enum { REPORT_INTERVAL = 80 * G_TIME_SPAN_MILLISECOND, PROFILED_FRAMES = FG_FRAME_RATE / 2 };

/* Its sound belongs to a version of the game that the recording holds. */
typedef struct {
  FgCue cue;
  FgSound *sound;
} Music;

FgBench *fg_bench_new(FgCycle *cycle) {
  FgBench *bench = g_new(FgBench, 1);
  *bench = (FgBench){cycle,
                     .errors = g_array_new(FALSE, FALSE, sizeof(uint32_t)),
                     .music = g_array_new(FALSE, FALSE, sizeof(Music)),
                     .watched.who = FG_GAME,
                     .plot = g_array_new(FALSE, FALSE, sizeof(double)),
                     .profile = fg_profile_new(NULL)};
  for (FgTrail trail = 0; trail < FG_TRAIL_COUNT; trail++)
    bench->trails[trail] = g_array_new(FALSE, FALSE, sizeof(FgFootprint));
  return bench;
}

void fg_bench_free(FgBench *bench) {
  if (bench->release_guest)
    bench->release_guest(bench->guest.data);
  for (FgTrail trail = 0; trail < FG_TRAIL_COUNT; trail++)
    g_array_unref(bench->trails[trail]);
  g_array_unref(bench->errors);
  g_array_unref(bench->music);
  g_array_unref(bench->plot);
  g_clear_pointer(&bench->costs, g_array_unref);
  fg_profile_free(bench->profile);
  g_free((char *)bench->lens.plotted);
  g_free(bench->watched.name);
  g_free(bench->compared.name);
  g_free(bench);
}

void fg_bench_attach_observers(FgBench *bench) {
  const FgObserver *guest = bench->guest.data ? &bench->guest : NULL;
  fg_profile_observer(bench->profile)->next = guest;
  if (bench->timeline)
    fg_timeline_observe(bench->timeline, bench->lens.profiles ? fg_profile_observer(bench->profile) : guest);
}

FgWorld *fg_bench_start(FgBench *bench, FgGame *game, const FgHost *host) {
  bench->timeline = fg_timeline_new(game, host, FG_TIMELINE_BUDGET);
  fg_bench_attach_observers(bench);
  return fg_timeline_world(bench->timeline);
}

void fg_bench_stop(FgBench *bench) {
  g_clear_pointer(&bench->timeline, fg_timeline_free);
  GArray *arrays[] = {bench->errors, bench->music, bench->plot, bench->trails[0], bench->trails[1]};
  for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++)
    g_array_set_size(arrays[i], 0);
}

void fg_bench_note_error(FgBench *bench, uint32_t frame) {
  g_array_append_val(bench->errors, frame);
}

void fg_bench_note_cue(FgBench *bench, const FgCue *cue, FgSound *sound) {
  const Music *last = bench->music->len ? &g_array_index(bench->music, Music, bench->music->len - 1) : NULL;
  if ((cue->kind == FG_CUE_PLAY_MUSIC || cue->kind == FG_CUE_STOP_MUSIC) &&
      (!last || last->cue.kind != cue->kind || last->sound != sound))
    g_array_append_vals(bench->music, &(Music){*cue, sound}, 1);
}

static uint32_t frame_of(const FgBench *bench) {
  return fg_world_frame(fg_timeline_world(bench->timeline));
}

static guint count_music_so_far(const FgBench *bench) {
  guint count = bench->music->len;
  while (count && g_array_index(bench->music, Music, count - 1).cue.frame > frame_of(bench))
    count--;
  return count;
}

void fg_bench_branch(FgBench *bench) {
  GArray *errors = bench->errors;
  while (errors->len && g_array_index(errors, uint32_t, errors->len - 1) > frame_of(bench))
    g_array_set_size(errors, errors->len - 1);
  g_array_set_size(bench->music, count_music_so_far(bench));
  fg_timeline_branch(bench->timeline);
}

void fg_bench_step(FgBench *bench) {
  fg_bench_branch(bench);
  fg_timeline_step(bench->timeline);
  fg_bench_extend_plot(bench, fg_timeline_world(bench->timeline));
  if (fg_profile_count_frames(bench->profile) >= (bench->costs ? PROFILED_FRAMES : 1)) {
    g_clear_pointer(&bench->costs, g_array_unref);
    bench->costs = fg_profile_take(bench->profile);
  }
}

void fg_bench_report_if_due(FgBench *bench) {
  if (bench->cycle->state == FG_PLAY_PLAYING && g_get_monotonic_time() < bench->next_report)
    return;
  bench->next_report = g_get_monotonic_time() + REPORT_INTERVAL;
  fg_bench_report(bench);
}

void fg_bench_show(FgBench *bench) {
  if (!bench->timeline)
    return;
  fg_cycle_show(bench->cycle);
  fg_bench_report(bench);
}

void fg_bench_edit(FgBench *bench, FgGame *game) {
  fg_timeline_edit(bench->timeline, game);
  if (bench->lens.compares)
    fg_cycle_show(bench->cycle); /* The edit need not wait for the paths. */
  fg_bench_compare(bench);
  fg_bench_show(bench);
}

/* A drag along the timeline asks for many frames, of which only the last matters. */
bool fg_bench_is_still_wanted(void *data) {
  FgRuntime *runtime = data;
  return !g_atomic_int_get(&runtime->endings_ahead) && !g_atomic_int_get(&runtime->seeks_ahead);
}

void fg_bench_seek(FgBench *bench, uint32_t frame) {
  FgRuntime *runtime = bench->cycle->runtime;
  fg_timeline_seek(bench->timeline, frame, fg_bench_is_still_wanted, runtime);
  guint count = count_music_so_far(bench);
  Music music = count ? g_array_index(bench->music, Music, count - 1) : (Music){{FG_CUE_STOP_MUSIC}};
  fg_cycle_cue(bench->cycle, &(FgCue){FG_CUE_STOP_SOUNDS}, NULL);
  fg_cycle_cue(bench->cycle, &music.cue, music.sound);
  fg_bench_redo_plot(bench);
  fg_bench_compare(bench);
  if (frame_of(bench) == MIN(frame, fg_timeline_recording(bench->timeline)->length))
    fg_bench_show(bench);
}
