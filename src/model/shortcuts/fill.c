/* Fills a shortcut's values into its file. */
#include "model/expression.h"
#include "model/names.h"
#include "model/shortcuts/application.h"

#include <math.h>

#define AS_EXPRESSION ":expression"

static int find_parameter(const FgApplication *application, const char *name) {
  for (guint i = 0; i < application->values->len; i++)
    if (g_str_equal(((FgShortcutParameter *)application->shortcut->parameters->pdata[i])->name, name))
      return (int)i;
  return -1;
}

static gboolean is_numeric(const FgShortcutParameter *parameter) {
  return parameter->type == FG_PARAMETER_NUMBER || parameter->is_player;
}

static char *as_expression(FgParameterType type, const char *value) {
  if (type == FG_PARAMETER_FLAG)
    return g_strdup(g_str_equal(value, "true") ? "1" : "0");
  g_autofree char *mistake = fg_name_explain_invalid(value);
  gboolean is_bare = (type == FG_PARAMETER_ACTOR || type == FG_PARAMETER_KIND) && !mistake;
  return is_bare ? g_strdup(value) : fg_expression_quote(value);
}

/* What stands for {`inside`}, or NULL if those braces are not the shortcut's. */
static char *look_up(const FgApplication *application, const char *inside) {
  gboolean in_expression = g_str_has_suffix(inside, AS_EXPRESSION);
  g_autofree char *name = g_strndup(inside, strlen(inside) - (in_expression ? strlen(AS_EXPRESSION) : 0));
  int index = find_parameter(application, name);
  if (index < 0 && !g_str_equal(name, "owner"))
    return NULL;
  const FgShortcutParameter *parameter = index < 0 ? NULL : application->shortcut->parameters->pdata[index];
  const char *value = parameter ? application->values->pdata[index] : application->owner->name;
  return in_expression && !(parameter && is_numeric(parameter))
             ? as_expression(parameter ? parameter->type : FG_PARAMETER_KIND, value)
             : g_strdup(value);
}

/* One pass, so that braces in the author's own names stay as they are. */
static char *fill_text(const FgApplication *application, const char *text) {
  GString *filled = g_string_new(NULL);
  for (; *text; text++) {
    const char *end = *text == '{' ? strchr(text, '}') : NULL;
    g_autofree char *inside = end ? g_strndup(text + 1, (gsize)(end - text - 1)) : NULL;
    g_autofree char *value = end ? look_up(application, inside) : NULL;
    g_string_append_len(filled, value ? value : text, value ? -1 : 1);
    text = value ? end : text;
  }
  return g_string_free(filled, FALSE);
}

/* A string that is nothing but a {name} takes that parameter's type, and is NULL if that is left out. */
static JsonNode *fill_string(const FgApplication *application, const char *text) {
  g_autofree char *filled = fill_text(application, text);
  g_autofree char *name =
      text[0] == '{' && g_str_has_suffix(text, "}") ? g_strndup(text + 1, strlen(text) - 2) : NULL;
  int index = name ? find_parameter(application, name) : -1;
  const FgShortcutParameter *parameter = index < 0 ? NULL : application->shortcut->parameters->pdata[index];
  double number = 0;
  if (parameter && is_numeric(parameter) && fg_number_from_text(filled, &number))
    return fg_json_new_number(number);
  if (parameter && parameter->type == FG_PARAMETER_FLAG)
    return json_node_init_boolean(json_node_alloc(), g_str_equal(filled, "true"));
  return parameter && !*filled ? NULL : fg_json_new_string(filled);
}

/* "NAME" or "NAME=VALUE", perhaps after a "!". */
static gboolean holds(const FgApplication *application, const char *condition) {
  gboolean negates = *condition == '!';
  g_auto(GStrv) parts = g_strsplit(condition + negates, "=", 2);
  int index = parts[0] ? find_parameter(application, parts[0]) : -1;
  if (index < 0)
    return !*condition;
  const char *value = application->values->pdata[index];
  gboolean is_off = !*value || g_str_equal(value, "false") || g_str_equal(value, "0");
  return negates != (parts[1] ? g_str_equal(value, parts[1]) : !is_off);
}

/* "50%" or "100%-20", of the window. */
static void place_in_window(JsonObject *instance, const char *key, int length) {
  g_auto(GStrv) parts = g_strsplit(fg_member_text(instance, key), "%", 2);
  if (parts[0] && parts[1])
    json_object_set_double_member(
        instance, key, round(g_ascii_strtod(parts[0], NULL) * length / 100) + g_ascii_strtod(parts[1], NULL));
}

static JsonNode *fill(const FgApplication *application, JsonNode *node);

static JsonNode *fill_list(const FgApplication *application, JsonArray *list) {
  JsonNode *filled = fg_json_new_array();
  for (guint i = 0; i < json_array_get_length(list); i++) {
    JsonNode *element = json_array_get_element(list, i);
    element = holds(application, fg_member_text(fg_node_object(element), "only")) ? fill(application, element)
                                                                                  : NULL;
    if (fg_node_object(element))
      json_object_remove_member(json_node_get_object(element), "only");
    if (element)
      json_array_add_element(json_node_get_array(filled), element);
  }
  return filled;
}

static JsonNode *fill_object(const FgApplication *application, JsonObject *object) {
  JsonNode *filled = fg_json_new_object();
  g_autoptr(GList) keys = json_object_get_members(object);
  for (GList *key = keys; key; key = key->next) {
    g_autofree char *filled_key = fill_text(application, key->data);
    JsonNode *value = fill(application, json_object_get_member(object, key->data));
    if (value)
      json_object_set_member(json_node_get_object(filled), filled_key, value);
  }
  FG_EACH_ELEMENT (instance, json_node_get_object(filled), "instances") {
    place_in_window(fg_node_object(instance), "x", application->project->window_width);
    place_in_window(fg_node_object(instance), "y", application->project->window_height);
  }
  return filled;
}

static JsonNode *fill(const FgApplication *application, JsonNode *node) {
  if (JSON_NODE_HOLDS_ARRAY(node))
    return fill_list(application, json_node_get_array(node));
  if (JSON_NODE_HOLDS_OBJECT(node))
    return fill_object(application, json_node_get_object(node));
  return fg_json_is_string(node) ? fill_string(application, json_node_get_string(node))
                                 : json_node_copy(node);
}

JsonNode *fg_application_fill(const FgApplication *application, JsonNode *node) {
  if (!fg_node_object(node))
    return fg_json_new_object();
  if (!fg_member_flag(application->shortcut->file, "verbatim"))
    return fill(application, node);
  /* json_node_copy() would share the objects, which the caller changes. */
  g_autofree char *text = json_to_string(node, FALSE);
  return json_from_string(text, NULL);
}
