#include "model/error.h"
#include "model/text/text.h"

#include <glib/gi18n-lib.h>

static int compare_paths(gconstpointer a, gconstpointer b, gpointer unused) {
  return strcmp(a, b);
}

GTree *fg_files_new(void) {
  return g_tree_new_full(compare_paths, NULL, g_free, (GDestroyNotify)g_bytes_unref);
}

GBytes *fg_files_get(gpointer files, const char *path, GError **error) {
  GBytes *bytes = g_tree_lookup(files, path);
  if (!bytes)
    fg_fail(error, FG_ERROR_INVALID, _("The file “%s” is missing."), path);
  return bytes ? g_bytes_ref(bytes) : NULL;
}

char *fg_text_normalize_path(const char *path) {
  if (path[0] == '/' || path[0] == '\\' || (g_ascii_isalpha(path[0]) && path[1] == ':'))
    return NULL;
  g_auto(GStrv) parts = g_strsplit_set(path, "/\\", -1);
  g_autoptr(GPtrArray) kept = g_ptr_array_new();
  for (char **part = parts; *part; part++) {
    if (g_str_equal(*part, "..")) {
      if (kept->len == 0)
        return NULL;
      g_ptr_array_remove_index(kept, kept->len - 1);
    } else if (**part && !g_str_equal(*part, ".")) {
      g_ptr_array_add(kept, *part);
    }
  }
  g_ptr_array_add(kept, NULL);
  return g_strjoinv("/", (char **)kept->pdata);
}
