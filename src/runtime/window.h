/* A renderer task on the main thread, which shows a runtime's game in a window of its own and sends it the
 * keys, the pointer and the gamepads. F11 switches to full screen and back. */
#pragma once

#include "runtime/runtime.h"

/* Returns when the window is closed. `width` and `height` are the game's; the window shrinks to fit the
 * screen. */
gboolean fg_window_run(FgRuntime *runtime, const char *title, int width, int height, GError **error);
