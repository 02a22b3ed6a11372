/* Gives a shortcut's input rows their keys, beside those that the game has. */
#pragma once

#include "model/project.h"

/* A key such as "@left" stands for all that `player` has for it. */
gboolean fg_merge_rows(FgProject *project, const GPtrArray *brought, int player, GError **error);
/* Adds those of `rows` whose keys are free, or have only rows that are among `brought` too. */
void fg_merge_free_rows(FgProject *project, const GPtrArray *rows, const GPtrArray *brought);

gboolean fg_input_row_sends(const FgInputRow *row, const FgCommand *command);
