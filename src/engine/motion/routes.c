/* Walking to a target round the solids. A walker keeps to its route for as long as that serves, so asking in
 * every frame neither costs a search nor makes it waver. */
#include "engine/behavior/catalog.h"
#include "engine/behavior/evaluate.h"
#include "engine/motion/errands.h"
#include "engine/motion/search.h"
#include "engine/motion/targets.h"

enum {
  WORK_PER_FRAME = 3000,
  MOST_SEARCHES_PER_FRAME = 32,
  REST_FRAMES = 15,
  GOAL_SLACK = 16, /* how far the goal may move before the route is out of date */
};

static FgProbe probe_of(const FgWorld *world, const FgErrand *errand) {
  uint32_t target = fg_handle_is_alive(world, fg_errand_partner(errand)) ? errand->partner_slot : FG_NONE;
  return (FgProbe){fg_body_read_shape(world, errand->slot), {errand->slot, target}, .ignores_moving = true};
}

static bool is_clear(FgWorld *world, const FgErrand *errand, FgVector from, FgVector to) {
  FgProbe probe = probe_of(world, errand);
  return fg_query_ray(world, &probe, from, to) >= 1;
}

static bool is_on_last_leg(const FgRoute *route) {
  return route->reaches && route->next + 1 == route->count;
}

/* Walkers take turns to look, so that a crowd does not do it in one frame. */
static void review(FgWorld *world, FgErrand *errand) {
  FgRoute *route = &errand->route;
  FgVector start = fg_errand_start(world, errand);
  double drift = fg_distance(route->goal, route->planned_goal);
  bool looks = (world->room.clock + errand->serial) % REST_FRAMES == 0;
  bool is_new = route->rest_until == 0;
  route->rest_until += is_new;
  if ((is_new || looks || (drift > 0 && is_on_last_leg(route))) &&
      is_clear(world, errand, start, route->goal)) {
    route->waypoints[0] = route->planned_goal = route->goal;
    route->next = 0;
    route->count = 1;
    route->reaches = true;
    route->stale = route->partial = false;
  } else if (drift > GOAL_SLACK || route->next + route->partial >= route->count ||
             (looks && !is_clear(world, errand, start, route->waypoints[route->next]))) {
    route->stale = true;
  }
}

static bool is_walking(const FgWorld *world, const FgErrand *errand) {
  return errand->type == FG_ERRAND_ROUTE && !errand->arrived &&
         fg_handle_is_alive(world, (FgHandle){errand->slot, errand->serial}) &&
         fg_is_present(world, errand->slot) && !fg_owner_is_paused(world, errand->slot);
}

static FgErrand *longest_waiting(const FgWorld *world) {
  FgErrand *chosen = NULL;
  FG_EACH_ITEM (errand, world->room.motion.errands)
    if (is_walking(world, errand) && errand->route.stale && errand->route.rest_until <= world->room.clock &&
        (!chosen || errand->route.rest_until < chosen->route.rest_until))
      chosen = errand;
  return chosen;
}

void fg_routes_plan(FgWorld *world) {
  FgMotion *motion = &world->room.motion;
  bool any_stale = false;
  FG_EACH_ITEM (errand, motion->errands) {
    if (!is_walking(world, errand))
      continue;
    review(world, errand);
    any_stale |= errand->route.stale;
  }
  motion->search_debt -= motion->search_debt < WORK_PER_FRAME ? motion->search_debt : WORK_PER_FRAME;
  for (int i = 0; any_stale && i < MOST_SEARCHES_PER_FRAME && motion->search_debt < WORK_PER_FRAME; i++) {
    FgErrand *errand = longest_waiting(world);
    if (!errand)
      break;
    FgRoute *route = &errand->route;
    FgProbe probe = probe_of(world, errand);
    uint32_t work = fg_search_route(world, &probe, fg_errand_start(world, errand), route);
    motion->search_debt += work;
    route->planned_goal = route->goal;
    route->stale = route->moved = false;
    route->rest_until = world->room.clock + REST_FRAMES + 2 * work / WORK_PER_FRAME;
  }
}

static bool has_arrived(const FgWorld *world, const FgErrand *errand, FgVector start) {
  const FgRoute *route = &errand->route;
  bool is_stuck = route->moved && fg_distance(start, route->last_start) < FG_REST_DISTANCE;
  if (!is_stuck || !is_on_last_leg(route))
    return false;
  FgVector reach = fg_body_read_shape(world, errand->slot).half;
  return fg_distance(start, route->goal) <= fg_length(reach) + GOAL_SLACK ||
         (fg_handle_is_alive(world, fg_errand_partner(errand)) &&
          fg_query_overlap(world, errand->slot, errand->partner_slot));
}

void fg_route_advance(FgWorld *world, FgErrand *errand) {
  FgRoute *route = &errand->route;
  FgVector start = fg_errand_start(world, errand), at = start;
  double left = route->speed / FG_FRAME_RATE;
  bool arrived = has_arrived(world, errand, start);
  /* A waypoint counts only once the walker stands on it, since a solid may stop the move. */
  while (route->next < route->count && fg_distance(start, route->waypoints[route->next]) <= FG_REST_DISTANCE)
    route->next++;
  if (route->next < route->count)
    at = fg_between(start, route->waypoints[route->next],
                    left / fg_distance(start, route->waypoints[route->next]));
  arrived |= fg_distance(start, route->goal) <= FG_REST_DISTANCE;
  route->last_start = start;
  route->moved = left > 2 * FG_REST_DISTANCE;
  fg_errand_move(world, errand, arrived ? start : at);
  if (arrived)
    fg_errand_arrive(world, errand);
}

static bool find_path(FgContext *context, const FgOperand *operands) {
  FgWorld *world = context->world;
  FgTarget target;
  double speed = 0;
  if (!fg_evaluate_number(context, &operands[1], &speed) || !fg_target_find(context, operands[0], &target))
    return !context->failed;
  FgErrand *errand = fg_errands_find(world, context->self, FG_ERRAND_ROUTE);
  if (!errand || (errand->arrived && fg_distance(errand->route.goal, target.at) > 0) ||
      !fg_errand_renew(context, errand)) {
    fg_errands_end(world, context->self, FG_ERRAND_TOUR);
    fg_errands_end(world, context->self, FG_ERRAND_ROUTE);
    errand = fg_errands_add(context, context->self, FG_ERRAND_ROUTE);
  }
  errand->route.goal = target.at;
  errand->route.speed = fg_max(speed, 0);
  fg_errand_set_partner(errand, target.slot == FG_SCENE_SLOT ? (FgHandle){0} : fg_handle(world, target.slot));
  return true;
}

const FgDescriptor fg_action_find_path = {
    .name = "find_path",
    .label = N_("Find a way to something"),
    .category = FG_CATEGORY_MOTION,
    .sentence = N_("Find a way to {target} at {speed} px/s"),
    .help = N_("Goes to where the target is now, round solids and through gaps that are wide enough. Use it "
               "in every frame to chase. With no way there, it gets as near as it can."),
    .traits = FG_TRAIT_NEEDS_INSTANCE,
    .parameters = {FG_TARGET("target", N_("Target"), true),
                   {"speed", N_("Speed"), FG_PARAMETER_NUMBER, .fallback = "120"}},
    .run = find_path,
};
