#include "engine/motion/errands.h"

#include "engine/collision/bodies.h"
#include "engine/world/owners.h"

void fg_motion_scratch_clear(FgMotionScratch *scratch) {
  FG_EACH_ITEM (roster, scratch->rosters)
    free(roster->slots.items);
  free(scratch->rosters.items);
  free(scratch->nodes.items);
  free(scratch->frontier.items);
  free(scratch->trail.items);
  free(scratch->buckets);
}

/* A chain may still hold the errands of an earlier instance in the same slot. */
static FgErrand *first_from(const FgWorld *world, uint32_t index) {
  while (index != FG_NONE) {
    FgErrand *errand = &world->room.motion.errands.items[index];
    if (errand->type != FG_ERRAND_OVER && errand->serial == fg_handle(world, errand->slot).serial)
      return errand;
    index = errand->next;
  }
  return NULL;
}

FgErrand *fg_errands_first(const FgWorld *world, uint32_t slot) {
  const FgIndexArray *firsts = &world->room.motion.first_errands;
  return slot < firsts->count ? first_from(world, firsts->items[slot]) : NULL;
}

FgErrand *fg_errands_next(const FgWorld *world, const FgErrand *errand) {
  return first_from(world, errand->next);
}

FgErrand *fg_errands_find(const FgWorld *world, uint32_t slot, FgErrandType type) {
  FG_EACH_ERRAND (errand, world, slot)
    if (errand->type == type)
      return errand;
  return NULL;
}

static void link_errand(FgMotion *motion, FgErrand *errand) {
  while (motion->first_errands.count <= errand->slot)
    *FG_PUSH(motion->first_errands) = FG_NONE;
  errand->next = motion->first_errands.items[errand->slot];
  motion->first_errands.items[errand->slot] = (uint32_t)(errand - motion->errands.items);
}

static uint32_t running_call(const FgContext *context) {
  return (uint32_t)(context->call - context->world->cartridge->calls);
}

/* Taking over one that has ended keeps a loop of actions from lengthening the chain. */
static FgErrand *make_room(FgMotion *motion, uint32_t slot) {
  uint32_t index = slot < motion->first_errands.count ? motion->first_errands.items[slot] : FG_NONE;
  for (; index != FG_NONE; index = motion->errands.items[index].next)
    if (motion->errands.items[index].type == FG_ERRAND_OVER)
      return &motion->errands.items[index];
  FgErrand *errand = FG_PUSH(motion->errands);
  errand->slot = slot;
  link_errand(motion, errand);
  return errand;
}

FgErrand *fg_errands_add(FgContext *context, uint32_t slot, FgErrandType type) {
  FgWorld *world = context->world;
  FgErrand *errand = make_room(&world->room.motion, slot);
  uint32_t next = errand->next;
  memset(errand, 0, sizeof *errand);
  errand->next = next;
  errand->type = type;
  errand->slot = slot;
  errand->serial = fg_handle(world, slot).serial;
  errand->call = running_call(context);
  errand->asked = fg_owner_clock(world, slot);
  return errand;
}

void fg_errands_end(const FgWorld *world, uint32_t slot, FgErrandType type) {
  FG_EACH_ERRAND (errand, world, slot)
    if (errand->type == type)
      errand->type = FG_ERRAND_OVER;
}

bool fg_errand_renew(FgContext *context, FgErrand *errand) {
  if (errand->arrived && errand->call != running_call(context))
    return false;
  errand->call = running_call(context);
  errand->asked = fg_owner_clock(context->world, errand->slot);
  return true;
}

FgVector fg_errand_start(FgWorld *world, const FgErrand *errand) {
  fg_owners_wake(world, errand->slot);
  if (world->room.paused) /* There are no bodies then. */
    return fg_add_scaled(fg_cell_pair(world, errand->slot, FG_X), fg_cell_pair(world, errand->slot, FG_VX),
                         -1.0 / FG_FRAME_RATE);
  fg_bodies_add_woken(world);
  return fg_body_of(world, errand->slot)->start;
}

void fg_errand_move_axis(FgWorld *world, const FgErrand *errand, uint32_t column, double to) {
  FgVector start = fg_errand_start(world, errand);
  double speed = (to - (column == FG_X ? start.x : start.y)) * FG_FRAME_RATE;
  if (!isfinite(speed))
    return;
  *fg_cell(world, errand->slot, column) = to;
  *fg_cell(world, errand->slot, FG_VX + column - FG_X) = speed;
}

void fg_errand_move(FgWorld *world, const FgErrand *errand, FgVector to) {
  fg_errand_move_axis(world, errand, FG_X, to.x);
  fg_errand_move_axis(world, errand, FG_Y, to.y);
}

void fg_errands_tell(FgWorld *world, uint32_t slot, uint32_t trigger) {
  if (fg_owner_kind(world, slot)->rules[FG_PHASE_TURN].count)
    fg_owners_post(world, slot, &(FgTrigger){trigger});
}

