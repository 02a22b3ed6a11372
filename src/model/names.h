/* Names match in any letter case, in any script. */
#pragma once

#include <glib.h>

/* Equal for names that match, so it can key a hash table. */
char *fg_name_fold(const char *name);
gboolean fg_name_equal(const char *a, const char *b);

/* Why `name` cannot stand in an expression as a property, command or argument, or NULL if it can. */
char *fg_name_explain_invalid(const char *name);

/* `message`, followed by "Did you mean ...?" with the string of `known` that is nearest to `word`, if any. */
char *fg_name_suggest(const char *message, const char *word, const GPtrArray *known);

/* The length in bytes of the name that `text` starts with, or 0. */
gsize fg_name_span(const char *text);
