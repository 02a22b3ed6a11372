/* What can come next in a script. No GTK here. */
#pragma once

#include "editor/fields/option.h"
#include "model/project.h"

/* The FgOptions that complete the word or name which `before` ends in. An option's value replaces the last
 * `typed` bytes; its category is a function's parameters, and its detail the help. `subject` is the script,
 * or the owner of the behavior that holds the code. */
GPtrArray *fg_script_suggest(const FgProject *project, FgId subject, const char *before, gsize *typed);
