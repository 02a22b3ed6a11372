/* The pointer and the sticks, as behaviors see them. */
#pragma once

#include "engine/world/world.h"

/* Where the pointer of an owner's player is, on that owner's layer. */
FgVector fg_pointer_position(const FgWorld *world, uint32_t slot);

/* False until that pointer has first moved. */
bool fg_pointer_is_known(const FgWorld *world, uint32_t slot);

/* Whether its player's pointer is over it. */
bool fg_is_pointed_at(const FgWorld *world, uint32_t slot);
