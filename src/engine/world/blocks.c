#include "engine/world/blocks.h"

#define BLOCK(pointer, count)                                                                                \
  ((pointer) = visitor->visit(visitor, (void *)(pointer), (size_t)(count) * sizeof *(pointer)))
#define SPAN(items, count, capacity)                                                                         \
  (BLOCK(items, count), (capacity) = visitor->replaces ? (count) : (capacity))
#define ARRAY(array) SPAN((array).items, (array).count, (array).capacity)

static void visit_space(FgSpace *space, FgBlockVisitor *visitor) {
  FgGrid *grids[] = {&space->still_solids, &space->still_sensed, &space->awake_solids, &space->awake_sensed,
                     &space->pushers};
  for (size_t i = 0; i < FG_COUNT(grids); i++) {
    ARRAY(grids[i]->items);
    ARRAY(grids[i]->free_items);
    ARRAY(grids[i]->buckets);
  }
  ARRAY(space->crowd.members);
  ARRAY(space->crowd.cells);
  ARRAY(space->bodies);
  ARRAY(space->bends);
  ARRAY(space->touches);
  ARRAY(space->meetings);
  ARRAY(space->pairs);
  ARRAY(space->found);
  ARRAY(space->nearby);
  ARRAY(space->contacts.all);
  ARRAY(space->contacts.table);
}

static void visit_room(const FgWorld *world, FgRoom *room, FgBlockVisitor *visitor) {
  uint32_t column_count = world->cartridge->header.column_count;
  BLOCK(room->cells, (size_t)room->column_length * column_count);
  BLOCK(room->scene_seen, column_count);
  ARRAY(room->owners);
  ARRAY(room->free_slots);
  ARRAY(room->instances);
  ARRAY(room->turn_takers);
  ARRAY(room->watchers);
  ARRAY(room->newcomers);
  ARRAY(room->awake);
  ARRAY(room->gone);
  ARRAY(room->changes);
  ARRAY(room->mail.cells);
  ARRAY(room->mail.free_cells);
  ARRAY(room->later.waits);
  ARRAY(room->later.triggers);
  ARRAY(room->motion.errands);
  ARRAY(room->motion.first_errands);
  ARRAY(room->own_cameras);
  ARRAY(room->show.labelled);
  ARRAY(room->show.bursts);
  ARRAY(room->show.switched_layers);
  ARRAY(room->show.talk.lines);
  visit_space(&room->space, visitor);
}

static void visit_kept_rooms(const FgWorld *world, FgKeptRooms *rooms, FgBlockVisitor *visitor) {
  if (!visitor->frees)
    ARRAY(*rooms);
  FG_EACH_ITEM (kept, *rooms) {
    visit_room(world, &kept->room, visitor);
    BLOCK(kept->game_seen, world->cartridge->header.game_starts.count);
  }
  if (visitor->frees)
    ARRAY(*rooms);
}

/* The literals are the cartridge's. */
static void visit_heap(FgHeap *heap, FgBlockVisitor *visitor) {
  if (!visitor->frees)
    ARRAY(heap->entries);
  for (uint32_t i = 0; i < heap->entries.count; i++) {
    FgHeapEntry *entry = &heap->entries.items[i];
    if (visitor->frees)
      free(entry->spelling);
    if (visitor->frees || visitor->replaces)
      entry->spelling = NULL;
    if (i >= heap->literal_count && entry->depth)
      BLOCK(entry->items, entry->count);
    else if (i >= heap->literal_count && entry->chars)
      BLOCK(entry->chars, entry->length + 1);
  }
  if (visitor->frees)
    ARRAY(heap->entries);
  ARRAY(heap->free_entries);
}

void fg_world_visit_blocks(FgWorld *world, FgBlockVisitor *visitor) {
  FgDrawList *before = &world->transition.before;
  visit_room(world, &world->room, visitor);
  visit_kept_rooms(world, &world->beneath, visitor);
  visit_kept_rooms(world, &world->remembered, visitor);
  visit_heap(&world->heap, visitor);
  BLOCK(world->game, world->cartridge->header.game_starts.count);
  BLOCK(world->game_seen, world->cartridge->header.game_starts.count);
  ARRAY(world->reported);
  ARRAY(world->controls.inputs);
  ARRAY(world->controls.input_text);
  ARRAY(world->controls.words);
  ARRAY(world->controls.held);
  ARRAY(world->controls.missed);
  ARRAY(world->controls.taken_keys);
  ARRAY(world->controls.clicks);
  ARRAY(world->controls.waiting.commands);
  ARRAY(world->controls.waiting.arguments);
  ARRAY(world->controls.arrived.commands);
  ARRAY(world->controls.arrived.arguments);
  SPAN(before->sprites, before->sprite_count, before->sprite_capacity);
  SPAN(before->captions, before->caption_count, before->caption_capacity);
  SPAN(before->chars, before->char_count, before->char_capacity);
}

static void *free_block(FgBlockVisitor *visitor, void *block, size_t size) {
  free(block);
  return NULL;
}

#define FREEING (&(FgBlockVisitor){free_block, .frees = true})

void fg_kept_rooms_clear(const FgWorld *world, FgKeptRooms *rooms) {
  visit_kept_rooms(world, rooms, FREEING);
  *rooms = (FgKeptRooms){0};
}

void fg_room_clear(const FgWorld *world, FgRoom *room) {
  visit_room(world, room, FREEING);
  *room = (FgRoom){0};
}

void fg_heap_clear(FgHeap *heap) {
  visit_heap(heap, FREEING);
}

void fg_world_free_blocks(FgWorld *world) {
  fg_world_visit_blocks(world, FREEING);
  fg_motion_scratch_clear(&world->motion_scratch);
}
