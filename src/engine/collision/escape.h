/* The way out for a body that has been placed inside solids. Adjoining solids count as one. */
#pragma once

#include "engine/collision/bodies.h"

/* The shortest move that frees the body's start, or none if there is no way out. Overwrites `space.nearby`.
 One that has grown is never put through a solid: while it has no room, it stays and its shape is made to fit.
 */
FgVector fg_escape(FgWorld *world, FgBody *body);

/* How far a body at `point` must go along an axis to leave a solid at `solid_point`, or 0 if it need not. */
double fg_escape_distance(const FgBody *body, FgVector point, const FgBody *solid, FgVector solid_point,
                          FgVector direction);
