/* The game that the editor is playing, as its views share it. It follows the document: each edit is compiled
 * and handed to the running game, which goes on from where it is.
 *
 * Signals:
 *   "started" ()   there is a new runtime, which has not yet run a frame
 *   "changed" ()   it has started, stopped, paused or gone on, or has fallen behind the document or caught up
 *   "reported" ()  there is a new FgReport
 *   "picked" ()    the author has clicked something to watch */
#pragma once

#include "editor/document.h"
#include "editor/play/log.h"
#include "runtime/bench/bench.h"

#define FG_TYPE_LIVE_GAME (fg_live_game_get_type())
G_DECLARE_FINAL_TYPE(FgLiveGame, fg_live_game, FG, LIVE_GAME, GObject)

/* Stop it before letting go of it. */
FgLiveGame *fg_live_game_new(FgDocument *document, FgLog *log);

typedef struct {
  FgId scene; /* 0 for the game's start scene */
  guint64 seed;
  gboolean is_test; /* so it neither reads nor writes saved properties */
} FgLaunch;

/* Replaces the game, if there is one. Resume or step it to set it going. Gives FALSE, and has stopped, if
 * `problems` has got an error. */
gboolean fg_live_game_start(FgLiveGame *self, const FgLaunch *launch, GPtrArray *problems);
void fg_live_game_stop(FgLiveGame *self);

/* For the calls of runtime.h and bench.h. NULL while the game is stopped, and another one for each start. */
FgRuntime *fg_live_game_get_runtime(FgLiveGame *self);
/* NULL until the first arrives. */
const FgReport *fg_live_game_get_report(FgLiveGame *self);
/* The scene that it started in, or 0. */
FgId fg_live_game_get_scene(FgLiveGame *self);
FgDocument *fg_live_game_get_document(FgLiveGame *self);
gboolean fg_live_game_is_paused(FgLiveGame *self);
/* Whether the document has errors, so that the game is playing the last version that had none. */
gboolean fg_live_game_is_behind(FgLiveGame *self);

/* These need a game. All but the first pause it. */
void fg_live_game_resume(FgLiveGame *self);
void fg_live_game_pause(FgLiveGame *self);
void fg_live_game_step(FgLiveGame *self);
void fg_live_game_step_back(FgLiveGame *self);
void fg_live_game_seek(FgLiveGame *self, guint frame);

/* Watches what is at that point of the game's surface. */
void fg_live_game_pick(FgLiveGame *self, double x, double y);
/* Whether a plain click on the game should do that. */
gboolean fg_live_game_wants_pick(FgLiveGame *self);

/* These last from one play to the next. Change a copy of the lens and set that. */
FgLens fg_live_game_get_lens(FgLiveGame *self);
void fg_live_game_set_lens(FgLiveGame *self, const FgLens *lens);
guint fg_live_game_get_pace(FgLiveGame *self);
void fg_live_game_set_pace(FgLiveGame *self, guint frames);

/* Calls `refresh(view)` when `view` is mapped, and from then on after each change and each report. */
void fg_live_game_follow(FgLiveGame *self, GCallback refresh, gpointer view);
