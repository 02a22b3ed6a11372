#include "editor/scene/guides.h"

#include "model/fields.h"

#include <math.h>

GArray *fg_guides_read(const FgScene *scene, FgDimension axis) {
  return fg_numbers_parse(axis == FG_ACROSS ? scene->vertical_guides : scene->horizontal_guides);
}

static void write_places(FgScene *scene, FgDimension axis, const GArray *places) {
  g_autofree char *text = fg_numbers_join((const double *)places->data, places->len);
  fg_set_text(axis == FG_ACROSS ? &scene->vertical_guides : &scene->horizontal_guides, text);
}

gboolean fg_guides_find(const FgScene *scene, FgPoint point, double reach, FgGuide *found) {
  gboolean any = FALSE;
  for (FgDimension axis = FG_ACROSS; axis <= FG_DOWN; axis++) {
    g_autoptr(GArray) places = fg_guides_read(scene, axis);
    for (guint i = 0; i < places->len; i++) {
      double place = g_array_index(places, double, i), distance = fabs(place - fg_point_along(point, axis));
      if (distance > reach)
        continue;
      *found = (FgGuide){axis, i, place};
      reach = distance;
      any = TRUE;
    }
  }
  return any;
}

void fg_guides_put(FgScene *scene, FgGuide guide) {
  g_autoptr(GArray) places = fg_guides_read(scene, guide.axis);
  if (guide.index < places->len)
    g_array_index(places, double, guide.index) = guide.place;
  else
    g_array_append_val(places, guide.place);
  write_places(scene, guide.axis, places);
}

void fg_guides_remove(FgScene *scene, FgGuide guide) {
  g_autoptr(GArray) places = fg_guides_read(scene, guide.axis);
  if (guide.index < places->len)
    write_places(scene, guide.axis, g_array_remove_index(places, guide.index));
}
