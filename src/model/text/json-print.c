/* json-glib's generator writes 0.1 as 0.10000000000000001 and gives every value a line of its own, so it is
 * asked only to quote strings. */
#include "model/text/json.h"

#include <float.h>
#include <math.h>

enum { LINE_WIDTH = 110 };

JsonNode *fg_json_new_string(const char *text) {
  return json_node_init_string(json_node_alloc(), text);
}

JsonNode *fg_json_new_number(double number) {
  return json_node_init_double(json_node_alloc(), number);
}

JsonNode *fg_json_new_object(void) {
  g_autoptr(JsonObject) object = json_object_new();
  return json_node_init_object(json_node_alloc(), object);
}

JsonNode *fg_json_new_array(void) {
  g_autoptr(JsonArray) array = json_array_new();
  return json_node_init_array(json_node_alloc(), array);
}

void fg_json_append_number(GString *out, double number) {
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  if (fabs(number) < 1e15 && number == trunc(number)) {
    g_string_append_len(out, text, g_snprintf(text, sizeof text, "%" G_GINT64_FORMAT, (gint64)number));
    return;
  }
  for (int digits = isnormal(number) ? DBL_DIG : 1; digits <= DBL_DECIMAL_DIG; digits++) {
    char format[16];
    g_snprintf(format, sizeof format, "%%.%dg", digits);
    if (g_ascii_strtod(g_ascii_formatd(text, sizeof text, format, number), NULL) == number)
      break;
  }
  g_string_append(out, text);
}

char *fg_number_to_text(double number) {
  GString *text = g_string_new(NULL);
  fg_json_append_number(text, number);
  return g_string_free(text, FALSE);
}

static gboolean needs_escapes(const char *text) {
  for (; *text; text++)
    if (*text == '"' || *text == '\\' || g_ascii_iscntrl(*text))
      return TRUE;
  return FALSE;
}

void fg_json_append_string(GString *out, const char *text) {
  if (!needs_escapes(text)) {
    g_string_append_c(g_string_append(g_string_append_c(out, '"'), text), '"');
    return;
  }
  g_autoptr(JsonNode) node = fg_json_new_string(text);
  g_autofree char *quoted = json_to_string(node, FALSE);
  g_autoptr(GString) mended = g_string_new(quoted);
  g_string_replace(mended, "\x1f", "\\u001f", 0); /* the one that json-glib 1.6 misses */
  g_string_append(out, mended->str);
}

static void append_scalar(GString *out, JsonNode *node) {
  if (fg_json_is_string(node))
    fg_json_append_string(out, json_node_get_string(node));
  else if (fg_json_is_flag(node))
    g_string_append(out, json_node_get_boolean(node) ? "true" : "false");
  else if (json_node_get_value_type(node) == G_TYPE_INT64)
    g_string_append_printf(out, "%" G_GINT64_FORMAT, json_node_get_int(node));
  else if (fg_json_is_number(node))
    fg_json_append_number(out, json_node_get_double(node));
  else
    g_string_append(out, "null");
}

/* Walks an object's members or an array's elements. */
typedef struct {
  JsonNode *container, *value;
  GList *keys;
  guint next;
} Items;

static Items items_of(JsonNode *node) {
  return (Items){node, .keys = JSON_NODE_HOLDS_OBJECT(node)
                                   ? json_object_get_members(json_node_get_object(node))
                                   : NULL};
}

static void items_clear(Items *items) {
  g_list_free(items->keys);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Items, items_clear)

/* Moves to the next value, and appends what comes before it. */
static gboolean items_next(Items *items, GString *out, const char *before_first, const char *before_others) {
  JsonArray *array = JSON_NODE_HOLDS_ARRAY(items->container) ? json_node_get_array(items->container) : NULL;
  if (array ? items->next == json_array_get_length(array) : !items->keys)
    return FALSE;
  g_string_append(out, items->next == 0 ? before_first : before_others);
  if (array) {
    items->value = json_array_get_element(array, items->next);
  } else {
    fg_json_append_string(out, items->keys->data);
    g_string_append(out, ": ");
    items->value = json_object_get_member(json_node_get_object(items->container), items->keys->data);
    items->keys = g_list_delete_link(items->keys, items->keys);
  }
  items->next++;
  return TRUE;
}

static const char *brackets_of(JsonNode *node) {
  if (JSON_NODE_HOLDS_OBJECT(node))
    return "{}";
  return JSON_NODE_HOLDS_ARRAY(node) ? "[]" : NULL;
}

/* Gives up once `out` is longer than `limit`, and at a list of several objects. */
static gboolean append_on_one_line(GString *out, JsonNode *node, gsize limit) {
  const char *brackets = brackets_of(node);
  if (!brackets) {
    append_scalar(out, node);
    return out->len <= limit;
  }
  g_string_append_c(out, brackets[0]);
  g_auto(Items) items = items_of(node);
  while (items_next(&items, out, "", ", ")) {
    gboolean second_object = brackets[0] == '[' && items.next > 1 && JSON_NODE_HOLDS_OBJECT(items.value);
    if (second_object || !append_on_one_line(out, items.value, limit))
      return FALSE;
  }
  g_string_append_c(out, brackets[1]);
  return TRUE;
}

/* A file's own keys, and the entries of its lists, get a line each, so that two people's edits merge. */
static gboolean prefers_lines(JsonNode *node, int depth) {
  if (depth != 1 || !JSON_NODE_HOLDS_ARRAY(node))
    return depth == 0;
  JsonArray *array = json_node_get_array(node);
  return json_array_get_length(array) > 0 && !fg_json_is_number(json_array_get_element(array, 0));
}

static void append_node(GString *out, JsonNode *node, int depth) {
  const char *brackets = brackets_of(node);
  gsize start = out->len;
  gsize limit = brackets ? start + (gsize)MAX(LINE_WIDTH - 2 * depth, 2) : G_MAXSIZE;
  if ((!brackets || !prefers_lines(node, depth)) && append_on_one_line(out, node, limit))
    return;
  g_assert(brackets);
  g_string_append_c(g_string_truncate(out, start), brackets[0]);
  g_autofree char *separator = g_strdup_printf(",\n%*s", 2 * depth + 2, "");
  g_auto(Items) items = items_of(node);
  while (items_next(&items, out, separator + 1, separator))
    append_node(out, items.value, depth + 1);
  g_string_append_printf(out, "\n%*s%c", 2 * depth, "", brackets[1]);
}

char *fg_json_print(JsonNode *node) {
  GString *out = g_string_new(NULL);
  append_node(out, node, 0);
  return g_string_free(g_string_append_c(out, '\n'), FALSE);
}
