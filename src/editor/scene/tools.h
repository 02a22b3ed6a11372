/* What the pointer does on the canvas. A drag picks its tool from what it starts on, shows its work on the
 * board, and commits once, when it ends. Points are in the canvas's pixels. */
#pragma once

#include "editor/scene/board.h"
#include "editor/scene/snap.h"
#include "editor/scene/stack.h"

/* A grip on the frame of the selection. `across` and `down` are as in fg_extent_point(); the grip that turns
 * has neither. */
typedef struct {
  int across, down;
  FgPoint at;
} FgGrip;

typedef struct FgTool FgTool;

typedef enum { FG_DRAG_PRIMARY, FG_DRAG_SECONDARY, FG_DRAG_PAN } FgDragKind;

/* The keys that are held. */
typedef struct {
  gboolean shift, control, alt;
} FgHeld;

typedef struct {
  const FgTool *tool; /* NULL while there is no drag */
  FgPoint start, at;
  FgHeld held;
  gboolean adds_point, moved;
  FgViewpoint view; /* as it was at the start */
  FgExtent frame;   /* likewise, of the selection */
  FgGrip grip;
  FgId pressed; /* the instance that it began on */
} FgDrag;

struct FgTool {
  void (*update)(const FgDrag *drag, FgBoard *board);
  void (*commit)(const FgDrag *drag, FgBoard *board);
};

/* While stamping, painting or drawing a path, the drag does that. Otherwise it works on what is there. */
void fg_drag_begin(FgDrag *drag, FgBoard *board, FgPoint at, FgDragKind kind, FgHeld held);
void fg_drag_update(FgDrag *drag, FgBoard *board, FgPoint at, FgHeld held);
void fg_drag_end(FgDrag *drag, FgBoard *board);
void fg_drag_cancel(FgDrag *drag, FgBoard *board);
/* Where a point of the scene is once it has gone with the pointer. */
FgPoint fg_drag_carry(const FgDrag *drag, const FgBoard *board, FgPoint point);

/* The name of the cursor that says what a drag from there would do, or NULL. */
const char *fg_tools_cursor(const FgBoard *board, FgPoint at);
/* The instance there, or NULL. */
const FgStanding *fg_tools_pick(const FgBoard *board, FgPoint at);
gboolean fg_tools_find_guide(const FgBoard *board, FgPoint at, FgGuide *found);
/* Selects what is there, unless that is among the selected instances. */
void fg_tools_select_at(FgBoard *board, FgPoint at);

/* Whether the pointer is stamping, painting tiles or drawing a path, and so leaves instances alone. */
gboolean fg_tools_are_drawing(const FgBoard *board);

/* Alt frees from snapping. */
FgSnap fg_tools_snap(const FgBoard *board, FgHeld held, gboolean ignores_selected);
/* Where a new instance of `actor` would land. */
FgExtent fg_tools_arrival(const FgBoard *board, const FgActor *actor, FgPoint at);

/* Whether the rubber band would select it. */
gboolean fg_band_catches(const FgBoard *board, const FgStanding *standing);
