#include "model/error.h"

#include "model/names.h"

G_DEFINE_QUARK(fg_error, fg_error)

gboolean fg_fail(GError **error, FgErrorCode code, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  /* A library's words may quote a file, and cut the quotation in the middle of a letter. */
  g_autofree char *valid = g_utf8_make_valid(message, -1);
  g_set_error_literal(error, FG_ERROR, code, valid);
  return FALSE;
}

gboolean fg_fail_unknown(GError **error, const char *format, const char *word, const GPtrArray *known) {
  g_autofree char *message = g_strdup_printf(format, word);
  g_autofree char *advice = fg_name_suggest(message, word, known);
  return fg_fail(error, FG_ERROR_INVALID, "%s", advice);
}
