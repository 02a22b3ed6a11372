/* The project's play-tests, each with its latest verdict.
 *
 * Signal "judged" (guint failures): every test has a verdict. */
#pragma once

#include "editor/play/test-runner.h"

#include <gtk/gtk.h>

#define FG_TYPE_TESTS_PAGE (fg_tests_page_get_type())
G_DECLARE_FINAL_TYPE(FgTestsPage, fg_tests_page, FG, TESTS_PAGE, GtkBox)

void fg_tests_page_bind(FgTestsPage *self, FgDocument *document);
FgTestRunner *fg_tests_page_get_runner(FgTestsPage *self);
