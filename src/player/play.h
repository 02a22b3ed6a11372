/* Playing a game in a window of its own, for every desktop player. */
#pragma once

#include "engine/engine.h"
#include "launch/report.h"
#include "net/guest.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgCartridge, fg_cartridge_free)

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

/* The same for a guest whom the host has answered. */
FgExitStatus fg_play_as_guest(FgGuest *guest);
/* Complains if the visit has ended badly. */
FgExitStatus fg_play_report_ending(FgGuest *guest);

/* The `log` and `error` of an FgRuntimeHost, for a terminal. */
void fg_play_print_log(void *data, uint32_t frame, const char *text);
void fg_play_print_error(void *data, const FgGameError *error);
