#include "engine/collision/query.h"

#include "engine/collision/tiles.h"

/* A long ray is followed in stretches, so that a diagonal one does not gather half the scene. */
enum { STRETCH = 128, MOST_STRETCHES = 256 };

static void gather(FgWorld *world, const FgProbe *probe, FgBox box) {
  FgSpace *space = &world->room.space;
  space->found.count = space->nearby.count = 0;
  fg_grid_find(&space->still_solids, box, &space->found);
  fg_grid_find(&space->awake_solids, box, &space->found);
  FG_EACH_ITEM (slot, space->found) {
    if (*slot == probe->ignored[0] || *slot == probe->ignored[1] || !fg_is_present(world, *slot))
      continue;
    FgBody solid = fg_body_standing(world, *slot);
    if (solid.solid && !(solid.stoppable && probe->ignores_moving))
      *FG_PUSH(space->nearby) = solid;
  }
  if (space->tiles)
    fg_tiles_gather(world, box);
}

bool fg_query_solid(FgWorld *world, const FgProbe *probe, FgVector at, bool any_edge) {
  /* A point on the join of two solids is in them. */
  double depth = fg_is_zero(probe->shape.half) ? 0 : -FG_EPSILON;
  gather(world, probe, fg_box_around(at, probe->shape.half));
  FG_EACH_ITEM (solid, world->room.space.nearby) {
    FgHull hull = fg_hull(&probe->shape, &solid->shape);
    if ((any_edge || solid->solid == FG_ALL_SIDES) &&
        fg_hull_gap(&hull, fg_subtract(at, solid->start)).distance <= depth)
      return true;
  }
  return false;
}

static double follow_stretch(FgWorld *world, const FgProbe *probe, FgVector from, FgVector to) {
  FgShape shape = probe->shape;
  if (fg_is_zero(shape.half)) /* A mere point would slip along the join of two solids. */
    shape.half = (FgVector){FG_REST_DISTANCE / 2, FG_REST_DISTANCE / 2};
  gather(world, probe, fg_box_union(fg_box_around(from, shape.half), fg_box_around(to, shape.half)));
  double time = INFINITY;
  FG_EACH_ITEM (solid, world->room.space.nearby) {
    FgHull hull = fg_hull(&shape, &solid->shape);
    FgImpact impact;
    if (fg_hull_pierce(&hull, fg_subtract(from, solid->start), fg_subtract(to, from), &impact) &&
        (solid->solid & fg_opposite_side(fg_normal_side(impact.normal))))
      time = fg_min(time, impact.time);
  }
  return time;
}

double fg_query_ray(FgWorld *world, const FgProbe *probe, FgVector from, FgVector to) {
  int count = (int)fg_min(fg_length(fg_subtract(to, from)) / STRETCH + 1, MOST_STRETCHES);
  for (int i = 0; i < count; i++) {
    double time = follow_stretch(world, probe, fg_between(from, to, (double)i / count),
                                 fg_between(from, to, (i + 1.0) / count));
    if (time <= 1)
      return (i + time) / count;
  }
  return 1;
}

static FgGap gap_to(const FgWorld *world, uint32_t slot, const FgShape *shape, FgVector at) {
  FgShape own = fg_body_read_shape(world, slot);
  FgHull hull = fg_hull(shape, &own);
  return fg_hull_gap(&hull, fg_subtract(at, fg_cell_pair(world, slot, FG_X)));
}

bool fg_query_overlap(const FgWorld *world, uint32_t a, uint32_t b) {
  FgShape shape = fg_body_read_shape(world, a);
  FgGap gap = gap_to(world, b, &shape, fg_cell_pair(world, a, FG_X));
  return gap.distance <= FG_REST_DISTANCE && !gap.corner;
}
