#include "editor/scene/path-points.h"

#include "model/fields.h"

#include <math.h>

GArray *fg_path_read(const FgPath *path) {
  g_autoptr(GArray) numbers = fg_numbers_parse(path->points);
  return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(FgPoint)), numbers->data, numbers->len / 2);
}

void fg_path_write(FgPath *path, const GArray *points) {
  g_free(path->points);
  path->points = fg_numbers_join((const double *)points->data, points->len * 2);
}

static double distance_to_line(FgPoint at, FgPoint from, FgPoint to) {
  double x = to.x - from.x, y = to.y - from.y;
  double along = x != 0 || y != 0 ? ((at.x - from.x) * x + (at.y - from.y) * y) / (x * x + y * y) : 0;
  along = CLAMP(along, 0, 1);
  return hypot(from.x + x * along - at.x, from.y + y * along - at.y);
}

/* Among the first `count` lines, each from a point to the one that is `step` further on. */
static int find_nearest(const GArray *points, guint count, guint step, FgPoint at, double reach) {
  int nearest = -1;
  for (guint i = 0; i < count; i++) {
    double distance = distance_to_line(at, g_array_index(points, FgPoint, i),
                                       g_array_index(points, FgPoint, (i + step) % points->len));
    if (distance <= reach) {
      reach = distance;
      nearest = (int)i;
    }
  }
  return nearest;
}

int fg_path_point_at(const GArray *points, FgPoint at, double reach) {
  return find_nearest(points, points->len, 0, at, reach);
}

int fg_path_line_at(const GArray *points, gboolean closed, FgPoint at, double reach) {
  int line = points->len < 2 ? -1 : find_nearest(points, points->len - !closed, 1, at, reach);
  return line < 0 ? -1 : line + 1;
}
