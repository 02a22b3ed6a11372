/* An instance's state. Its State property spells it; in an actor that declares no states, that is a plain
 * property. */
#pragma once

#include "engine/behavior/context.h"

/* Puts a new instance in the state that its starting values name. */
void fg_states_start(FgWorld *world, uint32_t slot);

/* Starts the animation of the state that it is in, and lets its next turn hear of it. */
void fg_states_announce(FgWorld *world, uint32_t slot);

/* Setting State. */
bool fg_states_write(FgContext *context, uint32_t slot, FgValue value);
