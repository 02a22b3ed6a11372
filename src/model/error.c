#include "model/error.h"

#include "model/names.h"

G_DEFINE_QUARK(fg_error, fg_error)

gboolean fg_fail(GError **error, FgErrorCode code, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_propagate_error(error, g_error_new_valist(FG_ERROR, code, format, arguments));
  va_end(arguments);
  return FALSE;
}

gboolean fg_fail_unknown(GError **error, const char *format, const char *word, const GPtrArray *known) {
  g_autofree char *message = g_strdup_printf(format, word);
  g_autofree char *advice = fg_name_suggest(message, word, known);
  return fg_fail(error, FG_ERROR_INVALID, "%s", advice);
}
