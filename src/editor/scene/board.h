/* What the canvas, its tools and its drawing share. */
#pragma once

#include "editor/project/selection.h"
#include "editor/scene/snap.h"
#include "editor/scene/viewpoint.h"

/* Something under the pointer that the project does not know of until it is let go. */
typedef struct {
  FgId actor;    /* 0 while there is nothing */
  FgId instance; /* the one that it is drawn in place of, or 0 for a new one */
  FgExtent box;
} FgDraft;

typedef struct {
  FgSelection *selection;
  FgViewpoint view;
  gboolean follows_size; /* keeps the scene fitted, until the author pans or zooms */
  gboolean fits_all;     /* the author asked to see the whole of it */
  gboolean snaps;
  FgDraft draft;
  FgStroke *stroke; /* the painting that is going on, or NULL */
  FgCell cell;      /* under the pointer, or where the arrow keys have gone */
  gboolean shows_cell;
  GArray *points; /* the selected path while one of its points is dragged, or NULL */
  guint point;    /* the one that was touched last */
} FgBoard;
