#include "engine/collision/touches.h"

#include "engine/collision/ledger.h"
#include "engine/collision/push.h"

/* A round part rests only this near, or a ball would feel the next block's corner as it rolls up to a join.
 */
#define CURVED_REST_DISTANCE 1e-5

typedef struct {
  FgWorld *world;
  const FgBody *a, *b;
  FgHull hull;
  uint8_t hearing;
} Pair;

static inline uint32_t hearing_of(const FgCartridge *cartridge, const FgBody *listener, const FgBody *other) {
  const FgKind *kind = &cartridge->kinds[listener->kind];
  uint32_t hearing = kind->hears_any | (other->solid ? kind->hears_solid : 0);
  for (uint32_t i = 0; i < kind->listeners.count; i++)
    if (cartridge->listeners[kind->listeners.first + i].kind == other->kind)
      hearing |= cartridge->listeners[kind->listeners.first + i].hearing;
  return hearing;
}

static inline uint8_t hearing_between(const FgWorld *world, const FgBody *a, const FgBody *b) {
  return (uint8_t)(hearing_of(world->cartridge, a, b) | hearing_of(world->cartridge, b, a));
}

static FG_INLINE Pair pair_up(FgWorld *world, const FgBody *a, const FgBody *b) {
  return (Pair){world, a, b, fg_hull(&a->shape, &b->shape), hearing_between(world, a, b)};
}

static FG_INLINE FgVector offset_at(const Pair *pair, double time) {
  return fg_subtract(fg_body_position_at(pair->world, pair->a, time),
                     fg_body_position_at(pair->world, pair->b, time));
}

static FG_INLINE bool note(const Pair *pair, double time, FgVector normal, bool from_outside,
                           FgTouch *touch) {
  const FgBody *a = pair->a, *b = pair->b;
  *touch = (FgTouch){a->slot,
                     b->slot,
                     FG_NONE,
                     pair->hearing,
                     a->solid,
                     b->solid,
                     .blocks = from_outside ? fg_bodies_block(a, b, normal) : fg_bodies_repel(a, b),
                     .mutual = a->stoppable && a->solid && b->stoppable && b->solid,
                     .from_outside = from_outside,
                     .time = time,
                     .normal = normal,
                     .last_normal = normal};
  return true;
}

/* Whether they are in contact at that offset. One that is heading away from an edge does not rest on it. */
static FG_INLINE bool touch_at(const Pair *pair, double time, FgVector offset, FgVector heading,
                               FgTouch *touch) {
  FgGap gap = fg_hull_gap(&pair->hull, offset);
  if (gap.distance > (gap.curved ? CURVED_REST_DISTANCE : FG_REST_DISTANCE))
    return false;
  if (gap.distance >= -FG_REST_DISTANCE && !gap.corner && fg_dot(heading, gap.normal) <= FG_REST_DISTANCE &&
      fg_bodies_block(pair->a, pair->b, gap.normal))
    return note(pair, time, gap.normal, true, touch);
  if (gap.distance >= -FG_EPSILON)
    return false;
  FgSides squeezed_side = fg_owner(pair->world, pair->a->slot)->presence.squeezed_side;
  bool squeezes = squeezed_side && fg_bodies_repel(pair->a, pair->b);
  return note(pair, time, squeezes ? fg_side_normal(squeezed_side) : gap.normal, false, touch);
}

static bool touch_on_the_way(const Pair *pair, double from, double to, FgTouch *touch) {
  FgVector offset = offset_at(pair, from), move = fg_subtract(offset_at(pair, to), offset);
  FgImpact impact;
  if (touch_at(pair, from, offset, move, touch))
    return true;
  if (fg_hull_pierce(&pair->hull, offset, move, &impact))
    return note(pair, from + (to - from) * impact.time, impact.normal, true, touch);
  if (!pair->hull.is_box && touch_at(pair, to, fg_add(offset, move), move, touch))
    return true;
  /* What glides along an edge never enters it, but rests on it where the two are nearest. */
  double nearest = fg_is_zero(move) ? 0 : fg_clamp(-fg_dot(offset, move) / fg_dot(move, move), 0, 1);
  return nearest > 0 &&
         touch_at(pair, from + (to - from) * nearest, fg_add_scaled(offset, move, nearest), move, touch);
}

static bool find_first_touch(const Pair *pair, FgTouch *touch) {
  for (double from = 0; from < 1;) {
    double to =
        fg_min(fg_body_next_bend(pair->world, pair->a, from), fg_body_next_bend(pair->world, pair->b, from));
    if (touch_on_the_way(pair, from, to, touch))
      return true;
    from = to;
  }
  return false;
}

static inline void add_touch(FgWorld *world, const FgTouch *touch) {
  if (world->room.space.touches.count < FG_MAX_CONTACTS || touch->blocks)
    *FG_PUSH(world->room.space.touches) = *touch;
  else
    fg_ledger_report_full(world, touch->a);
}

