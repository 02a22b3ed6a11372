/* Reads scripts. Each entry is a path, or an object with a name and a "source" or "file". The first mention
 * of a script adds it to the project. */
#include "model/names.h"
#include "model/script.h"
#include "model/text/reader.h"

#include <glib/gi18n-lib.h>

static char *read_source(FgReader *reader, const char *path) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = fg_reader_get_file(reader, path);
  char *source = bytes ? fg_text_decode(bytes, path, &error) : NULL;
  if (error)
    fg_reader_mistake(reader, "%s", error->message);
  return source;
}

/* `name` may be NULL. */
static FgScript *read_file(FgReader *reader, const char *path, const char *name) {
  FgScript *script = g_hash_table_lookup(reader->scripts, path);
  g_autofree char *source = script ? NULL : read_source(reader, path);
  g_autofree char *stem = fg_script_name_for(path);
  if (source) {
    script = fg_script_add_with(reader->index, reader->project, name ? name : stem, source);
    g_hash_table_insert(reader->scripts, g_strdup(path), script);
  }
  return script;
}

static const char *text_of(FgReader *reader, JsonObject *object, const char *key) {
  JsonNode *node = json_object_get_member(object, key);
  return node && fg_reader_expect(reader, fg_json_is_string(node), key, _("text in quotation marks"))
             ? json_node_get_string(node)
             : NULL;
}

FgScript *fg_reader_read_script(FgReader *reader, JsonNode *node) {
  static const char *const keys[] = {"name", "source", "file"};
  if (fg_json_is_string(node))
    return read_file(reader, json_node_get_string(node), NULL);
  if (!fg_reader_expect(reader, JSON_NODE_HOLDS_OBJECT(node), NULL,
                        _("a path, or an object with “name” and “source”")))
    return NULL;
  JsonObject *object = json_node_get_object(node);
  g_autoptr(GList) given = json_object_get_members(object);
  g_autoptr(GPtrArray) known = g_ptr_array_new();
  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
    g_ptr_array_add(known, (gpointer)keys[i]);
  for (GList *key = given; key; key = key->next)
    if (!g_ptr_array_find_with_equal_func(known, key->data, g_str_equal, NULL))
      fg_reader_unknown(reader, _("The key “%s” is unknown."), key->data, known);
  const char *name = text_of(reader, object, "name"), *source = text_of(reader, object, "source"),
             *file = text_of(reader, object, "file");
  if (file)
    return read_file(reader, file, name);
  if (name && source)
    return fg_script_add_with(reader->index, reader->project, name, source);
  FgScript *script = fg_index_find_named(reader->index, reader->project->scripts, name);
  if (!script)
    fg_reader_mistake(reader, _("The key “%s” is missing."), name ? "source" : "name");
  return script;
}
