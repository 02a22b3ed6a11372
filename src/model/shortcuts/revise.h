/* Carries the difference between two versions of a shortcut's rows over to rows that the author may have
 * edited.
 */
#pragma once

#include "model/project.h"

/* Only the rows of `fold` are looked at, or all if it is NULL. Gives the number of differences that found
 * nothing to change. */
guint fg_revise_behaviors(FgProject *project, FgOwner *owner, const FgFold *fold, const GPtrArray *before,
                          const GPtrArray *after);
