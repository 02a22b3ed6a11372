/* A game that can be wound back. It records what reaches its world and keeps a snapshot every so often, so
 * any frame is a restore and a short replay away. When the snapshots outgrow their budget they thin out, and
 * no frame is ever lost. It has no thread or clock of its own. */
#pragma once

#include "engine/observer.h"
#include "runtime/bench/recording.h"

enum { FG_TIMELINE_BUDGET = 48 * 1024 * 1024 };

typedef struct FgTimeline FgTimeline;

/* The host hears only of frames that run for the first time. `budget` is in bytes. */
FgTimeline *fg_timeline_new(FgGame *game, const FgHost *host, size_t budget);
void fg_timeline_free(FgTimeline *timeline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgTimeline, fg_timeline_free)

/* The same world for as long as the timeline lives. */
FgWorld *fg_timeline_world(const FgTimeline *timeline);
/* The version that the world has at this frame. */
FgGame *fg_timeline_game(const FgTimeline *timeline);
const FgRecording *fg_timeline_recording(const FgTimeline *timeline);

/* They see each new frame, and the last one of each seek. */
void fg_timeline_observe(FgTimeline *timeline, const FgObserver *observer);

/* Keeps an input for the next new frame. */
void fg_timeline_input(FgTimeline *timeline, const FgInput *input);

/* Makes the game go on from this frame, with the newest version. What came after it is forgotten. */
void fg_timeline_branch(FgTimeline *timeline);
/* These two branch first. */
void fg_timeline_step(FgTimeline *timeline);
bool fg_timeline_set(FgTimeline *timeline, FgSerial who, const char *property, const FgReading *value);

/* While the timeline is wound back, the new version only shows, and is recorded once the game goes on. */
void fg_timeline_edit(FgTimeline *timeline, FgGame *game);

/* Whether the recording goes on after this frame, with no edit since it was wound back. */
bool fg_timeline_has_future(const FgTimeline *timeline);

/* Asked before each frame of a replay, which ends early if it gives false. */
typedef bool (*FgGoOnFunc)(void *data);

/* Goes to that frame as it was, or to the last. `go_on` may be NULL. */
void fg_timeline_seek(FgTimeline *timeline, uint32_t frame, FgGoOnFunc go_on, void *data);

/* A stretch of the recording to look at, frame by frame. */
typedef struct {
  uint32_t from, to;
  bool with_newest; /* the same inputs, but with the newest version from the first frame on */
  void (*visit)(void *data, const FgWorld *world);
  FgGoOnFunc go_on;
  void *data;
} FgTrace;

/* Leaves the world as it found it. */
void fg_timeline_trace(FgTimeline *timeline, const FgTrace *trace);
