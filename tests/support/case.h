/* Case files, which tests/engine/cases/README.md describes. */
#pragma once

#include "support/game.h"

#include <json-glib/json-glib.h>

typedef struct {
  char *name;  /* "FILE/CASE" */
  char *input; /* as an input file */
  guint frames;
  guint64 seed;
  gboolean is_refused;
  JsonObject *source;
} FgTestCase;

/* Adds the cases of a file, or of every .json file under a folder, to an array from fg_test_cases_new(). */
GPtrArray *fg_test_cases_new(void);
void fg_test_cases_find(GPtrArray *cases, const char *path);

/* The game with its shortcuts applied. */
FgProject *fg_test_case_project(const FgTestCase *test, GError **error);

/* Runs the case as given and after a round trip through the text form. Gives a line for each fault. */
char *fg_test_case_run(const FgTestCase *test);
