#include "engine/studio/edit.h"

#include "engine/script/scripts.h"
#include "engine/studio/moving.h"
#include "engine/world/blocks.h"
#include "engine/world/owners.h"

static FgValue copy_entry(FgMove *move, FgHeapEntry entry) {
  FgValue copy = FG_EMPTY_TEXT;
  if (entry.depth) {
    FgValue *items = fg_allocate(entry.count, sizeof *items);
    for (uint32_t i = 0; i < entry.count; i++)
      items[i] = fg_move_value(move, entry.items[i]);
    fg_heap_add_list(&move->world->heap, items, entry.count, &copy);
  } else if (entry.length) {
    char *chars = fg_heap_add_text(&move->world->heap, entry.length, &copy);
    if (chars)
      memcpy(chars, entry.chars, entry.length);
  }
  return copy;
}

FgValue fg_move_value(FgMove *move, FgValue value) {
  if (fg_is_number(value) || !fg_heap_index(value))
    return value;
  FgValue *moved = &move->moved[fg_heap_index(value)];
  if (*moved == 0)
    *moved = copy_entry(move, *fg_heap_entry(&move->old_heap, value));
  return *moved;
}

static FgValue *move_game_values(FgMove *move, const FgValue *old) {
  const FgCartridge *from = move->matching.from, *to = move->matching.to;
  const FgValue *starts = to->values + to->header.game_starts.first;
  FgValue *values = fg_allocate(to->header.game_starts.count, sizeof *values);
  memcpy(values, starts, to->header.game_starts.count * sizeof *values);
  for (uint32_t column = 0; column < from->header.game_starts.count; column++) {
    uint32_t now = move->matching.game_columns[column];
    if (now != FG_NONE)
      values[now] = fg_move_property(move, old[column], from->values[from->header.game_starts.first + column],
                                     starts[now]);
  }
  return values;
}

static void replace_game_values(FgMove *move, FgValue **values) {
  FgValue *old = *values;
  *values = move_game_values(move, old);
  if (values == &move->world->game && move->world->scripts) {
    const FgCartridgeHeader *header = &move->matching.from->header;
    fg_move_script_properties(move, &(FgMovingRow){FG_NONE, move->matching.game_columns,
                                                   header->game_properties, header->game_starts, old, 1});
  }
  free(old);
}

static void move_commands(FgMove *move) {
  FgControls *controls = &move->world->controls;
  uint32_t kept = 0;
  controls->arrived.commands.count = controls->arrived.arguments.count = 0;
  FG_EACH_ITEM (argument, controls->waiting.arguments)
    *argument = fg_move_value(move, *argument);
  FG_EACH_ITEM (sent, controls->waiting.commands) {
    sent->command = move->matching.commands[sent->command];
    if (sent->command == FG_NONE)
      controls->players[sent->player].queued--;
    else
      controls->waiting.commands.items[kept++] = *sent;
  }
  controls->waiting.commands.count = kept;
}

static void move_request(const FgMatching *matching, FgSceneRequest *request) {
  request->overlay = fg_matching_kind(matching, request->overlay);
  if (request->scene == FG_NONE)
    return;
  request->scene = fg_matching_kind(matching, request->scene);
  request->who = fg_matching_kind(matching, request->who);
  request->actor = fg_matching_kind(matching, request->actor);
  request->place = fg_matching_name(matching, request->place);
  request->place = request->place == FG_NONE ? 0 : request->place;
}

static bool has_lost_scene(const FgMatching *matching, const FgRoom *room) {
  return matching->kinds[room->owners.items[FG_SCENE_SLOT].kind] == FG_NONE;
}

/* Tells whether the game must start again from its first scene. */
static bool drop_lost_rooms(FgWorld *world, const FgMatching *matching) {
  uint32_t count = 0;
  FG_EACH_ITEM (kept, world->remembered) {
    if (has_lost_scene(matching, &kept->room)) {
      fg_room_clear(world, &kept->room);
      free(kept->game_seen);
    } else {
      world->remembered.items[count++] = *kept;
    }
  }
  world->remembered.count = count;
  bool is_lost = has_lost_scene(matching, &world->room);
  FG_EACH_ITEM (kept, world->beneath)
    is_lost |= has_lost_scene(matching, &kept->room);
  if (is_lost) {
    fg_kept_rooms_clear(world, &world->beneath);
    fg_kept_rooms_clear(world, &world->remembered);
    fg_room_clear(world, &world->room);
  }
  return is_lost;
}

static void move_kept_rooms(FgMove *move, FgKeptRooms *rooms, void (*work)(FgMove *move)) {
  FgRoom own = move->world->room;
  FG_EACH_ITEM (kept, *rooms) {
    move->world->room = kept->room;
    work(move);
    kept->room = move->world->room;
  }
  move->world->room = own;
}

static void in_every_room(FgMove *move, void (*work)(FgMove *move)) {
  work(move);
  move_kept_rooms(move, &move->world->beneath, work);
  move_kept_rooms(move, &move->world->remembered, work);
}

static void move_game(FgMove *move) {
  FgWorld *world = move->world;
  replace_game_values(move, &world->game);
  replace_game_values(move, &world->game_seen);
  FG_EACH_ITEM (kept, world->beneath)
    replace_game_values(move, &kept->game_seen);
  FG_EACH_ITEM (kept, world->remembered)
    replace_game_values(move, &kept->game_seen);
  move_commands(move);
  move_request(&move->matching, &world->request);
  world->transition.time.left = 0; /* Its picture of the last scene names the old cartridge's assets. */
  world->reported.count = 0;
  fg_motion_scratch_clear(&world->motion_scratch);
  world->motion_scratch = (FgMotionScratch){0};
}

void fg_world_edit(FgWorld *world, const FgCartridge *cartridge) {
  FgMove move = {world, .old_heap = world->heap,
                 .moved = fg_allocate(world->heap.entries.count, sizeof(FgValue))};
  fg_matching_init(&move.matching, world->cartridge, cartridge);
  bool starts_again = drop_lost_rooms(world, &move.matching);
  world->cartridge = cartridge;
  world->used_builtins |= cartridge->header.used_builtins;
  world->heap = (FgHeap){0};
  fg_heap_init(&world->heap, cartridge);
  world->scripts = cartridge->header.counts.scripts ? world->scripts : NULL;

  if (world->scripts)
    fg_move_scripts(&move);
  move_game(&move);
  if (starts_again)
    fg_owners_enter_scene(world, cartridge->header.start);
  else
    in_every_room(&move, fg_move_room);

  if (!world->scripts && cartridge->header.counts.scripts)
    fg_scripts_open(world);
  if (world->scripts && world->frame)
    fg_scripts_start(world);
  in_every_room(&move, fg_move_settle_room);
  fg_show_refresh(world);
  fg_heap_clear(&move.old_heap);
  fg_matching_clear(&move.matching);
  free(move.moved);
}
