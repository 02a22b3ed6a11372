#pragma once

#include "engine/world/world.h"

/* Removes a live instance, and runs its `disappear` behaviors. */
void fg_lives_end(FgWorld *world, uint32_t slot);
