/* Opens a game in whichever form it comes. The content tells the forms apart, and not the file's name. */
#pragma once

#include "model/project.h"

/* Takes a project file, a bundle, a remixable page, or the text form's folder or main file. Nothing is
 * written. */
FgProject *fg_load_game(const char *path, GError **error);

/* Whether `path` is a SQLite file, and so one for fg_store_open() to accept or refuse. */
gboolean fg_is_project_file(const char *path);
/* Whether it is a bundle or a page, and so most likely somebody else's game. */
gboolean fg_is_export_file(const char *path);
