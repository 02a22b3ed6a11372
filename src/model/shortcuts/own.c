#include "model/file.h"
#include "model/names.h"
#include "model/own-shortcuts.h"
#include "model/shortcuts/gather.h"
#include "model/text/json.h"

#include "config.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#define EXTENSION ".json"

enum { MAX_NAME_LETTERS = 60 };

char *fg_own_shortcuts_folder(void) {
  return g_build_filename(g_get_user_data_dir(), FG_APP_ID, "shortcuts", NULL);
}

static int compare_names(gconstpointer a, gconstpointer b, gpointer unused) {
  g_autofree char *left = fg_name_fold(a), *right = fg_name_fold(b);
  return strcmp(left, right);
}

/* From names to paths. A file's name is the shortcut's, with signs such as / escaped as in a web address. */
static GTree *list_files(void) {
  GTree *files = g_tree_new_full(compare_names, NULL, g_free, g_free);
  g_autofree char *folder = fg_own_shortcuts_folder();
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  for (const char *entry; dir && (entry = g_dir_read_name(dir));) {
    if (!g_str_has_suffix(entry, EXTENSION))
      continue;
    g_autofree char *stem = g_strndup(entry, strlen(entry) - strlen(EXTENSION));
    g_autofree char *name = g_uri_unescape_string(stem, NULL);
    g_tree_insert(files, g_utf8_make_valid(name ? name : stem, -1), g_build_filename(folder, entry, NULL));
  }
  return files;
}

GPtrArray *fg_own_shortcuts_load(GError **error) {
  GPtrArray *shortcuts = g_ptr_array_new_with_free_func((GDestroyNotify)fg_shortcut_free);
  g_autoptr(GTree) files = list_files();
  for (GTreeNode *file = g_tree_node_first(files); file; file = g_tree_node_next(file)) {
    g_autoptr(GError) cause = NULL;
    g_autoptr(GBytes) source = fg_file_read(g_tree_node_value(file), &cause);
    FgShortcut *shortcut = source ? fg_shortcut_parse(g_tree_node_key(file), source, &cause) : NULL;
    if (shortcut)
      g_ptr_array_add(shortcuts, shortcut);
    else if (error && !*error)
      fg_file_fail_damaged(error, g_tree_node_value(file), cause->message);
  }
  return shortcuts;
}

static gboolean check_name(const char *name, GError **error) {
  if (!*name)
    return fg_fail(error, FG_ERROR_INVALID, _("A name is needed."));
  if (g_utf8_strlen(name, -1) > MAX_NAME_LETTERS)
    return fg_fail(error, FG_ERROR_INVALID, _("A shortcut’s name can have at most %d letters."),
                   MAX_NAME_LETTERS);
  return !fg_shortcut_find(name, NULL) ||
         fg_fail(error, FG_ERROR_INVALID, _("Fungo has a shortcut called “%s”. Choose another name."), name);
}

gboolean fg_own_shortcut_save(const FgProject *project, const FgOwner *owner, const GPtrArray *behaviors,
                              const char *name, const char *description, gboolean replace, GError **error) {
  g_autofree char *label = g_strstrip(g_strdup(name));
  if (!check_name(label, error))
    return FALSE;
  if (!behaviors->len)
    return fg_fail(error, FG_ERROR_INVALID, _("A shortcut needs at least one behavior."));
  g_autoptr(GTree) files = list_files();
  const char *present = g_tree_lookup(files, label);
  if (present && !replace)
    return fg_fail(error, FG_ERROR_EXISTS, _("You already have a shortcut called “%s”."), label);
  g_autofree char *folder = fg_own_shortcuts_folder();
  if (g_mkdir_with_parents(folder, 0700) != 0)
    return fg_file_fail_to_write(error, folder, g_strerror(errno));
  g_autofree char *stem = g_uri_escape_string(label, " ", TRUE);
  g_autofree char *path = g_strconcat(folder, G_DIR_SEPARATOR_S, stem, EXTENSION, NULL);
  g_autoptr(JsonNode) file = fg_gather_shortcut(project, owner, behaviors, label, description);
  char *text = fg_json_print(file);
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
  return fg_file_write(present ? present : path, bytes, error);
}

gboolean fg_own_shortcut_delete(const char *name, GError **error) {
  g_autoptr(GTree) files = list_files();
  const char *path = g_tree_lookup(files, name);
  if (!path)
    return fg_fail(error, FG_ERROR_INVALID, _("You have saved no shortcut called “%s”."), name);
  return g_unlink(path) == 0 || fg_file_fail_to_write(error, path, g_strerror(errno));
}
