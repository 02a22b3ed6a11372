#include "engine/collision/clearings.h"

#include "engine/collision/tiles.h"

/* Each body gets a chance only in every so many frames, which bounds the waste on one that is too fast to
 * gain. */
enum { FRAMES_BETWEEN_CHANCES = 8 };

/* How far round a body a clearing is sought, and the most that floats can hold with room to spare. */
#define REACH 64
#define FARTHEST 1e30

/* A clearing ends this far short of what is still, since a slide looks a little beyond its path. */
#define MARGIN (3 * FG_REST_DISTANCE)

typedef struct {
  FgBox core; /* what it must hold */
  FgBox box;
  bool is_blocked;
} Search;

/* Makes the box end at the obstacle, on the side where that is farthest from the core. One that lies off a
 * corner is often gone once those straight ahead have been seen to, so it can be left for later. */
static void avoid(Search *search, FgBox obstacle, bool corners_too) {
  const FgBox *core = &search->core;
  FgBox *box = &search->box;
  if (!fg_box_meets(box, &obstacle))
    return;
  obstacle = fg_box_grow(obstacle, FG_EPSILON);
  double across = fg_max(core->low.x - obstacle.high.x, obstacle.low.x - core->high.x);
  double down = fg_max(core->low.y - obstacle.high.y, obstacle.low.y - core->high.y);
  if (across > 0 && down > 0 && !corners_too)
    return;
  if (across <= 0 && down <= 0)
    search->is_blocked = true;
  else if (across > down && obstacle.low.x > core->high.x)
    box->high.x = obstacle.low.x;
  else if (across > down)
    box->low.x = obstacle.high.x;
  else if (obstacle.low.y > core->high.y)
    box->high.y = obstacle.low.y;
  else
    box->low.y = obstacle.high.y;
}

static void avoid_still_things(FgWorld *world, Search *search) {
  FgSpace *space = &world->room.space;
  space->found.count = space->nearby.count = 0;
  fg_grid_find(&space->still_solids, search->box, &space->found);
  uint32_t solid_count = space->found.count;
  fg_grid_find(&space->still_sensed, search->box, &space->found);
  if (space->tiles)
    fg_tiles_gather(world, search->box);
  for (int pass = 0; pass < 2 && !search->is_blocked; pass++) {
    for (uint32_t i = 0; i < space->found.count; i++) {
      const FgPresence *presence = &fg_owner(world, space->found.items[i])->presence;
      avoid(search,
            i < solid_count ? space->still_solids.items.items[presence->still_solid].box
                            : space->still_sensed.items.items[presence->still_sensed].box,
            pass);
    }
    FG_EACH_ITEM (tile, space->nearby)
      avoid(search, fg_box_around(tile->start, tile->shape.half), pass);
  }
}

/* The nearest float that is a little way toward `sign`. */
static float edge_at(double place, double sign) {
  place = fg_clamp(place, -FARTHEST, FARTHEST);
  return (float)(place + sign * (MARGIN + fabs(place) * 0x1p-22));
}

static void renew(FgWorld *world, FgClearing *clearing, FgBox core) {
  Search search = {core, fg_box_grow(core, REACH)};
  if (fg_box_meets(&search.box, &world->room.space.still_bounds)) {
    avoid_still_things(world, &search);
  } else {
    search.box = fg_box_grow((FgBox){0}, FARTHEST);
    avoid(&search, world->room.space.still_bounds, true);
  }
  if (!search.is_blocked)
    *clearing = (FgClearing){edge_at(search.box.low.x, 1), edge_at(search.box.low.y, 1),
                             edge_at(search.box.high.x, -1), edge_at(search.box.high.y, -1)};
}

void fg_clearings_renew(FgWorld *world) {
  FgSpace *space = &world->room.space;
  if (world->is_plain || !fg_space_has_still_things(space))
    return;
  for (uint32_t i = world->frame % FRAMES_BETWEEN_CHANCES; i < space->bodies.count;
       i += FRAMES_BETWEEN_CHANCES) {
    const FgBody *body = &space->bodies.items[i];
    if (body->pinned || !(body->stoppable || body->sensed))
      continue;
    FgClearing *clearing = &fg_owner(world, body->slot)->presence.clearing;
    FgBox core = fg_box_grow(fg_box_around(body->end, body->shape.half), 2 * MARGIN);
    /* It looks ahead to its next chance, but only sideways, since what falls will be stopped before then. */
    double stride = (body->end.x - body->start.x) * FRAMES_BETWEEN_CHANCES;
    if (!fg_clearing_holds(clearing, &(FgBox){{core.low.x + fg_min(stride, 0), core.low.y},
                                              {core.high.x + fg_max(stride, 0), core.high.y}}))
      renew(world, clearing, core);
  }
}

void fg_clearings_spoil(FgWorld *world, FgBox box) {
  box = fg_box_grow(box, MARGIN);
  world->room.space.still_bounds = fg_box_union(world->room.space.still_bounds, box);
  FG_EACH_ITEM (slot, world->room.awake) {
    FgClearing *clearing = &fg_owner(world, *slot)->presence.clearing;
    if (fg_box_meets(&box, &(FgBox){{clearing->left, clearing->top}, {clearing->right, clearing->bottom}}))
      *clearing = (FgClearing){0};
  }
}
