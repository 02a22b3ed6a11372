#include "export/bundle.h"

#include "export/zip.h"
#include "model/file.h"
#include "model/names.h"
#include "model/text/text.h"

#include <glib/gi18n-lib.h>

GBytes *fg_bundle_make(const FgProject *project, const char *path, GError **error) {
  g_autoptr(GTree) files = fg_text_write(project);
  return fg_zip_make(files, path, error);
}

/* That of the game.json that is nearest to the top, with its '/'. */
static char *find_folder(GTree *files) {
  char *folder = NULL;
  for (GTreeNode *file = g_tree_node_first(files); file; file = g_tree_node_next(file)) {
    const char *key = g_tree_node_key(file), *slash = strrchr(key, '/');
    size_t length = slash ? (size_t)(slash + 1 - key) : 0;
    if (fg_name_equal(key + length, FG_TEXT_MAIN_FILE) && (!folder || length < strlen(folder))) {
      g_free(folder);
      folder = g_strndup(key, length);
    }
  }
  return folder;
}

typedef struct {
  GTree *files;
  const char *folder;
  GHashTable *spellings; /* from folded paths, for a game that was written where letter case does not count */
} Source;

static GBytes *get_file(gpointer data, const char *path, GError **error) {
  const Source *source = data;
  g_autofree char *full = g_strconcat(source->folder, path, NULL);
  g_autofree char *key = fg_zip_key(full);
  g_autofree char *folded = fg_name_fold(key ? key : full);
  const char *spelling =
      key && g_tree_lookup(source->files, key) ? key : g_hash_table_lookup(source->spellings, folded);
  return fg_files_get(source->files, spelling ? spelling : full, error);
}

FgProject *fg_bundle_open(GTree *files, const char *path, GError **error) {
  g_autofree char *folder = find_folder(files);
  g_autoptr(GHashTable) spellings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (GTreeNode *file = g_tree_node_first(files); file; file = g_tree_node_next(file))
    g_hash_table_insert(spellings, fg_name_fold(g_tree_node_key(file)), g_tree_node_key(file));
  if (folder)
    return fg_text_read(get_file, &(Source){files, folder, spellings}, FG_TEXT_MAIN_FILE, error);
  fg_file_fail(error, FG_ERROR_NOT_A_PROJECT, _("“%s” is not a Fungo game: the zip file holds no game.json."),
               path);
  return NULL;
}
