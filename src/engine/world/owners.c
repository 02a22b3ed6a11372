#include "engine/world/owners.h"

#include "engine/behavior/changes.h"
#include "engine/behavior/states.h"
#include "engine/collision/bodies.h"
#include "engine/collision/clearings.h"
#include "engine/collision/collide.h"
#include "engine/collision/tiles.h"
#include "engine/world/report.h"

static void lengthen_columns(FgWorld *world) {
  /* An odd number of cache lines keeps one slot's cells from all falling into the same cache set. */
  uint32_t length = (world->room.owners.capacity / 16 + 1) * 16 + 8;
  uint32_t column_count = world->cartridge->header.column_count;
  FgValue *cells = fg_allocate((size_t)length * column_count, sizeof *cells);
  for (uint32_t column = 0; world->room.cells && column < column_count; column++)
    memcpy(&cells[(size_t)column * length], fg_cell(world, 0, column),
           world->room.column_length * sizeof *cells);
  free(world->room.cells);
  world->room.cells = cells;
  world->room.column_length = length;
}

static uint32_t take_slot(FgWorld *world) {
  if (world->room.free_slots.count)
    return world->room.free_slots.items[--world->room.free_slots.count];
  (void)FG_PUSH(world->room.owners);
  if (world->room.owners.count > world->room.column_length)
    lengthen_columns(world);
  return world->room.owners.count - 1;
}

static uint32_t create_owner(FgWorld *world, uint32_t kind_index) {
  const FgKind *kind = &world->cartridge->kinds[kind_index];
  uint32_t slot = take_slot(world);
  *fg_owner(world, slot) = (FgLiveOwner){.serial = ++world->last_serial,
                                         .kind = kind_index,
                                         .flags = FG_ALIVE | (world->taking_turns ? FG_NEWBORN : 0) |
                                                  (kind->scripts.count ? FG_SCRIPTED : 0),
                                         .placement = FG_NONE,
                                         .state = kind->states.first,
                                         .mailbox = FG_MAILBOX_EMPTY,
                                         .presence = FG_PRESENCE_NONE};
  /* Most columns hold nothing but zeros, and take up no real memory for as long as they are never written. */
  const FgValue *starts = &world->cartridge->values[kind->starts.first];
  for (uint32_t column = 0; column < kind->starts.count; column++)
    if (fg_value_bits(*fg_cell(world, slot, column)) != fg_value_bits(starts[column]))
      *fg_cell(world, slot, column) = starts[column];
  *FG_PUSH(world->room.newcomers) = slot;
  return slot;
}

void fg_owners_put_on_layer(FgWorld *world, uint32_t slot, uint32_t name) {
  FgLiveOwner *owner = fg_owner(world, slot);
  owner->layer = fg_kind_layer(world->cartridge, fg_owner_kind(world, FG_SCENE_SLOT), name);
  owner->flags &= ~FG_ON_SCREEN;
  owner->flags |= world->cartridge->layers[owner->layer].place == FG_LAYER_FIXED ? FG_ON_SCREEN : 0;
}

uint32_t fg_owners_spawn(FgWorld *world, uint32_t kind) {
  if (world->room.instances.count >= FG_MAX_INSTANCES)
    return FG_NONE;
  uint32_t slot = create_owner(world, kind);
  *FG_PUSH(world->room.instances) = slot;
  fg_owners_put_on_layer(world, slot, world->cartridge->kinds[kind].layer);
  return slot;
}

void fg_owners_place(FgWorld *world, uint32_t index) {
  const FgPlacement *placement = &world->cartridge->placements[index];
  uint32_t slot = fg_owners_spawn(world, placement->kind);
  fg_owner(world, slot)->placement = index;
  for (uint32_t i = 0; i < placement->overrides.count; i++) {
    const FgOverride *override = &world->cartridge->overrides[placement->overrides.first + i];
    *fg_cell(world, slot, override->column) = override->value;
  }
  if (placement->layer)
    fg_owners_put_on_layer(world, slot, placement->layer);
  fg_states_start(world, slot);
}

void fg_owners_add_tiles(FgWorld *world) {
  if (!world->room.space.tiles && fg_tiles_collide_in(world->cartridge, fg_owner_kind(world, FG_SCENE_SLOT)))
    world->room.space.tiles = create_owner(world, fg_cartridge_tile_kind(world->cartridge));
  world->room.space.tile_bounds = fg_tiles_bounds(world->cartridge, fg_owner_kind(world, FG_SCENE_SLOT));
  fg_clearings_spoil(world, world->room.space.tile_bounds);
}

void fg_owners_enter_scene(FgWorld *world, uint32_t kind) {
  world->room.scene_seen = fg_allocate(world->cartridge->header.column_count, sizeof(FgValue));
  FgSpan placements = world->cartridge->kinds[kind].placements;
  FG_RESERVE(world->room.owners, placements.count + 2); /* with the scene and its tiles */
  FG_RESERVE(world->room.instances, placements.count);
  FG_RESERVE(world->room.newcomers, placements.count + 2);
  create_owner(world, kind);
  fg_changes_remember_scene(world);
  fg_camera_start(world);
  fg_owners_add_tiles(world);
  for (uint32_t i = 0; i < placements.count; i++)
    fg_owners_place(world, placements.first + i);
}

void fg_owners_wake(FgWorld *world, uint32_t slot) {
  FgLiveOwner *owner = fg_owner(world, slot);
  if (slot == FG_SCENE_SLOT || fg_is_tiles(world, slot) || (owner->flags & FG_AWAKE) ||
      !fg_is_present(world, slot))
    return;
  owner->flags |= FG_AWAKE;
  *FG_PUSH(world->room.awake) = slot;
}

