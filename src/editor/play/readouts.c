#include "editor/play/readouts.h"

#include "editor/number-text.h"

#include <math.h>

void fg_label_update(GtkLabel *label, const char *text) {
  if (!g_str_equal(gtk_label_get_text(label), text))
    gtk_label_set_text(label, text);
}

char *fg_readout_of_number(double number) {
  double fineness = fabs(number) < 1 ? 10000 : 100;
  return fg_number_show(fabs(number) < 1e12 ? round(number * fineness) / fineness + 0.0 : number);
}

char *fg_readout_of_time(guint frames) {
  guint tenths = (guint)((guint64)frames * 10 / FG_FRAME_RATE);
  return g_strdup_printf("%u:%02u.%u", tenths / 600, tenths / 10 % 60, tenths % 10);
}
