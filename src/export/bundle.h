/* A bundle, NAME.fungogame, is the text form in a zip file. It holds no undo history. */
#pragma once

#include "model/project.h"

/* Replaces the file at `path` in one step. The same project always gives the same bytes. */
gboolean fg_bundle_write(const FgProject *project, const char *path, GError **error);

/* Also takes a zip that holds the text form's folder, as file managers make them. */
FgProject *fg_bundle_read(const char *path, GError **error);
