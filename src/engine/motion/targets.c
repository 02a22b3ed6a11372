#include "engine/motion/targets.h"

#include "engine/behavior/pointer.h"
#include "engine/world/owners.h"

const FgChoice fg_target_choices[] = {{"@other", N_("the other")}, {"@pointer", N_("the pointer")}, {NULL}};

/* The room's instances are only ever appended to, or closed up, which moves the last one scanned. */
static bool is_current(const FgWorld *world, const FgRoster *roster) {
  const FgIndexArray *instances = &world->room.instances;
  return roster->scanned && roster->scanned <= instances->count &&
         fg_owner(world, instances->items[roster->scanned - 1])->serial == roster->last_serial;
}

const FgIndexArray *fg_targets_of_kind(FgWorld *world, uint32_t kind) {
  while (world->motion_scratch.rosters.count <= kind)
    *FG_PUSH(world->motion_scratch.rosters) = (FgRoster){0};
  FgRoster *roster = &world->motion_scratch.rosters.items[kind];
  if (!is_current(world, roster))
    roster->scanned = roster->slots.count = 0;
  for (; roster->scanned < world->room.instances.count; roster->scanned++) {
    uint32_t slot = world->room.instances.items[roster->scanned];
    roster->last_serial = fg_owner(world, slot)->serial;
    if (fg_owner_is(world, slot, kind))
      *FG_PUSH(roster->slots) = slot;
  }
  if (world->room.gone.count)
    fg_owners_keep_flagged(world, &roster->slots, FG_ALIVE);
  return &roster->slots;
}

/* An icon on the HUD is never the nearest to something in the scene. */
static uint32_t find_nearest(FgContext *context, uint32_t kind) {
  FgWorld *world = context->world;
  uint32_t nearest = FG_NONE;
  bool minds_screen = fg_owner(world, context->self)->flags & FG_ON_SCREEN;
  double least = INFINITY;
  const FgIndexArray *slots = fg_targets_of_kind(world, kind);
  FG_EACH_ITEM (slot, *slots) {
    FgVector way = fg_way_to(context, fg_cell_pair(world, *slot, FG_X));
    if (fg_dot(way, way) < least && *slot != context->self &&
        (minds_screen || !(fg_owner(world, *slot)->flags & FG_ON_SCREEN))) {
      least = fg_dot(way, way);
      nearest = *slot;
    }
  }
  return nearest;
}

bool fg_target_find(FgContext *context, FgOperand who, FgTarget *target) {
  if (who.form == FG_WHO_POINTER) {
    *target = (FgTarget){fg_pointer_position(context), FG_SCENE_SLOT};
    return fg_pointer_is_known(context);
  }
  if (who.form == FG_WHO_KIND)
    target->slot = find_nearest(context, who.index);
  else if (!fg_context_find_owner(context, who.form, &target->slot))
    return false;
  if (target->slot == FG_NONE)
    return false;
  target->at = fg_cell_pair(context->world, target->slot, FG_X);
  return true;
}
