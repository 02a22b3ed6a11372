/* Finds all that some behaviors need in order to run in another game. */
#pragma once

#include "model/shortcut.h"

/* The content of a shortcut's file. */
JsonNode *fg_gather_shortcut(const FgProject *project, const FgOwner *owner, const GPtrArray *behaviors,
                             const char *label, const char *description);