void fg_owners_enrol(FgWorld *world, uint32_t slot) {
  const FgKind *kind = fg_owner_kind(world, slot);
  if (kind->rules[FG_PHASE_TURN].count || kind->may_have_scripts)
    *FG_PUSH(world->room.turn_takers) = slot;
  if (kind->rules[FG_PHASE_CHANGE].count)
    *FG_PUSH(world->room.watchers) = slot;
  fg_show_admit(world, slot);
}

static void admit(FgWorld *world, uint32_t slot) {
  fg_owner(world, slot)->flags |= FG_ARRIVED;
  fg_owners_enrol(world, slot);
  fg_changes_begin_watching(world, slot);
  if (slot != FG_SCENE_SLOT)
    fg_states_announce(world, slot);
  fg_owners_wake(world, slot);
}

void fg_owners_admit(FgWorld *world) {
  uint32_t first_woken = world->room.awake.count;
  FG_EACH_ITEM (slot, world->room.newcomers)
    if (fg_is_alive(world, *slot))
      admit(world, *slot);
  world->room.newcomers.count = 0;
  fg_collide_greet(world, first_woken);
}

void fg_owners_store(FgWorld *world, uint32_t slot, uint32_t column, FgValue value) {
  static const uint32_t flags[FG_ANGLE] = {
      [FG_X] = FG_SET_X,         [FG_Y] = FG_SET_Y,        [FG_WIDTH] = FG_SET_SIZE,
      [FG_HEIGHT] = FG_SET_SIZE, [FG_SCALE] = FG_SET_SIZE, [FG_VX] = FG_SET_VELOCITY,
      [FG_VY] = FG_SET_VELOCITY,
  };
  FgValue *cell = fg_cell(world, slot, column);
  if (fg_is_tiles(world, slot))
    return;
  if (column < FG_ANGLE && *cell != value) {
    fg_owner(world, slot)->flags |= flags[column];
    world->room.space.disturbed |= column < FG_VX;
    fg_owners_wake(world, slot);
  }
  *cell = value;
}

void fg_owners_post(FgWorld *world, uint32_t slot, const FgTrigger *trigger) {
  if (!fg_mail_post(&world->room.mail, &fg_owner(world, slot)->mailbox, trigger))
    fg_report_owner(world, slot, FG_MAIL_IS_FULL, FG_MAX_TRIGGERS);
}

void fg_owners_remove(FgWorld *world, uint32_t slot) {
  if (fg_is_tiles(world, slot))
    return;
  fg_owner(world, slot)->flags &= ~FG_ALIVE;
  *FG_PUSH(world->room.gone) = slot;
  fg_bodies_leave_still_grids(world, slot);
}

void fg_owners_keep_flagged(const FgWorld *world, FgIndexArray *roster, uint32_t flags) {
  uint32_t kept = 0;
  FG_EACH_ITEM (slot, *roster)
    if (fg_owner(world, *slot)->flags & flags)
      roster->items[kept++] = *slot;
  roster->count = kept;
}

uint32_t fg_owners_first_younger(const FgWorld *world, const FgIndexArray *roster, uint64_t serial) {
  uint32_t low = 0, high = roster->count;
  while (low < high) {
    uint32_t middle = (low + high) / 2;
    if (fg_owner(world, roster->items[middle])->serial <= serial)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

/* Looks only among those of the ages that have gone, so that shots which come and go cost the scenery
 * nothing. */
static void drop_gone(const FgWorld *world, FgIndexArray *roster, uint32_t kept_flags) {
  uint64_t oldest = UINT64_MAX, youngest = 0;
  FG_EACH_ITEM (slot, world->room.gone) {
    uint64_t serial = fg_owner(world, *slot)->serial;
    oldest = serial < oldest ? serial : oldest;
    youngest = serial > youngest ? serial : youngest;
  }
  uint32_t first = fg_owners_first_younger(world, roster, oldest - 1);
  uint32_t end = fg_owners_first_younger(world, roster, youngest);
  if (first == end)
    return;
  FgIndexArray part = {roster->items + first, end - first};
  fg_owners_keep_flagged(world, &part, kept_flags);
  memmove(part.items + part.count, roster->items + end, (roster->count - end) * sizeof *part.items);
  roster->count -= end - first - part.count;
}

void fg_owners_clean_up(FgWorld *world) {
  if (!world->room.gone.count)
    return;
  drop_gone(world, &world->room.instances, FG_ALIVE | FG_REMEMBERED);
  drop_gone(world, &world->room.turn_takers, FG_ALIVE);
  drop_gone(world, &world->room.watchers, FG_ALIVE);
  fg_owners_keep_flagged(world, &world->room.newcomers, FG_ALIVE);
  FG_EACH_ITEM (slot, world->room.gone) {
    fg_mail_discard(&world->room.mail, &fg_owner(world, *slot)->mailbox);
    if (fg_owner(world, *slot)->flags & FG_REMEMBERED)
      continue;
    fg_owner(world, *slot)->flags |= FG_FREED;
    *FG_PUSH(world->room.free_slots) = *slot;
  }
  fg_owners_keep_flagged(world, &world->room.gone, FG_REMEMBERED);
  FG_EACH_ITEM (slot, world->room.gone)
    fg_owner(world, *slot)->flags &= ~FG_REMEMBERED;
}
