/* Step 2: each owner walks its behaviors from top to bottom. */
#pragma once

#include "engine/behavior/context.h"

void fg_turns_step(FgWorld *world);

/* Runs the context's behavior, and those after it up to `end`, each as often as its event has happened. */
void fg_turns_walk(FgContext *context, const FgRule *end);

bool fg_turns_hears(const FgWorld *world, uint32_t slot, const FgSentCommand *sent);

/* Starts the timer that is the event of the context's behavior. */
void fg_turns_start_timer(FgContext *context);
