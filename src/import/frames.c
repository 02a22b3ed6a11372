/* Makes pictures out of pixels, and animated actors out of frames. */
#include "import/reading.h"
#include "model/fields.h"
#include "model/file.h"
#include "model/picture.h"

#include <math.h>

/* Twice the largest picture. */
static const gint64 MOST_PIXELS = (gint64)2 * FG_MAX_PICTURE_SIDE * FG_MAX_PICTURE_SIDE;

enum { WIDEST_STRIP = 2048 };

GdkPixbufLoader *fg_pixels_load(const char *type, GBytes *data, GError **error) {
  g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type(type, error);
  return loader && gdk_pixbuf_loader_write_bytes(loader, data, error) &&
                 gdk_pixbuf_loader_close(loader, error)
             ? g_steal_pointer(&loader)
             : NULL;
}

gboolean fg_pixels_check_copy(const char *name, GdkPixbuf *pixels, GError **error) {
  return fg_file_check_memory(name, (guint64)gdk_pixbuf_get_width(pixels) * gdk_pixbuf_get_height(pixels) * 4,
                              error);
}

GdkPixbuf *fg_pixels_decode(const char *name, GBytes *data, GError **error) {
  g_autoptr(GBytes) png = fg_picture_to_png(&(FgAsset){.name = (char *)name, .data = data}, error);
  g_autoptr(GdkPixbufLoader) loader = png ? fg_pixels_load("png", png, error) : NULL;
  g_autoptr(GdkPixbuf) pixels = loader ? g_object_ref(gdk_pixbuf_loader_get_pixbuf(loader)) : NULL;
  if (!pixels || gdk_pixbuf_get_has_alpha(pixels))
    return g_steal_pointer(&pixels);
  return fg_pixels_check_copy(name, pixels, error) ? gdk_pixbuf_add_alpha(pixels, FALSE, 0, 0, 0) : NULL;
}

GdkPixbuf *fg_reading_new_pixels(FgReading *reading, gint64 width, gint64 height, GError **error) {
  if (MIN(width, height) < 1 || MAX(width, height) > FG_MAX_PICTURE_SIDE) {
    fg_fail(error, FG_ERROR_INVALID,
            _("“%s” would make a picture of %.0f by %.0f pixels, and a side must be from 1 to %d."),
            reading->name, (double)width, (double)height, FG_MAX_PICTURE_SIDE);
    return NULL;
  }
  reading->pixels += width * height;
  GdkPixbuf *pixels = reading->pixels > MOST_PIXELS
                          ? NULL
                          : gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, (int)width, (int)height);
  if (pixels)
    gdk_pixbuf_fill(pixels, 0);
  else
    fg_fail(error, FG_ERROR_INVALID, _("“%s” is too big: one import can make %d million pixels at most."),
            reading->name, (int)(MOST_PIXELS / 1000000));
  return pixels;
}

void fg_pixels_put(GdkPixbuf *from, GdkPixbuf *onto, int x, int y) {
  int left = MAX(x, 0), right = MIN(x + gdk_pixbuf_get_width(from), gdk_pixbuf_get_width(onto));
  int top = MAX(y, 0), bottom = MIN(y + gdk_pixbuf_get_height(from), gdk_pixbuf_get_height(onto));
  if (left < right && top < bottom)
    gdk_pixbuf_copy_area(from, left - x, top - y, right - left, bottom - top, onto, left, top);
}

FgAsset *fg_reading_add_pixels(const FgReading *reading, const char *name, const char *origin,
                               GdkPixbuf *pixels, GError **error) {
  char *file = NULL;
  gsize size = 0;
  if (!gdk_pixbuf_save_to_buffer(pixels, &file, &size, "png", error, NULL))
    return NULL;
  g_autoptr(GBytes) png = g_bytes_new_take(file, size);
  return fg_reading_add_file(reading, FG_RECORD_ASSET, name, origin, png);
}

FgFrames *fg_frames_new(void) {
  FgFrames *frames = g_new(FgFrames, 1);
  *frames =
      (FgFrames){g_ptr_array_new_with_free_func(g_object_unref), g_array_new(FALSE, FALSE, sizeof(double))};
  return frames;
}

