/* Finds the pairs that pass through each other and have a listener, and appends their touches. */
#pragma once

#include "engine/world/world.h"

void fg_sensors_find_touches(FgWorld *world);