void fg_errand_arrive(FgWorld *world, FgErrand *errand) {
  errand->arrived = true;
  fg_cell_pair_put(world, errand->slot, FG_VX, (FgVector){0, 0});
  fg_errands_tell(world, errand->slot, FG_PATH_END);
}

static bool is_wanted(const FgWorld *world, const FgErrand *errand) {
  return errand->type != FG_ERRAND_OVER &&
         fg_handle_is_alive(world, (FgHandle){errand->slot, errand->serial}) &&
         (!errand->arrived || errand->asked == fg_owner_clock(world, errand->slot));
}

static void drop_unwanted(FgWorld *world) {
  FgMotion *motion = &world->room.motion;
  uint32_t count = motion->errands.count, kept = 0;
  while (kept < count && is_wanted(world, &motion->errands.items[kept]))
    kept++;
  if (kept == count)
    return;
  FG_EACH_ITEM (errand, motion->errands)
    motion->first_errands.items[errand->slot] = FG_NONE;
  for (uint32_t i = kept; i < count; i++)
    if (is_wanted(world, &motion->errands.items[i]))
      motion->errands.items[kept++] = motion->errands.items[i];
  motion->errands.count = kept;
  FG_EACH_ITEM (errand, motion->errands)
    link_errand(motion, errand);
}

static void advance(FgWorld *world, FgErrandType first, FgErrandType last) {
  static void (*const steps[])(FgWorld *, FgErrand *) = {
      [FG_ERRAND_TWEEN] = fg_tween_advance, [FG_ERRAND_TOUR] = fg_tour_advance,
      [FG_ERRAND_ROUTE] = fg_route_advance, [FG_ERRAND_ATTACHMENT] = fg_attachment_advance,
      [FG_ERRAND_FENCE] = fg_fence_advance,
  };
  FG_EACH_ITEM (errand, world->room.motion.errands) {
    if (errand->type < first || errand->type > last || errand->arrived || !is_wanted(world, errand) ||
        !fg_is_present(world, errand->slot) || fg_owner_is_paused(world, errand->slot))
      continue;
    steps[errand->type](world, errand);
  }
}

void fg_errands_step(FgWorld *world) {
  fg_routes_plan(world);
  advance(world, FG_ERRAND_TWEEN, FG_ERRAND_ROUTE);
  advance(world, FG_ERRAND_FENCE, FG_ERRAND_FENCE);
  advance(world, FG_ERRAND_ATTACHMENT, FG_ERRAND_ATTACHMENT);
  drop_unwanted(world);
}

static uint64_t add_numbers(uint64_t hash, const double *numbers, size_t count) {
  for (size_t i = 0; i < count; i++)
    hash = fg_hash_add(hash, fg_value_bits(numbers[i]));
  return hash;
}

#define ADD(hash, ...) add_numbers(hash, (double[]){__VA_ARGS__}, FG_COUNT(((double[]){__VA_ARGS__})))

static uint64_t add_route(uint64_t hash, const FgRoute *route) {
  for (uint32_t i = route->next; i < route->count; i++)
    hash = ADD(hash, route->waypoints[i].x, route->waypoints[i].y);
  return ADD(hash, route->speed, route->goal.x, route->goal.y, route->planned_goal.x, route->planned_goal.y,
             route->last_start.x, route->last_start.y, route->rest_until, route->reaches, route->partial,
             route->stale, route->moved);
}

static uint64_t add_details(uint64_t hash, const FgErrand *errand) {
  const FgTween *tween = &errand->tween;
  const FgTour *tour = &errand->tour;
  const FgAttachment *tie = &errand->attachment;
  switch (errand->type) {
  case FG_ERRAND_TWEEN:
    return ADD(hash, tween->from, tween->to, tween->written, tween->index, tween->easing, tween->age,
               tween->length, tween->trigger, tween->of_game);
  case FG_ERRAND_TOUR:
    return ADD(hash, tour->speed, tour->path, tour->mode, tour->point, tour->turns, tour->backward);
  case FG_ERRAND_ROUTE:
    return add_route(hash, &errand->route);
  case FG_ERRAND_ATTACHMENT:
    return ADD(hash, tie->offset.x, tie->offset.y, tie->parent_at.x, tie->parent_at.y, tie->angle, tie->turns,
               tie->vanishes, tie->opposes_flip);
  default:
    return hash;
  }
}

uint64_t fg_errands_hash(const FgWorld *world, uint64_t hash) {
  FG_EACH_ITEM (errand, world->room.motion.errands)
    hash = add_details(ADD(hash, errand->type, errand->serial, errand->partner_serial, errand->call,
                           errand->asked, errand->arrived),
                       errand);
  return fg_hash_add(hash, world->room.motion.search_debt);
}
