/* Finds all that some behaviors need in order to run in another game. */
#pragma once

#include "model/shortcut.h"

/* Cuts `kit` down to those records of its own lists and what they need in order to join `destination`. Gives
 * a scene that belongs nowhere, with the properties and paths that they expect of whatever scene they are in.
 */
FgScene *fg_gather_records(FgProject *kit, const GArray *ids, const FgProject *destination);

/* The content of a shortcut's file. */
JsonNode *fg_gather_shortcut(const FgProject *project, const FgOwner *owner, const GPtrArray *behaviors,
                             const char *label, const char *description);

/* Whether `code`, whose letter case has been folded, has the name between those two. With nothing after it,
 * the name must end there. */
gboolean fg_code_mentions(const char *code, const char *before, const char *name, const char *after);
