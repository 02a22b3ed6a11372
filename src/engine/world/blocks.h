/* Every block of memory that holds a world's state, listed once for freeing, copying and restoring. */
#pragma once

#include "engine/world/world.h"

typedef struct FgBlockVisitor FgBlockVisitor;

struct FgBlockVisitor {
  /* Gives the pointer to keep in the block's place. `size` is the part that is in use. */
  void *(*visit)(FgBlockVisitor *visitor, void *block, size_t size);
  bool frees;    /* so a block comes after those that it points to, and not before */
  bool replaces; /* so each array's capacity becomes its count */
};

void fg_world_visit_blocks(FgWorld *world, FgBlockVisitor *visitor);

void fg_kept_rooms_clear(const FgWorld *world, FgKeptRooms *rooms);
void fg_room_clear(const FgWorld *world, FgRoom *room);
void fg_heap_clear(FgHeap *heap);
/* Leaves the scripts, whose memory never moves. */
void fg_world_free_blocks(FgWorld *world);
