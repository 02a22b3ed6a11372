/* Every place where a world holds values, for the heap's sweep. */
#include "engine/world/world.h"

static void mark_all(FgHeap *heap, const FgValue *values, uint32_t count) {
  for (uint32_t i = 0; i < count; i++)
    fg_heap_mark(heap, values[i]);
}

static void mark_owner(FgWorld *world, uint32_t slot) {
  for (uint32_t column = 0; column < fg_owner_kind(world, slot)->starts.count; column++)
    fg_heap_mark(&world->heap, *fg_cell(world, slot, column));
}

static void mark_room(FgWorld *world) {
  FgHeap *heap = &world->heap;
  mark_all(heap, world->game_seen, world->cartridge->header.game_starts.count);
  mark_all(heap, world->room.scene_seen, fg_owner_kind(world, FG_SCENE_SLOT)->starts.count);
  mark_owner(world, FG_SCENE_SLOT);
  FG_EACH_ITEM (slot, world->room.instances)
    mark_owner(world, *slot);
  FG_EACH_ITEM (cell, world->room.mail.cells)
    fg_heap_mark(heap, cell->value);
  FG_EACH_ITEM (wait, world->room.later.waits)
    fg_heap_mark(heap, wait->arguments);
  FG_EACH_ITEM (trigger, world->room.later.triggers)
    fg_heap_mark(heap, trigger->arguments);
  FG_EACH_ITEM (change, world->room.changes)
    fg_heap_mark(heap, change->old);
  fg_talk_mark(&world->room.show.talk, heap);
}

static void mark_kept_rooms(FgWorld *world, const FgKeptRooms *rooms) {
  FG_EACH_ITEM (kept, *rooms) {
    FgWorld view = fg_world_in_room(world, kept);
    mark_room(&view);
  }
}

void fg_world_collect_garbage(FgWorld *world) {
  FgHeap *heap = &world->heap;
  if (!fg_heap_wants_sweep(heap))
    return;
  mark_all(heap, world->game, world->cartridge->header.game_starts.count);
  mark_all(heap, world->controls.waiting.arguments.items, world->controls.waiting.arguments.count);
  mark_all(heap, world->controls.arrived.arguments.items, world->controls.arrived.arguments.count);
  mark_room(world);
  mark_kept_rooms(world, &world->beneath);
  mark_kept_rooms(world, &world->remembered);
  fg_heap_sweep(heap);
}
