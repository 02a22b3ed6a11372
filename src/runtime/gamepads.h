/* Turns gamepads into inputs. Each takes the first free local player's number as it is plugged in, and lets
 * go of everything as it is pulled out. */
#pragma once

#include "engine/input.h"

typedef struct FgGamepads FgGamepads;

/* NULL if the system offers no way to read gamepads. */
FgGamepads *fg_gamepads_new(FgInputFunc send, void *data);
void fg_gamepads_free(FgGamepads *gamepads);

/* Sends what has happened since the last call. */
void fg_gamepads_poll(FgGamepads *gamepads);
