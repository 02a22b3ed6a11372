/* Adds what a shortcut brings to what a project has. What both have is shared, and a clash is refused. */
#pragma once

#include "model/project.h"

#include <json-glib/json-glib.h>

/* `owner` is NULL for the game. A property whose name ends in '?' keeps the value that it already has. */
gboolean fg_merge_properties(FgProject *project, FgOwner *owner, const GPtrArray *brought, GError **error);

/* The properties and commands of `brought`. */
gboolean fg_merge_game(FgProject *project, const FgProject *brought, GError **error);

/* One key of the text form, which may end in '?' likewise. Lists gain what they lack, except those of
 * properties and behaviors. */
void fg_merge_setting(FgProject *project, FgOwner *owner, const FgOwner *brought, const char *key);
/* The same for each key of `part`. A group has no size or body, so those go to its members. */
void fg_merge_settings(FgProject *project, FgOwner *owner, const FgOwner *brought, JsonObject *part);
