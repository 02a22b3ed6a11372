#include "engine/world/rooms.h"

#include "engine/behavior/states.h"
#include "engine/world/blocks.h"
#include "engine/world/owners.h"

static uint32_t scene_of(const FgRoom *room) {
  return room->owners.items[FG_SCENE_SLOT].kind;
}

static size_t game_size(const FgWorld *world) {
  return world->cartridge->header.game_starts.count * sizeof(FgValue);
}

static uint32_t find_room(const FgKeptRooms *rooms, uint32_t scene) {
  for (uint32_t i = 0; i < rooms->count; i++)
    if (scene_of(&rooms->items[i].room) == scene)
      return i;
  return FG_NONE;
}

uint32_t fg_rooms_base_scene(const FgWorld *world) {
  return scene_of(world->beneath.count ? &world->beneath.items[0].room : &world->room);
}

bool fg_rooms_is_open(const FgWorld *world, uint32_t scene) {
  return scene_of(&world->room) == scene || find_room(&world->beneath, scene) != FG_NONE;
}

static void keep_room(FgWorld *world, FgKeptRooms *rooms) {
  FgValue *seen = memcpy(fg_allocate(game_size(world), 1), world->game_seen, game_size(world));
  *FG_PUSH(*rooms) = (FgKeptRoom){world->room, seen};
  world->room = (FgRoom){0};
}

static void take_up_room(FgWorld *world, FgKeptRooms *rooms, uint32_t index) {
  FgKeptRoom *kept = &rooms->items[index];
  world->room = kept->room;
  free(world->game_seen);
  world->game_seen = kept->game_seen;
  memmove(kept, kept + 1, (--rooms->count - index) * sizeof *kept);
}

/* A scene that is left in order to start it again is not remembered. */
static void leave_room(FgWorld *world, uint32_t destination) {
  if (fg_owner_kind(world, FG_SCENE_SLOT)->remembered && scene_of(&world->room) != destination) {
    keep_room(world, &world->remembered);
  } else {
    fg_room_clear(world, &world->room);
  }
}

static void enter_room(FgWorld *world, uint32_t scene) {
  uint32_t index = find_room(&world->remembered, scene);
  if (index == FG_NONE)
    fg_owners_enter_scene(world, scene);
  else
    take_up_room(world, &world->remembered, index);
}

static void close_overlay(FgWorld *world) {
  leave_room(world, FG_NONE);
  take_up_room(world, &world->beneath, world->beneath.count - 1);
}

bool fg_rooms_find_place(const FgCartridge *cartridge, uint32_t scene, uint32_t name, FgVector *position) {
  const FgKind *kind = &cartridge->kinds[scene];
  for (uint32_t i = 0; i < kind->placements.count; i++) {
    const FgPlacement *placement = &cartridge->placements[kind->placements.first + i];
    const FgOverride *start = &cartridge->overrides[placement->overrides.first]; /* X and Y come first */
    if (placement->place == name) {
      *position = (FgVector){start[0].value, start[1].value};
      return true;
    }
  }
  for (uint32_t i = 0; i < kind->paths.count; i++) {
    const FgCompiledPath *path = &cartridge->paths[kind->paths.first + i];
    if (path->name == name) {
      *position =
          (FgVector){cartridge->values[path->points.first], cartridge->values[path->points.first + 1]};
      return true;
    }
  }
  return false;
}

static uint32_t find_traveller(FgWorld *world, const FgSceneRequest *request) {
  FG_EACH_ITEM (slot, world->room.instances)
    if (fg_is_alive(world, *slot) && fg_owner_is(world, *slot, request->who))
      return *slot;
  uint32_t slot = request->actor == FG_NONE ? FG_NONE : fg_owners_spawn(world, request->actor);
  if (slot != FG_NONE)
    fg_states_start(world, slot);
  return slot;
}

/* The traveller ignores the instance that it arrives on, as it would its spawner, so that a door does not
 * send it straight back. */
static void arrive(FgWorld *world, const FgSceneRequest *request) {
  FgVector position;
  uint32_t traveller = fg_rooms_find_place(world->cartridge, request->scene, request->place, &position)
                           ? find_traveller(world, request)
                           : FG_NONE;
  if (traveller == FG_NONE)
    return;
  FG_EACH_ITEM (slot, world->room.instances) {
    uint32_t placement = fg_owner(world, *slot)->placement;
    if (*slot != traveller && fg_is_alive(world, *slot) && placement != FG_NONE &&
        world->cartridge->placements[placement].place == request->place) {
      position = fg_cell_pair(world, *slot, FG_X);
      fg_owner(world, traveller)->spawner = fg_handle(world, *slot);
    }
  }
  if (!fg_is_present(world, traveller)) {
    fg_cell_pair_put(world, traveller, FG_X, position);
    return;
  }
  fg_owners_store(world, traveller, FG_X, position.x);
  fg_owners_store(world, traveller, FG_Y, position.y);
  fg_owners_store(world, traveller, FG_VX, 0);
  fg_owners_store(world, traveller, FG_VY, 0);
}

static void change_scene(FgWorld *world, const FgSceneRequest *request) {
  fg_transition_start(world, request->transition, request->seconds);
  while (world->beneath.count)
    close_overlay(world);
  leave_room(world, request->scene);
  if (request->forgets)
    fg_kept_rooms_clear(world, &world->remembered);
  enter_room(world, request->scene);
  if (request->place)
    arrive(world, request);
}

void fg_rooms_step(FgWorld *world) {
  FgSceneRequest request = world->request;
  world->request = FG_NO_SCENE_REQUEST;
  if (request.scene != FG_NONE) {
    change_scene(world, &request);
    world->request.overlay = request.overlay; /* The new scene gets one frame in which to appear. */
    return;
  }
  if (request.closes_overlay && world->beneath.count)
    close_overlay(world);
  if (request.forgets)
    fg_kept_rooms_clear(world, &world->remembered);
  if (request.overlay != FG_NONE && !fg_rooms_is_open(world, request.overlay)) {
    keep_room(world, &world->beneath);
    enter_room(world, request.overlay);
  }
}
