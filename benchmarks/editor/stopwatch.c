#include "stopwatch.h"

#include <time.h>

static struct {
  GPollFunc poll;
  double slept; /* since the last look */
  Time woke, longest;
  gboolean painted;
} watch;

static double read_clock(clockid_t clock) {
  struct timespec now;
  clock_gettime(clock, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

Time stopwatch_now(void) {
  return (Time){read_clock(CLOCK_THREAD_CPUTIME_ID), read_clock(CLOCK_MONOTONIC)};
}

Time stopwatch_since(Time start) {
  Time now = stopwatch_now();
  return (Time){now.processor - start.processor, now.wall - start.wall};
}

static int watch_poll(GPollFD *descriptors, guint count, int timeout) {
  Time busy = stopwatch_since(watch.woke), asleep = stopwatch_now();
  watch.longest = (Time){MAX(watch.longest.processor, busy.processor), MAX(watch.longest.wall, busy.wall)};
  int ready = watch.poll(descriptors, count, timeout);
  watch.slept += stopwatch_since(asleep).wall;
  watch.woke = stopwatch_now();
  return ready;
}

static void note(gpointer flag) {
  *(gboolean *)flag = TRUE;
}

void stopwatch_attach(GtkWidget *window) {
  watch.poll = g_main_context_get_poll_func(NULL);
  g_main_context_set_poll_func(NULL, watch_poll);
  g_signal_connect_data(gtk_widget_get_frame_clock(window), "paint", G_CALLBACK(note), &watch.painted, NULL,
                        G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

Time stopwatch_until_painted(Time start) {
  watch.slept = 0;
  for (watch.painted = FALSE; !watch.painted;)
    g_main_context_iteration(NULL, TRUE);
  Time taken = stopwatch_since(start);
  taken.wall -= watch.slept;
  return taken;
}

Time stopwatch_rest(guint milliseconds) {
  gboolean is_over = FALSE;
  g_timeout_add_once(milliseconds, note, &is_over);
  watch.longest = (Time){0};
  watch.woke = stopwatch_now();
  while (!is_over)
    g_main_context_iteration(NULL, TRUE);
  return watch.longest;
}
