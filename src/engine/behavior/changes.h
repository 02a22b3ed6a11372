/* Step 4: `property_change` behaviors. What counts is the difference between one step 4's start and the next.
 */
#pragma once

#include "engine/world/world.h"

/* Take the present values as the ones to compare with. */
void fg_changes_remember_scene(FgWorld *world);
void fg_changes_begin_watching(FgWorld *world, uint32_t slot);
void fg_changes_begin_watching_for(FgWorld *world, uint32_t slot, const FgCompiledCall *event);

void fg_changes_step(FgWorld *world);
