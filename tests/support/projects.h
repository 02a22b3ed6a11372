/* Lets a test compare projects, and look at errors. */
#pragma once

#include "model/error.h"
#include "model/project.h"

/* Every file of the text form, under its path. Files that are not JSON stand as their hashes. */
char *fg_test_project_text(const FgProject *project);

/* Aborts unless every field at every depth is equal. References are compared by their targets' names. */
void fg_test_assert_same(const FgProject *a, const FgProject *b, gboolean with_ids);

/* Aborts unless `error` has that code and its message holds `words`. Clears it. */
void fg_test_assert_error(GError **error, FgErrorCode code, const char *words);
