/* The shared libraries that a program needs, as this system has them, and their licence notices. */
#pragma once

#include <glib.h>

/* Adds "lib/…" and "licenses/…" to a tree from fg_files_new(). The C library is left out, because it cannot
 * be taken from one system to another. */
gboolean fg_libraries_gather(const char *program, GTree *files, GError **error);
