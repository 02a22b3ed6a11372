/* The shortcuts, templates and library in data/, which are built into every program. Paths are relative to
 * data/. */
#pragma once

#include <glib.h>

GBytes *fg_stock_read(const char *path, GError **error);

/* The sorted names in a folder, each cut short at its first '.' or '/'. */
GStrv fg_stock_list(const char *folder);
