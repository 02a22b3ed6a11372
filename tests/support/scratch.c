#include "support/scratch.h"

#include "model/draft.h"

FgScratch *fg_scratch_new(void) {
  FgScratch *scratch = g_new(FgScratch, 1);
  *scratch = (FgScratch){g_dir_make_tmp("Zoë's \"games\" ?%41 XXXXXX", NULL),
                         g_ptr_array_new_with_free_func(g_free)};
  g_assert_nonnull(scratch->folder);
  return scratch;
}

void fg_scratch_free(FgScratch *scratch) {
  fg_remove_tree(scratch->folder);
  g_free(scratch->folder);
  g_ptr_array_unref(scratch->paths);
  g_free(scratch);
}

const char *fg_scratch_path(FgScratch *scratch, const char *name) {
  char *path = g_build_filename(scratch->folder, name, NULL);
  g_ptr_array_add(scratch->paths, path);
  return path;
}

guint fg_scratch_count_files(const FgScratch *scratch) {
  g_autoptr(GDir) folder = g_dir_open(scratch->folder, 0, NULL);
  guint count = 0;
  while (g_dir_read_name(folder))
    count++;
  return count;
}

static FgScratch *data_folder;

static void remove_data_folder(void) {
  fg_scratch_free(data_folder);
}

/* GLib's own isolation of folders leaks. */
void fg_test_init(int *argc, char ***argv) {
  data_folder = fg_scratch_new();
  g_setenv("XDG_DATA_HOME", data_folder->folder, TRUE);
  g_setenv("XDG_CACHE_HOME", data_folder->folder, TRUE);
  g_assert_cmpint(atexit(remove_data_folder), ==, 0);
  g_test_init(argc, argv, NULL);
}
