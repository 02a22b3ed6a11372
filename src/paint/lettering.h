/* A caption set in its box by Pango, ready for cairo to draw. Lines break alike at every size of window. */
#pragma once

#include "paint/fonts.h"

#include <cairo.h>

/* In pixels. */
typedef struct {
  FgCaption caption;
  FgColor color;
  float width, height;
} FgTextStyle;

typedef struct {
  FgTextStyle style;
  PangoLayout *layout;
  double scale, top;     /* from the layout's measures to the box's */
  cairo_rectangle_t ink; /* whole pixels round all that is drawn, from the box's top left */
} FgLettering;

FgLettering fg_lettering_set(FgFonts *fonts, const FgTextStyle *style, const char *text);
void fg_lettering_clear(FgLettering *lettering);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FgLettering, fg_lettering_clear)

/* With the box's top left at the origin. */
void fg_lettering_draw(const FgLettering *lettering, cairo_t *cairo);
