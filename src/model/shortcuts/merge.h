/* Adds what a shortcut brings to what a project has. What both have is shared, and a clash is refused. */
#pragma once

#include "model/project.h"

/* A property whose name ends in '?' keeps the value that it already has. */
gboolean fg_merge_properties(FgProject *project, GPtrArray *into, const GPtrArray *brought, GError **error);

/* The properties, commands and input rows of `brought`. */
gboolean fg_merge_game(FgProject *project, const FgProject *brought, GError **error);

/* Whether the owner seems to have been given these behaviors before. */
gboolean fg_has_behaviors(const FgOwner *owner, const GPtrArray *brought);
void fg_merge_behaviors(FgProject *project, FgOwner *owner, const GPtrArray *brought);
