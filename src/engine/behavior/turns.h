/* Step 2: each owner walks its behaviors from top to bottom. */
#pragma once

#include "engine/behavior/context.h"

void fg_turns_step(FgWorld *world);

bool fg_turns_hears(const FgWorld *world, uint32_t slot, const FgSentCommand *sent);

/* Starts the timer that is the event of the context's behavior. */
void fg_turns_start_timer(FgContext *context);
