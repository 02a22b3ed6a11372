/* Reads records by their tables of fields. */
#include "model/error.h"
#include "model/names.h"
#include "model/text/calls.h"
#include "model/text/reader.h"

#include <glib/gi18n-lib.h>

static void read_object(FgReader *reader, FgRecord *record, JsonNode *node);

static void read_plain_value(FgReader *reader, const char *name, JsonNode *node, char **text,
                             double *number) {
  if (fg_json_is_string(node))
    fg_set_text(text, json_node_get_string(node));
  else if (fg_reader_expect(reader, JSON_NODE_HOLDS_VALUE(node), name,
                            _("a number, a text, or a list of those")))
    *number = json_node_get_double(node) + 0.0;
}

/* {"value": 0, "saved": true} */
static JsonNode *unwrap_saved_value(FgReader *reader, FgProperty *property, JsonNode *node) {
  JsonObject *object = JSON_NODE_HOLDS_OBJECT(node) ? json_node_get_object(node) : NULL;
  if (!object || json_object_get_size(object) != 2 || !json_object_has_member(object, "value") ||
      !json_object_has_member(object, "saved"))
    return node;
  fg_reader_read_value(reader, fg_field_find(FG_RECORD_PROPERTY, "saved"), &property->record,
                       json_object_get_member(object, "saved"));
  return json_object_get_member(object, "value");
}

static void read_property_value(FgReader *reader, FgProperty *property, JsonNode *node) {
  node = unwrap_saved_value(reader, property, node);
  property->is_list = JSON_NODE_HOLDS_ARRAY(node);
  if (!property->is_list)
    read_plain_value(reader, property->name, node, &property->text, &property->number);
  for (guint i = 0; property->is_list && i < json_array_get_length(json_node_get_array(node)); i++) {
    FgItem *item = fg_record_new(reader->project, FG_RECORD_ITEM);
    g_ptr_array_add(property->items, item);
    read_plain_value(reader, property->name, json_array_get_element(json_node_get_array(node), i),
                     &item->text, &item->number);
  }
}

static void read_command_argument(FgReader *reader, FgCommandArgument *argument, JsonNode *node) {
  const char *text = fg_json_is_string(node) ? json_node_get_string(node) : "";
  const char *colon = strrchr(text, ':');
  if (!colon) {
    fg_reader_expect(reader, FALSE, NULL, _("a name and a type, such as “direction:int”"));
    return;
  }
  g_autofree char *name = g_strndup(text, (gsize)(colon - text));
  g_autofree char *type = g_strdup(colon + 1);
  g_autoptr(JsonNode) type_node = fg_json_new_string(g_strstrip(type));
  fg_set_text(&argument->name, g_strstrip(name));
  fg_reader_read_value(reader, fg_field_find(FG_RECORD_COMMAND_ARGUMENT, "type"), &argument->record,
                       type_node);
}

static const char *peek_name(JsonNode *node) {
  JsonNode *name =
      JSON_NODE_HOLDS_OBJECT(node) ? json_object_get_member(json_node_get_object(node), "name") : NULL;
  return fg_json_is_string(name) ? json_node_get_string(name) : NULL;
}

static void read_child(FgReader *reader, const FgField *field, FgRecord *child, JsonNode *node,
                       FgPlace place) {
  place.outer = reader->place;
  place.noun = child->kind == FG_RECORD_CALL ? fg_role_key(field->role) : fg_record_types[child->kind].noun;
  place.name = peek_name(node);
  reader->place = &place;
  if (child->kind == FG_RECORD_CALL)
    fg_reader_read_call(reader, field->role, (FgCall *)child, node);
  else if (child->kind == FG_RECORD_COMMAND_ARGUMENT)
    read_command_argument(reader, (FgCommandArgument *)child, node);
  else if (fg_record_kind_is_bare(child->kind))
    fg_reader_read_value(reader, fg_record_types[child->kind].fields, child, node);
  else
    read_object(reader, child, node);
  reader->place = place.outer;
}

/* `seen` has the bytes of the list's earlier files. Gives FALSE for a repeat, since a small list could
 * otherwise have one large file read for ever. */
static gboolean read_child_file(FgReader *reader, const FgField *field, FgRecord *child, const char *path,
                                GHashTable *seen) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = fg_reader_get_file(reader, path);
  gboolean is_repeat = bytes && !g_hash_table_add(seen, g_bytes_ref(bytes));
  if (is_repeat)
    fg_reader_mistake(reader, _("“%s” is the same as an earlier file in “%s”."), path, field->key);
  g_autoptr(JsonNode) node = bytes && !is_repeat ? fg_json_parse(bytes, path, &error) : NULL;
  if (node)
    read_child(reader, field, child, node, (FgPlace){.file = path});
  else
    reader->missed_a_file = TRUE;
  if (error) { /* it names its own place */
    const FgPlace *place = g_steal_pointer(&reader->place);
    fg_reader_mistake(reader, "%s", error->message);
    reader->place = place;
  }
  return !is_repeat;
}

