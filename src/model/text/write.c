/* Writes records by their tables of fields, leaving out what has its default. */
#include "model/fields.h"
#include "model/names.h"
#include "model/script.h"
#include "model/text/calls.h"
#include "model/text/json.h"
#include "model/text/text.h"

enum { MAX_STEM_BYTES = 100 };

typedef struct {
  GTree *files;
  GHashTable *folded_paths;
  GHashTable *names;        /* from the id of a record in the project's own lists */
  GHashTable *script_paths; /* by id */
  const char *folder;       /* the key of the project's list that is being written */
} Writer;

static JsonNode *write_object(Writer *writer, const FgRecord *record);
static JsonNode *write_field(Writer *writer, const FgField *field, const FgRecord *record);

/* A file name that every system takes. Where that changes the name, a hash keeps it apart from similar ones,
 * so that it does not depend on what else is in the project. */
static char *file_stem(const char *name) {
  GString *stem = g_string_new(NULL);
  for (const char *at = name; *at && stem->len < MAX_STEM_BYTES; at = g_utf8_next_char(at)) {
    gunichar letter = g_utf8_get_char(at);
    gboolean joins = (letter == ' ' || letter == '-') && at != name && at[1];
    g_string_append_unichar(stem,
                            g_unichar_isalnum(letter) || g_unichar_ismark(letter) || joins ? letter : '_');
  }
  if (!g_str_equal(stem->str, name) ||
      g_regex_match_simple("^(|con|prn|aux|nul|com\\d|lpt\\d)$", name, G_REGEX_CASELESS, 0)) {
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, name, -1);
    g_string_append_printf(stem, "_%.6s", hash);
  }
  return g_string_free(stem, FALSE);
}

/* Takes `bytes`, and gives the new file's path. */
static JsonNode *add_file(Writer *writer, const FgRecord *record, const char *extension, GBytes *bytes) {
  const char *name = fg_record_name(record);
  g_autofree char *stem = file_stem(name ? name : fg_record_types[record->kind].table);
  char *path = g_strdup_printf("%s/%s.%s", writer->folder, stem, extension);
  for (guint number = 2; !g_hash_table_add(writer->folded_paths, fg_name_fold(path)); number++) {
    g_free(path);
    path = g_strdup_printf("%s/%s.%u.%s", writer->folder, stem, number, extension);
  }
  g_tree_insert(writer->files, path, bytes);
  return fg_json_new_string(path);
}

/* Takes `node`. */
static GBytes *print_file(JsonNode *node) {
  char *text = fg_json_print(node);
  json_node_unref(node);
  return g_bytes_new_take(text, strlen(text));
}

static JsonNode *take_string(char *text) {
  JsonNode *node = fg_json_new_string(text);
  g_free(text);
  return node;
}

static JsonNode *write_color(FgColor color) {
  return take_string((color & 0xff) == 0xff ? g_strdup_printf("#%06x", color >> 8)
                                            : g_strdup_printf("#%08x", color));
}

static JsonNode *write_sides(const FgField *field, gint64 sides) {
  if (sides == 0 || sides == FG_ALL_SIDES)
    return json_node_init_boolean(json_node_alloc(), sides != 0);
  JsonNode *node = fg_json_new_array();
  for (int bit = 0; field->choices[bit].name; bit++)
    if (sides & (1 << bit))
      json_array_add_string_element(json_node_get_array(node), field->choices[bit].name);
  return node;
}

static JsonNode *write_modifiers(const FgField *field, gint64 modifiers) {
  g_autoptr(GString) text = g_string_new(NULL);
  for (int bit = 0; field->choices[bit].name; bit++)
    if (modifiers & (1 << bit))
      g_string_append_printf(text, "+%s", field->choices[bit].name);
  return fg_json_new_string(text->len > 0 ? text->str + 1 : "none");
}

