/* Takes the turns of many instances of one actor at once, one behavior after the other. That gives the same
 * result as long as all that runs is self-contained: it writes only its own instance's numbers, and reads
 * nothing that another of them writes. The compiler marks such behaviors. */
#pragma once

#include "engine/behavior/context.h"

enum { FG_BATCH_SIZE = 128 };

/* `slots` begins with one of an actor that can be batched. Gives how many of them have had their turn, which
 * may be none. */
uint32_t fg_batch_take_turns(FgWorld *world, const uint32_t *slots, uint32_t count);
