#include "engine/collision/sensors.h"

#include "engine/collision/ledger.h"
#include "engine/collision/tiles.h"
#include "engine/collision/touches.h"

static bool is_sensed(const FgWorld *world, const FgBody *body) {
  return body->sensed && (body->active || fg_is_alive(world, body->slot));
}

static void sense_sleepers(FgWorld *world, const FgBody *body, FgBox box) {
  FgSpace *space = &world->room.space;
  space->found.count = 0;
  fg_grid_find(&space->still_sensed, box, &space->found);
  FG_EACH_ITEM (slot, space->found) {
    FgBody sleeper = fg_body_standing(world, *slot);
    fg_touches_of_passing(world, body, &sleeper);
  }
}

static void sense_tiles(FgWorld *world, const FgBody *body, FgBox box) {
  const FgKind *kind = &world->cartridge->kinds[body->kind];
  if (body->stoppable || !(kind->hears_any | kind->hears_solid))
    return;
  world->room.space.nearby.count = 0;
  fg_tiles_gather(world, box);
  fg_touches_with_nearby(world, body);
}

static void sense_still_things(FgWorld *world, const FgBody *body) {
  if (!body->active)
    return;
  FgBox box = fg_body_path_box(world, body);
  if (world->room.space.still_sensed.used_levels)
    sense_sleepers(world, body, box);
  if (world->room.space.tiles)
    sense_tiles(world, body, box);
}

static void add_to_grid(FgWorld *world, const FgBody *body) {
  fg_grid_add(&world->room.space.awake_sensed, fg_body_path_box(world, body), body->slot);
}

/* Gives the slot at which the touches came to be `most`, or FG_NONE. */
static uint32_t sense_in_grid(FgWorld *world, uint32_t most, bool still_things_too) {
  FgSpace *space = &world->room.space;
  for (uint32_t item = 0; item < space->awake_sensed.items.count; item++) {
    const FgBody *body = fg_body_of(world, space->awake_sensed.items.items[item].slot);
    space->found.count = 0;
    fg_grid_find_partners(&space->awake_sensed, item, &space->found);
    FG_EACH_ITEM (slot, space->found)
      fg_touches_of_passing(world, body, fg_body_of(world, *slot));
    if (still_things_too)
      sense_still_things(world, body);
    if (space->touches.count >= most)
      return body->slot;
  }
  return FG_NONE;
}

static void sense_plainly(FgWorld *world) {
  fg_grid_empty(&world->room.space.awake_sensed);
  FG_EACH_ITEM (body, world->room.space.bodies)
    if (is_sensed(world, body))
      add_to_grid(world, body);
  uint32_t last = sense_in_grid(world, FG_MAX_CONTACTS, true);
  if (last != FG_NONE)
    fg_ledger_report_full(world, last);
}

/* Near the limit it matters which touches are found first, so the plain way takes over long before. */
enum { MOST_IN_A_CROWD = FG_MAX_CONTACTS / 2 };

static bool has_room(const FgWorld *world) {
  return world->room.space.touches.count < MOST_IN_A_CROWD;
}

/* Two that are exactly level get their sides by which of them comes first, so that must be as in the grid. */
static void sense_pair(FgWorld *world, const FgBody *a, const FgBody *b) {
  if (fg_touches_of_lasting_overlap(world, a, b))
    return;
  FgBox a_box = fg_body_path_box(world, a), b_box = fg_body_path_box(world, b);
  if (!fg_box_meets(&a_box, &b_box))
    return;
  bool in_order = fg_grid_would_find(&a_box, &b_box, a > b);
  fg_touches_of_passing(world, in_order ? a : b, in_order ? b : a);
}

static bool sense_pairs(void *data, const FgBodyPair *pairs, uint32_t count) {
  FgWorld *world = data;
  const FgBody *bodies = world->room.space.bodies.items;
  for (const FgBodyPair *pair = pairs; pair < pairs + count; pair++)
    sense_pair(world, &bodies[pair->a], &bodies[pair->b]);
  return has_room(world);
}

/* Senses the still things on the way, and leaves the giants to the grid. */
static void gather_crowd(FgWorld *world) {
  FgSpace *space = &world->room.space;
  const FgKind *kinds = world->cartridge->kinds;
  FG_RESERVE(space->crowd.members, space->bodies.count);
  FgMember *end = space->crowd.members.items;
  bool has_still_things = space->still_sensed.used_levels || space->tiles;
  FG_EACH_ITEM (body, space->bodies) {
    if (!is_sensed(world, body))
      continue;
    *end++ = fg_member(fg_body_path_box(world, body), (uint32_t)(body - space->bodies.items),
                       kinds[body->kind].circle, kinds[body->kind].sought_circles);
    if (has_still_things && !body->is_clear && has_room(world))
      sense_still_things(world, body);
  }
  space->crowd.members.count = (uint32_t)(end - space->crowd.members.items);
  space->found.count = 0;
  fg_crowd_expel_giants(&space->crowd, &space->found);
  fg_grid_empty(&space->awake_sensed);
  FG_EACH_ITEM (giant, space->found)
    add_to_grid(world, &space->bodies.items[*giant]);
}

static void sense_giants(FgWorld *world, const FgBody *body) {
  FgSpace *space = &world->room.space;
  space->found.count = 0;
  fg_grid_find(&space->awake_sensed, fg_body_path_box(world, body), &space->found);
  FG_EACH_ITEM (slot, space->found)
    sense_pair(world, body, fg_body_of(world, *slot));
}

static bool sense_in_crowd(FgWorld *world) {
  gather_crowd(world);
  sense_in_grid(world, MOST_IN_A_CROWD, false);
  if (world->room.space.awake_sensed.used_levels)
    FG_EACH_ITEM (member, world->room.space.crowd.members)
      if (has_room(world))
        sense_giants(world, &world->room.space.bodies.items[fg_member_body(member)]);
  return fg_crowd_find_pairs(&world->room.space.crowd, sense_pairs, world) && has_room(world);
}

void fg_sensors_find_touches(FgWorld *world) {
  FgSpace *space = &world->room.space;
  uint32_t before = space->touches.count;
  if (!space->has_sensed || (!world->is_plain && sense_in_crowd(world)))
    return;
  space->touches.count = before;
  sense_plainly(world);
}
