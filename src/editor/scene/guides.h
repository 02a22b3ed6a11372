/* The lines that an author lays across a scene, for instances to snap to. Those on the axis FG_ACROSS each
 * have an X, and so are vertical. The caller commits. */
#pragma once

#include "editor/scene/extent.h"

typedef struct {
  FgDimension axis;
  guint index;
  double place;
} FgGuide;

/* Their places, as doubles. */
GArray *fg_guides_read(const FgScene *scene, FgDimension axis);
/* Whether one is within reach of the point, and then the nearest. */
gboolean fg_guides_find(const FgScene *scene, FgPoint point, double reach, FgGuide *found);

/* Gives the guide at that index its place. An index past the last adds one. */
void fg_guides_put(FgScene *scene, FgGuide guide);
void fg_guides_remove(FgScene *scene, FgGuide guide);
