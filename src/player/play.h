/* Playing a game in a window of its own, for fungo-player and `fungo-cli play`. */
#pragma once

#include "launch/report.h"

/* Plays with a fresh seed until the window is closed. The game's log goes to standard output, and its
 * problems and errors to standard error. Call it on the main thread. */
FgExitStatus fg_play_in_window(const FgProject *project);
