/* Finds who touches whom along the bodies' paths, and appends that to `space.touches`. */
#pragma once

#include "engine/collision/bodies.h"

/* Between a body that solids stop and the solids in `space.nearby`. */
void fg_touches_with_nearby(FgWorld *world, const FgBody *body);

/* Between two whose paths come near, if they pass through each other and have a listener. */
void fg_touches_of_passing(FgWorld *world, const FgBody *a, const FgBody *b);

/* A touch's place in the order of the frame: by `time`, and then by creation. */
FgMeeting fg_meeting_of(const FgWorld *world, const FgTouch *touch, double time);
void fg_meetings_sort(FgSpace *space);
