/* Commands as text, such as `thrust 1` or `say "good morning"`, and what their declarations allow. */
#pragma once

#include "engine/basics.h"

typedef enum { FG_ARGUMENT_INT, FG_ARGUMENT_FLOAT, FG_ARGUMENT_STRING, FG_ARGUMENT_BOOL } FgArgumentType;

typedef enum { FG_PRIVILEGE_PLAYER, FG_PRIVILEGE_AUTHOR } FgPrivilege;

/* Indexed by the enums above. */
extern const FgChoice fg_argument_types[];
extern const FgChoice fg_privileges[];

/* Cuts the next word off `*text`, in place, or gives NULL at the end. Quotes hold a word with spaces
 * together. */
char *fg_command_next_word(char **text);

/* Whether `word` is of that type. `number` gets its value, unless the type is a string. */
bool fg_command_read_argument(FgArgumentType type, const char *word, double *number);
