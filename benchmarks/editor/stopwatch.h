/* Times what a window does, leaving out the time in which it sleeps until the next frame is due. */
#pragma once

#include <gtk/gtk.h>

/* In milliseconds. The processor's time is that of the window's thread. */
typedef struct {
  double processor, wall;
} Time;

/* Watches the main loop from then on. */
void stopwatch_attach(GtkWidget *window);

Time stopwatch_now(void);
/* From `start` until now. */
Time stopwatch_since(Time start);
/* From `start` until the window has next been painted, without the sleep. */
Time stopwatch_until_painted(Time start);
/* Runs the main loop for that long, and gives the longest time for which it did not answer. */
Time stopwatch_rest(guint milliseconds);
