/* Where projects live. There is no Save button, so a new project gets its file at once, in a Fungo folder
 * among the user's documents. */
#pragma once

#include "model/project.h"

#define FG_PROJECT_SUFFIX ".fungo"
#define FG_BUNDLE_SUFFIX ".fungogame"

/* Writes `project` under a free name made from its title, and gives the path. */
char *fg_files_create(const FgProject *project, GError **error);

/* A name for a file that holds a game with this title. */
char *fg_files_name_for(const char *title, const char *suffix);

/* Also true through links. */
gboolean fg_files_are_same(const char *a, const char *b);

/* For showing: valid UTF-8, with "~" for the home folder. */
char *fg_files_describe(const char *path);
