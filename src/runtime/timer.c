/* The timer task tells the game cycle how many frames are due. It sends the next batch only when the last is
 * done, so slow frames never pile up in front of a Stop. */
#include "runtime/tasks.h"
#include "runtime/time-base.h"

typedef struct {
  FgRuntime *runtime;
  FgTimeBase base;
  bool running, batch_is_out;
} Timer;

static void send_batch(Timer *timer) {
  unsigned due = fg_time_base_take(&timer->base, g_get_monotonic_time());
  if (due == 0)
    return;
  timer->batch_is_out = true;
  fg_tell(timer->runtime, FG_TASK_GAME_CYCLE, (FgMessage){FG_MESSAGE_TICK, .count = due});
}

static void handle(Timer *timer, const FgMessage *message) {
  int64_t rate = timer->base.rate;
  if (message->kind == FG_MESSAGE_TICK_DONE) {
    timer->batch_is_out = false;
    return;
  }
  if (message->kind == FG_MESSAGE_SET_RATE)
    rate = CLAMP(message->count, 1, FG_FRAME_RATE);
  else
    timer->running = message->kind == FG_MESSAGE_PLAY;
  timer->base = (FgTimeBase){g_get_monotonic_time(), rate};
}

void *fg_timer_run(void *data) {
  Timer timer = {data, {.rate = FG_FRAME_RATE}};
  for (;;) {
    int64_t deadline = timer.running && !timer.batch_is_out ? fg_time_base_next(&timer.base) : FG_NEVER;
    g_autoptr(FgMessage) message = fg_receive(timer.runtime->queues[FG_TASK_TIMER], deadline);
    if (!message)
      send_batch(&timer);
    else if (message->kind == FG_MESSAGE_QUIT)
      return NULL;
    else
      handle(&timer, message);
  }
}
