/* A bundle, NAME.fungogame, is the text form in a zip file. It holds no undo history. */
#pragma once

#include "model/project.h"

/* The same project always gives the same bytes. `path` is for errors. */
GBytes *fg_bundle_make(const FgProject *project, const char *path, GError **error);

/* The game in the files of fg_zip_open(). They may be in a folder, as file managers zip them. */
FgProject *fg_bundle_open(GTree *files, const char *path, GError **error);
