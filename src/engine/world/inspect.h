/* Telling a host what a world holds. */
#pragma once

#include "engine/world/world.h"

/* Tells the inspector's `property` of each that an owner has. `slot` is FG_NONE for the game. */
void fg_inspect_properties(const FgWorld *world, uint32_t slot, const FgInspector *inspector);
