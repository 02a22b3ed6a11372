/* Takes the path of docs/reference.md, and checks it. After --write, it rewrites it instead. */
#include "reference.h"

#include <glib.h>

static void test_is_current(gconstpointer path) {
  g_autofree char *wanted = fg_reference_new(), *written = NULL;
  if (!g_file_get_contents(path, &written, NULL, NULL) || !g_str_equal(written, wanted))
    g_test_fail_printf("docs/reference.md is out of date. Run: ninja -C _build reference");
}

int main(int argc, char **argv) {
  if (argc == 3 && g_str_equal(argv[1], "--write")) {
    g_autofree char *page = fg_reference_new();
    return !g_file_set_contents(argv[2], page, -1, NULL);
  }
  g_test_init(&argc, &argv, NULL);
  g_assert_cmpint(argc, ==, 2);
  g_test_add_data_func("/reference/is-current", argv[1], test_is_current);
  return g_test_run();
}
