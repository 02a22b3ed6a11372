/* All that has reached a game from outside since it started: enough to play it again, bit for bit. Frame N
 * is its inputs, then its step, and then the edits that were made before the next one began. */
#pragma once

#include "engine/studio/probe.h"
#include "runtime/game.h"

typedef enum { FG_ENTRY_INPUT, FG_ENTRY_EDIT, FG_ENTRY_SET } FgEntryKind;

/* Owns its game and its strings. */
typedef struct {
  FgEntryKind kind;
  uint32_t frame;
  FgInput input;
  FgGame *game; /* an edit's */
  FgSerial who; /* whose `property` the author set to `value`, a number or a text */
  char *property;
  FgReading value;
} FgEntry;

typedef struct {
  FgGame *game;      /* the version that it started with, which has the seed and the scene */
  GHashTable *saved; /* the FgReading of each saved property that it started with, by name */
  GArray *entries;   /* FgEntry, in the order in which they took effect */
  uint32_t length;   /* in frames */
} FgRecording;

/* Asks `host`, which may be NULL, for the saved properties. */
FgRecording *fg_recording_new(FgGame *game, const FgHost *host);
/* Of a result of fg_compile() that is played with those inputs: an array of FgInputLine by frame, or NULL. */
FgRecording *fg_recording_of_lines(GBytes *cartridge, uint64_t seed, FgId scene, const GArray *lines);
/* The copy shares nothing that changes, so another thread may have it. */
FgRecording *fg_recording_copy(const FgRecording *recording);
void fg_recording_free(FgRecording *recording);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgRecording, fg_recording_free)

/* An array of FgEntry, and how to add a copy of one to it. */
GArray *fg_entries_new(void);
void fg_entries_add(GArray *entries, const FgEntry *entry);

/* A recording being played in a world of its own. To learn what happened in frame N:
 *
 *   g_auto(FgReplay) replay = fg_replay_start(recording, &host);
 *   fg_replay_run_to(&replay, N - 1);
 *   fg_world_observe(replay.world, &observer);
 *   fg_replay_step(&replay);
 */
typedef struct {
  const FgRecording *recording;
  FgWorld *world;
  FgGame *game; /* the version that the world has now */
  guint next;   /* the first entry that has not taken effect */
} FgReplay;

/* At frame 0. Borrows the recording. `host` may be NULL, and is not asked to load. */
FgReplay fg_replay_start(const FgRecording *recording, const FgHost *host);
void fg_replay_clear(FgReplay *replay);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FgReplay, fg_replay_clear)

/* Makes the edits that followed the current frame. Where not `with_versions`, it only sets properties. */
void fg_replay_catch_up(FgReplay *replay, bool with_versions);
/* Catches up, and runs the next frame with its inputs. */
void fg_replay_step(FgReplay *replay);
/* Steps until that frame has run, and catches up. */
void fg_replay_run_to(FgReplay *replay, uint32_t frame);
