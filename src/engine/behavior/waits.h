/* Putting off the rest of a behavior, or a trigger. */
#pragma once

#include "engine/behavior/context.h"

/* For an action to return: the rest of its behavior waits until `ticket`, which is not 0, is released in the
 * same room. */
bool fg_waits_suspend(FgContext *context, uint64_t ticket);

/* Those that wait for the ticket go on when step 2 next begins. */
void fg_waits_release(FgWorld *world, uint64_t ticket);

bool fg_waits_delay_trigger(FgContext *context, uint32_t slot, const FgTrigger *trigger, double seconds);

/* Before the turns: delivers the triggers that are due, and goes on with the behaviors that are. */
void fg_waits_step(FgWorld *world);

/* Before step 7: keeps the instances that are gone but that a waiting behavior may still read. */
void fg_waits_keep_owners(FgWorld *world);

/* `clock`, that many seconds and at least one frame later. */
uint32_t fg_clock_after(uint32_t clock, double seconds);
