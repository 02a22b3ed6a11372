#include "editor/picture/frames.h"

#include "model/error.h"
#include "model/picture.h"

#include <glib/gi18n-lib.h>

GPtrArray *fg_frames_blank(int width, int height) {
  GPtrArray *frames = fg_pictures_new();
  g_ptr_array_add(frames, fg_pixels_new(width, height));
  return frames;
}

static gboolean fits(int columns, int count, int width, int height) {
  return count % columns == 0 && columns * width <= FG_MAX_PICTURE_SIDE &&
         count / columns * height <= FG_MAX_PICTURE_SIDE;
}

/* Every cell of a grid is a frame, so its last row must be full. 0 if there is no such grid. */
static int choose_columns(int count, int width, int height) {
  int columns = count;
  while (columns && !fits(columns, count, width, height))
    columns--;
  return columns;
}

gboolean fg_frames_check(int count, int width, int height, GError **error) {
  if (count > FG_MOST_DRAWN_FRAMES)
    return fg_fail(error, FG_ERROR_INVALID, _("A picture that you draw on can have %d frames at most."),
                   FG_MOST_DRAWN_FRAMES);
  if ((gint64)count * width * height > (gint64)FG_MOST_DRAWN_MEGAPIXELS << 20)
    return fg_fail(error, FG_ERROR_INVALID,
                   _("A picture that you draw on can have %d million pixels at most, in all its frames."),
                   FG_MOST_DRAWN_MEGAPIXELS);
  if (!choose_columns(count, width, height))
    return fg_fail(error, FG_ERROR_INVALID, _("The frames would not fit in a picture of %d pixels a side."),
                   FG_MAX_PICTURE_SIDE);
  return TRUE;
}

static cairo_surface_t *decode(const FgAsset *picture, GError **error) {
  g_autoptr(GBytes) png = fg_picture_to_png(picture, error);
  if (!png)
    return NULL;
  FgCartridgeAsset file = {
      .name = picture->name, .bytes = g_bytes_get_data(png, NULL), .size = g_bytes_get_size(png)};
  return fg_picture_decode(&file, error);
}

/* Where the grid does not divide the picture evenly, frames are padded rather than cropped. */
GPtrArray *fg_frames_split(const FgAsset *picture, GError **error) {
  g_autoptr(cairo_surface_t) sheet = decode(picture, error);
  if (!sheet)
    return NULL;
  FgArea all = fg_pixels_area(sheet);
  int columns = picture->columns, rows = picture->rows;
  int count = (int)MIN((gint64)columns * rows, G_MAXINT);
  int width = (all.width - 1) / columns + 1, height = (all.height - 1) / rows + 1;
  if (!fg_frames_check(count, width, height, error))
    return NULL;
  GPtrArray *frames = fg_pictures_new();
  for (int i = 0; i < count; i++) {
    int left = i % columns * all.width / columns, top = i / columns * all.height / rows;
    int right = (i % columns + 1) * all.width / columns, bottom = (i / columns + 1) * all.height / rows;
    g_autoptr(cairo_surface_t) cell = fg_pixels_cut(sheet, (FgArea){left, top, right - left, bottom - top});
    g_ptr_array_add(frames, fg_pixels_cut(cell, (FgArea){0, 0, width, height}));
  }
  return frames;
}

void fg_frames_join(const GPtrArray *frames, FgAsset *picture) {
  FgArea cell = fg_pixels_area(frames->pdata[0]);
  int count = (int)frames->len, columns = picture->columns;
  if (columns * picture->rows != count || !fits(columns, count, cell.width, cell.height))
    columns = MAX(1, choose_columns(count, cell.width, cell.height));
  picture->columns = columns;
  picture->rows = count / columns;
  g_autoptr(cairo_surface_t) sheet = fg_pixels_new(cell.width * columns, cell.height * picture->rows);
  for (int i = 0; i < count; i++)
    fg_pixels_paste(sheet, frames->pdata[i], i % columns * cell.width, i / columns * cell.height);
  g_bytes_unref(picture->data);
  picture->data = fg_picture_encode(sheet);
  fg_set_text(&picture->format, "png");
}
