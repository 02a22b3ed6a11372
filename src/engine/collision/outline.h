/* The hull of a pair with a circle or a slope in it: a convex polygon, grown by a radius. geometry.h says
 * what each function does. */
#pragma once

#include "engine/collision/geometry.h"

bool fg_outline_sweep(const FgHull *hull, FgVector point, FgVector move, FgImpact *impact);
double fg_outline_reach(const FgHull *hull, FgVector normal);
