/* Playing a game in a window of its own, for fungo-player and `fungo-cli play`. */
#pragma once

#include <glib.h>

/* Plays the result of fg_compile() with a fresh seed until the window is closed. The game's log goes to
 * standard output and its errors to standard error. Fails if no window can be opened. Call it on the main
 * thread. */
gboolean fg_play_in_window(GBytes *cartridge, GError **error);
