#include "model/text/calls.h"
#include "model/text/json.h"

static JsonNode *write_item(FgParameterType type, const char *text) {
  if (type == FG_PARAMETER_FLAG && (g_str_equal(text, "true") || g_str_equal(text, "false")))
    return json_node_init_boolean(json_node_alloc(), text[0] == 't');
  double number = 0;
  if (fg_parameter_takes_expressions(type) && fg_number_from_text(text, &number)) {
    /* "1.50" stays a string, to come back as it was typed. */
    g_autofree char *shortest = fg_number_to_text(number);
    if (g_str_equal(shortest, text))
      return fg_json_new_number(number);
  }
  return fg_json_new_string(text);
}

static void write_argument(JsonObject *object, const char *name, FgParameterType type,
                           const FgArgument *argument) {
  FgParameterShape shape = fg_parameter_shape(type);
  JsonNode *item = write_item(type, argument->text);
  if (shape == FG_SHAPE_SINGLE) {
    json_object_set_member(object, name, item);
    return;
  }
  if (!json_object_has_member(object, name))
    json_object_set_member(object, name, shape == FG_SHAPE_LIST ? fg_json_new_array() : fg_json_new_object());
  JsonNode *items = json_object_get_member(object, name);
  if (JSON_NODE_HOLDS_ARRAY(items))
    json_array_add_element(json_node_get_array(items), item);
  else if (JSON_NODE_HOLDS_OBJECT(items))
    json_object_set_member(json_node_get_object(items), argument->key ? argument->key : "", item);
  else
    json_node_unref(item);
}

static gboolean is_bare_filter(const FgCall *call, FgRole role) {
  return role == FG_ROLE_FILTER && g_str_equal(call->name, FG_FILTER_HOLDS) && call->arguments->len == 1 &&
         fg_call_get(call, "value");
}

JsonNode *fg_call_to_json(const FgCall *call, FgRole role) {
  if (is_bare_filter(call, role))
    return write_item(FG_PARAMETER_VALUE, fg_call_get(call, "value"));
  JsonNode *node = fg_json_new_object();
  JsonObject *object = json_node_get_object(node);
  json_object_set_string_member(object, fg_role_key(role), call->name);
  const FgDescriptor *descriptor = fg_descriptor_find(role, call->name);
  for (const FgParameter *known = descriptor ? descriptor->parameters : NULL; known && known->name; known++)
    FG_EACH (FgArgument, argument, call->arguments)
      if (g_ascii_strcasecmp(argument->parameter, known->name) == 0)
        write_argument(object, known->name, known->type, argument);
  FG_EACH (FgArgument, argument, call->arguments)
    if (!descriptor || !fg_descriptor_find_parameter(descriptor, argument->parameter))
      write_argument(object, argument->parameter,
                     argument->key ? FG_PARAMETER_STARTING_VALUES : FG_PARAMETER_VALUES, argument);
  return node;
}
