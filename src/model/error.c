#include "model/error.h"

G_DEFINE_QUARK(fg_error, fg_error)

gboolean fg_fail(GError **error, FgErrorCode code, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_propagate_error(error, g_error_new_valist(FG_ERROR, code, format, arguments));
  va_end(arguments);
  return FALSE;
}
