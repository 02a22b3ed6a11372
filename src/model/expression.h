/* Reads an expression into a flat list of terms in the order in which they are evaluated. The compiler turns
 * each term into one instruction, and renaming uses their places in the source. */
#pragma once

#include "engine/cartridge.h"

#include <glib.h>

typedef enum {
  FG_TERM_NUMBER,
  FG_TERM_TEXT,
  FG_TERM_NAME,
  FG_TERM_KIND, /* the name of an actor or group, as a function's value; its place takes in any quotes */
  FG_TERM_CALL,
  FG_TERM_OPERATOR,
} FgTermKind;

typedef struct {
  FgTermKind kind;
  FgOpcode opcode;
  double number;
  const FgParameter *parameter;      /* that a kind is given to */
  char *text;                        /* of a text; or the name of a property or function */
  char *prefix;                      /* what stands before a name's dot, or NULL */
  guint count;                       /* a call's arguments, or the terms that `and` or `or` may skip */
  guint start, length;               /* of `text` in the source, in bytes */
  guint prefix_start, prefix_length; /* likewise */
} FgTerm;

/* An array of FgTerm. */
GArray *fg_expression_parse(const char *source, GError **error);

/* The same for text with expressions in braces. {{ stands for a brace. */
GArray *fg_expression_parse_template(const char *source, GError **error);

/* `text` as an expression. */
char *fg_expression_quote(const char *text);

/* The one name that `terms` consists of, or NULL if there is more to it. */
const FgTerm *fg_expression_as_name(const GArray *terms);

gboolean fg_term_has_prefix(const FgTerm *term, const char *prefix);
