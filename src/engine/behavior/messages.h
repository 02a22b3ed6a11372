/* Sending triggers. */
#pragma once

#include "engine/behavior/context.h"

bool fg_messages_has_behavior_for(const FgWorld *world, uint32_t slot, uint32_t name);

/* One that nothing there could hear is dropped. `delay` is in seconds. */
bool fg_messages_post(FgContext *context, uint32_t slot, const FgTrigger *trigger, double delay);
