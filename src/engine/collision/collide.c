#include "engine/collision/collide.h"

#include "engine/behavior/contacts.h"
#include "engine/collision/clearings.h"
#include "engine/collision/ledger.h"
#include "engine/collision/push.h"
#include "engine/collision/sensors.h"
#include "engine/collision/slide.h"
#include "engine/collision/touches.h"
#include "engine/collision/velocities.h"

enum { MOST_ROUNDS = 8 };

static void forget_distant_spawner(FgWorld *world, FgBody *body) {
  if (body->spawner != FG_NONE) {
    const FgBody *awake = fg_body_of(world, body->spawner);
    FgBody spawner = awake ? *awake : fg_body_standing(world, body->spawner);
    FgHull hull = fg_hull(&body->shape, &spawner.shape);
    if (fg_hull_gap(&hull, fg_subtract(body->start, spawner.start)).distance < -FG_EPSILON)
      return;
  }
  body->spawner = FG_NONE;
  fg_owner(world, body->slot)->spawner = (FgHandle){0};
}

/* Reads where step 3 has taken each body. What step 4 has set since is a jump, on that axis. */
static void aim_bodies(FgWorld *world) {
  fg_bodies_add_woken(world);
  FgLiveOwner *owners = world->room.owners.items;
  const FgValue *x = fg_column(world, FG_X), *y = fg_column(world, FG_Y);
  bool has_clearings = fg_space_has_still_things(&world->room.space),
       has_slopes = world->cartridge->header.has_slopes;
  FG_EACH_ITEM (body, world->room.space.bodies) {
    FgLiveOwner *owner = &owners[body->slot];
    body->wanted = body->end = (FgVector){x[body->slot], y[body->slot]};
    body->active = owner->flags & FG_ALIVE;
    if (owner->flags & FG_SET_ANYTHING) {
      body->start.x = owner->flags & FG_SET_X ? body->end.x : body->start.x;
      body->start.y = owner->flags & FG_SET_Y ? body->end.y : body->start.y;
      body->shape = fg_body_read_shape(world, body->slot);
      body->solid = fg_body_standing(world, body->slot).solid;
      fg_bodies_take_note(owner);
    }
    if (!body->stoppable)
      body->carry = fg_subtract(body->end, body->start);
    if (owner->spawner.serial)
      forget_distant_spawner(world, body);
    if (has_clearings)
      body->is_clear = fg_clearing_holds_path(&owner->presence, body, has_slopes);
  }
}

/* Gives whether there is any pusher left out. */
static bool index_solids(FgWorld *world, bool pushers) {
  bool has_others = false;
  FG_EACH_ITEM (body, world->room.space.bodies) {
    if (body->solid && fg_body_is_pusher(body) == pushers)
      fg_grid_add(&world->room.space.awake_solids, fg_body_path_box(world, body), body->slot);
    else
      has_others |= body->solid != 0;
  }
  return has_others;
}

/* A body in its clearing can meet only the solids that are awake. */
static inline bool moves_freely(FgWorld *world, const FgBody *body) {
  FgSpace *space = &world->room.space;
  if (!body->is_clear || !space->awake_solids.used_levels)
    return body->is_clear;
  FgBox box = fg_box_grow(fg_body_path_box(world, body), 2 * FG_REST_DISTANCE);
  box.high.y += fg_body_drop(body, body->end);
  space->found.count = 0;
  fg_grid_find(&space->awake_solids, box, &space->found);
  return !space->found.count;
}

static void stop_by_solids(FgWorld *world, FgBody *body) {
  if (body->solid)
    fg_bodies_gather_solids(world, body, fg_box_grow(fg_body_path_box(world, body), FG_REST_DISTANCE));
  else
    fg_slide_body(world, body);
  fg_cell_pair_put(world, body->slot, FG_X, body->end);
  fg_touches_with_nearby(world, body);
}

/* Works out the active bodies' moves and touches, from the solids that nothing stops to what stops nothing.
 */
static void look(FgWorld *world) {
  FgSpace *space = &world->room.space;
  space->disturbed = false;
  space->touches.count = 0;
  fg_grid_empty(&space->awake_solids);
  if (space->may_have_solids && index_solids(world, false)) {
    fg_push_bodies(world);
    index_solids(world, true);
  }
  if (space->tiles || space->still_solids.used_levels || space->awake_solids.used_levels) {
    FG_EACH_ITEM (body, space->bodies)
      if (body->stoppable && body->active && !moves_freely(world, body))
        stop_by_solids(world, body);
  }
  fg_sensors_find_touches(world);
  FG_EACH_ITEM (touch, space->touches)
    touch->contact = touch->hearing ? fg_ledger_find(world, touch) : FG_NONE;
}

static bool is_left_alone(const FgWorld *world, const FgBody *body) {
  return !body->steered && !(fg_owner(world, body->slot)->flags & (FG_SET_POSITION | FG_SET_VELOCITY));
}

/* Whether the instance will not, after all, be where its path says at that time. */
static bool is_off_its_path(const FgWorld *world, uint32_t slot, double time) {
  const FgBody *body = fg_body_of(world, slot);
  return !fg_is_alive(world, slot) || (fg_owner(world, slot)->flags & FG_SET_POSITION) ||
         (body && time > body->freed_at + FG_EPSILON && is_left_alone(world, body));
}

static void note_vanished_solid(FgWorld *world, const FgTouch *touch) {
  if (!touch->blocks || fg_is_alive(world, touch->a) == fg_is_alive(world, touch->b))
    return;
  FgBody *body = fg_body_of(world, fg_is_alive(world, touch->a) ? touch->a : touch->b);
  if (body && (body->slot == touch->a || touch->mutual))
    body->freed_at = fg_min(body->freed_at, touch->time);
}

