/* Stamping instances of an actor. A drag leaves them side by side, never on one of their kind, as one undo
 * step. */
#pragma once

#include "editor/scene/tools.h"

/* It starts at the board's arrival. With `erases`, it removes that actor's instances instead. */
const FgTool *fg_stamp_tool_begin(FgDrag *drag, FgBoard *board, gboolean erases);
/* Whether the erasing that is going on takes that instance. */
gboolean fg_stamp_tool_erases(const FgBoard *board, const FgStanding *standing);

/* Puts the board's arrival under that point of the canvas. */
void fg_stamp_tool_aim(FgBoard *board, FgPoint at);
/* How far apart stamps of that size stand. */
FgPoint fg_stamp_step(FgExtent box);
