#include "model/script.h"
#include "model/shortcut.h"
#include "model/text/json.h"
#include "support/case.h"

static void free_case(gpointer data) {
  FgTestCase *test = data;
  g_free(test->name);
  g_free(test->input);
  json_object_unref(test->source);
  g_free(test);
}

GPtrArray *fg_test_cases_new(void) {
  return g_ptr_array_new_with_free_func(free_case);
}

/* A misspelt key would check nothing. */
static void require_known_keys(JsonObject *object, const char *const *known) {
  g_autoptr(GList) keys = json_object_get_members(object);
  for (const GList *key = keys; key; key = key->next)
    if (!g_strv_contains(known, key->data))
      g_error("A case cannot have the key \"%s\" there", (const char *)key->data);
}

static JsonArray *list_or_null(JsonObject *object, const char *key) {
  return json_object_has_member(object, key) ? json_object_get_array_member(object, key) : NULL;
}

static void add_case(GPtrArray *cases, const char *file, JsonObject *source) {
  static const char *const keys[] = {"name", "about",  "game",   "scripts", "shortcuts", "input",
                                     "seed", "frames", "checks", "expect",  NULL};
  require_known_keys(source, keys);
  GString *input = g_string_new(NULL);
  JsonArray *lines = list_or_null(source, "input");
  for (guint i = 0; lines && i < json_array_get_length(lines); i++)
    g_string_append_printf(input, "%s\n", json_array_get_string_element(lines, i));
  FgTestCase *test = g_new(FgTestCase, 1);
  *test = (FgTestCase){
      .name = g_strjoin("/", file, json_object_get_string_member_with_default(source, "name", NULL), NULL),
      .input = g_string_free(input, FALSE),
      .frames = json_object_get_int_member_with_default(source, "frames", 1),
      .seed = json_object_get_int_member_with_default(source, "seed", 1),
      .is_refused = json_object_has_member(source, "expect") &&
                    json_object_has_member(json_object_get_object_member(source, "expect"), "refused"),
      .source = json_object_ref(source),
  };
  g_ptr_array_add(cases, test);
}

static void read_file(GPtrArray *cases, const char *path, const char *name) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GBytes) bytes = g_file_load_bytes(file, NULL, NULL, &error);
  g_autoptr(JsonNode) root = bytes ? fg_json_parse(bytes, path, &error) : NULL;
  if (!root)
    g_error("%s", error->message);
  g_autofree char *stem = g_strndup(name, strlen(name) - strlen(".json"));
  if (JSON_NODE_HOLDS_OBJECT(root)) {
    add_case(cases, stem, json_node_get_object(root));
    return;
  }
  JsonArray *list = json_node_get_array(root);
  for (guint i = 0; i < json_array_get_length(list); i++)
    add_case(cases, stem, json_array_get_object_element(list, i));
}

static void read_folder(GPtrArray *cases, const char *folder, const char *prefix) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GDir) dir = g_dir_open(folder, 0, &error);
  if (!dir)
    g_error("%s", error->message);
  GList *entries = NULL;
  for (const char *entry; (entry = g_dir_read_name(dir));)
    entries = g_list_insert_sorted(entries, g_strdup(entry), (GCompareFunc)strcmp);
  for (const GList *entry = entries; entry; entry = entry->next) {
    g_autofree char *path = g_build_filename(folder, entry->data, NULL);
    g_autofree char *name = g_build_path("/", prefix, entry->data, NULL);
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
      read_folder(cases, path, name);
    else if (g_str_has_suffix(path, ".json"))
      read_file(cases, path, name);
  }
  g_list_free_full(entries, g_free);
}

void fg_test_cases_find(GPtrArray *cases, const char *path) {
  g_autofree char *name = g_path_get_basename(path);
  if (g_str_has_suffix(path, ".json"))
    read_file(cases, path, name);
  else
    read_folder(cases, path, "");
}

static void add_value(JsonObject *object, const char *name, JsonNode *value, gpointer values) {
  g_hash_table_insert(values, (char *)name,
                      fg_json_is_string(value) ? json_node_dup_string(value) : json_to_string(value, FALSE));
}

static gboolean apply_shortcut(FgProject *project, JsonObject *use, GError **error) {
  require_known_keys(use, (const char *const[]){"owner", "name", "values", NULL});
  const FgShortcut *shortcut = fg_shortcut_find(json_object_get_string_member(use, "name"), error);
  if (!shortcut)
    return FALSE;
  const char *name = json_object_get_string_member(use, "owner");
  FgOwner *owner = fg_records_find_named(
      shortcut->owner_kind == FG_RECORD_SCENE ? project->scenes : project->actors, name);
  if (!owner)
    owner = fg_records_find_named(project->groups, name);
  if (!owner)
    g_error("There is no \"%s\" that can take the shortcut %s", name, shortcut->name);
  g_autoptr(GHashTable) values = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
  if (json_object_has_member(use, "values"))
    json_object_foreach_member(json_object_get_object_member(use, "values"), add_value, values);
  return fg_shortcut_apply(shortcut, project, owner, values, error);
}

static void attach_script(FgProject *project, JsonObject *use) {
  require_known_keys(use, (const char *const[]){"owner", "name", NULL});
  const char *name = json_object_get_string_member(use, "name");
  g_autofree char *source = fg_script_read_stock(name);
  fg_script_attach(project,
                   fg_records_find_named(project->actors, json_object_get_string_member(use, "owner")),
                   fg_script_add(project, name, source));
}

FgProject *fg_test_case_project(const FgTestCase *test, GError **error) {
  JsonNode *game = json_object_get_member(test->source, "game");
  if (!json_object_has_member(json_node_get_object(game), "format"))
    json_object_set_int_member(json_node_get_object(game), "format", FG_FORMAT_VERSION);
  g_autofree char *json = fg_json_print(game);
  g_autoptr(FgProject) project = fg_test_project_read(json, error);
  JsonArray *scripts = list_or_null(test->source, "scripts");
  for (guint i = 0; project && scripts && i < json_array_get_length(scripts); i++)
    attach_script(project, json_array_get_object_element(scripts, i));
  JsonArray *shortcuts = list_or_null(test->source, "shortcuts");
  for (guint i = 0; project && shortcuts && i < json_array_get_length(shortcuts); i++)
    if (!apply_shortcut(project, json_array_get_object_element(shortcuts, i), error))
      return NULL;
  return g_steal_pointer(&project);
}
