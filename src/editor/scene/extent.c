#include "editor/scene/extent.h"

#include "editor/project/lookup.h"

#include <math.h>

FgExtent fg_extent_of(const FgActor *actor, const FgInstance *instance) {
  double scale = fg_builtin_value(actor, instance, FG_SCALE);
  return (FgExtent){
      .x = instance ? instance->x : 0,
      .y = instance ? instance->y : 0,
      .width = fabs(fg_builtin_value(actor, instance, FG_WIDTH) * scale),
      .height = fabs(fg_builtin_value(actor, instance, FG_HEIGHT) * scale),
      .angle = fg_builtin_value(actor, instance, FG_ANGLE),
  };
}

FgExtent fg_extent_of_instance(const FgProject *project, const FgInstance *instance) {
  const FgActor *actor = fg_actor_of(project, &instance->record);
  return actor ? fg_extent_of(actor, instance) : (FgExtent){instance->x, instance->y, 0, 0, 0};
}

FgPoint fg_point_turn(FgPoint point, double degrees) {
  if (degrees == 0)
    return point;
  double sine = sin(degrees * G_PI / 180), cosine = cos(degrees * G_PI / 180);
  return (FgPoint){point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

double fg_tidy(double value) {
  return round(value * 1e6) / 1e6 + 0.0;
}

FgPoint fg_extent_point(FgExtent box, double across, double down) {
  FgPoint offset = fg_point_turn((FgPoint){across * box.width / 2, down * box.height / 2}, box.angle);
  return (FgPoint){box.x + offset.x, box.y + offset.y};
}

gboolean fg_extent_contains(FgExtent box, FgPoint point, double margin) {
  FgPoint local = fg_point_turn((FgPoint){point.x - box.x, point.y - box.y}, -box.angle);
  return fabs(local.x) <= box.width / 2 + margin && fabs(local.y) <= box.height / 2 + margin;
}

double fg_extent_edge(FgExtent box, FgDimension axis, int side) {
  return axis == FG_ACROSS ? box.x + side * box.width / 2 : box.y + side * box.height / 2;
}

FgExtent fg_extent_bounds(FgExtent box) {
  if (box.angle == 0)
    return box;
  FgPoint a = fg_point_turn((FgPoint){box.width, box.height}, box.angle);
  FgPoint b = fg_point_turn((FgPoint){box.width, -box.height}, box.angle);
  return (FgExtent){box.x, box.y, fg_tidy(fmax(fabs(a.x), fabs(b.x))), fg_tidy(fmax(fabs(a.y), fabs(b.y))),
                    0};
}

FgExtent fg_extent_between(FgPoint a, FgPoint b) {
  return (FgExtent){(a.x + b.x) / 2, (a.y + b.y) / 2, fabs(a.x - b.x), fabs(a.y - b.y), 0};
}

FgExtent fg_extent_union(FgExtent a, FgExtent b) {
  a = fg_extent_bounds(a);
  b = fg_extent_bounds(b);
  return fg_extent_between(
      (FgPoint){fmin(a.x - a.width / 2, b.x - b.width / 2), fmin(a.y - a.height / 2, b.y - b.height / 2)},
      (FgPoint){fmax(a.x + a.width / 2, b.x + b.width / 2), fmax(a.y + a.height / 2, b.y + b.height / 2)});
}

gboolean fg_extent_overlaps(FgExtent a, FgExtent b) {
  a = fg_extent_bounds(a);
  b = fg_extent_bounds(b);
  return 2 * fabs(a.x - b.x) < a.width + b.width && 2 * fabs(a.y - b.y) < a.height + b.height;
}

FgExtent fg_extent_resize(FgExtent box, int across, int down, FgPoint size) {
  FgPoint shift = fg_point_turn(
      (FgPoint){across * (size.x - box.width) / 2, down * (size.y - box.height) / 2}, box.angle);
  return (FgExtent){fg_tidy(box.x + shift.x), fg_tidy(box.y + shift.y), fg_tidy(size.x), fg_tidy(size.y),
                    box.angle};
}

FgExtent fg_extent_carry(FgExtent box, FgExtent from, FgExtent to) {
  FgPoint stretch = {from.width > 0 ? to.width / from.width : 1,
                     from.height > 0 ? to.height / from.height : 1};
  FgPoint local = fg_point_turn((FgPoint){box.x - from.x, box.y - from.y}, -from.angle);
  FgPoint offset = fg_point_turn((FgPoint){local.x * stretch.x, local.y * stretch.y}, to.angle);
  /* A box that lies askew in the frame cannot shear, so each side stretches as a line in its direction would.
   */
  FgPoint side = fg_point_turn((FgPoint){1, 0}, box.angle - from.angle);
  FgExtent carried = {fg_tidy(to.x + offset.x), fg_tidy(to.y + offset.y), box.width, box.height, box.angle};
  if (stretch.x != 1 || stretch.y != 1) {
    carried.width = fg_tidy(box.width * hypot(side.x * stretch.x, side.y * stretch.y));
    carried.height = fg_tidy(box.height * hypot(side.y * stretch.x, side.x * stretch.y));
  }
  if (to.angle != from.angle)
    carried.angle = fg_tidy(fmod(fmod(box.angle + to.angle - from.angle, 360) + 360, 360));
  return carried;
}

gboolean fg_extent_fills(FgExtent box, const FgScene *scene) {
  return box.width >= scene->owner.width && box.height >= scene->owner.height;
}
