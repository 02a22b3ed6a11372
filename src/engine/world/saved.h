/* The game's properties that its host keeps between plays. */
#pragma once

#include "engine/world/world.h"

void fg_saved_load(FgWorld *world);
