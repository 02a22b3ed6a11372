#include "engine/collision/outline.h"

enum { MOST_FACES = 6 };

typedef struct {
  FgVector normals[MOST_FACES]; /* clockwise from the top */
  double reaches[MOST_FACES];   /* of the polygon, before it is grown */
  int count;
  double radius;
} Outline;

static double radius_of(const FgShape *shape) {
  return shape->round ? fg_min(shape->half.x, shape->half.y) : 0;
}

/* The corner of the shape's polygon that lies furthest that way. */
static FgVector corner_toward(const FgShape *shape, FgVector direction) {
  double radius = radius_of(shape);
  FgVector corner = {copysign(shape->half.x - radius, direction.x),
                     copysign(shape->half.y - radius, direction.y)};
  if (corner.x * shape->cut_x <= 0 || corner.y * shape->cut_y <= 0)
    return corner;
  return corner.x * direction.x > corner.y * direction.y ? (FgVector){corner.x, -corner.y}
                                                         : (FgVector){-corner.x, corner.y};
}

static FgVector vertex_toward(const FgHull *hull, FgVector direction) {
  return fg_subtract(corner_toward(hull->b, direction), corner_toward(hull->a, fg_scale(direction, -1)));
}

double fg_outline_reach(const FgHull *hull, FgVector normal) {
  return fg_dot(vertex_toward(hull, normal), normal) + radius_of(hull->a) + radius_of(hull->b);
}

static double cross(FgVector a, FgVector b) {
  return a.x * b.y - a.y * b.x;
}

static void add_slope(Outline *outline, const FgShape *shape, double sign) {
  FgVector normal = {sign * shape->cut_x * shape->half.y, sign * shape->cut_y * shape->half.x};
  if (normal.x == 0 || normal.y == 0)
    return;
  double length = fg_length(normal);
  normal = (FgVector){normal.x / length, normal.y / length};
  for (int at = 1; at <= outline->count; at++) {
    if (cross(outline->normals[at - 1], normal) <= 0 ||
        cross(normal, outline->normals[at % outline->count]) <= 0)
      continue;
    for (int i = outline->count++; i > at; i--)
      outline->normals[i] = outline->normals[i - 1];
    outline->normals[at] = normal;
    return;
  }
}

static void trace(const FgHull *hull, Outline *outline) {
  *outline = (Outline){
      {{0, -1}, {1, 0}, {0, 1}, {-1, 0}}, .count = 4, .radius = radius_of(hull->a) + radius_of(hull->b)};
  add_slope(outline, hull->b, 1);
  add_slope(outline, hull->a, -1);
  for (int i = 0; i < outline->count; i++)
    outline->reaches[i] = fg_dot(vertex_toward(hull, outline->normals[i]), outline->normals[i]);
}

static double height_over(const Outline *outline, int face, FgVector point) {
  return fg_dot(point, outline->normals[face]) - outline->reaches[face];
}

/* Whether a vertex, and no face, is the polygon's nearest part to the point. */
static bool find_nearest_vertex(const FgHull *hull, const Outline *outline, FgVector point,
                                FgVector *vertex) {
  for (int i = 0; outline->radius > 0 && i < outline->count; i++) {
    FgVector before = outline->normals[i], after = outline->normals[(i + 1) % outline->count];
    *vertex = vertex_toward(hull, fg_add(before, after));
    FgVector away = fg_subtract(point, *vertex);
    if (cross(before, away) > 0 && cross(away, after) > 0)
      return true;
  }
  return false;
}

/* The face that the point is furthest over, leaving out those that `move` does not head into. Of two that
 * meet there, the upper is taken, so that the foot of a slope is climbed and not hit. */
static FgGap nearest_face(const Outline *outline, FgVector point, FgVector move) {
  FgGap gap = {-INFINITY};
  double highest = -INFINITY;
  for (int i = 0; i < outline->count; i++)
    if (fg_is_zero(move) || fg_dot(move, outline->normals[i]) <= -FG_NO_MOVE)
      highest = fg_max(highest, height_over(outline, i, point));
  for (int i = 0; i < outline->count; i++) {
    FgVector normal = outline->normals[i];
    if (height_over(outline, i, point) >= highest - FG_EPSILON &&
        (fg_is_zero(move) || fg_dot(move, normal) <= -FG_NO_MOVE) &&
        (gap.distance == -INFINITY || normal.y < gap.normal.y))
      gap = (FgGap){highest - outline->radius, normal};
  }
  for (int i = 0; outline->radius == 0 && i < outline->count; i++)
    gap.corner |=
        fg_dot(outline->normals[i], gap.normal) <= 0 && height_over(outline, i, point) > -FG_EPSILON;
  return gap;
}

FgGap fg_outline_gap(const FgHull *hull, FgVector point) {
  Outline outline;
  FgVector vertex;
  trace(hull, &outline);
  if (!find_nearest_vertex(hull, &outline, point, &vertex))
    return nearest_face(&outline, point, (FgVector){0, 0});
  FgVector away = fg_subtract(point, vertex);
  double length = fg_length(away);
  return (FgGap){length - outline.radius, fg_scale(away, 1 / length), .curved = true};
}

/* `entry` is where the point is at `impact->time`, from the centre of the circle. */
static bool sweep_circle(double radius, FgVector entry, FgVector move, FgImpact *impact) {
  double speed = fg_length(move);
  FgVector heading = fg_scale(move, 1 / speed);
  double ahead = -fg_dot(entry, heading), aside = fabs(cross(entry, heading));
  if (ahead <= 0 || aside >= radius - FG_EPSILON || fg_length(entry) < radius - FG_REST_DISTANCE)
    return false;
  double distance = fg_max(ahead - sqrt(radius * radius - aside * aside), 0);
  FgVector meeting = fg_add_scaled(entry, heading, distance);
  *impact = (FgImpact){impact->time + distance / speed, fg_scale(meeting, 1 / fg_length(meeting)), true};
  return impact->time <= 1 && fg_dot(move, impact->normal) <= -FG_NO_MOVE;
}

/* As for a box, the point counts as leaving a little early, so that joins never catch. */
bool fg_outline_sweep(const FgHull *hull, FgVector point, FgVector move, FgImpact *impact) {
  Outline outline;
  trace(hull, &outline);
  double enter = -INFINITY, leave = INFINITY;
  for (int i = 0; i < outline.count; i++) {
    double height = height_over(&outline, i, point) - outline.radius, rise = fg_dot(move, outline.normals[i]);
    if (rise <= -FG_NO_MOVE)
      enter = fg_max(enter, height / -rise);
    else if (height >= -FG_EPSILON)
      return false;
    else if (rise >= FG_NO_MOVE)
      leave = fg_min(leave, (-FG_EPSILON - height) / rise);
  }
  impact->time = fg_max(enter, 0);
  if (enter == -INFINITY || enter > 1 || impact->time >= leave)
    return false;
  FgVector entry = fg_add_scaled(point, move, impact->time), vertex;
  if (find_nearest_vertex(hull, &outline, entry, &vertex))
    return sweep_circle(outline.radius, fg_subtract(entry, vertex), move, impact);
  FgGap gap = nearest_face(&outline, entry, move);
  impact->normal = gap.normal;
  impact->corner = gap.corner;
  return enter >= 0 || gap.distance >= -FG_REST_DISTANCE;
}
