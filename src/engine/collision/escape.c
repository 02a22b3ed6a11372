#include "engine/collision/escape.h"

enum { MOST_STEPS = 4096, MOST_SHRINKINGS = 8 };

/* Of equally short ways, the earlier is taken. */
static const FgVector directions[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};

typedef struct {
  FgWorld *world;
  const FgBody *body;
  FgVector best;
  double best_length;
  FgVector limit; /* of a way out, on each axis */
} Search;

double fg_escape_distance(const FgBody *body, FgVector point, const FgBody *solid, FgVector solid_point,
                          FgVector direction) {
  FgHull hull = fg_hull(&body->shape, &solid->shape);
  return solid->solid == FG_ALL_SIDES ? fg_hull_exit(&hull, fg_subtract(point, solid_point), direction) : 0;
}

/* How far it is, from `offset`, to be out of the nearest and of the farthest solid that holds the body there.
 */
static void measure(const Search *search, FgVector offset, FgVector direction, double *nearest,
                    double *farthest) {
  FgVector point = fg_add(search->body->start, offset);
  fg_bodies_gather_solids(search->world, search->body, fg_box_around(point, search->body->shape.half));
  *nearest = INFINITY;
  *farthest = 0;
  FG_EACH_ITEM (solid, search->world->room.space.nearby) {
    double distance = fg_escape_distance(search->body, point, solid, solid->start, direction);
    *nearest = distance > 0 ? fg_min(*nearest, distance) : *nearest;
    *farthest = fg_max(*farthest, distance);
  }
}

static void march(Search *search, FgVector offset, FgVector direction) {
  for (int step = 0; step < MOST_STEPS; step++) {
    double length = fg_length(offset), nearest, farthest;
    if (!(length < search->best_length - FG_EPSILON) || fabs(offset.x) > search->limit.x + FG_EPSILON ||
        fabs(offset.y) > search->limit.y + FG_EPSILON)
      return;
    measure(search, offset, direction, &nearest, &farthest);
    if (farthest == 0) {
      search->best = offset;
      search->best_length = length;
      return;
    }
    offset = fg_add_scaled(offset, direction, farthest);
  }
}

static Search find_way_out(FgWorld *world, const FgBody *body, FgVector limit) {
  Search search = {world, body, {0, 0}, INFINITY, limit};
  for (int i = 0; i < 4; i++)
    march(&search, (FgVector){0, 0}, directions[i]);
  /* In a corner, the shortest way is out of the wall and then out of the floor. */
  for (int sideways = 2; sideways < 4; sideways++) {
    double nearest, farthest;
    measure(&search, (FgVector){0, 0}, directions[sideways], &nearest, &farthest);
    for (int upright = 0; upright < 2 && nearest < search.best_length; upright++)
      march(&search, fg_scale(directions[sideways], nearest), directions[upright]);
  }
  return search;
}

/* Takes one solid's depth off the shape. A solid straight beside the centre shows which way to shrink; one
 * off at a corner does not, and has to wait for the others. */
static void shrink_from(FgShape *shape, FgVector offset, const FgBody *solid, bool corners_too) {
  FgHull hull = fg_hull(shape, &solid->shape);
  FgGap gap = fg_hull_gap(&hull, offset);
  bool beside = fabs(offset.y) <= solid->shape.half.y, over = fabs(offset.x) <= solid->shape.half.x;
  if (solid->solid != FG_ALL_SIDES || gap.distance >= -FG_EPSILON || !(beside || over || corners_too))
    return;
  bool across = beside != over && !solid->shape.cut_x ? beside : fabs(gap.normal.x) > fabs(gap.normal.y);
  FgVector away = across
                      ? (FgVector){copysign(1, offset.x), 0}
                      : (FgVector){0, solid->shape.cut_x ? copysign(1, gap.normal.y) : copysign(1, offset.y)};
  double *half = across ? &shape->half.x : &shape->half.y;
  *half = fg_max(*half - fg_hull_exit(&hull, offset, away), 0);
}

/* Finds a smaller shape round the same centre that is in no solid. */
static bool find_fit(FgWorld *world, const FgBody *body, FgShape *fit) {
  *fit = body->shape;
  fg_bodies_gather_solids(world, body, fg_box_around(body->start, fit->half));
  for (int pass = 0; pass < MOST_SHRINKINGS; pass++)
    FG_EACH_ITEM (solid, world->room.space.nearby)
      shrink_from(fit, fg_subtract(body->start, solid->start), solid, pass > 0);
  FG_EACH_ITEM (solid, world->room.space.nearby) {
    FgHull hull = fg_hull(fit, &solid->shape);
    if (solid->solid == FG_ALL_SIDES &&
        fg_hull_gap(&hull, fg_subtract(body->start, solid->start)).distance < -FG_EPSILON)
      return false;
  }
  return true;
}

/* A grown body that moves by no more than it exceeds its fit still covers that fit, so it has crossed
 * nothing. */
FgVector fg_escape(FgWorld *world, FgBody *body) {
  FgShape fit;
  if (!fg_owner(world, body->slot)->presence.resized || !find_fit(world, body, &fit))
    return find_way_out(world, body, (FgVector){INFINITY, INFINITY}).best;
  Search search = find_way_out(world, body, fg_subtract(body->shape.half, fit.half));
  if (search.best_length == INFINITY)
    body->shape = fit;
  return search.best;
}
