#include "runtime/bench/timeline.h"

#include "engine/studio/edit.h"

enum { FIRST_INTERVAL = FG_FRAME_RATE };

/* Taken after a frame's step, and before the edits that follow it. */
typedef struct {
  FgSnapshot *snapshot;
  FgReplay replay;
} Stop;

struct FgTimeline {
  FgRecording *recording;
  FgReplay replay;
  FgHost host;
  const FgObserver *observer;
  FgGame *newest;
  bool is_off_record; /* the world shows an edit that the recording does not have */
  GArray *pending;    /* FgEntry */
  GArray *stops;      /* Stop, one for each multiple of the interval */
  uint32_t interval;
  size_t budget, used;
};

static uint32_t frame_of(const FgTimeline *timeline) {
  return fg_world_frame(timeline->replay.world);
}

static Stop *stop_at(const FgTimeline *timeline, guint index) {
  return &g_array_index(timeline->stops, Stop, index);
}

/* Keeps every `stride`th of the first `count`. */
static void keep_stops(FgTimeline *timeline, guint count, guint stride) {
  guint kept = 0;
  for (guint i = 0; i < timeline->stops->len; i++) {
    Stop stop = *stop_at(timeline, i);
    if (i < count && i % stride == 0) {
      *stop_at(timeline, kept++) = stop;
      continue;
    }
    timeline->used -= fg_snapshot_size(stop.snapshot);
    fg_snapshot_free(stop.snapshot);
  }
  g_array_set_size(timeline->stops, kept);
  timeline->interval *= stride;
}

static void add_stop(FgTimeline *timeline) {
  Stop stop = {fg_world_snapshot(timeline->replay.world), timeline->replay};
  g_array_append_val(timeline->stops, stop);
  timeline->used += fg_snapshot_size(stop.snapshot);
  while (timeline->used > timeline->budget && timeline->stops->len > 1)
    keep_stops(timeline, G_MAXUINT, 2);
}

FgTimeline *fg_timeline_new(FgGame *game, const FgHost *host, size_t budget) {
  FgTimeline *timeline = g_new(FgTimeline, 1);
  FgRecording *recording = fg_recording_new(game, host);
  *timeline = (FgTimeline){recording,
                           fg_replay_start(recording, host),
                           *host,
                           .newest = fg_game_ref(game),
                           .pending = fg_entries_new(),
                           .stops = g_array_new(FALSE, FALSE, sizeof(Stop)),
                           .interval = FIRST_INTERVAL,
                           .budget = budget};
  add_stop(timeline);
  return timeline;
}

void fg_timeline_free(FgTimeline *timeline) {
  keep_stops(timeline, 0, 1);
  fg_replay_clear(&timeline->replay);
  g_array_unref(timeline->stops);
  g_array_unref(timeline->pending);
  fg_recording_free(timeline->recording);
  fg_game_unref(timeline->newest);
  g_free(timeline);
}

FgWorld *fg_timeline_world(const FgTimeline *timeline) {
  return timeline->replay.world;
}

FgGame *fg_timeline_game(const FgTimeline *timeline) {
  return timeline->replay.game;
}

const FgRecording *fg_timeline_recording(const FgTimeline *timeline) {
  return timeline->recording;
}

void fg_timeline_observe(FgTimeline *timeline, const FgObserver *observer) {
  timeline->observer = observer;
  fg_world_observe(timeline->replay.world, observer);
}

void fg_timeline_input(FgTimeline *timeline, const FgInput *input) {
  GArray *pending = timeline->pending;
  const FgInput *last = pending->len ? &g_array_index(pending, FgEntry, pending->len - 1).input : NULL;
  bool is_position = input->kind == FG_INPUT_POINTER || input->kind == FG_INPUT_AXIS;
  if (last && is_position && last->kind == input->kind && last->player == input->player &&
      last->code == input->code)
    g_array_set_size(pending, pending->len - 1);
  fg_entries_add(pending, &(FgEntry){FG_ENTRY_INPUT, .input = *input});
}

/* Replaying */

static void set_quiet(FgTimeline *timeline, bool quiet) {
  fg_world_set_host(timeline->replay.world, quiet ? NULL : &timeline->host);
  fg_world_observe(timeline->replay.world, quiet ? NULL : timeline->observer);
}

static void restore(FgTimeline *timeline, const Stop *stop) {
  fg_world_restore(timeline->replay.world, stop->snapshot);
  timeline->replay = stop->replay;
}

