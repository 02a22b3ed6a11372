/* A swatch that opens the colour dialog. Its value is "#rrggbb", "#rrggbbaa", or empty for no colour. */
#pragma once

#include "editor/fields/control.h"

#define FG_TYPE_COLOR_FIELD (fg_color_field_get_type())
G_DECLARE_FINAL_TYPE(FgColorField, fg_color_field, FG, COLOR_FIELD, FgControl)

typedef enum {
  FG_COLOR_FIELD_OPAQUE = 1 << 0,
  FG_COLOR_FIELD_OPTIONAL = 1 << 1, /* it has a button that empties it */
} FgColorFieldTraits;

FgControl *fg_color_field_new(FgColorFieldTraits traits);
