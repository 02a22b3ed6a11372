#include "editor/project/remembered.h"

#include "config.h"

static char *get_path(void) {
  return g_build_filename(g_get_user_state_dir(), FG_APP_ID, "editor.ini", NULL);
}

GKeyFile *fg_remembered_load(void) {
  g_autofree char *path = get_path();
  g_autoptr(GKeyFile) file = g_key_file_new();
  return g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL) ? g_steal_pointer(&file)
                                                                      : g_key_file_new();
}

void fg_remembered_save(GKeyFile *file) {
  g_auto(GStrv) groups = g_key_file_get_groups(file, NULL);
  for (char **group = groups; *group; group++) {
    g_autofree char *project = g_filename_from_uri(*group, NULL, NULL);
    if (project && !g_file_test(project, G_FILE_TEST_EXISTS))
      g_key_file_remove_group(file, *group, NULL);
  }
  g_autofree char *path = get_path();
  g_autofree char *folder = g_path_get_dirname(path);
  g_mkdir_with_parents(folder, 0700);
  g_key_file_save_to_file(file, path, NULL);
}

/* As an address, it has no brackets or line breaks. */
char *fg_remembered_group(const char *path) {
  g_autofree char *absolute = g_canonicalize_filename(path, NULL);
  return g_filename_to_uri(absolute, NULL, NULL);
}
