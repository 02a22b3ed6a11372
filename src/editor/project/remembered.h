/* How the author left the editor: the window's size, its panels, and the place in each project. It is kept
 * in the user's state folder, so that looking around never changes a project. */
#pragma once

#include <glib.h>

#define FG_REMEMBERED_WINDOW "Window"

/* A file that is missing or damaged gives an empty one. */
GKeyFile *fg_remembered_load(void);
/* Forgets the projects that are gone. A failure costs only convenience, and is not reported. */
void fg_remembered_save(GKeyFile *file);

/* The group of keys for that project. */
char *fg_remembered_group(const char *path);
