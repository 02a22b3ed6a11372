/* Step 5: contacts are found, `collision` behaviors run, and then solids have their effect. */
#pragma once

#include "engine/world/world.h"

void fg_collide_step(FgWorld *world);

/* Gives the newcomers, who are on the awake roster from `first` on, the contacts that they were placed in. */
void fg_collide_greet(FgWorld *world, uint32_t first);
