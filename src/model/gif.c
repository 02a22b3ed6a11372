/* GdkPixbuf plays an animation for ever and never tells where it ends, and it trips over an empty frame. */
#include "model/gif.h"

enum { SCREEN_SIZE = 6, SCREEN_FLAGS = 10, HEAD = 13, IMAGE_SIZE = 5, IMAGE_HEAD = 10, EXTENSION_HEAD = 2 };

static gsize palette_size(guint8 flags) {
  return flags & 0x80 ? (gsize)3 << ((flags & 7) + 1) : 0;
}

static gboolean has_area(const guint8 *size) {
  return (size[0] | size[1]) && (size[2] | size[3]);
}

guint fg_gif_count_frames(GBytes *data) {
  gsize size = 0;
  const guint8 *bytes = g_bytes_get_data(data, &size);
  guint count = 0;
  if (size < HEAD || !has_area(bytes + SCREEN_SIZE))
    return 0;
  for (gsize at = HEAD + palette_size(bytes[SCREEN_FLAGS]); at + IMAGE_HEAD <= size && bytes[at] != ';';
       at++) {
    gboolean is_image = bytes[at] == ',';
    if (is_image && !has_area(bytes + at + IMAGE_SIZE))
      return 0;
    if (!is_image && bytes[at] != '!')
      continue;
    count += is_image;
    at += is_image ? IMAGE_HEAD + palette_size(bytes[at + IMAGE_HEAD - 1]) + 1 : EXTENSION_HEAD;
    while (at < size && bytes[at])
      at += bytes[at] + 1;
  }
  return count;
}
