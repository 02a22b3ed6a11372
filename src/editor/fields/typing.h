/* Just enough reading of an expression to help while it is typed, when it often cannot be parsed yet. No GTK
 * here. */
#pragma once

#include <glib.h>

/* The end of the piece that starts at `text`: a quoted text, a name such as `game.Score`, a number, or one
 * other character. */
const char *fg_typing_skip(const char *text);
gboolean fg_typing_starts_name(const char *text);

/* The name that `text` ends in, which is empty if it ends in anything else. */
const char *fg_typing_last_name(const char *text);

/* What to store for a typed expression: a lone number with a decimal comma gets a point. */
char *fg_typing_normalize(const char *typed);
/* The first expression in braces of a template, or NULL. `end` is set to its closing brace, or else to the
 * end of the text. */
const char *fg_typing_find_braces(const char *text, const char **end);
/* The expression whose braces are still open at the end of a template, or NULL. */
const char *fg_typing_open_braces(const char *text);