/* The frame itself is always run, for `observer` to see. */
static void replay_to(FgTimeline *timeline, uint32_t frame, const FgObserver *observer, FgGoOnFunc go_on,
                      void *data) {
  guint index = MIN((MAX(frame, 1) - 1) / timeline->interval, timeline->stops->len - 1);
  if (timeline->is_off_record || frame_of(timeline) >= frame ||
      frame_of(timeline) < index * timeline->interval)
    restore(timeline, stop_at(timeline, index));
  while (frame_of(timeline) < frame && (!go_on || go_on(data))) {
    fg_world_observe(timeline->replay.world, frame_of(timeline) + 1 == frame ? observer : NULL);
    fg_replay_step(&timeline->replay);
  }
  fg_world_observe(timeline->replay.world, NULL);
  fg_replay_catch_up(&timeline->replay, true);
}

static void record(FgTimeline *timeline, FgEntry entry) {
  entry.frame = frame_of(timeline);
  fg_entries_add(timeline->recording->entries, &entry);
}

static void record_newest(FgTimeline *timeline) {
  if (timeline->replay.game == timeline->newest)
    return;
  record(timeline, (FgEntry){FG_ENTRY_EDIT, .game = timeline->newest});
  fg_replay_catch_up(&timeline->replay, true);
}

static void go_to(FgTimeline *timeline, uint32_t frame, FgGoOnFunc go_on, void *data) {
  set_quiet(timeline, true);
  replay_to(timeline, frame, timeline->observer, go_on, data);
  set_quiet(timeline, false);
  timeline->is_off_record = false;
}

void fg_timeline_seek(FgTimeline *timeline, uint32_t frame, FgGoOnFunc go_on, void *data) {
  go_to(timeline, MIN(frame, timeline->recording->length), go_on, data);
  if (frame_of(timeline) == timeline->recording->length)
    record_newest(timeline);
  /* The keys that were held then are not held now. */
  g_array_set_size(timeline->pending, 0);
  fg_timeline_input(timeline, &(FgInput){FG_INPUT_BLUR});
}

void fg_timeline_trace(FgTimeline *timeline, const FgTrace *trace) {
  FgWorld *world = timeline->replay.world;
  Stop present = {fg_world_snapshot(world), timeline->replay};
  set_quiet(timeline, true);
  replay_to(timeline, MIN(trace->from, timeline->recording->length), NULL, trace->go_on, trace->data);
  if (trace->with_newest && timeline->replay.game != timeline->newest)
    fg_world_edit(world, timeline->newest->cartridge);
  while (frame_of(timeline) >= trace->from) {
    trace->visit(trace->data, world);
    if (frame_of(timeline) >= MIN(trace->to, timeline->recording->length) ||
        (trace->go_on && !trace->go_on(trace->data)))
      break;
    fg_replay_step(&timeline->replay);
    fg_replay_catch_up(&timeline->replay, !trace->with_newest);
  }
  restore(timeline, &present);
  set_quiet(timeline, false);
  fg_snapshot_free(present.snapshot);
}

/* Going on */

bool fg_timeline_has_future(const FgTimeline *timeline) {
  return frame_of(timeline) < timeline->recording->length && !timeline->is_off_record;
}

void fg_timeline_branch(FgTimeline *timeline) {
  uint32_t frame = frame_of(timeline);
  if (frame == timeline->recording->length)
    return;
  if (timeline->is_off_record)
    go_to(timeline, frame, NULL, NULL);
  keep_stops(timeline, frame / timeline->interval + 1, 1);
  g_array_set_size(timeline->recording->entries, timeline->replay.next);
  timeline->recording->length = frame;
  record_newest(timeline);
}

void fg_timeline_step(FgTimeline *timeline) {
  fg_timeline_branch(timeline);
  uint32_t frame = ++timeline->recording->length;
  for (guint i = 0; i < timeline->pending->len; i++) {
    g_array_index(timeline->pending, FgEntry, i).frame = frame;
    fg_entries_add(timeline->recording->entries, &g_array_index(timeline->pending, FgEntry, i));
  }
  g_array_set_size(timeline->pending, 0);
  fg_replay_step(&timeline->replay);
  if (frame == timeline->stops->len * timeline->interval)
    add_stop(timeline);
}

/* Even an attempt that fails is recorded, since it may have touched the scripts' memory. */
bool fg_timeline_set(FgTimeline *timeline, FgSerial who, const char *property, const FgReading *value) {
  fg_timeline_branch(timeline);
  record(timeline, (FgEntry){FG_ENTRY_SET, .who = who, .property = (char *)property, .value = *value});
  timeline->replay.next++;
  return fg_world_set(timeline->replay.world, who, property, value);
}

void fg_timeline_edit(FgTimeline *timeline, FgGame *game) {
  FgGame *last = timeline->newest;
  timeline->newest = fg_game_ref(game);
  if (frame_of(timeline) == timeline->recording->length) {
    record_newest(timeline);
  } else {
    fg_world_edit(timeline->replay.world, game->cartridge);
    timeline->replay.game = game;
    timeline->is_off_record = true;
  }
  fg_game_unref(last);
}
