/* Changes to the input table and the commands. The caller commits them. No GTK here. */
#pragma once

#include "model/project.h"

/* The command's name in text such as "thrust 1". */
char *fg_command_text_get_name(const char *text);
/* Text that sends the command, with a plain value for each argument. */
char *fg_command_text_new(const FgCommand *command);

/* Whether `text` sends a command that is not declared, but could be. */
gboolean fg_command_can_declare(const FgProject *project, const char *text);
/* Declares it, with arguments of the types that the text shows. */
void fg_command_declare(FgProject *project, const char *text, const char *description);

/* These add one under a name that is free. */
FgCommand *fg_command_add(FgProject *project);
FgCommandArgument *fg_command_add_argument(FgProject *project, FgCommand *command);

/* A row with no key yet. `command` may be NULL. */
FgInputRow *fg_input_row_add(FgProject *project, const FgCommand *command);
/* The first row that sends the command, or NULL. */
FgInputRow *fg_input_row_find_sender(const FgProject *project, const char *command);

/* "none", or names joined by +. */
char *fg_modifiers_to_text(FgModifiers modifiers);
gboolean fg_modifiers_from_text(const char *text, FgModifiers *modifiers);
/* For showing: "Shift+Alt". */
char *fg_modifiers_to_label(FgModifiers modifiers);
