/* The frames of an animated GIF. */
#include "model/gif.h"
#include "import/reading.h"

enum { USUAL_MILLISECONDS = 100 };

/* The iterator takes its time only as a GTimeVal. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

FgFrames *fg_gif_read_frames(FgReading *reading, GBytes *data, GError **error) {
  guint count = fg_gif_count_frames(data);
  g_autoptr(GdkPixbufLoader) loader =
      fg_reading_check_frame_count(reading, count, error) ? fg_pixels_load("gif", data, error) : NULL;
  if (!loader)
    return NULL;
  GdkPixbufAnimation *animation = gdk_pixbuf_loader_get_animation(loader);
  GTimeVal now = {0};
  g_autoptr(GdkPixbufAnimationIter) player = gdk_pixbuf_animation_get_iter(animation, &now);
  g_autoptr(FgFrames) frames = fg_frames_new();
  for (guint i = 0; i < count; i++) {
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
