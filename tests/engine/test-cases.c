/* Runs every case under cases/, or those of the files and folders that are given as arguments. */
#include "support/case.h"

static void run_case(const void *test) {
  g_autofree char *faults = fg_test_case_run(test);
  g_auto(GStrv) lines = g_strsplit(g_strchomp(faults), "\n", -1);
  for (char **line = lines; *line; line++) {
    g_test_message("%s", *line);
    g_test_fail();
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_set_nonfatal_assertions();
  g_autoptr(GPtrArray) cases = fg_test_cases_new();
  for (int i = 1; i < argc; i++)
    fg_test_cases_find(cases, argv[i]);
  g_autofree char *all = g_test_build_filename(G_TEST_DIST, "cases", NULL);
  if (argc == 1)
    fg_test_cases_find(cases, all);
  FG_EACH (FgTestCase, test, cases) {
    g_autofree char *path = g_strconcat("/cases/", test->name, NULL);
    g_test_add_data_func(path, test, run_case);
  }
  return cases->len > 0 ? g_test_run() : 1;
}
