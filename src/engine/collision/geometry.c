#include "engine/collision/geometry.h"

#include "engine/collision/outline.h"

double fg_hull_reach(const FgHull *hull, FgVector normal) {
  if (!hull->is_box)
    return fg_outline_reach(hull, normal);
  return fabs(normal.x) * hull->half.x + fabs(normal.y) * hull->half.y;
}

/* The times between which the point is within the hull on one axis. It counts as leaving a little early, so
 * that what slides along a surface does not meet the next solid's edge. */
typedef struct {
  double enter, leave;
} Passage;

static FG_INLINE bool find_passage(double half, double point, double move, Passage *passage) {
  if (fabs(move) < FG_NO_MOVE) {
    *passage = (Passage){-INFINITY, INFINITY};
    return fabs(point) < half - FG_EPSILON;
  }
  double ahead = move > 0 ? point : -point, speed = fabs(move);
  *passage = (Passage){(-half - ahead) / speed, (half - FG_EPSILON - ahead) / speed};
  return true;
}

/* Settles most sweeps with no division: the point is clear on this axis, and is not coming any nearer. */
static inline bool is_leaving(double half, double point, double move) {
  return fabs(point) >= half - FG_EPSILON && point * move > 0;
}

bool fg_hull_sweep(const FgHull *hull, FgVector point, FgVector move, FgImpact *impact) {
  if (!hull->is_box)
    return fg_outline_sweep(hull, point, move, impact);
  if (is_leaving(hull->half.x, point.x, move.x) || is_leaving(hull->half.y, point.y, move.y))
    return false;
  Passage across, down;
  if (!find_passage(hull->half.x, point.x, move.x, &across) ||
      !find_passage(hull->half.y, point.y, move.y, &down))
    return false;
  bool sideways = across.enter > down.enter;
  double enter = fg_max(across.enter, down.enter), time = fg_max(enter, 0);
  double speed = fabs(sideways ? move.x : move.y);
  if (enter > 1 || time >= fg_min(across.leave, down.leave) || !(-enter * speed <= FG_REST_DISTANCE))
    return false;
  impact->time = time;
  impact->corner = fg_hull_gap(hull, fg_add_scaled(point, move, time)).corner;
  if (impact->corner && fabs(move.y) >= FG_NO_MOVE && fabs(move.x) >= FG_NO_MOVE)
    sideways = false; /* Landing on a corner is kinder than hitting it. */
  impact->normal = sideways ? (FgVector){move.x > 0 ? -1 : 1, 0} : (FgVector){0, move.y > 0 ? -1 : 1};
  return true;
}

bool fg_hull_pierce(const FgHull *hull, FgVector point, FgVector move, FgImpact *impact) {
  return fg_hull_sweep(hull, point, move, impact) &&
         fg_hull_reach(hull, impact->normal) - fg_dot(fg_add(point, move), impact->normal) > FG_EPSILON;
}

double fg_hull_exit(const FgHull *hull, FgVector point, FgVector direction) {
  if (fg_hull_gap(hull, point).distance >= -FG_EPSILON)
    return 0;
  double beyond = fg_hull_reach(hull, direction) - fg_dot(point, direction);
  FgImpact back;
  if (hull->is_box ||
      !fg_hull_sweep(hull, fg_add_scaled(point, direction, beyond), fg_scale(direction, -beyond), &back))
    return beyond;
  return beyond * (1 - back.time);
}
