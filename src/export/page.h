/* A game as one HTML file: the files of src/web, with the cartridge and the rest as blocks of base64. */
#pragma once

#include "model/project.h"

/* FALSE in a build that had no emscripten. */
gboolean fg_page_is_possible(GError **error);

/* `cartridge` is compiled for a browser. With a `bundle`, which may be NULL, the page can be remixed. Its own
 * words are in the present language. */
GBytes *fg_page_make(const FgProject *project, GBytes *cartridge, GBytes *bundle);

/* The start of a file is enough. */
gboolean fg_page_is_ours(const void *bytes, gsize size);

/* `path` is for errors. */
GBytes *fg_page_take_bundle(GBytes *page, const char *path, GError **error);
