#include "editor/number-text.h"

#include <math.h>
#include <string.h>

gboolean fg_number_read_typed(const char *text, double *number) {
  g_autoptr(GString) plain = g_string_new(text);
  g_string_replace(plain, "\u2212", "-", 0); /* the minus sign that documents use */
  g_string_replace(plain, "\u00a0", " ", 0);
  g_string_replace(plain, ",", ".", 0);
  const char *start = g_strstrip(plain->str);
  if (start[strspn(start, "0123456789.+-eE")] != '\0')
    return FALSE;

  char *end = NULL;
  double value = g_ascii_strtod(start, &end);
  if (end == start || *end != '\0' || !isfinite(value))
    return FALSE;
  *number = value;
  return TRUE;
}

char *fg_number_show(double number) {
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  return g_strdup(g_ascii_formatd(buffer, sizeof buffer, "%.14g", number == 0 ? 0 : number));
}
