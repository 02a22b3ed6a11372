/* The shortcuts that an author has saved, one file each in their data folder. */
#pragma once

#include "model/shortcut.h"

char *fg_own_shortcuts_folder(void);

/* A new array of FgShortcut, by name. `error` tells of the first file that could not be read, and the rest
 * are given all the same. Apply them with fg_shortcut_apply(). */
GPtrArray *fg_own_shortcuts_load(GError **error);

/* Saves some of an owner's behaviors, with the properties, commands, input rows, states, actors, pictures and
 * sounds that they need. A name that is saved already gives FG_ERROR_EXISTS, unless it is to be replaced. */
gboolean fg_own_shortcut_save(const FgProject *project, const FgOwner *owner, const GPtrArray *behaviors,
                              const char *name, const char *description, gboolean replace, GError **error);

gboolean fg_own_shortcut_delete(const char *name, GError **error);
