/* The errors of the model and of the layers that read and write it. A message is a whole, translated
 * sentence that names the place and the cause. */
#pragma once

#include <glib.h>

#define FG_ERROR (fg_error_quark())

typedef enum {
  FG_ERROR_INVALID,       /* the content or the request is at fault */
  FG_ERROR_NOT_A_PROJECT, /* some other kind of file */
  FG_ERROR_DAMAGED,
  FG_ERROR_NEWER, /* made by a later version of Fungo */
  FG_ERROR_EXISTS,
  FG_ERROR_STORAGE, /* could not be read or written */
} FgErrorCode;

GQuark fg_error_quark(void);

/* Sets `error` and gives FALSE. */
gboolean fg_fail(GError **error, FgErrorCode code, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* The same, for a name that is none of the `known` strings. `format` has one %s, for `word`. */
gboolean fg_fail_unknown(GError **error, const char *format, const char *word, const GPtrArray *known);