static FgRecord *add_child(FgReader *reader, const FgField *field, FgRecord *record) {
  FgRecord *child = fg_record_new(reader->project, field->kind);
  g_ptr_array_add(FG_FIELD(GPtrArray *, record, field), child);
  return child;
}

static void read_properties(FgReader *reader, const FgField *field, FgRecord *record, JsonNode *node) {
  if (!fg_reader_expect(reader, JSON_NODE_HOLDS_OBJECT(node), field->key, _("an object in { }")))
    return;
  g_autoptr(GList) names = json_object_get_members(json_node_get_object(node));
  for (GList *name = names; name; name = name->next) {
    FgProperty *property = (FgProperty *)add_child(reader, field, record);
    fg_set_text(&property->name, name->data);
    read_property_value(reader, property, json_object_get_member(json_node_get_object(node), name->data));
  }
}

static void read_script(FgReader *reader, const FgField *field, FgRecord *record, JsonNode *node,
                        guint number) {
  FgPlace place = {reader->place, .noun = fg_record_types[FG_RECORD_SCRIPT].noun, .number = number,
                   .name = peek_name(node)};
  reader->place = &place;
  const FgScript *script = fg_reader_read_script(reader, node);
  reader->place = place.outer;
  if (script && field->kind == FG_RECORD_ATTACHMENT)
    ((FgLink *)add_child(reader, field, record))->target = script->record.id;
}

static void read_list(FgReader *reader, const FgField *field, FgRecord *record, JsonNode *node) {
  if (!fg_reader_expect(reader, JSON_NODE_HOLDS_ARRAY(node), field->key, _("a list in [ ]")))
    return;
  JsonArray *array = json_node_get_array(node);
  g_autoptr(GHashTable) files =
      field->traits & FG_FIELD_IN_FILES
          ? g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL)
          : NULL;
  for (guint i = 0; i < json_array_get_length(array); i++) {
    JsonNode *element = json_array_get_element(array, i);
    if (field->kind == FG_RECORD_SCRIPT || field->kind == FG_RECORD_ATTACHMENT) {
      read_script(reader, field, record, element, i + 1);
      continue;
    }
    FgRecord *child = add_child(reader, field, record);
    if (!files || !fg_json_is_string(element))
      read_child(reader, field, child, element, (FgPlace){.number = i + 1});
    else if (!read_child_file(reader, field, child, json_node_get_string(element), files))
      break;
  }
}

static void check_names(FgReader *reader, const FgField *field, const GPtrArray *children) {
  g_autoptr(GHashTable) named = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  FG_EACH (FgRecord, child, children) {
    const char *name = fg_record_name(child);
    if (!*name)
      continue;
    char *folded = fg_name_fold(name);
    const FgRecord *earlier = g_hash_table_lookup(named, folded);
    if (earlier && g_str_equal(fg_record_name(earlier), name))
      fg_reader_mistake(reader, _("The name “%s” is used twice in “%s”."), name, field->key);
    else if (earlier)
      fg_reader_mistake(reader, _("The names “%s” and “%s” in “%s” differ only in letter case."),
                        fg_record_name(earlier), name, field->key);
    g_hash_table_insert(named, folded, child);
  }
}

static void read_children(FgReader *reader, const FgField *field, FgRecord *record, JsonNode *node) {
  if (field->kind == FG_RECORD_PROPERTY)
    read_properties(reader, field, record, node);
  else
    read_list(reader, field, record, node);
  const FgField *name = fg_field_find(field->kind, "name");
  if (name && (name->traits & FG_FIELD_UNIQUE))
    check_names(reader, field, FG_FIELD(GPtrArray *, record, field));
}

/* Reads the `count` fields that share a key. */
static void read_tuple(FgReader *reader, const FgField *first, guint count, FgRecord *record,
                       JsonNode *node) {
  JsonArray *array = JSON_NODE_HOLDS_ARRAY(node) ? json_node_get_array(node) : NULL;
  if (!array || json_array_get_length(array) != count) {
    fg_reader_mistake(reader, _("“%s” must be a list of %u numbers."), first->key, count);
    return;
  }
  for (guint i = 0; i < count; i++)
    fg_reader_read_value(reader, first + i, record, json_array_get_element(array, i));
}

