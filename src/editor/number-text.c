#include "editor/number-text.h"

#include "engine/words.h"

gboolean fg_number_read_typed(const char *text, double *number) {
  g_autoptr(GString) plain = g_string_new(text);
  g_string_replace(plain, "\u2212", "-", 0); /* the minus sign that documents use */
  g_string_replace(plain, "\u00a0", " ", 0);
  g_string_replace(plain, ",", ".", 0);
  double value = 0;
  if (!fg_number_parse(g_strstrip(plain->str), &value))
    return FALSE;
  *number = value;
  return TRUE;
}

char *fg_number_show(double number) {
  char text[FG_NUMBER_TEXT_SIZE];
  return g_strndup(text, fg_number_format(number, text));
}

char *fg_color_show(guint32 color) {
  return (color & 0xff) == 0xff ? g_strdup_printf("#%06x", color >> 8) : g_strdup_printf("#%08x", color);
}
