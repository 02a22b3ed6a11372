/* What solids do to velocities, once the behaviors have had their say. */
#pragma once

#include "engine/world/world.h"

/* Takes away the velocity that points into solids, and gives pushers in contact their common velocity. */
void fg_velocities_settle(FgWorld *world);
