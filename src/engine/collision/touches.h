/* Finds who touches whom along the bodies' paths, and appends that to `space.touches`. */
#pragma once

#include "engine/collision/bodies.h"

/* Between a body that solids stop and the solids in `space.nearby`. */
void fg_touches_with_nearby(FgWorld *world, const FgBody *body);

/* Between two whose paths come near, if they pass through each other and have a listener. */
void fg_touches_of_passing(FgWorld *world, const FgBody *a, const FgBody *b);

/* A quick way to the same for the commonest case: boxes that overlap all through the frame, and are level on
 * neither axis, so that their order does not matter. Gives false for any others. */
bool fg_touches_of_lasting_overlap(FgWorld *world, const FgBody *a, const FgBody *b);

/* A touch's place in the order of the frame: by `time`, and then by creation. */
FgMeeting fg_meeting_of(const FgWorld *world, const FgTouch *touch, double time);
void fg_meetings_sort(FgSpace *space);
