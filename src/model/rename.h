/* Renaming, such that every use follows. Text that only looks like the name is left alone. */
#pragma once

#include "model/project.h"

/* Renames any record that has a name. A name that is
 * taken or cannot be used is refused, and nothing changes. */
gboolean fg_project_rename(FgProject *project, FgId id, const char *name, GError **error);
