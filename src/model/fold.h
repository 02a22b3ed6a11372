/* A fold remembers one use of a shortcut: which rows it added, and the values that it was given. */
#pragma once

#include "model/shortcut.h"

/* NULL for a row that came from no shortcut. */
FgFold *fg_fold_of(const FgOwner *owner, const FgBehavior *behavior);
/* Its behaviors, in the owner's order. The array borrows them. */
GPtrArray *fg_fold_list_rows(const FgOwner *owner, const FgFold *fold);
/* Adds a fold with no values, under a name that is free. */
FgFold *fg_fold_add(FgProject *project, FgOwner *owner, const char *shortcut);
/* Removes those that have no rows left. */
void fg_folds_prune(FgOwner *owner);

const char *fg_fold_get_shortcut_name(const FgFold *fold);
/* NULL for one of the author's own, which has no parameters. */
const FgShortcut *fg_fold_get_shortcut(const FgFold *fold);
/* Translated. */
const char *fg_fold_get_label(const FgFold *fold);

/* As fg_shortcut_apply() takes it. A value that the shortcut keeps in a property is read from there, so it
 * follows what the author has set since. */
char *fg_fold_get_value(const FgProject *project, const FgOwner *owner, const FgFold *fold,
                        const FgShortcutParameter *parameter);

/* Gives some parameters new values, and changes only what follows from those: the author's edits and order
 * stay. `misses` counts the changes that found nothing to change, because the author had edited, renamed or
 * deleted it. On failure nothing changes. */
gboolean fg_fold_change(FgProject *project, FgOwner *owner, FgFold *fold, GHashTable *values, guint *misses,
                        GError **error);
