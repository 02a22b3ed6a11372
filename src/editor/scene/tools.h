/* What the pointer and the arrow keys do on the canvas. A drag picks its tool from what it starts on, shows
 * its work as the board's draft, and commits once, when it ends. Points are in the canvas's pixels. */
#pragma once

#include "editor/scene/board.h"

enum { FG_MAX_HANDLES = 8 };

/* A grip for resizing. `across` and `down` are as in fg_extent_point(). */
typedef struct {
  int across, down;
  FgPoint at;
} FgGrip;

guint fg_handles_of(const FgViewpoint *view, FgExtent box, FgGrip handles[FG_MAX_HANDLES]);

typedef struct FgTool FgTool;

typedef enum { FG_DRAG_PRIMARY, FG_DRAG_SECONDARY, FG_DRAG_PAN } FgDragKind;

typedef struct {
  const FgTool *tool; /* NULL while there is no drag */
  FgPoint start;
  gboolean selects_on_click, adds_point, moved;
  FgViewpoint view; /* as it was at the start */
  FgDraft grabbed;
  FgGrip handle;
} FgDrag;

struct FgTool {
  void (*update)(const FgDrag *drag, FgBoard *board, FgPoint at, gboolean free);
  void (*commit)(const FgDrag *drag, FgBoard *board);
};

/* With a layer of tiles or a path selected, the drag works on that. Otherwise it selects what is there. */
void fg_drag_begin(FgDrag *drag, FgBoard *board, FgPoint at, FgDragKind kind);
/* A drag that is `free` does not snap. */
void fg_drag_update(FgDrag *drag, FgBoard *board, FgPoint at, gboolean free);
void fg_drag_end(FgDrag *drag, FgBoard *board);
void fg_drag_cancel(FgDrag *drag, FgBoard *board);

/* The name of the cursor that says what a drag from there would do, or NULL. */
const char *fg_tools_cursor(const FgBoard *board, FgPoint at);
void fg_tools_select_at(FgBoard *board, FgPoint at);

/* Whether the pointer is painting tiles or drawing a path, and so leaves instances alone. */
gboolean fg_tools_are_drawing(const FgBoard *board);

/* Where a new instance of `actor` would land. */
FgDraft fg_tools_arrival(const FgBoard *board, const FgActor *actor, FgPoint at);

/* Moves the selected instance, in the scene's pixels. A run of nudges is one undo step. */
void fg_tools_nudge(FgBoard *board, double x, double y);