void fg_frames_free(FgFrames *frames) {
  g_ptr_array_unref(frames->pixels);
  g_array_unref(frames->seconds);
  g_free(frames);
}

gboolean fg_reading_check_frame_count(const FgReading *reading, guint count, GError **error) {
  return (count >= 1 && count <= FG_MOST_FRAMES) ||
         fg_fail(error, FG_ERROR_INVALID, _("“%s” has %d frames, and an animation takes from 1 to %d."),
                 reading->name, (int)count, FG_MOST_FRAMES);
}

/* A frame that is smaller than the others stands in the middle of its cell's floor. */
FgActor *fg_reading_add_animated(FgReading *reading, const char *name, const char *origin,
                                 const FgFrames *frames, GError **error) {
  int width = 1, height = 1, count = (int)frames->pixels->len;
  if (!fg_reading_check_frame_count(reading, (guint)count, error))
    return NULL;
  FG_EACH (GdkPixbuf, frame, frames->pixels) {
    width = MAX(width, gdk_pixbuf_get_width(frame));
    height = MAX(height, gdk_pixbuf_get_height(frame));
  }
  int columns =
      count * width <= WIDEST_STRIP ? count : (int)fmin(count, ceil(sqrt((double)count * height / width)));
  int rows = (count + columns - 1) / columns;
  g_autoptr(GdkPixbuf) sheet =
      fg_reading_new_pixels(reading, (gint64)columns * width, (gint64)rows * height, error);
  for (int i = 0; sheet && i < count; i++) {
    GdkPixbuf *frame = frames->pixels->pdata[i];
    fg_pixels_put(frame, sheet, i % columns * width + (width - gdk_pixbuf_get_width(frame)) / 2,
                  (i / columns + 1) * height - gdk_pixbuf_get_height(frame));
  }
  FgAsset *picture = sheet ? fg_reading_add_pixels(reading, name, origin, sheet, error) : NULL;
  if (!picture)
    return NULL;
  picture->columns = columns;
  picture->rows = rows;
  FgActor *actor = fg_reading_add(reading, FG_RECORD_ACTOR, name, origin);
  actor->picture = picture->record.id;
  actor->owner.width = width;
  actor->owner.height = height;
  return actor;
}

/* Equal durations are written as a rate, which is easier to change. */
static void set_timing(FgState *state, const GArray *seconds) {
  const double *each = (const double *)seconds->data;
  gboolean is_even = fg_field_accepts(fg_field_find(FG_RECORD_STATE, "rate"), 1 / each[0]);
  for (guint i = 1; i < seconds->len; i++)
    is_even &= each[i] == each[0];
  if (is_even) {
    state->rate = round(1e4 / each[0]) / 1e4;
    return;
  }
  g_free(state->durations);
  state->durations = fg_numbers_join(each, seconds->len);
}

FgState *fg_reading_add_state(const FgReading *reading, FgActor *actor, const char *name,
                              const FgFrames *frames, const GArray *order) {
  g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(double));
  g_autoptr(GArray) seconds = g_array_new(FALSE, FALSE, sizeof(double));
  for (guint i = 0; i < MIN(order ? order->len : frames->pixels->len, FG_MOST_FRAMES); i++) {
    guint frame = order ? g_array_index(order, guint, i) : i;
    g_array_append_vals(cells, &(double){frame + 1}, 1);
    if (frames->seconds->len)
      g_array_append_vals(seconds, &(double){fmax(0.001, g_array_index(frames->seconds, double, frame))}, 1);
  }
  FgState *state = fg_record_new(reading->parcel, FG_RECORD_STATE);
  g_autofree char *unused =
      fg_index_unused_name(reading->index, actor->states, name && *name ? name : "idle");
  fg_set_text(&state->name, unused);
  fg_set_text(&state->record.imported_from, unused);
  g_free(state->frames);
  state->frames = fg_numbers_join((const double *)cells->data, cells->len);
  if (seconds->len)
    set_timing(state, seconds);
  g_ptr_array_add(actor->states, state);
  return state;
}
