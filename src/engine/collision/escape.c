#include "engine/collision/escape.h"

enum { MOST_STEPS = 4096 };

/* Of equally short ways, the earlier is taken. */
static const FgVector directions[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};

typedef struct {
  FgWorld *world;
  const FgBody *body;
  FgVector best;
  double best_length;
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
    double length = sqrt(fg_dot(offset, offset)), nearest, farthest;
    if (!(length < search->best_length - FG_EPSILON))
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

FgVector fg_escape(FgWorld *world, const FgBody *body) {
  Search search = {world, body, {0, 0}, INFINITY};
  for (int i = 0; i < 4; i++)
    march(&search, (FgVector){0, 0}, directions[i]);
  /* In a corner, the shortest way is out of the wall and then out of the floor. */
  for (int sideways = 2; sideways < 4; sideways++) {
    double nearest, farthest;
    measure(&search, (FgVector){0, 0}, directions[sideways], &nearest, &farthest);
    for (int upright = 0; upright < 2 && nearest < search.best_length; upright++)
      march(&search, fg_scale(directions[sideways], nearest), directions[upright]);
  }
  return search.best;
}