static JsonNode *write_integer(Writer *writer, const FgField *field, gint64 value) {
  switch (field->type) {
  case FG_FIELD_FLAG:
    return json_node_init_boolean(json_node_alloc(), value != 0);
  case FG_FIELD_COLOR:
    return write_color((FgColor)value);
  case FG_FIELD_CHOICE:
    return fg_json_new_string(field->choices[value].name);
  case FG_FIELD_SIDES:
    return write_sides(field, value);
  case FG_FIELD_MODIFIERS:
    return write_modifiers(field, value);
  case FG_FIELD_REFERENCE: {
    const char *name = writer->names ? g_hash_table_lookup(writer->names, &value) : NULL;
    return name ? fg_json_new_string(name) : json_node_new(JSON_NODE_NULL);
  }
  default:
    return json_node_init_int(json_node_alloc(), value);
  }
}

/* Its path is enough where that gives its name back. */
static JsonNode *write_script(Writer *writer, const FgScript *script) {
  JsonNode *path =
      add_file(writer, &script->record, "lua", g_bytes_new(script->source, strlen(script->source)));
  g_autofree char *name = fg_script_name_for(json_node_get_string(path));
  g_hash_table_insert(writer->script_paths, (gpointer)&script->record.id, json_node_dup_string(path));
  if (g_str_equal(name, script->name))
    return path;
  JsonNode *node = fg_json_new_object();
  json_object_set_string_member(json_node_get_object(node), "name", script->name);
  json_object_set_member(json_node_get_object(node), "file", path);
  return node;
}

static JsonNode *write_child(Writer *writer, const FgField *field, const FgRecord *child) {
  if (child->kind == FG_RECORD_SCRIPT)
    return write_script(writer, (const FgScript *)child);
  if (child->kind == FG_RECORD_ATTACHMENT)
    return fg_json_new_string(g_hash_table_lookup(writer->script_paths, &((const FgLink *)child)->target));
  if (child->kind == FG_RECORD_CALL)
    return fg_call_to_json((const FgCall *)child, field->role);
  if (fg_record_kind_is_bare(child->kind))
    return write_field(writer, fg_record_types[child->kind].fields, child);
  if (child->kind == FG_RECORD_COMMAND_ARGUMENT) {
    const FgCommandArgument *argument = (const FgCommandArgument *)child;
    return take_string(g_strconcat(argument->name, ":", fg_argument_types[argument->type].name, NULL));
  }
  JsonNode *node = write_object(writer, child);
  return field->traits & FG_FIELD_IN_FILES ? add_file(writer, child, "json", print_file(node)) : node;
}

static JsonNode *write_plain_value(const char *text, double number) {
  return text ? fg_json_new_string(text) : fg_json_new_number(number);
}

static JsonNode *write_property(const FgProperty *property) {
  JsonNode *value =
      property->is_list ? fg_json_new_array() : write_plain_value(property->text, property->number);
  FG_EACH (FgItem, item, property->items)
    if (property->is_list)
      json_array_add_element(json_node_get_array(value), write_plain_value(item->text, item->number));
  if (!property->saved)
    return value;
  JsonNode *node = fg_json_new_object();
  json_object_set_member(json_node_get_object(node), "value", value);
  json_object_set_boolean_member(json_node_get_object(node), "saved", TRUE);
  return node;
}

static JsonNode *write_properties(const GPtrArray *properties) {
  JsonNode *node = fg_json_new_object();
  FG_EACH (FgProperty, property, properties)
    json_object_set_member(json_node_get_object(node), property->name, write_property(property));
  return node;
}

static JsonNode *write_text(const FgField *field, const char *text) {
  if (!(field->traits & (FG_FIELD_NUMBERS | FG_FIELD_LINES)))
    return fg_json_new_string(text);
  JsonNode *node = fg_json_new_array();
  g_auto(GStrv) parts = g_strsplit(text, field->traits & FG_FIELD_NUMBERS ? " " : "\n", -1);
  for (char **part = parts; *part; part++) {
    double number = 0;
    gboolean is_number = (field->traits & FG_FIELD_NUMBERS) && fg_number_from_text(*part, &number);
    json_array_add_element(json_node_get_array(node), write_plain_value(is_number ? NULL : *part, number));
  }
  return node;
}

