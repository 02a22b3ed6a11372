/* What a dialog needs of fg_export(): progress, and cancelling at any step. */
#include "export/export.h"
#include "support/game.h"
#include "support/projects.h"
#include "support/scratch.h"

typedef struct {
  GCancellable *cancellable;
  int steps_left;
  double part;
} Watch;

static void watch_progress(void *data, double part) {
  Watch *watch = data;
  g_assert_cmpfloat(part, >, watch->part);
  watch->part = part;
  if (watch->steps_left-- == 0)
    g_cancellable_cancel(watch->cancellable);
}

static void test_cancelling(const void *target) {
  g_autoptr(FgProject) project = fg_test_project_new(FG_JSON({"format" : 1, "scenes" : [ {"name" : "S"} ]}));
  g_autoptr(GError) error = NULL;
  g_autoptr(FgScratch) scratch = fg_scratch_new();
  const char *path = fg_scratch_path(scratch, "game");
  FgExportOptions options = {GPOINTER_TO_UINT(target), path, .remixable = TRUE, .progress = watch_progress};
  if (!fg_export_is_possible(options.target, &error)) {
    fg_test_assert_error(&error, FG_ERROR_INVALID, "emscripten");
    return;
  }
  for (int steps = 0;; steps++) {
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GPtrArray) problems = fg_problems_new();
    Watch watch = {cancellable, steps, -1};
    options.data = &watch;
    if (fg_export(project, &options, problems, cancellable, &error)) {
      g_assert_true(steps > 2 && watch.part == 1);
      break;
    }
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_clear_error(&error);
    g_assert_cmpuint(fg_scratch_count_files(scratch), ==, 0);
  }
  g_autoptr(FgProject) again = fg_export_read(path, &error);
  g_assert_no_error(error);
  fg_test_assert_same(project, again, FALSE);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/export/cancelling/web", GUINT_TO_POINTER(FG_EXPORT_WEB), test_cancelling);
  g_test_add_data_func("/export/cancelling/bundle", GUINT_TO_POINTER(FG_EXPORT_BUNDLE), test_cancelling);
  return g_test_run();
}
