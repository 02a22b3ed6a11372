/* Runs the document's play-tests on a thread, a moment after each edit.
 *
 * Signal "changed" (): a test has a new verdict, or has lost its old one. */
#pragma once

#include "editor/document.h"
#include "launch/trial.h"

#define FG_TYPE_TEST_RUNNER (fg_test_runner_get_type())
G_DECLARE_FINAL_TYPE(FgTestRunner, fg_test_runner, FG, TEST_RUNNER, GObject)

FgTestRunner *fg_test_runner_new(FgDocument *document);

/* Runs those that have no verdict yet, without waiting for an edit. */
void fg_test_runner_start(FgTestRunner *self);

/* NULL while the test has none for the project as it stands. */
const FgVerdict *fg_test_runner_get_verdict(FgTestRunner *self, FgId test);
/* Whether the project has errors, so that no test can run. */
gboolean fg_test_runner_is_blocked(FgTestRunner *self);
/* Whether some test still waits for its verdict. */
gboolean fg_test_runner_is_busy(FgTestRunner *self);
