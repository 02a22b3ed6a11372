/* The input table and the commands as the lines that a script would declare them with:
 *
 *   MakeCommand('thrust', 'Thrust', 'power:int', {privilege = 'author'})
 *   MakeInput('Thrust', 'up', 'down', 'none', 'thrust 1', {player = 2})
 *
 * No GTK here. */
#pragma once

#include "model/project.h"

char *fg_input_lines_write(const FgProject *project);

/* Adds the rows and commands in `text`, and passes over whatever else it holds. A row that the project has is
 * not added again, and a command that it has is brought up to date. On failure nothing changes. */
gboolean fg_input_lines_read(FgProject *project, const char *text, GError **error);
