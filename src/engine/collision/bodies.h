/* Bodies: the instances that are awake, with their shapes and their paths through one frame. */
#pragma once

#include "engine/world/world.h"

/* Gives every awake instance a body that starts where it is. */
void fg_bodies_open(FgWorld *world);

/* Does the same for those that have woken since. */
void fg_bodies_add_woken(FgWorld *world);

/* Ends the frame's bodies, and puts to sleep those that have nothing to do. */
void fg_bodies_close(FgWorld *world);

void fg_bodies_leave_still_grids(FgWorld *world, uint32_t slot);

/* A body that stays where the instance is now. */
FgBody fg_body_standing(const FgWorld *world, uint32_t slot);

FgShape fg_body_read_shape(const FgWorld *world, uint32_t slot);

/* Takes in what behaviors have written, so that it is not noticed twice. */
static inline void fg_bodies_take_note(FgLiveOwner *owner) {
  if (owner->flags & FG_SET_POSITION) {
    owner->presence.squeezed_side = 0;
    owner->presence.resized = false;
  }
  if (owner->flags & FG_SET_SIZE)
    owner->presence.resized = true;
  owner->flags &= ~FG_SET_ANYTHING;
}

/* Whether the body stands on a face that points this way, where others would slide down it. */
static inline bool fg_body_walks_on(const FgWorld *world, const FgBody *body, FgVector normal) {
  return !body->shape.round && fg_normal_side(normal) == FG_SIDE_BOTTOM &&
         *fg_cell(world, body->slot, FG_GRAVITY) > 0;
}

/* The instance's body, or NULL if it is asleep. */
static inline FgBody *fg_body_of(const FgWorld *world, uint32_t slot) {
  uint32_t index = fg_owner(world, slot)->presence.body;
  return index < world->room.space.bodies.count ? &world->room.space.bodies.items[index] : NULL;
}

static inline bool fg_bodies_ignore_each_other(const FgBody *a, const FgBody *b) {
  return a->spawner == b->slot || b->spawner == a->slot;
}

/* Whether `b` stops `a`, or is stopped by it, at a contact whose normal points toward `a`. */
static inline bool fg_bodies_block(const FgBody *a, const FgBody *b, FgVector normal) {
  FgSides side = fg_normal_side(normal);
  return (a->stoppable && (b->solid & fg_opposite_side(side))) || (b->stoppable && (a->solid & side));
}

/* The same for two that overlap, which only a solid that is solid all round minds. */
static inline bool fg_bodies_repel(const FgBody *a, const FgBody *b) {
  return (a->stoppable && b->solid == FG_ALL_SIDES) || (b->stoppable && a->solid == FG_ALL_SIDES);
}

static inline bool fg_is_drawing_away(double half, double from, double to) {
  return fabs(from) - half > -FG_EPSILON / 2 && (from > 0 ? to - from : from - to) > 2 * FG_REST_DISTANCE &&
         from != 0;
}

/* Two boxes that start clear on an axis, and draw apart along it, cannot touch. */
static inline bool fg_bodies_are_parting(const FgBody *a, const FgBody *b) {
  FgHull hull = fg_hull(&a->shape, &b->shape);
  FgVector from = fg_subtract(a->start, b->start), to = fg_subtract(a->end, b->end);
  return hull.is_box && !a->bend_count && !b->bend_count &&
         (fg_is_drawing_away(hull.half.x, from.x, to.x) || fg_is_drawing_away(hull.half.y, from.y, to.y));
}

/* The part of a push, or of their common velocity, that comes from `a`. */
double fg_bodies_mass_share(const FgWorld *world, uint32_t a, uint32_t b);

/* The furthest that a slope can take the ground from under a body that walks from `start` to `target`. */
static inline double fg_body_drop(const FgBody *body, FgVector target) {
  return fabs(target.x - body->start.x) + FG_REST_DISTANCE;
}

/* Everything that the body passes over in this frame. */
static FG_INLINE FgBox fg_body_path_box(const FgWorld *world, const FgBody *body) {
  FgBox box = fg_box_union((FgBox){body->start, body->start}, (FgBox){body->end, body->end});
  for (uint32_t i = 0; i < body->bend_count; i++) {
    FgVector bend = world->room.space.bends.items[body->first_bend + i].position;
    box = fg_box_union(box, (FgBox){bend, bend});
  }
  return (FgBox){fg_subtract(box.low, body->shape.half), fg_add(box.high, body->shape.half)};
}

FgVector fg_body_position_among_bends(const FgWorld *world, const FgBody *body, double time);

static FG_INLINE FgVector fg_body_position_at(const FgWorld *world, const FgBody *body, double time) {
  return body->bend_count && time < 1 ? fg_body_position_among_bends(world, body, time)
                                      : fg_between(body->start, body->end, time);
}

/* The time of the first bend after `time`, or 1. */
static inline double fg_body_next_bend(const FgWorld *world, const FgBody *body, double time) {
  for (uint32_t i = 0; i < body->bend_count; i++)
    if (world->room.space.bends.items[body->first_bend + i].time > time)
      return world->room.space.bends.items[body->first_bend + i].time;
  return 1;
}

/* Fills `space.nearby` with the solids within `box` that the body does not ignore. */
void fg_bodies_gather_solids(FgWorld *world, const FgBody *body, FgBox box);
