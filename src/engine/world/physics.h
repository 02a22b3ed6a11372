/* Step 3: velocities change, and then positions. Step 5 sweeps each move against the solids. */
#pragma once

#include "engine/world/world.h"

void fg_physics_step(FgWorld *world);

/* Whether step 3 would leave the instance exactly as it is. */
bool fg_physics_is_idle(const FgWorld *world, uint32_t slot);
