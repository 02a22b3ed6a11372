/* Sprite sheets that are cut by a grid. */
#include "import/reading.h"

enum { SMALLEST_GUESS = 8, USUAL_CELL = 32 };

int fg_sheet_count_cells(FgSheetGrid grid, int cell, int side) {
  return cell < 1 ? 0 : MAX(0, (side - grid.margin + grid.spacing) / (cell + grid.spacing));
}

static gboolean is_clear(GdkPixbuf *pixels, int left, int top, int width, int height) {
  const guint8 *bytes = gdk_pixbuf_read_pixels(pixels);
  gsize stride = gdk_pixbuf_get_rowstride(pixels);
  for (int y = top; y < top + height; y++)
    for (int x = left; x < left + width; x++)
      if (bytes[y * stride + (gsize)x * 4 + 3])
        return FALSE;
  return TRUE;
}

static gboolean is_clear_band(GdkPixbuf *sheet, gboolean across, int start, int length) {
  return across ? is_clear(sheet, start, 0, length, gdk_pixbuf_get_height(sheet))
                : is_clear(sheet, 0, start, gdk_pixbuf_get_width(sheet), length);
}

/* The shortest cell that cuts through no drawing and leaves no line of cells empty. */
static int guess_length(GdkPixbuf *sheet, gboolean across, int side) {
  for (int cell = SMALLEST_GUESS; cell < side; cell++) {
    gboolean fits = side % cell == 0;
    for (int at = 0; fits && at < side; at += cell)
      fits = (!at || is_clear_band(sheet, across, at, 1) || is_clear_band(sheet, across, at - 1, 1)) &&
             !is_clear_band(sheet, across, at, cell);
    if (fits)
      return cell;
  }
  return side;
}

FgSheetGrid fg_sheet_guess_grid(GdkPixbuf *sheet) {
  int width = gdk_pixbuf_get_width(sheet), height = gdk_pixbuf_get_height(sheet),
      shorter = MIN(width, height);
  FgSheetGrid grid = {guess_length(sheet, TRUE, width), guess_length(sheet, FALSE, height)};
  if (grid.width < width || grid.height < height)
    return grid;
  int side = width != height && MAX(width, height) % shorter == 0 ? shorter : MIN(shorter, USUAL_CELL);
  return (FgSheetGrid){side, side};
}

FgFrames *fg_sheet_cut(FgReading *reading, GdkPixbuf *sheet, GError **error) {
  FgSheetGrid grid = reading->options->grid;
  int width = gdk_pixbuf_get_width(sheet), height = gdk_pixbuf_get_height(sheet);
  int columns = fg_sheet_count_cells(grid, grid.width, width),
      rows = fg_sheet_count_cells(grid, grid.height, height);
  if (!columns || !rows || columns * rows > FG_MOST_FRAMES) {
    fg_fail(
        error, FG_ERROR_INVALID,
        _("“%s” is %d by %d pixels, so cells of %d by %d make %d frames. An animation takes from 1 to %d."),
        reading->name, width, height, grid.width, grid.height, columns * rows, FG_MOST_FRAMES);
    return NULL;
  }
  FgFrames *frames = fg_frames_new();
  int drawn = 1;
  for (int i = 0; i < columns * rows; i++) {
    int x = grid.margin + i % columns * (grid.width + grid.spacing);
    int y = grid.margin + i / columns * (grid.height + grid.spacing);
    g_ptr_array_add(frames->pixels, gdk_pixbuf_new_subpixbuf(sheet, x, y, grid.width, grid.height));
    drawn = is_clear(sheet, x, y, grid.width, grid.height) ? drawn : i + 1;
  }
  g_ptr_array_set_size(frames->pixels, drawn);
  return frames;
}
