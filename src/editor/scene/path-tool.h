/* Drawing the selected path. A press on a point takes it, one on a line splits that, and one elsewhere adds a
 * point at the end. */
#pragma once

#include "editor/scene/tools.h"

/* The scene's path that passes there, or 0. */
FgId fg_path_tool_find(const FgBoard *board, FgPoint at);
/* Whether a point of the selected path is there. */
gboolean fg_path_tool_grabs(const FgBoard *board, FgPoint at);

/* NULL if the press has done all that there is to do. */
const FgTool *fg_path_tool_begin(FgDrag *drag, FgBoard *board, gboolean removes);

/* These work on the board's point, and need a path to be selected. The path goes with its last point. */
void fg_path_tool_remove(FgBoard *board);
void fg_path_tool_nudge(FgBoard *board, double x, double y);
void fg_path_tool_choose_next(FgBoard *board, gboolean forward);
/* Adds a point a step to the right of it. */
void fg_path_tool_extend(FgBoard *board);
