/* Compiles the cases in the given files and folders, and writes them out as replay.c reads them. */
#include "support/case.h"

#include <stdio.h>

static void write_part(const void *bytes, guint32 size) {
  fwrite(&size, sizeof size, 1, stdout);
  fwrite(bytes, 1, size, stdout);
}

static void write_game(const FgTestCase *test) {
  g_autoptr(GError) error = NULL;
  g_autoptr(FgProject) project = fg_test_case_project(test, &error);
  g_assert_no_error(error);
  g_autoptr(FgTestGame) game = fg_test_game_start(project, test->seed);
  const guint64 numbers[] = {test->seed, test->frames};
  write_part(test->name, strlen(test->name));
  write_part(numbers, sizeof numbers);
  write_part(g_bytes_get_data(game->bytes, NULL), g_bytes_get_size(game->bytes));
  write_part(test->input, strlen(test->input));
}

int main(int argc, char **argv) {
  g_autoptr(GPtrArray) cases = fg_test_cases_new();
  for (int i = 1; i < argc; i++)
    fg_test_cases_find(cases, argv[i]);
  FG_EACH (FgTestCase, test, cases)
    if (!test->is_refused)
      write_game(test);
  return fflush(stdout) != 0;
}
