#pragma once

#include "launch/headless.h"

/* Plays as a guest of the host at that address, in a window until that is closed. With `options` it has no
 * window: it plays for that many frames or until the host ends, and prints what it last saw. Call it on the
 * main thread. */
FgExitStatus fg_join(const char *address, const FgRunOptions *options);
