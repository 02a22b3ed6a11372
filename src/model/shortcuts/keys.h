/* Gives a shortcut's input rows their keys, beside those that the game has. */
#pragma once

#include "model/project.h"

/* A key such as "@left" stands for all that `player` has for it. */
gboolean fg_merge_rows(FgProject *project, const GPtrArray *brought, int player, GError **error);
