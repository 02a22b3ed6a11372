/* Small pictures as text: r is red, b blue, a dot nothing and ? any other color. Spaces part the rows. */
#pragma once

#include "editor/picture/pixels.h"

#define RED 0xff0000ffU
#define BLUE 0x0000ffffU

static inline char *sketch(cairo_surface_t *pixels) {
  GString *text = g_string_new(NULL);
  FgArea area = fg_pixels_area(pixels);
  for (int y = 0; y < area.height; y++) {
    g_string_append(text, y ? " " : "");
    for (int x = 0; x < area.width; x++) {
      FgColor color = fg_pixels_get(pixels, (FgPoint){x, y});
      g_string_append(text, color == RED ? "r" : color == BLUE ? "b" : color ? "?" : ".");
    }
  }
  return g_string_free(text, FALSE);
}

#define assert_sketch(pixels, expected)                                                                      \
  do {                                                                                                       \
    g_autofree char *sketched = sketch(pixels);                                                              \
    g_assert_cmpstr(sketched, ==, expected);                                                                 \
  } while (0)
