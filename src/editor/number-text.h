/* Numbers as people type them into fields. Both functions behave the same in every locale. */
#pragma once

#include <glib.h>

/* Reads a finite number with a decimal point or comma, such as " -1,5 ". On failure `number` is left alone.
 */
gboolean fg_number_read_typed(const char *text, double *number);

/* With a decimal point and no needless digits: "1.5", "900". */
char *fg_number_show(double number);

/* "#rrggbb", or "#rrggbbaa" for a colour that shows through. */
char *fg_color_show(guint32 color);
