/* Playing a game in a window of its own, for every desktop player. */
#pragma once

#include "launch/report.h"

typedef struct {
  GBytes *outline;  /* a cartridge, which need have no media */
  GBytes *icon;     /* a PNG file, or NULL */
  guint file_count; /* its pictures and sounds */
  /* Gives the whole cartridge, or NULL. It is called on another thread, while the window shows a bar. */
  GBytes *(*finish)(const void *data, GPtrArray *problems);
  const void *data;
} FgPlayable;

/* Plays with a fresh seed until the window is closed. The game's log goes to standard output, and its
 * problems and errors to standard error. Call it on the main thread. */
FgExitStatus fg_play_in_window(const FgPlayable *game);
