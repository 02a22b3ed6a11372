#include "engine/collision/space.h"

static void each_grid(FgSpace *space, void (*apply)(FgGrid *grid)) {
  apply(&space->still_solids);
  apply(&space->still_sensed);
  apply(&space->awake_solids);
  apply(&space->awake_sensed);
  apply(&space->pushers);
}

void fg_space_clear(FgSpace *space) {
  each_grid(space, fg_grid_clear);
  void *blocks[] = {space->bodies.items,   space->bends.items,        space->touches.items,
                    space->meetings.items, space->pairs.items,        space->found.items,
                    space->nearby.items,   space->contacts.all.items, space->contacts.table.items};
  for (size_t i = 0; i < FG_COUNT(blocks); i++)
    free(blocks[i]);
}
