/* How Lua writes and reads numbers, whatever the locale and the C library. */
#include "engine/lua/config.h"

#include <locale.h>
#include <math.h>
#include <stdarg.h>
#include <string.h>

static int format_fraction(char *buffer, size_t size, const char *format, double number) {
  int length = snprintf(buffer, size, format, isnan(number) ? NAN : number); /* A NaN's sign varies. */
  const char *point = localeconv()->decimal_point;
  char *found = strcmp(point, ".") != 0 ? strstr(buffer, point) : NULL;
  if (!found)
    return length;
  *found = '.';
  memmove(found + 1, found + strlen(point), strlen(found + strlen(point)) + 1);
  return (int)strlen(buffer);
}

int fg_lua_format(char *buffer, size_t size, const char *format, ...) {
  char conversion = format[strlen(format) - 1];
  va_list arguments;
  va_start(arguments, format);
  int length;
  if (conversion == 'p')
    length = snprintf(buffer, size, "hidden");
  else if (strchr("aAeEfFgG", conversion))
    length = format_fraction(buffer, size, format, va_arg(arguments, double));
  else
    length = vsnprintf(buffer, size, format, arguments);
  va_end(arguments);
  return length;
}

double fg_lua_scan_number(const char *text, char **end) {
  const char *sign = text + strspn(text, " \f\n\r\t\v"), *digits = sign + (*sign == '-' || *sign == '+');
  double number = 0;
  const char *last = fg_number_scan(digits, &number);
  *end = (char *)(last == digits ? text : last);
  return *sign == '-' ? -number : number;
}
