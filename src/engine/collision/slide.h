/* One body's move against the solids that it cannot push: it goes until it meets one, and then along it.
 * Afterwards `space.nearby` holds the solids along its path. */
#pragma once

#include "engine/collision/bodies.h"

/* Frees the body from any solid that it starts in, lets a platform carry it, and makes the move it wants. */
void fg_slide_body(FgWorld *world, FgBody *body);

/* Makes the move again, from the same start toward another target. */
void fg_slide_again(FgWorld *world, FgBody *body, FgVector target);

/* Whether the body starts the frame standing on that solid. */
bool fg_slide_stands_on(const FgBody *body, const FgBody *solid);
