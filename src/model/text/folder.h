/* The text form as a folder on disk. */
#pragma once

#include "model/project.h"

/* `path` is the folder, or the .json file in it to start from. No file outside that folder is read, not even
 * through a link. */
FgProject *fg_folder_read(const char *path, GError **error);

/* Without `replace`, refuses to write over any file. With it, also removes the files that only the folder's
 * earlier game.json named. Other files are left alone. */
gboolean fg_folder_write(const FgProject *project, const char *path, gboolean replace, GError **error);
