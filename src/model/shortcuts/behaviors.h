/* The shortcuts that an owner has are told by their behaviors, since an author can take a fold apart. */
#pragma once

#include "model/shortcut.h"

/* A name that was taken has been given a number. What stands for a {parameter} may be anything. */
gboolean fg_behavior_is_called(const FgBehavior *behavior, const char *name);

/* The owner, group or member whose behaviors would run beside `owner`'s and seem to be that shortcut's, with
 * whatever values; or NULL. */
const FgOwner *fg_find_shortcut_holder(const FgProject *project, const FgOwner *owner,
                                       const FgShortcut *shortcut);

/* The same for these very behaviors. */
const FgOwner *fg_find_behaviors_holder(const FgProject *project, const FgOwner *owner,
                                        const GPtrArray *brought);

/* Adds those that the owner lacks, as late in its list as "before" and "after" allow. `part` is what they
 * were read from. */
void fg_merge_behaviors(FgProject *project, FgOwner *owner, const GPtrArray *brought, JsonObject *part,
                        const char *fold);
