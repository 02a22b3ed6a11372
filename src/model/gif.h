#pragma once

#include <glib.h>

/* The frames of a GIF file, without decoding it. 0 if it, or any of them, has no width or no height. */
guint fg_gif_count_frames(GBytes *data);
