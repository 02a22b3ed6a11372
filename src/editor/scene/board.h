/* What the canvas, its tools and its drawing share. */
#pragma once

#include "editor/project/selection.h"
#include "editor/scene/guides.h"
#include "editor/scene/viewpoint.h"

/* What a drag is doing to the selected instances, which the project learns of only when it ends. */
typedef struct {
  enum { FG_DRAFT_NONE, FG_DRAFT_MOVE, FG_DRAFT_COPY, FG_DRAFT_RESIZE, FG_DRAFT_TURN } kind;
  FgExtent from, to; /* their frame */
} FgDraft;

typedef struct {
  FgSelection *selection;
  FgViewpoint view;
  gboolean follows_size; /* keeps the scene fitted, until the author pans or zooms */
  gboolean fits_all;     /* the author asked to see the whole of it */
  gboolean snaps;
  FgDraft draft;
  FgExtent band; /* the rubber band, while `shows_band` */
  gboolean shows_band;
  FgId marked; /* the instance that the keys have gone to without selecting it, or 0 */

  FgId arriving;    /* an actor that is about to be placed, or 0 */
  FgExtent arrival; /* where */
  GArray *stamps;   /* FgExtent: the stamping that is going on, or NULL */
  gboolean stamps_erase;

  FgGuide guide; /* the one that is dragged, while `shows_guide` */
  gboolean shows_guide;

  FgStroke *stroke; /* the painting that is going on, or NULL */
  FgCell cell;      /* under the pointer, or where the arrow keys have gone */
  gboolean shows_cell;

  GArray *points; /* the selected path while one of its points is dragged, or NULL */
  guint point;    /* the one that was touched last */
} FgBoard;
