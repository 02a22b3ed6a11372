#include "engine/collision/bodies.h"

#include "engine/collision/tiles.h"
#include "engine/world/physics.h"

/* Keeps sums of sizes finite. */
#define LARGEST_HALF 1e100

FgShape fg_body_read_shape(const FgWorld *world, uint32_t slot) {
  FgVector size = fg_cell_pair(world, slot, FG_WIDTH);
  const FgCompiledState *state = fg_owner_state(world, slot);
  double scale = fg_world_uses(world, 1U << FG_SCALE) ? *fg_cell(world, slot, FG_SCALE) / 2 : 0.5;
  return fg_shape(state->shape, (FgVector){fg_min(fabs(size.x * scale) * state->shape_width, LARGEST_HALF),
                                           fg_min(fabs(size.y * scale) * state->shape_height, LARGEST_HALF)});
}

static inline void stand(const FgWorld *world, uint32_t slot, FgBody *body) {
  const FgLiveOwner *owner = fg_owner(world, slot);
  const FgKind *kind = &world->cartridge->kinds[owner->kind];
  FgVector position = fg_cell_pair(world, slot, FG_X);
  bool collides = !(owner->flags & FG_ON_SCREEN);
  *body = (FgBody){.slot = slot,
                   .kind = owner->kind,
                   .spawner = fg_handle_is_alive(world, owner->spawner) ? owner->spawner.slot : FG_NONE,
                   .first_bend = FG_NONE,
                   .solid = (uint8_t)(collides ? fg_owner_state(world, slot)->solid : 0),
                   .sensed = collides && kind->sensed,
                   .stoppable = collides && kind->body == FG_BODY_MOVING,
                   .active = true,
                   .shape = fg_body_read_shape(world, slot),
                   .start = position,
                   .wanted = position,
                   .end = position,
                   .freed_at = INFINITY};
}

FgBody fg_body_standing(const FgWorld *world, uint32_t slot) {
  FgBody body;
  stand(world, slot, &body);
  return body;
}

void fg_bodies_leave_still_grids(FgWorld *world, uint32_t slot) {
  FgPresence *presence = &fg_owner(world, slot)->presence;
  if (presence->still_solid != FG_NONE)
    fg_grid_remove(&world->room.space.still_solids, presence->still_solid);
  if (presence->still_sensed != FG_NONE)
    fg_grid_remove(&world->room.space.still_sensed, presence->still_sensed);
  presence->still_solid = presence->still_sensed = FG_NONE;
}

void fg_bodies_add_woken(FgWorld *world) {
  FgSpace *space = &world->room.space;
  FG_RESERVE(space->bodies, world->room.awake.count);
  for (; space->bodies.count < world->room.awake.count; space->bodies.count++) {
    uint32_t slot = world->room.awake.items[space->bodies.count];
    FgLiveOwner *owner = fg_owner(world, slot);
    if ((owner->presence.still_solid & owner->presence.still_sensed) != FG_NONE)
      fg_bodies_leave_still_grids(world, slot);
    fg_bodies_take_note(owner);
    owner->presence.body = space->bodies.count;
    stand(world, slot, &space->bodies.items[space->bodies.count]);
  }
}

void fg_bodies_open(FgWorld *world) {
  uint32_t kept = 0;
  FG_EACH_ITEM (slot, world->room.awake)
    if (!world->room.gone.count || fg_is_alive(world, *slot))
      world->room.awake.items[kept++] = *slot;
  world->room.awake.count = kept;
  world->room.space.bends.count = 0;
  fg_bodies_add_woken(world);
}

static bool falls_asleep(FgWorld *world, const FgBody *body) {
  if (body->stoppable || body->spawner != FG_NONE || !fg_physics_is_idle(world, body->slot))
    return false;
  FgLiveOwner *owner = fg_owner(world, body->slot);
  FgBox box = fg_box_around(body->end, body->shape.half);
  if (body->solid)
    owner->presence.still_solid = fg_grid_add(&world->room.space.still_solids, box, body->slot);
  if (body->sensed)
    owner->presence.still_sensed = fg_grid_add(&world->room.space.still_sensed, box, body->slot);
  owner->flags &= ~FG_AWAKE;
  return true;
}

void fg_bodies_close(FgWorld *world) {
  uint32_t kept = 0;
  FG_EACH_ITEM (slot, world->room.awake) {
    const FgBody *body = fg_body_of(world, *slot);
    fg_owner(world, *slot)->presence.body = FG_NONE;
    if (fg_is_alive(world, *slot) && !(body && falls_asleep(world, body)))
      world->room.awake.items[kept++] = *slot;
  }
  world->room.awake.count = kept;
  world->room.space.bodies.count = 0;
}

double fg_bodies_mass_share(const FgWorld *world, uint32_t a, uint32_t b) {
  double own = fg_clamp(*fg_cell(world, a, FG_MASS), 1e-100, 1e100);
  return own / (own + fg_clamp(*fg_cell(world, b, FG_MASS), 1e-100, 1e100));
}

FgVector fg_body_position_at(const FgWorld *world, const FgBody *body, double time) {
  FgBend from = {0, body->start}, to = {1, body->end};
  for (uint32_t i = 0; i < body->bend_count; i++) {
    const FgBend *bend = &world->room.space.bends.items[body->first_bend + i];
    if (bend->time > time) {
      to = *bend;
      break;
    }
    from = *bend;
  }
  return time >= 1 ? body->end
                   : fg_between(from.position, to.position, (time - from.time) / (to.time - from.time));
}

double fg_body_next_bend(const FgWorld *world, const FgBody *body, double time) {
  for (uint32_t i = 0; i < body->bend_count; i++)
    if (world->room.space.bends.items[body->first_bend + i].time > time)
      return world->room.space.bends.items[body->first_bend + i].time;
  return 1;
}

void fg_bodies_gather_solids(FgWorld *world, const FgBody *body, FgBox box) {
  FgSpace *space = &world->room.space;
  space->found.count = space->nearby.count = 0;
  fg_grid_find(&space->still_solids, box, &space->found);
  fg_grid_find(&space->awake_solids, box, &space->found);
  FG_EACH_ITEM (slot, space->found) {
    if (*slot == body->slot || !fg_is_present(world, *slot))
      continue;
    FgBody *solid = FG_PUSH(space->nearby);
    const FgBody *awake = fg_body_of(world, *slot);
    if (awake)
      *solid = *awake;
    else
      stand(world, *slot, solid);
    space->nearby.count -= !solid->solid || fg_bodies_ignore_each_other(body, solid);
  }
  if (space->tiles)
    fg_tiles_gather(world, box);
}
