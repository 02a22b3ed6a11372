#include "engine/collision/bodies.h"

#include "engine/collision/clearings.h"
#include "engine/collision/tiles.h"
#include "engine/world/owners.h"
#include "engine/world/physics.h"

/* Keeps sums of sizes finite. */
#define LARGEST_HALF 1e100

/* By this frame of a scene, what was only awake because it was new has left every grid. */
enum { SETTLED_FRAME = 3 };

/* What bodies are read from. */
typedef struct {
  const FgWorld *world;
  const FgKind *kinds;
  const FgCompiledState *states;
  const FgValue *x, *y, *width, *height;
  const FgValue *scale; /* NULL if the game never sets it */
} Source;

static inline Source source_of(const FgWorld *world) {
  return (Source){world,
                  world->cartridge->kinds,
                  world->cartridge->states,
                  fg_column(world, FG_X),
                  fg_column(world, FG_Y),
                  fg_column(world, FG_WIDTH),
                  fg_column(world, FG_HEIGHT),
                  fg_world_uses(world, 1U << FG_SCALE) ? fg_column(world, FG_SCALE) : NULL};
}

static FG_INLINE FgShape read_shape(const Source *source, const FgCompiledState *state, uint32_t slot) {
  double scale = source->scale ? source->scale[slot] / 2 : 0.5;
  return fg_shape(state->shape,
                  (FgVector){fg_min(fabs(source->width[slot] * scale) * state->shape_width, LARGEST_HALF),
                             fg_min(fabs(source->height[slot] * scale) * state->shape_height, LARGEST_HALF)});
}

FgShape fg_body_read_shape(const FgWorld *world, uint32_t slot) {
  Source source = source_of(world);
  return read_shape(&source, fg_owner_state(world, slot), slot);
}

static FG_INLINE void put(const Source *source, const FgLiveOwner *owner, uint32_t slot, FgBody *body) {
  body->slot = slot;
  body->spawner = fg_handle_is_alive(source->world, owner->spawner) ? owner->spawner.slot : FG_NONE;
  body->start = body->wanted = body->end = (FgVector){source->x[slot], source->y[slot]};
}

static FG_INLINE void stand(const Source *source, const FgLiveOwner *owner, uint32_t slot, FgBody *body) {
  const FgKind *kind = &source->kinds[owner->kind];
  const FgCompiledState *state = &source->states[owner->state];
  bool collides = !(owner->flags & FG_ON_SCREEN);
  put(source, owner, slot, body);
  body->kind = owner->kind;
  body->first_bend = FG_NONE;
  body->solid = (uint8_t)(collides ? state->solid : 0);
  body->sensed = collides && kind->sensed;
  body->stoppable = collides && kind->body == FG_BODY_MOVING;
  body->active = true;
  body->bend_count = body->pinned = body->shoved = 0;
  body->steered = body->ignored = body->rubbed = body->is_clear = false;
  body->shape = read_shape(source, state, slot);
  body->carry = (FgVector){0, 0};
  body->freed_at = INFINITY;
}

