/* The test bench: what the editor can do with a running game, and a player cannot. A runtime whose host has
 * a `report` function records its game on a timeline.h, and obeys the calls below.
 *
 * As in runtime.h, each call only posts a message. One that needs a world does nothing while the game is
 * stopped. */
#pragma once

#include "engine/observer.h"
#include "engine/studio/overlay.h"
#include "runtime/bench/profile.h"
#include "runtime/bench/recording.h"
#include "runtime/runtime.h"

/* Goes on with a new result of fg_compile(), as soon as its pictures and sounds are decoded. */
void fg_runtime_edit(FgRuntime *runtime, GBytes *cartridge);

/* Pauses at that frame as it was. fg_runtime_step() then follows the recording, and fg_runtime_play() goes on
 * afresh from there. A seek is given up as soon as another is asked for. */
void fg_runtime_seek(FgRuntime *runtime, uint32_t frame);
void fg_runtime_step_back(FgRuntime *runtime);

/* Runs that many frames at once with those inputs, an array of FgInputLine by frame, and stays paused. */
void fg_runtime_rehearse(FgRuntime *runtime, const GArray *inputs, uint32_t frames);

/* How many frames run in a second, for slow motion. It never affects play. */
void fg_runtime_set_pace(FgRuntime *runtime, unsigned frames);

#define FG_RECORDED_PATH_COLOR 0xffffffffU
#define FG_NEWEST_PATH_COLOR 0xff7800ffU

/* What the host wants to be shown and told. */
typedef struct {
  FgOverlays overlays;
  bool marks_watched;
  bool compares; /* the watched instance's recorded path, and the one that the newest version gives */
  bool profiles;
  const char *plotted; /* a property of what is watched, or NULL */
} FgLens;

void fg_runtime_set_lens(FgRuntime *runtime, const FgLens *lens);

/* Each chooses what is watched. At first that is the game, which it also is when nothing is found. */
void fg_runtime_watch_at(FgRuntime *runtime, double x, double y); /* in the surface's pixels */
/* An actor, group, scene or instance. Asked again, it takes the next instance. */
void fg_runtime_watch_next(FgRuntime *runtime, FgId record);

/* Sets a property of what is watched. `text` is NULL for a number. Both of these are recorded. */
void fg_runtime_set_watched(FgRuntime *runtime, const char *property, const char *text, double number);
/* Moves the hero to a point of the scene, or else of the surface. It starts a stopped game, paused. */
void fg_runtime_drop_hero(FgRuntime *runtime, double x, double y, bool on_surface);

/* Lets an observer see each new frame, and the one that a seek ends at, on the game cycle's thread. It stays
 * through stopping and installing. The runtime copies the struct, whose `data` must not be NULL, and calls
 * `release` with its data on that thread once it has been replaced, or the runtime freed. NULL takes it off.
 */
void fg_runtime_observe(FgRuntime *runtime, const FgObserver *observer, GDestroyNotify release);
/* For such an observer to call: the game pauses when this frame ends, and the host hears `state_changed`. */
void fg_runtime_break(FgRuntime *runtime);

/* Gives the host, on its own context, a copy of the recording to keep and the frame that the game is at. With
 * no game running the recording is NULL. See FgReplay for playing it in a world of its own. */
typedef void (*FgRecordingFunc)(void *data, FgRecording *recording, uint32_t frame);
void fg_runtime_copy_recording(FgRuntime *runtime, FgRecordingFunc receive, void *data);

typedef enum { FG_MARK_INPUT, FG_MARK_EDIT, FG_MARK_ERROR, FG_MARK_KIND_COUNT } FgMarkKind;

typedef struct {
  FgMarkKind kind;
  uint32_t frame;
} FgMark;

typedef struct {
  char *name, *text; /* `text` is NULL for a number */
  double number;
  bool is_list;
} FgWatchedValue;

enum { FG_PLOT_FRAMES = 10 * FG_FRAME_RATE };

/* The host gets one several times a second while the game plays, and after each change while it is paused. */
struct FgReport {
  uint32_t frame, length;
  GArray *marks; /* FgMark */
  struct {
    FgSerial who;   /* FG_GAME, or FG_NOBODY if it is gone */
    FgId kind;      /* its actor or scene; 0 for the game */
    char *title;    /* "Coin 2 of 5" */
    GArray *values; /* FgWatchedValue */
  } watched;
  GArray *plot;   /* a double for each frame up to this one; NaN where there was no number */
  char *compared; /* whose paths are drawn, or NULL */
  GArray *costs;  /* FgCost, or NULL if there are none yet */
};

FgReport *fg_report_ref(FgReport *report);
void fg_report_unref(FgReport *report);
