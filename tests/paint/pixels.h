/* Checking the colors that come out of a painter. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

enum { BLACK = 0, WHITE = 0xffffff, RED = 0xff0000, GREEN = 0x00ff00, BLUE = 0x0000ff };

/* `fixture` has the `pixels` of fg_canvas_read(), and their `width`. */
#define pixel(fixture, x, y)                                                                                 \
  (((const uint32_t *)g_bytes_get_data((fixture)->pixels, NULL))[(y) * (fixture)->width + (x)])

/* SDL's blending is a few steps off. */
static inline bool is_near(uint32_t found, uint32_t wanted) {
  for (int shift = 0; shift < 24; shift += 8)
    if (abs((int)((found >> shift) & 0xff) - (int)((wanted >> shift) & 0xff)) > 6)
      return false;
  return found >> 24 == 0xff;
}

#define assert_pixel(fixture, x, y, wanted)                                                                  \
  G_STMT_START {                                                                                             \
    if (!is_near(pixel(fixture, x, y), wanted))                                                              \
      g_assert_cmphex(pixel(fixture, x, y), ==, 0xff000000 | (wanted));                                      \
  }                                                                                                          \
  G_STMT_END