FgBody fg_body_standing(const FgWorld *world, uint32_t slot) {
  Source source = source_of(world);
  FgBody body;
  stand(&source, fg_owner(world, slot), slot, &body);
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

/* Neighbours on the roster mostly differ only in where they are. */
static inline bool is_twin(const Source *source, const FgLiveOwner *owners, uint32_t a, uint32_t b) {
  return owners[a].state == owners[b].state && owners[a].kind == owners[b].kind &&
         owners[a].layer == owners[b].layer &&
         fg_value_bits(source->width[a]) == fg_value_bits(source->width[b]) &&
         fg_value_bits(source->height[a]) == fg_value_bits(source->height[b]) &&
         (!source->scale || fg_value_bits(source->scale[a]) == fg_value_bits(source->scale[b]));
}

/* Gives a body to the instance at `first` on the roster, and to its twins that follow. Gives where they end.
 */
static uint32_t add_twins(FgWorld *world, const Source source, uint32_t first) {
  FgSpace *space = &world->room.space;
  const uint32_t *slots = world->room.awake.items, count = world->room.awake.count, leader = slots[first];
  FgLiveOwner *owners = world->room.owners.items;
  FgBody *bodies = space->bodies.items, *model = &bodies[first];
  stand(&source, &owners[leader], leader, model);
  space->has_sensed |= model->sensed;
  space->may_have_solids |= source.kinds[model->kind].ever_solid;
  space->may_have_sleepy |= !model->stoppable;
  uint32_t i = first;
  do {
    uint32_t slot = slots[i];
    FgLiveOwner *owner = &owners[slot];
    if ((owner->presence.still_solid & owner->presence.still_sensed) != FG_NONE)
      fg_bodies_leave_still_grids(world, slot);
    if (owner->flags & FG_SET_ANYTHING)
      fg_bodies_take_note(owner);
    owner->presence.body = i;
    bodies[i] = *model;
    put(&source, owner, slot, &bodies[i]);
  } while (++i < count && !world->is_plain && is_twin(&source, owners, leader, slots[i]));
  return i;
}

void fg_bodies_add_woken(FgWorld *world) {
  FgSpace *space = &world->room.space;
  FG_RESERVE(space->bodies, world->room.awake.count);
  while (space->bodies.count < world->room.awake.count)
    space->bodies.count = add_twins(world, source_of(world), space->bodies.count);
}

static void forget_gone(FgWorld *world) {
  FG_EACH_ITEM (slot, world->room.gone)
    fg_owner(world, *slot)->presence.body = FG_NONE;
  if (world->room.gone.count)
    fg_owners_keep_flagged(world, &world->room.awake, FG_ALIVE);
}

void fg_bodies_open(FgWorld *world) {
  forget_gone(world);
  world->room.space.bends.count = 0;
  fg_bodies_add_woken(world);
}

static FgBox put_to_sleep(FgWorld *world, const FgBody *body) {
  FgLiveOwner *owner = fg_owner(world, body->slot);
  FgBox box = fg_box_around(body->end, body->shape.half);
  if (body->solid)
    owner->presence.still_solid = fg_grid_add(&world->room.space.still_solids, box, body->slot);
  if (body->sensed)
    owner->presence.still_sensed = fg_grid_add(&world->room.space.still_sensed, box, body->slot);
  owner->presence.body = FG_NONE;
  owner->presence.clearing = (FgClearing){0};
  owner->flags &= ~FG_AWAKE;
  return body->solid || body->sensed ? box : FG_EMPTY_BOX;
}

/* Everything is awake as a scene begins, and much of it never again. */
static void give_back_room(FgRoom *room) {
  FG_TRIM(room->awake);
  FG_TRIM(room->newcomers);
  FG_TRIM(room->space.bodies);
  FG_TRIM(room->space.crowd.members);
  FG_TRIM(room->space.crowd.cells);
  FG_TRIM(room->space.awake_solids.items);
  FG_TRIM(room->space.awake_solids.buckets);
}

void fg_bodies_close(FgWorld *world) {
  FgSpace *space = &world->room.space;
  FgBox sleepers = FG_EMPTY_BOX;
  bool any_left = false;
  for (uint32_t i = 0; space->may_have_sleepy && i < space->bodies.count; i++) {
    const FgBody *body = &space->bodies.items[i];
    if (!body->stoppable && body->spawner == FG_NONE && fg_is_alive(world, body->slot) &&
        fg_physics_is_idle(world, body->slot)) {
      sleepers = fg_box_union(sleepers, put_to_sleep(world, body));
      any_left = true;
    }
  }
  if (any_left)
    fg_owners_keep_flagged(world, &world->room.awake, FG_AWAKE);
  forget_gone(world);
  if (sleepers.low.x <= sleepers.high.x)
    fg_clearings_spoil(world, sleepers);
  if (world->room.clock == SETTLED_FRAME)
    give_back_room(&world->room);
  space->bodies.count = 0;
  space->has_sensed = space->may_have_solids = space->may_have_sleepy = false;
}

double fg_bodies_mass_share(const FgWorld *world, uint32_t a, uint32_t b) {
  double own = fg_clamp(*fg_cell(world, a, FG_MASS), 1e-100, 1e100);
  return own / (own + fg_clamp(*fg_cell(world, b, FG_MASS), 1e-100, 1e100));
}

FgVector fg_body_position_among_bends(const FgWorld *world, const FgBody *body, double time) {
  FgBend from = {0, body->start}, to = {1, body->end};
  for (uint32_t i = 0; i < body->bend_count; i++) {
    const FgBend *bend = &world->room.space.bends.items[body->first_bend + i];
    if (bend->time > time) {
      to = *bend;
      break;
    }
    from = *bend;
  }
  return fg_between(from.position, to.position, (time - from.time) / (to.time - from.time));
}

void fg_bodies_gather_solids(FgWorld *world, const FgBody *body, FgBox box) {
  FgSpace *space = &world->room.space;
  space->found.count = space->nearby.count = 0;
  bool is_clear = fg_clearing_holds(&fg_owner(world, body->slot)->presence.clearing, &box);
  if (!is_clear)
    fg_grid_find(&space->still_solids, box, &space->found);
  if (space->awake_solids.used_levels)
    fg_grid_find(&space->awake_solids, box, &space->found);
  Source source = source_of(world);
  FG_EACH_ITEM (slot, space->found) {
    if (*slot == body->slot || !fg_is_present(world, *slot))
      continue;
    FgBody *solid = FG_PUSH(space->nearby);
    const FgBody *awake = fg_body_of(world, *slot);
    if (awake)
      *solid = *awake;
    else
      stand(&source, fg_owner(world, *slot), *slot, solid);
    space->nearby.count -= !solid->solid || fg_bodies_ignore_each_other(body, solid);
  }
  if (space->tiles && !is_clear)
    fg_tiles_gather(world, box);
}
