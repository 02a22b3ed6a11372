/* The framerate task asks for a redraw at the wanted rate while the game plays, and once whenever it comes to
 * rest. */
#include "runtime/tasks.h"
#include "runtime/time-base.h"

enum {
  HIGHEST_RATE = 1000,
  /* Redraws fall midway between the timer's ticks. Were they on them, chance would decide which frame each
     shows. */
  PHASE = G_USEC_PER_SEC / FG_FRAME_RATE / 2,
};

typedef struct {
  FgRuntime *runtime;
  FgTimeBase base;
  bool running;
} Framerate;

static void handle(Framerate *framerate, const FgMessage *message) {
  int64_t rate = framerate->base.rate;
  if (message->kind == FG_MESSAGE_SET_RATE)
    rate = CLAMP(message->count, 1, HIGHEST_RATE);
  else
    framerate->running = message->kind == FG_MESSAGE_PLAY;
  framerate->base = (FgTimeBase){g_get_monotonic_time() + PHASE, rate};
}

void *fg_framerate_run(void *data) {
  Framerate framerate = {data, {.rate = FG_FRAME_RATE}};
  for (;;) {
    int64_t deadline = framerate.running ? fg_time_base_next(&framerate.base) : FG_NEVER;
    g_autoptr(FgMessage) message = fg_receive(framerate.runtime->queues[FG_TASK_FRAMERATE], deadline);
    if (!message)
      fg_time_base_take(&framerate.base, g_get_monotonic_time());
    else if (message->kind == FG_MESSAGE_QUIT)
      return NULL;
    else
      handle(&framerate, message);
    fg_request_redraw(framerate.runtime);
  }
}
