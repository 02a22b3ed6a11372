#include "engine/world/world.h"

#include "engine/behavior/changes.h"
#include "engine/behavior/pause.h"
#include "engine/behavior/turns.h"
#include "engine/behavior/waits.h"
#include "engine/collision/collide.h"
#include "engine/maths.h"
#include "engine/motion/attachments.h"
#include "engine/motion/errands.h"
#include "engine/script/scripts.h"
#include "engine/world/blocks.h"
#include "engine/world/owners.h"
#include "engine/world/physics.h"
#include "engine/world/rooms.h"
#include "engine/world/saved.h"

static FgValue *copy_game_values(const FgCartridge *cartridge, const FgValue *values) {
  uint32_t count = cartridge->header.game_starts.count;
  return memcpy(fg_allocate(count, sizeof *values), values, count * sizeof *values);
}

static uint32_t find_scene(const FgCartridge *cartridge, FgId id) {
  for (uint32_t kind = cartridge->header.actor_count; id && kind < cartridge->header.counts.kinds; kind++)
    if (cartridge->kinds[kind].id == id)
      return kind;
  return cartridge->header.start;
}

FgWorld *fg_world_new(const FgCartridge *cartridge, uint64_t seed, FgId scene, const FgHost *host) {
  FgWorld *world = fg_allocate(1, sizeof *world);
  world->cartridge = cartridge;
  fg_world_set_host(world, host);
  world->used_builtins = cartridge->header.used_builtins;
  world->random = fg_mix(seed);
  world->request = FG_NO_SCENE_REQUEST;
  world->game = copy_game_values(cartridge, cartridge->values + cartridge->header.game_starts.first);
  fg_heap_init(&world->heap, cartridge);
  fg_saved_load(world);
  world->game_seen = copy_game_values(cartridge, world->game);
  if (cartridge->header.counts.scripts)
    fg_scripts_open(world);
  /* This is step 0 of frame 1, done early so that there is always a scene to inspect. */
  fg_owners_enter_scene(world, find_scene(cartridge, scene));
  return world;
}

void fg_world_free(FgWorld *world) {
  if (!world)
    return;
  fg_world_free_blocks(world);
  fg_scripts_free(world->script_memory);
  free(world);
}

void fg_world_set_host(FgWorld *world, const FgHost *host) {
  world->host = host ? *host : (FgHost){0};
}

void fg_world_observe(FgWorld *world, const FgObserver *observer) {
  world->observer = observer;
}

static void begin(const FgWorld *world, FgFrameStep step) {
  FG_OBSERVE(world, step, world, step);
}

/* Step 6 leaves the draw list to fg_world_draw(), which a host calls for the frames that it shows. */
void fg_world_step(FgWorld *world) {
  world->frame++;
  begin(world, FG_STEP_SCENE);
  fg_rooms_step(world);
  world->room.clock++;
  world->room.paused = world->room.pause_wanted;
  world->room.play_clock += !world->room.paused;
  world->heap.work = world->loop_rounds = 0;
  if (world->scripts && world->frame == 1)
    fg_scripts_start(world);
  begin(world, FG_STEP_INPUT);
  fg_controls_step(world);
  begin(world, FG_STEP_BEHAVIORS);
  fg_turns_step(world);
  begin(world, FG_STEP_PHYSICS);
  fg_attachments_prepare(world);
  fg_physics_step(world);
  fg_errands_step(world);
  begin(world, FG_STEP_CHANGES);
  fg_changes_step(world);
  begin(world, FG_STEP_COLLISIONS);
  if (world->room.paused)
    fg_pause_keep_contacts(world);
  else
    fg_collide_step(world);
  fg_attachments_settle(world);
  fg_waits_keep_owners(world);
  begin(world, FG_STEP_DRAW);
  fg_show_step(world);
  begin(world, FG_STEP_CLEANUP);
  fg_owners_clean_up(world);
  fg_world_collect_garbage(world);
  begin(world, FG_STEP_DONE);
}

uint32_t fg_world_frame(const FgWorld *world) {
  return world->frame;
}

const char *fg_world_scene_name(const FgWorld *world) {
  return fg_cartridge_string(world->cartridge, fg_owner_kind(world, FG_SCENE_SLOT)->name);
}