static void read_field(FgReader *reader, const FgField *field, FgRecord *record, JsonNode *node) {
  guint span = fg_field_span(field);
  if (!node || JSON_NODE_HOLDS_NULL(node)) {
    if (field->traits & FG_FIELD_REQUIRED)
      fg_reader_mistake(reader, _("The key “%s” is missing."), field->key);
  } else if (span > 1) {
    read_tuple(reader, field, span, record, node);
  } else if (field->type == FG_FIELD_CHILDREN) {
    read_children(reader, field, record, node);
  } else if (field->type == FG_FIELD_CHILD) {
    read_child(reader, field, FG_FIELD(FgRecord *, record, field), node, (FgPlace){0});
  } else {
    fg_reader_read_value(reader, field, record, node);
  }
}

static void check_key(FgReader *reader, FgRecordKind kind, const char *key) {
  if (fg_field_find(kind, key) || (kind == FG_RECORD_PROJECT && g_str_equal(key, "format")))
    return;
  g_autoptr(GPtrArray) known = g_ptr_array_new();
  FG_EACH_FIELD (field, kind)
    if (field->key)
      g_ptr_array_add(known, (gpointer)field->key);
  fg_reader_unknown(reader, _("The key “%s” is unknown."), key, known);
}

static void read_object(FgReader *reader, FgRecord *record, JsonNode *node) {
  if (!fg_reader_expect(reader, JSON_NODE_HOLDS_OBJECT(node), NULL, _("an object in { }")))
    return;
  JsonObject *object = json_node_get_object(node);
  g_autoptr(GList) keys = json_object_get_members(object);
  for (GList *key = keys; key; key = key->next)
    check_key(reader, record->kind, key->data);
  for (const FgField *field = fg_record_types[record->kind].fields; field->column;
       field += fg_field_span(field))
    if (field->key)
      read_field(reader, field, record, json_object_get_member(object, field->key));
}

/* Finishes the reader. Takes `record`, and gives it back unless there were mistakes. */
static gpointer read_whole(FgReader *reader, FgRecord *record, JsonNode *node, const char *file,
                           GError **error) {
  FgPlace place = {.file = file};
  reader->place = &place;
  read_object(reader, record, node);
  if (fg_reader_finish(reader, error))
    return record;
  fg_record_free(record);
  return NULL;
}

static gboolean check_format(JsonNode *root, const char *file, GError **error) {
  JsonNode *format =
      JSON_NODE_HOLDS_OBJECT(root) ? json_object_get_member(json_node_get_object(root), "format") : NULL;
  if (!format)
    return fg_fail(error, FG_ERROR_NOT_A_PROJECT, _("“%s” is not a Fungo game: it has no “format” key."),
                   file);
  double version = fg_json_is_number(format) ? json_node_get_double(format) : 0;
  g_autofree char *text = fg_number_to_text(version);
  if (version > FG_FORMAT_VERSION)
    return fg_fail(
        error, FG_ERROR_NEWER,
        _("“%s” is from a newer version of Fungo: it has format %s, and this version reads format %d."), file,
        text, FG_FORMAT_VERSION);
  return version >= 1 ||
         fg_fail(error, FG_ERROR_INVALID, _("%s: “format” must be the number %d."), file, FG_FORMAT_VERSION);
}

FgProject *fg_text_read(FgFileSource source, gpointer data, const char *main_file, GError **error) {
  g_autofree char *shown = g_filename_display_name(main_file);
  g_autoptr(GBytes) bytes = source(data, main_file, error);
  g_autoptr(JsonNode) root = bytes ? fg_json_parse(bytes, shown, error) : NULL;
  if (!root || !check_format(root, shown, error))
    return NULL;
  FgReader reader;
  fg_reader_init(&reader, fg_project_new(""));
  reader.source = source;
  reader.source_data = data;
  return read_whole(&reader, &reader.project->record, root, shown, error);
}

gpointer fg_text_read_record(FgProject *project, FgRecordKind kind, JsonNode *node, const char *origin,
                             FgFileSource source, gpointer data, GError **error) {
  FgReader reader;
  fg_reader_init(&reader, project);
  reader.source = source;
  reader.source_data = data;
  return read_whole(&reader, fg_record_new(project, kind), node, origin, error);
}

FgBehavior *fg_behavior_from_json(FgProject *project, const char *json, GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new_static(json, strlen(json));
  g_autoptr(JsonNode) node = fg_json_parse(bytes, _("Pasted text"), error);
  if (!node)
    return NULL;
  FgReader reader;
  fg_reader_init(&reader, project);
  reader.keeps_unknown_calls = TRUE;
  return read_whole(&reader, fg_record_new(project, FG_RECORD_BEHAVIOR), node, _("Pasted text"), error);
}
