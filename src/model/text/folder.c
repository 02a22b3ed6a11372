#include "model/text/folder.h"

#include "model/draft.h"
#include "model/error.h"
#include "model/file.h"
#include "model/text/text.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

typedef struct {
  const char *path;
  const char *chosen; /* a file that the user named, which may be a link to anywhere; or NULL */
  GPtrArray *visited; /* if not NULL, collects the files that are read */
} Folder;

/* Whether the links on the way to `path`, as far as it exists, stay in `folder`. */
static gboolean stays_inside(const char *folder, const char *path) {
  g_autofree char *root = realpath(folder, NULL);
  g_autofree char *real = realpath(path, NULL);
  if (!root || !real)
    return TRUE;
  size_t length = g_str_equal(root, "/") ? 0 : strlen(root);
  return strncmp(real, root, length) == 0 && (real[length] == '/' || !real[length]);
}

static gboolean refuse_link(const char *path, GError **error) {
  return fg_fail(error, FG_ERROR_INVALID, _("The path “%s” leads outside the game’s folder."), path);
}

static GBytes *get_file(gpointer data, const char *relative, GError **error) {
  const Folder *folder = data;
  g_auto(GStrv) steps = g_strsplit(relative, "/", -1);
  g_autofree char *path = fg_file_find(folder->path, steps);
  path = path ? path : g_build_filename(folder->path, relative, NULL);
  if (g_strcmp0(relative, folder->chosen) != 0 && !stays_inside(folder->path, path)) {
    refuse_link(relative, error);
    return NULL;
  }
  if (folder->visited)
    g_ptr_array_add(folder->visited, g_strdup(path));
  return fg_file_read(path, error);
}

FgProject *fg_folder_read(const char *path, GError **error) {
  if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
    g_autofree char *parent = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    return fg_text_read(get_file, &(Folder){parent, name}, name, error);
  }
  g_autofree char *main_file = fg_file_find(path, (char *[]){FG_TEXT_MAIN_FILE, NULL});
  if (main_file)
    return fg_text_read(get_file, &(Folder){path}, FG_TEXT_MAIN_FILE, error);
  fg_file_fail(error, FG_ERROR_NOT_A_PROJECT, _("“%s” is not a Fungo game: the folder has no game.json."),
               path);
  return NULL;
}

static gboolean check_room(GTree *files, const char *folder, gboolean replace, GError **error) {
  for (GTreeNode *file = g_tree_node_first(files); file; file = g_tree_node_next(file)) {
    g_autofree char *path = g_build_filename(folder, g_tree_node_key(file), NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    if (!replace && !fg_file_check_absent(path, error))
      return FALSE;
    if (!stays_inside(folder, parent))
      return refuse_link(g_tree_node_key(file), error);
  }
  return TRUE;
}

/* game.json goes last, so that it never names a file that is not there yet. */
static gboolean write_files(GTree *files, const char *folder, GError **error) {
  g_autofree char *whole = g_canonicalize_filename(folder, NULL);
  g_autofree char *parent = g_path_get_dirname(whole);
  return (g_mkdir_with_parents(parent, 0777) == 0 ||
          fg_file_fail_to_write(error, folder, g_strerror(errno))) &&
         fg_draft_write_folder(files, folder, (FgSpecialFiles){.last = FG_TEXT_MAIN_FILE}, error);
}

/* The same for two spellings of one file, on a disk that ignores letter case. */
static char *file_identity(const char *path) {
  GStatBuf status = {0};
  g_lstat(path, &status);
  return g_strdup_printf("%" G_GUINT64_FORMAT, (guint64)status.st_ino);
}

static void remove_stale(const GPtrArray *earlier, GTree *files, const char *folder) {
  g_autoptr(GHashTable) current = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (GTreeNode *file = g_tree_node_first(files); file; file = g_tree_node_next(file)) {
    g_autofree char *path = g_build_filename(folder, g_tree_node_key(file), NULL);
    g_hash_table_add(current, file_identity(path));
  }
  FG_EACH (char, path, earlier) {
    g_autofree char *identity = file_identity(path);
    if (!g_hash_table_contains(current, identity))
      g_unlink(path);
  }
}

gboolean fg_folder_write(const FgProject *project, const char *path, gboolean replace, GError **error) {
  g_autoptr(GTree) files = fg_text_write(project);
  if (!check_room(files, path, replace, error))
    return FALSE;
  g_autoptr(GPtrArray) earlier = g_ptr_array_new_with_free_func(g_free);
  if (replace)
    fg_project_free(fg_text_read(get_file, &(Folder){path, NULL, earlier}, FG_TEXT_MAIN_FILE, NULL));
  if (!write_files(files, path, error))
    return FALSE;
  remove_stale(earlier, files, path);
  return TRUE;
}