static FgSides edge_of(const FgTouch *touch) {
  return touch->blocks ? fg_normal_side(touch->normal) : 0;
}

static void add_touches(const Pair *pair) {
  FgTouch first, last;
  FgVector end = fg_subtract(pair->a->end, pair->b->end);
  FgVector heading =
      pair->a->bend_count ? (FgVector){0, 0} : fg_subtract(end, fg_subtract(pair->a->start, pair->b->start));
  bool lasts = touch_at(pair, 1, end, heading, &last);
  bool is_turned = pair->a->stoppable && (pair->a->shape.round || pair->b->shape.round ||
                                          fg_world_uses(pair->world, 1U << FG_BOUNCINESS));
  if ((pair->hearing || is_turned) && find_first_touch(pair, &first)) {
    first.curved = !pair->hull.is_box && fg_hull_gap(&pair->hull, offset_at(pair, first.time)).curved;
    first.lasts = lasts && edge_of(&first) == edge_of(&last);
    if (first.lasts) {
      first.last_normal = last.normal;
      lasts = false;
    }
    add_touch(pair->world, &first);
  }
  last.lasts = true;
  if (lasts && (last.blocks || last.hearing))
    add_touch(pair->world, &last);
}

void fg_touches_with_nearby(FgWorld *world, const FgBody *body) {
  FG_EACH_ITEM (solid, world->room.space.nearby) {
    if (fg_body_is_pusher(body) && fg_body_is_pusher(solid) &&
        fg_owner(world, solid->slot)->serial < fg_owner(world, body->slot)->serial)
      continue; /* The older of two pushers tells of both. */
    if (!world->is_plain && fg_bodies_are_parting(body, solid))
      continue;
    Pair pair = pair_up(world, body, solid);
    add_touches(&pair);
  }
}

static inline bool pass_through_each_other(const FgBody *a, const FgBody *b) {
  return (a->active || b->active) && !(a->stoppable && b->solid) && !(b->stoppable && a->solid) &&
         !fg_bodies_ignore_each_other(a, b);
}

void fg_touches_of_passing(FgWorld *world, const FgBody *a, const FgBody *b) {
  if (!pass_through_each_other(a, b))
    return;
  Pair pair = pair_up(world, a, b);
  if (pair.hearing)
    add_touches(&pair);
}

/* The same as fg_hull_gap() gives for a box, with no branch for the processor to guess. */
static inline FgVector way_out_of_box(FgVector half, FgVector point) {
  double sideways = fabs(point.x) - half.x > fabs(point.y) - half.y;
  return (FgVector){copysign(1, point.x) * sideways + 0.0, copysign(1, point.y) * (1 - sideways) + 0.0};
}

bool fg_touches_of_lasting_overlap(FgWorld *world, const FgBody *a, const FgBody *b) {
  FgHull hull = fg_hull(&a->shape, &b->shape);
  FgVector from = fg_subtract(a->start, b->start), to = fg_subtract(a->end, b->end);
  double distance =
      fg_max(fg_max(fabs(from.x), fabs(to.x)) - hull.half.x, fg_max(fabs(from.y), fabs(to.y)) - hull.half.y);
  if (!(distance < -FG_EPSILON) || !hull.is_box || from.x * from.y * to.x * to.y == 0 || a->bend_count ||
      b->bend_count)
    return false;
  uint8_t hearing = hearing_between(world, a, b);
  if (hearing && pass_through_each_other(a, b))
    *FG_PUSH(world->room.space.touches) = (FgTouch){a->slot,
                                                    b->slot,
                                                    FG_NONE,
                                                    hearing,
                                                    a->solid,
                                                    b->solid,
                                                    .lasts = true,
                                                    .normal = way_out_of_box(hull.half, from),
                                                    .last_normal = way_out_of_box(hull.half, to)};
  return true;
}

FgMeeting fg_meeting_of(const FgWorld *world, const FgTouch *touch, double time) {
  uint64_t a = fg_owner(world, touch->a)->serial, b = fg_owner(world, touch->b)->serial;
  /* Rounding must not decide between meetings that are really at the same time. */
  return (FgMeeting){a < b ? a : b, a < b ? b : a, ((uint32_t)(fg_clamp(time, 0, 1) * 0x1p25) + 1) / 2,
                     (uint32_t)(touch - world->room.space.touches.items)};
}

static inline int compare_meetings(const FgMeeting *a, const FgMeeting *b) {
  if (a->time != b->time)
    return a->time < b->time ? -1 : 1;
  if (a->older != b->older)
    return a->older < b->older ? -1 : 1;
  if (a->younger != b->younger)
    return a->younger < b->younger ? -1 : 1;
  return (a->touch > b->touch) - (a->touch < b->touch);
}

void fg_meetings_sort(FgSpace *space) {
  FG_SORT(space->meetings, compare_meetings);
}
