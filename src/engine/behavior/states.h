/* An instance's state. Its State property spells it; in an actor that declares no states, that is a plain
 * property. */
#pragma once

#include "engine/behavior/context.h"

/* The trigger by which an instance hears of a state. No author's name has this index. */
#define FG_STATE_ENTERED (FG_NONE - 1)

bool fg_states_collide_alike(const FgCompiledState *a, const FgCompiledState *b);

/* Puts a new instance in the state that its starting values name. */
void fg_states_start(FgWorld *world, uint32_t slot);

/* Starts the animation of the state that it is in, and lets its next turn hear of it. */
void fg_states_announce(FgWorld *world, uint32_t slot);

/* Setting State. */
bool fg_states_write(FgContext *context, uint32_t slot, FgValue value);
