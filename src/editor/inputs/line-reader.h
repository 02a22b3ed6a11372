/* Finds calls such as `MakeInput('Jump', 'space', ..., {player = 2})` in pasted Lua without running it. No
 * GTK here. */
#pragma once

#include <glib.h>

typedef struct {
  const char *function;
  GPtrArray *arguments; /* strings */
  GHashTable *options;  /* of the table that may follow them */
} FgLineCall;

typedef gboolean (*FgLineCallFunc)(const FgLineCall *call, gpointer data, GError **error);

/* Calls `found` for each call of one of `functions`. An error's message starts with the number of its line.
 */
gboolean fg_line_reader_run(const char *text, const char *const *functions, FgLineCallFunc found,
                            gpointer data, GError **error);
