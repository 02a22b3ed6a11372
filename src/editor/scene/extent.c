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

static FgPoint turn(double x, double y, double degrees) {
  double sine = sin(degrees * G_PI / 180), cosine = cos(degrees * G_PI / 180);
  return (FgPoint){x * cosine - y * sine, x * sine + y * cosine};
}

FgPoint fg_extent_point(FgExtent box, double across, double down) {
  FgPoint offset = turn(across * box.width / 2, down * box.height / 2, box.angle);
  return (FgPoint){box.x + offset.x, box.y + offset.y};
}

gboolean fg_extent_contains(FgExtent box, FgPoint point, double margin) {
  FgPoint local = turn(point.x - box.x, point.y - box.y, -box.angle);
  return fabs(local.x) <= box.width / 2 + margin && fabs(local.y) <= box.height / 2 + margin;
}

gboolean fg_extent_fills(FgExtent box, const FgScene *scene) {
  return box.width >= scene->owner.width && box.height >= scene->owner.height;
}
