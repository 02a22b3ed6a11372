/* The points of a path, as a GArray of FgPoint. */
#pragma once

#include "editor/scene/extent.h"

GArray *fg_path_read(const FgPath *path);
void fg_path_write(FgPath *path, const GArray *points);

/* The index of the nearest point within `reach`, or -1. */
int fg_path_point_at(const GArray *points, FgPoint at, double reach);
/* The index that a new point would get to split the line within `reach`, or -1. */
int fg_path_line_at(const GArray *points, gboolean closed, FgPoint at, double reach);