static void meet(FgWorld *world, FgTouch *touch) {
  if (is_off_its_path(world, touch->a, touch->time) || is_off_its_path(world, touch->b, touch->time))
    return;
  touch->contact = fg_is_tiles(world, touch->b) ? fg_ledger_find(world, touch) : FG_NONE;
  if (touch->contact != FG_NONE) /* Another tile has begun it. */
    return;
  touch->contact = fg_ledger_add(world, touch);
  if (touch->contact == FG_NONE)
    return;
  FgContact contact = world->room.space.contacts.all.items[touch->contact];
  fg_contacts_run_begun(world, &contact,
                        fg_scale(touch->normal, contact.parties[0].slot == touch->a ? 1 : -1));
  fg_world_collect_garbage(world);
}

static void run_meetings(FgWorld *world) {
  FgSpace *space = &world->room.space;
  space->meetings.count = 0;
  FG_EACH_ITEM (touch, space->touches)
    if (touch->hearing && touch->contact == FG_NONE)
      *FG_PUSH(space->meetings) = fg_meeting_of(world, touch, touch->time);
  fg_meetings_sort(space);
  FG_EACH_ITEM (meeting, space->meetings) {
    meet(world, &space->touches.items[meeting->touch]);
    note_vanished_solid(world, &space->touches.items[meeting->touch]);
  }
}

static void stand_still(FgWorld *world, FgBody *body) {
  FgBody standing = fg_body_standing(world, body->slot);
  standing.steered = body->steered;
  *body = standing;
}

/* Takes in what the behaviors did to a body. */
static void review_body(FgWorld *world, FgBody *body) {
  FgLiveOwner *owner = fg_owner(world, body->slot);
  body->steered = !is_left_alone(world, body);
  if (owner->flags & FG_SET_POSITION)
    stand_still(world, body);
  fg_bodies_take_note(owner);
}

/* Makes active the bodies whose way has been cleared, to make their move again. Gives whether there are any.
 */
static bool resume_freed_bodies(FgWorld *world) {
  bool any = false;
  FG_EACH_ITEM (touch, world->room.space.touches)
    note_vanished_solid(world, touch);
  FG_EACH_ITEM (body, world->room.space.bodies) {
    review_body(world, body);
    body->active = body->freed_at <= 1 && !body->steered && fg_is_alive(world, body->slot);
    body->freed_at = INFINITY;
    any |= body->active;
  }
  uint32_t known = world->room.space.bodies.count;
  if (any)
    fg_bodies_add_woken(world);
  for (uint32_t i = known; i < world->room.space.bodies.count; i++)
    world->room.space.bodies.items[i].active = false;
  return any;
}

/* Separates what the behaviors left overlapping, and finds the touches that the frame ends with. */
static void look_again(FgWorld *world) {
  fg_bodies_add_woken(world);
  FG_EACH_ITEM (body, world->room.space.bodies) {
    review_body(world, body);
    stand_still(world, body);
    body->active = fg_is_alive(world, body->slot);
  }
  look(world);
}

void fg_collide_step(FgWorld *world) {
  bool resumed = false;
  aim_bodies(world);
  look(world);
  for (int round = 1;; round++) {
    uint32_t gone = world->room.gone.count;
    run_meetings(world);
    if (world->room.gone.count == gone || round == MOST_ROUNDS || !resume_freed_bodies(world))
      break;
    resumed = true;
    look(world);
  }
  if (resumed || world->room.space.disturbed)
    look_again(world);
  fg_velocities_settle(world);
  fg_ledger_close_frame(world);
  fg_clearings_renew(world);
  fg_bodies_close(world);
}

static void give_resting_contacts(FgWorld *world, uint32_t slot) {
  FgBody body = fg_body_standing(world, slot);
  world->room.space.touches.count = 0;
  fg_bodies_gather_solids(world, &body, fg_box_grow(fg_body_path_box(world, &body), FG_REST_DISTANCE));
  body.active = false; /* so that it tells of every pusher that it rests on, older or not */
  fg_touches_with_nearby(world, &body);
  world->room.space.meetings.count = 0;
  FG_EACH_ITEM (touch, world->room.space.touches)
    if (touch->hearing && touch->blocks && touch->from_outside &&
        fg_dot(fg_cell_pair(world, slot, FG_VX), touch->normal) >= 0)
      *FG_PUSH(world->room.space.meetings) = fg_meeting_of(world, touch, 0);
  fg_meetings_sort(&world->room.space);
  FG_EACH_ITEM (meeting, world->room.space.meetings) {
    const FgTouch *touch = &world->room.space.touches.items[meeting->touch];
    uint32_t contact = fg_ledger_find(world, touch) == FG_NONE ? fg_ledger_add(world, touch) : FG_NONE;
    if (contact != FG_NONE)
      fg_ledger_link(world, contact);
  }
}

void fg_collide_greet(FgWorld *world, uint32_t first) {
  for (uint32_t i = first; i < world->room.awake.count; i++) {
    FgBody body = fg_body_standing(world, world->room.awake.items[i]);
    if (body.solid)
      fg_grid_add(&world->room.space.awake_solids, fg_body_path_box(world, &body), body.slot);
  }
  for (uint32_t i = first; i < world->room.awake.count; i++)
    if (fg_body_standing(world, world->room.awake.items[i]).stoppable)
      give_resting_contacts(world, world->room.awake.items[i]);
}
