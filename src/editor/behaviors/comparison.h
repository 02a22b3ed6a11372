/* A filter that compares one name with a value, such as `Lives > 0`, taken apart for the form that builds it.
 * No GTK here. */
#pragma once

#include "engine/basics.h"

#include <glib.h>

typedef struct {
  char *name;
  const char *operator; /* a name from fg_comparison_operators */
  char *value;          /* may be empty or have mistakes */
} FgComparison;

extern const FgChoice fg_comparison_operators[];

/* FALSE, with nothing set, for any other kind of expression. */
gboolean fg_comparison_split(const char *expression, FgComparison *comparison);
void fg_comparison_clear(FgComparison *comparison);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FgComparison, fg_comparison_clear)

/* The expression for reading: a simple comparison gets the signs that people learn at school. */
char *fg_comparison_prettify(const char *expression);
