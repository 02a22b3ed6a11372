/* What the five tasks share. Everything else that a task knows is local to its thread. */
#pragma once

#include "runtime/message.h"
#include "runtime/relay.h"
#include "runtime/remote.h"
#include "sound/mixer.h"

/* The renderer is missing here because it runs on the host's thread; see renderer.h. */
typedef enum { FG_TASK_GAME_CYCLE, FG_TASK_TIMER, FG_TASK_FRAMERATE, FG_TASK_LOADER, FG_TASK_COUNT } FgTask;

/* The newest frame, as the game cycle leaves it for the renderer. */
typedef struct {
  FgGame *game; /* NULL while there is nothing to show */
  FgDrawList list;
  int edition; /* atomic, so that the renderer can see without the lock whether anything is new */
} FgPublication;

/* How the renderer is asked to redraw. */
typedef struct {
  GMutex lock; /* a renderer may come and go while the framerate runs */
  void (*ring)(void *data);
  void *data;
  bool rung; /* until the renderer answers, more requests merge with this one */
} FgDoorbell;

struct FgRuntime {
  GAsyncQueue *queues[FG_TASK_COUNT];
  GThread *threads[FG_TASK_COUNT];
  FgRelay *relay;
  char *saves_path; /* may be NULL */
  FgMixer *mixer;   /* the game cycle cues it, and the loader gives it a speaker */
  FgDoorbell doorbell;
  /* Held while a frame, an input or an install runs, and while the renderer takes `publication`. */
  GMutex update_lock;
  FgPublication publication;
  /* Atomic. Counts the queued messages that will end the game, so that no frame is begun in vain before them.
   */
  int endings_ahead;
  int seeks_ahead; /* atomic, likewise */
  int breaks;      /* atomic: an observer wants the game to pause */
  bool has_bench, is_headless;
  FgRemote remote; /* only in a runtime from fg_runtime_new_remote() */
};

static inline void fg_tell(FgRuntime *runtime, FgTask task, FgMessage message) {
  fg_post(runtime->queues[task], message);
}

/* Each takes the runtime, and returns on FG_MESSAGE_QUIT. */
void *fg_game_cycle_run(void *data);
void *fg_remote_cycle_run(void *data);
void *fg_timer_run(void *data);
void *fg_framerate_run(void *data);
void *fg_loader_run(void *data);

void fg_request_redraw(FgRuntime *runtime);
