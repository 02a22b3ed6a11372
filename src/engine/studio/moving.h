/* What the parts of fg_world_edit() share while a world's state moves to a new cartridge. */
#pragma once

#include "engine/studio/matching.h"
#include "engine/world/world.h"

typedef struct {
  FgWorld *world; /* with the new cartridge and a new heap */
  FgMatching matching;
  FgHeap old_heap;
  FgValue *moved; /* by the old heap's index; 0 until it has been */
} FgMove;

/* The same text or list in the new heap. */
FgValue fg_move_value(FgMove *move, FgValue value);
/* What a property holds afterwards: its starting value if that has changed. Only `start` is of the new heap.
 */
FgValue fg_move_property(FgMove *move, FgValue value, FgValue old_start, FgValue start);

/* One holder's properties on their way. Column `c` is at `[c * stride]`. */
typedef struct {
  uint32_t slot; /* FG_NONE for the game */
  const uint32_t *columns;
  FgSpan old_properties, old_starts;
  const FgValue *old_cells;
  size_t old_stride;
} FgMovingRow;

/* Moves the world's room, which it may have only for the moment. Its scene must still be there. */
void fg_move_room(FgMove *move);
/* Once everything has moved: starts what is new in the room. */
void fg_move_settle_room(FgMove *move);

/* The scripts' share, in this order. Only for a world that had scripts and still has some. */
void fg_move_scripts(FgMove *move);
void fg_move_script_properties(FgMove *move, const FgMovingRow *row);
