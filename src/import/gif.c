/* The frames of an animated GIF. */
#include "import/reading.h"

enum { SCREEN_FLAGS = 10, HEAD = 13, IMAGE_HEAD = 10, EXTENSION_HEAD = 2, USUAL_MILLISECONDS = 100 };

static gsize palette_size(guint8 flags) {
  return flags & 0x80 ? (gsize)3 << ((flags & 7) + 1) : 0;
}

/* GdkPixbuf plays an animation for ever, and never tells where it ends. */
guint fg_gif_count_frames(GBytes *data) {
  gsize size = 0;
  const guint8 *bytes = g_bytes_get_data(data, &size);
  guint count = 0;
  if (size < HEAD)
    return 0;
  for (gsize at = HEAD + palette_size(bytes[SCREEN_FLAGS]); at + IMAGE_HEAD < size; at++) {
    if (bytes[at] != ',' && bytes[at] != '!')
      break;
    count += bytes[at] == ',';
    at += bytes[at] == ',' ? IMAGE_HEAD + palette_size(bytes[at + IMAGE_HEAD - 1]) + 1 : EXTENSION_HEAD;
    while (at < size && bytes[at])
      at += bytes[at] + 1;
  }
  return count;
}

/* The iterator takes its time only as a GTimeVal. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

FgFrames *fg_gif_read_frames(FgReading *reading, GBytes *data, GError **error) {
  g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(data);
  g_autoptr(GdkPixbufAnimation) animation = gdk_pixbuf_animation_new_from_stream(stream, NULL, error);
  if (!animation)
    return NULL;
  GTimeVal now = {0};
  g_autoptr(GdkPixbufAnimationIter) player = gdk_pixbuf_animation_get_iter(animation, &now);
  g_autoptr(FgFrames) frames = fg_frames_new();
  for (guint i = 0, count = fg_gif_count_frames(data); i < count; i++) {
    GdkPixbuf *frame = fg_reading_advance(reading, (double)i / count, error)
                           ? fg_reading_new_pixels(reading, gdk_pixbuf_animation_get_width(animation),
                                                   gdk_pixbuf_animation_get_height(animation), error)
                           : NULL;
    if (!frame)
      return NULL;
    fg_pixels_put(gdk_pixbuf_animation_iter_get_pixbuf(player), frame, 0, 0);
    int delay = gdk_pixbuf_animation_iter_get_delay_time(player);
    delay = delay > 0 ? delay : USUAL_MILLISECONDS;
    g_ptr_array_add(frames->pixels, frame);
    g_array_append_vals(frames->seconds, &(double){delay / 1000.0}, 1);
    g_time_val_add(&now, delay * 1000L);
    gdk_pixbuf_animation_iter_advance(player, &now);
  }
  return g_steal_pointer(&frames);
}

G_GNUC_END_IGNORE_DEPRECATIONS
