/* Moving, copying, resizing and rotating the selected instances by dragging them or the grips of their frame.
 */
#pragma once

#include "editor/scene/tools.h"

enum { FG_MAX_GRIPS = 9, FG_TURN_STEP = 15 };

/* The last is the one that turns. */
guint fg_frame_grips(const FgViewpoint *view, FgExtent frame, FgGrip grips[FG_MAX_GRIPS]);
/* FALSE while nothing is selected, or any of it is on a layer that is locked or hidden. */
gboolean fg_frame_tool_is_free(const FgBoard *board);

gboolean fg_frame_tool_find_grip(const FgBoard *board, FgPoint at, FgGrip *found);
const char *fg_frame_tool_cursor(const FgBoard *board, FgGrip grip);

/* For the drag's grip. Shift keeps the proportions. */
const FgTool *fg_frame_tool_begin_reshaping(FgDrag *drag, FgBoard *board);
/* Control copies, and Shift keeps to one direction. With either, a click adds to the selection or takes from
 * it. */
const FgTool *fg_frame_tool_begin_moving(FgDrag *drag, FgBoard *board, FgInstance *pressed);
