/* A pause: the scene and the instances on fixed layers go on, and all else stands still. */
#pragma once

#include "engine/world/world.h"

/* Takes the place of step 5 in a paused frame. */
void fg_pause_keep_contacts(FgWorld *world);
