#include "editor/project/files.h"

#include "model/error.h"
#include "store/store.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <unistd.h>

enum { MAX_NAME_CHARACTERS = 50 };

char *fg_files_name_for(const char *title, const char *suffix) {
  g_autofree char *stem = g_utf8_substring(title, 0, MIN(g_utf8_strlen(title, -1), MAX_NAME_CHARACTERS));
  g_strstrip(g_strdelimit(stem, "/\\:*?\"<>|\n\r\t", ' '));
  const char *visible = stem + strspn(stem, ". ");
  return g_strconcat(*visible ? visible : _("Game"), suffix, NULL);
}

static gboolean fail(const char *path, GError **error) {
  const char *cause = g_strerror(errno);
  g_autofree char *shown = fg_files_describe(path);
  g_set_error(error, FG_ERROR, FG_ERROR_STORAGE, _("“%s” could not be written: %s."), shown, cause);
  return FALSE;
}

static char *make_folder(GError **error) {
  const char *const parents[] = {g_get_user_special_dir(G_USER_DIRECTORY_DOCUMENTS), g_get_user_data_dir()};
  g_autofree char *folder = NULL;
  for (gsize i = 0; i < G_N_ELEMENTS(parents); i++) {
    if (!parents[i])
      continue;
    g_free(folder);
    folder = g_build_filename(parents[i], "Fungo", NULL);
    if (g_mkdir_with_parents(folder, 0755) == 0 && g_access(folder, W_OK) == 0)
      return g_steal_pointer(&folder);
  }
  fail(folder, error);
  return NULL;
}

static char *find_free_path(const char *folder, const char *title) {
  for (guint number = 1;; number++) {
    g_autofree char *suffix =
        number == 1 ? g_strdup(FG_PROJECT_SUFFIX) : g_strdup_printf(" %u" FG_PROJECT_SUFFIX, number);
    g_autofree char *name = fg_files_name_for(title, suffix);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (!g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
      return g_steal_pointer(&path);
  }
}

char *fg_files_create(const FgProject *project, GError **error) {
  g_autofree char *folder = make_folder(error);
  g_autofree char *path = folder ? find_free_path(folder, project->title) : NULL;
  return path && fg_store_write(path, project, error) ? g_steal_pointer(&path) : NULL;
}

gboolean fg_files_are_same(const char *a, const char *b) {
  GStatBuf first, second;
  return g_stat(a, &first) == 0 && g_stat(b, &second) == 0 && first.st_dev == second.st_dev &&
         first.st_ino == second.st_ino;
}

char *fg_files_describe(const char *path) {
  g_autofree char *home = g_strconcat(g_get_home_dir(), G_DIR_SEPARATOR_S, NULL);
  if (!g_str_has_prefix(path, home))
    return g_filename_display_name(path);
  g_autofree char *rest = g_filename_display_name(path + strlen(home));
  return g_build_filename("~", rest, NULL);
}
