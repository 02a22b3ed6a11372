/* Errands go on in step 3, after physics, and overrule it. Their moves are swept like any other. */
#pragma once

#include "engine/behavior/context.h"

/* The trigger by which an instance hears that it has arrived. No author's name has this index. */
#define FG_PATH_END (FG_NONE - 16)

#define FG_EACH_ERRAND(errand, world, slot)                                                                  \
  for (FgErrand * (errand) = fg_errands_first(world, slot); (errand);                                        \
       (errand) = fg_errands_next(world, errand))

FgErrand *fg_errands_first(const FgWorld *world, uint32_t slot);
FgErrand *fg_errands_next(const FgWorld *world, const FgErrand *errand);
FgErrand *fg_errands_find(const FgWorld *world, uint32_t slot, FgErrandType type);

/* A zeroed one. Adding may move the others. */
FgErrand *fg_errands_add(FgContext *context, uint32_t slot, FgErrandType type);
void fg_errands_end(const FgWorld *world, uint32_t slot, FgErrandType type);

/* Whether the running action goes on with this errand. Once it has arrived, only the action that has been
 * asking all along does, so asking in every frame does not start it over. */
bool fg_errand_renew(FgContext *context, FgErrand *errand);

static inline FgHandle fg_errand_partner(const FgErrand *errand) {
  return (FgHandle){errand->partner_slot, errand->partner_serial};
}

static inline void fg_errand_set_partner(FgErrand *errand, FgHandle partner) {
  errand->partner_slot = partner.slot;
  errand->partner_serial = partner.serial;
}

/* Where the instance was before this frame's move. */
FgVector fg_errand_start(FgWorld *world, const FgErrand *errand);

/* Ends this frame's move there on the axis of FG_X or FG_Y, with the velocity that this takes. */
void fg_errand_move_axis(FgWorld *world, const FgErrand *errand, uint32_t column, double to);
void fg_errand_move(FgWorld *world, const FgErrand *errand, FgVector to);

/* Stands still, and tells the instance's `path_end` behaviors. */
void fg_errand_arrive(FgWorld *world, FgErrand *errand);
void fg_errands_tell(FgWorld *world, uint32_t slot, uint32_t trigger);

void fg_errands_step(FgWorld *world);
uint64_t fg_errands_hash(const FgWorld *world, uint64_t hash);

void fg_tween_advance(FgWorld *world, FgErrand *errand);
void fg_tour_advance(FgWorld *world, FgErrand *errand);
void fg_route_advance(FgWorld *world, FgErrand *errand);
void fg_attachment_advance(FgWorld *world, FgErrand *errand);
void fg_fence_advance(FgWorld *world, FgErrand *errand);

/* Searches for those that have waited longest, as far as this frame's allowance goes. */
void fg_routes_plan(FgWorld *world);
