/* One picture being drawn on: its frames, the tool in hand and the stroke under way. Whatever a stroke leaves
 * is in the document as soon as it ends, as one undo step. Points are in a frame's pixels. No GTK here.
 *
 * Signals: "changed" (), and "notice" (const char *message) for something to tell the author. */
#pragma once

#include "editor/picture/frames.h"
#include "editor/picture/wearers.h"

typedef enum {
  FG_ART_PENCIL,
  FG_ART_ERASER,
  FG_ART_FILL,
  FG_ART_LINE,
  FG_ART_RECTANGLE,
  FG_ART_ELLIPSE,
  FG_ART_PICKER,
  FG_ART_SELECT,
  FG_ART_ORIGIN,
  FG_ART_SHAPE,
  FG_ART_TOOL_COUNT,
} FgArtTool;

#define FG_TYPE_EASEL (fg_easel_get_type())
G_DECLARE_FINAL_TYPE(FgEasel, fg_easel, FG, EASEL, GObject)

/* Views read all of this. They may set the second group, and then call fg_easel_announce(). */
struct _FgEasel {
  GObject parent_instance;
  FgDocument *document;
  FgId picture;
  gboolean is_gone; /* the picture was deleted, or can no longer be drawn on */
  GPtrArray *frames;
  guint frame;
  FgArtTool tool;
  FgId wearer;      /* whose shape is shown; 0 if nobody shows the picture */
  FgArea selection; /* empty for none */
  FgPoint origin, shape;

  FgNib nib;
  gboolean shows_grid, shows_onion_skin;

  /* What the frames were read from, or last written as. */
  GBytes *file;
  int columns;
  /* A selection that has been lifted keeps what is under it, so that moving it on spoils nothing. */
  cairo_surface_t *piece, *under;
  FgArea copied;
  FgArtTool tool_before;
  gboolean has_told_of_pixels;
  struct {
    GArray *points; /* NULL between strokes */
    cairo_surface_t *before;
    FgNib nib;
    FgArea selection;
    gboolean carries, keeps_width, keeps_height;
  } stroke;
};

/* `wearer` may be 0. NULL if the picture cannot be drawn on. */
FgEasel *fg_easel_new(FgDocument *document, FgId picture, FgId wearer, GError **error);
void fg_easel_announce(FgEasel *self);

FgAsset *fg_easel_get_picture(FgEasel *self);
FgWearer fg_easel_get_wearer(FgEasel *self);
cairo_surface_t *fg_easel_get_frame(FgEasel *self);

void fg_easel_choose_tool(FgEasel *self, FgArtTool tool);
void fg_easel_choose_frame(FgEasel *self, guint frame);
void fg_easel_choose_wearer(FgEasel *self, FgId wearer);

/* strokes.c. `reach` is how near a point must be to an edge of the shape to take hold of it. */
void fg_easel_press(FgEasel *self, FgPoint point, gboolean erases, double reach);
/* `is_even` makes squares, circles, and lines at multiples of 45 degrees. */
void fg_easel_drag(FgEasel *self, FgPoint point, gboolean is_even);
void fg_easel_release(FgEasel *self);
void fg_easel_cancel(FgEasel *self);

/* pieces.c. With no selection, mirroring, copying and clearing take the whole frame. */
void fg_easel_select(FgEasel *self, FgArea area);
void fg_easel_nudge(FgEasel *self, int across, int down);
void fg_easel_mirror(FgEasel *self, gboolean upside_down);
cairo_surface_t *fg_easel_copy(FgEasel *self);
void fg_easel_paste(FgEasel *self, cairo_surface_t *piece);
void fg_easel_clear(FgEasel *self);

/* frame-edits.c */
void fg_easel_add_frame(FgEasel *self, gboolean as_copy);
void fg_easel_delete_frame(FgEasel *self);
void fg_easel_move_frame(FgEasel *self, guint to);
/* Adds or crops round the origin. */
void fg_easel_resize(FgEasel *self, int width, int height);