static JsonNode *write_children(Writer *writer, const FgField *field, const FgRecord *record) {
  if (field->kind == FG_RECORD_PROPERTY)
    return write_properties(FG_FIELD(GPtrArray *, record, field));
  if (record->kind == FG_RECORD_PROJECT)
    writer->folder = field->key;
  JsonNode *node = fg_json_new_array();
  FG_EACH (FgRecord, child, FG_FIELD(GPtrArray *, record, field))
    json_array_add_element(json_node_get_array(node), write_child(writer, field, child));
  return node;
}

static JsonNode *write_field(Writer *writer, const FgField *field, const FgRecord *record) {
  switch (field->type) {
  case FG_FIELD_TEXT:
    return write_text(field, FG_FIELD(char *, record, field));
  case FG_FIELD_NUMBER:
    return fg_json_new_number(FG_FIELD(double, record, field));
  case FG_FIELD_BYTES:
    return add_file(writer, record, ((const FgAsset *)record)->format,
                    g_bytes_ref(FG_FIELD(GBytes *, record, field)));
  case FG_FIELD_CHILD:
    return write_child(writer, field, FG_FIELD(FgRecord *, record, field));
  case FG_FIELD_CHILDREN:
    return write_children(writer, field, record);
  default:
    return write_integer(writer, field, fg_field_get_integer(field, record));
  }
}

/* The fields that share the key of `first`, or NULL if they can be left out. */
static JsonNode *write_key(Writer *writer, const FgField *first, const FgRecord *record) {
  guint span = fg_field_span(first);
  gboolean needed = (first->traits & (FG_FIELD_REQUIRED | FG_FIELD_ALWAYS)) != 0;
  for (guint i = 0; i < span; i++)
    needed |= !fg_field_is_default(first + i, record);
  if (!needed)
    return NULL;
  if (span == 1)
    return write_field(writer, first, record);
  JsonNode *node = fg_json_new_array();
  for (guint i = 0; i < span; i++)
    json_array_add_element(json_node_get_array(node), write_field(writer, first + i, record));
  return node;
}

static JsonNode *write_object(Writer *writer, const FgRecord *record) {
  JsonNode *node = fg_json_new_object();
  if (record->kind == FG_RECORD_PROJECT)
    json_object_set_int_member(json_node_get_object(node), "format", FG_FORMAT_VERSION);
  for (const FgField *field = fg_record_types[record->kind].fields; field->column;
       field += fg_field_span(field)) {
    JsonNode *value = field->key ? write_key(writer, field, record) : NULL;
    if (value)
      json_object_set_member(json_node_get_object(node), field->key, value);
  }
  return node;
}

GTree *fg_text_write(const FgProject *project) {
  g_autoptr(GHashTable) folded_paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) names = g_hash_table_new(g_int64_hash, g_int64_equal);
  FG_EACH_FIELD (field, FG_RECORD_PROJECT) {
    guint count = 0;
    FgRecord **children = fg_field_children(field, project, &count);
    for (guint i = 0; i < count; i++)
      g_hash_table_insert(names, &children[i]->id, (gpointer)fg_record_name(children[i]));
  }
  g_autoptr(GHashTable) script_paths = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, g_free);
  Writer writer = {fg_files_new(), folded_paths, names, script_paths};
  g_tree_insert(writer.files, g_strdup(FG_TEXT_MAIN_FILE),
                print_file(write_object(&writer, &project->record)));
  return writer.files;
}

char *fg_behavior_to_json(const FgBehavior *behavior) {
  Writer writer = {0};
  g_autoptr(JsonNode) node = write_object(&writer, &behavior->record);
  return fg_json_print(node);
}
