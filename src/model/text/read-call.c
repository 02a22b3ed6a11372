/* Reads events, filters and actions, whose keys are their descriptors' parameters. */
#include "model/text/calls.h"
#include "model/text/reader.h"

#include <glib/gi18n-lib.h>

/* An argument's text, or NULL after a mistake. */
static char *read_item(FgReader *reader, const FgParameter *parameter, JsonNode *node) {
  gboolean is_expression = fg_parameter_takes_expressions(parameter->type);
  if (fg_json_is_string(node))
    return g_strdup(json_node_get_string(node));
  if (fg_json_is_flag(node) && parameter->type == FG_PARAMETER_FLAG)
    return g_strdup(json_node_get_boolean(node) ? "true" : "false");
  if (is_expression && (fg_json_is_flag(node) || fg_json_is_number(node)))
    return fg_number_to_text(json_node_get_double(node));
  const char *what =
      is_expression ? _("a number, or an expression in quotation marks") : _("text in quotation marks");
  fg_reader_expect(reader, FALSE, parameter->name,
                   parameter->type == FG_PARAMETER_FLAG ? _("true or false") : what);
  return NULL;
}

static void add_item(FgReader *reader, FgCall *call, const FgParameter *parameter, const char *key,
                     JsonNode *node) {
  g_autofree char *text = read_item(reader, parameter, node);
  if (text)
    fg_call_append(reader->project, call, parameter->name, key, text);
}

static void read_argument(FgReader *reader, FgCall *call, const FgParameter *parameter, JsonNode *node) {
  FgParameterShape shape = fg_parameter_shape(parameter->type);
  if (fg_call_get(call, parameter->name)) {
    fg_reader_mistake(reader, _("The key “%s” is given twice."), parameter->name);
  } else if (shape == FG_SHAPE_SINGLE) {
    add_item(reader, call, parameter, NULL, node);
  } else if (shape == FG_SHAPE_LIST) {
    if (!fg_reader_expect(reader, JSON_NODE_HOLDS_ARRAY(node), parameter->name, _("a list in [ ]")))
      return;
    for (guint i = 0; i < json_array_get_length(json_node_get_array(node)); i++)
      add_item(reader, call, parameter, NULL, json_array_get_element(json_node_get_array(node), i));
  } else if (fg_reader_expect(reader, JSON_NODE_HOLDS_OBJECT(node), parameter->name, _("an object in { }"))) {
    g_autoptr(GList) keys = json_object_get_members(json_node_get_object(node));
    for (GList *key = keys; key; key = key->next)
      add_item(reader, call, parameter, key->data,
               json_object_get_member(json_node_get_object(node), key->data));
  }
}

static void keep_unknown_argument(FgReader *reader, FgCall *call, const char *key, JsonNode *node) {
  FgParameter guess = {.name = key, .type = FG_PARAMETER_VALUE};
  if (JSON_NODE_HOLDS_ARRAY(node))
    guess.type = FG_PARAMETER_VALUES;
  else if (JSON_NODE_HOLDS_OBJECT(node))
    guess.type = FG_PARAMETER_STARTING_VALUES;
  read_argument(reader, call, &guess, node);
}

static void report_unknown_parameter(FgReader *reader, const FgDescriptor *descriptor, const char *key) {
  g_autoptr(GPtrArray) known = g_ptr_array_new();
  for (const FgParameter *parameter = descriptor->parameters; parameter->name; parameter++)
    g_ptr_array_add(known, (gpointer)parameter->name);
  /* Translators: keep the %%s as it is. */
  g_autofree char *format = g_strdup_printf(_("“%s” has no parameter “%%s”."), descriptor->name);
  fg_reader_unknown(reader, format, key, known);
}

static void report_unknown_call(FgReader *reader, FgRole role, const char *name) {
  static const char *const formats[] = {
      [FG_ROLE_EVENT] = N_("There is no event called “%s”."),
      [FG_ROLE_FILTER] = N_("There is no filter called “%s”."),
      [FG_ROLE_ACTION] = N_("There is no action called “%s”."),
      [FG_ROLE_FUNCTION] = N_("There is no function called “%s”."),
  };
  g_autoptr(GPtrArray) known = g_ptr_array_new();
  for (uint32_t i = 0; i < fg_descriptor_count(role); i++)
    g_ptr_array_add(known, (gpointer)fg_descriptor_at(role, i)->name);
  fg_reader_unknown(reader, _(formats[role]), name, known);
}

static void read_arguments(FgReader *reader, FgRole role, FgCall *call, JsonObject *object) {
  const FgDescriptor *descriptor = fg_descriptor_find(role, call->name);
  if (descriptor) {
    fg_set_text(&call->name, descriptor->name);
  } else if (!reader->keeps_unknown_calls) {
    report_unknown_call(reader, role, call->name);
    return;
  }
  g_autoptr(GList) keys = json_object_get_members(object);
  for (GList *key = keys; key; key = key->next) {
    JsonNode *node = json_object_get_member(object, key->data);
    const FgParameter *parameter = descriptor ? fg_descriptor_find_parameter(descriptor, key->data) : NULL;
    if (g_str_equal(key->data, fg_role_key(role)) || JSON_NODE_HOLDS_NULL(node))
      continue;
    if (parameter)
      read_argument(reader, call, parameter, node);
    else if (reader->keeps_unknown_calls)
      keep_unknown_argument(reader, call, key->data, node);
    else
      report_unknown_parameter(reader, descriptor, key->data);
  }
}

void fg_reader_read_call(FgReader *reader, FgRole role, FgCall *call, JsonNode *node) {
  if (role == FG_ROLE_FILTER && JSON_NODE_HOLDS_VALUE(node)) {
    fg_set_text(&call->name, FG_FILTER_HOLDS);
    add_item(reader, call, &(FgParameter){.name = "value", .type = FG_PARAMETER_VALUE}, NULL, node);
    return;
  }
  JsonObject *object = JSON_NODE_HOLDS_OBJECT(node) ? json_node_get_object(node) : NULL;
  JsonNode *name = object ? json_object_get_member(object, fg_role_key(role)) : NULL;
  if (!fg_json_is_string(name)) {
    fg_reader_mistake(reader, _("This must be an object such as {\"%s\": \"NAME\"}."), fg_role_key(role));
    return;
  }
  fg_set_text(&call->name, json_node_get_string(name));
  read_arguments(reader, role, call, object);
}
