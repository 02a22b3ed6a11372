/* Painting tiles on the selected layer. A stroke is one undo step. */
#pragma once

#include "editor/scene/tools.h"
#include "editor/tiles/raster.h"

/* These need a layer of tiles to be selected. */
FgLattice fg_paint_tool_lattice(const FgBoard *board);
FgCell fg_paint_tool_cell(const FgBoard *board, FgPoint at);
/* NULL if the press has done all that there is to do. */
const FgTool *fg_paint_tool_begin(FgBoard *board, FgPoint at, gboolean erases);
/* The middle of the board's cell, on the canvas. */
FgPoint fg_paint_tool_cursor(const FgBoard *board);
