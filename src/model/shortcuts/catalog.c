/* Reads what a picker needs to know of each shortcut. The rest of its file is read when it is applied. */
#include "model/error.h"
#include "model/names.h"
#include "model/shortcut.h"
#include "model/stock.h"
#include "model/text/json.h"

#include <glib/gi18n-lib.h>

static const struct {
  const char *name;
  FgParameterType type;
} parameter_types[] = {
    {"number", FG_PARAMETER_NUMBER},
    {"actor", FG_PARAMETER_ACTOR},
    {"scene", FG_PARAMETER_SCENE},
    {"property", FG_PARAMETER_PROPERTY},
};

static void free_parameter(gpointer data) {
  FgShortcutParameter *parameter = data;
  g_free(parameter->name);
  g_free(parameter->label);
  g_free(parameter->unit);
  g_free(parameter->fallback);
  g_free(parameter);
}

void fg_shortcut_free(FgShortcut *shortcut) {
  g_free(shortcut->name);
  g_free(shortcut->label);
  g_free(shortcut->description);
  g_free(shortcut->category);
  g_ptr_array_unref(shortcut->parameters);
  g_bytes_unref(shortcut->source);
  g_free(shortcut);
}

static const char *get_text(JsonObject *object, const char *key) {
  JsonNode *node = json_object_get_member(object, key);
  return fg_json_is_string(node) ? json_node_get_string(node) : "";
}

static char *get_translated(JsonObject *object, const char *key) {
  const char *text = get_text(object, key);
  return g_strdup(*text ? _(text) : "");
}

static double get_number(JsonObject *object, const char *key, double fallback) {
  JsonNode *node = json_object_get_member(object, key);
  return fg_json_is_number(node) ? json_node_get_double(node) : fallback;
}

static gboolean check_keys(JsonNode *node, const char *const *keys, GError **error) {
  if (!JSON_NODE_HOLDS_OBJECT(node))
    return fg_fail(error, FG_ERROR_INVALID, _("This must be %s."), _("an object in { }"));
  g_autoptr(GList) given = json_object_get_members(json_node_get_object(node));
  for (GList *key = given; key; key = key->next)
    if (!g_strv_contains(keys, key->data))
      return fg_fail(error, FG_ERROR_INVALID, _("The key “%s” is unknown."), (char *)key->data);
  return TRUE;
}

static gboolean read_parameter(FgShortcutParameter *parameter, JsonNode *node, GError **error) {
  static const char *const keys[] = {"name", "label", "unit",    "type",     "default",
                                     "low",  "high",  "prefers", "stand_in", NULL};
  if (!check_keys(node, keys, error))
    return FALSE;
  JsonObject *object = json_node_get_object(node);
  parameter->name = g_strdup(get_text(object, "name"));
  parameter->label = get_translated(object, "label");
  parameter->unit = get_translated(object, "unit");
  parameter->low = get_number(object, "low", -1e9);
  parameter->high = get_number(object, "high", 1e9);
  parameter->prefers_player = g_str_equal(get_text(object, "prefers"), "player");
  for (size_t i = 0; i < G_N_ELEMENTS(parameter_types); i++) {
    if (!g_str_equal(parameter_types[i].name, get_text(object, "type")))
      continue;
    parameter->type = parameter_types[i].type;
    parameter->fallback = parameter->type == FG_PARAMETER_NUMBER
                              ? fg_number_to_text(get_number(object, "default", 0))
                              : g_strdup(get_text(object, "default"));
    return TRUE;
  }
  return fg_fail(error, FG_ERROR_INVALID, _("The parameter “%s” has no known type."), parameter->name);
}

static gboolean read_shortcut(FgShortcut *shortcut, JsonNode *node, GError **error) {
  static const char *const keys[] = {"label", "description", "category",    "owner", "parameters",
                                     "own",   "game",        "every_scene", NULL};
  if (!check_keys(node, keys, error))
    return FALSE;
  JsonObject *object = json_node_get_object(node);
  shortcut->label = get_translated(object, "label");
  shortcut->description = get_translated(object, "description");
  shortcut->category = get_translated(object, "category");
  shortcut->owner_kind = g_str_equal(get_text(object, "owner"), "scene") ? FG_RECORD_SCENE : FG_RECORD_ACTOR;
  JsonArray *list = json_object_has_member(object, "parameters")
                        ? json_object_get_array_member(object, "parameters")
                        : NULL;
  for (guint i = 0; list && i < json_array_get_length(list); i++) {
    FgShortcutParameter *parameter = g_new0(FgShortcutParameter, 1);
    g_ptr_array_add(shortcut->parameters, parameter);
    if (!read_parameter(parameter, json_array_get_element(list, i), error))
      return FALSE;
  }
  return TRUE;
}

FgShortcut *fg_shortcut_parse(const char *name, GBytes *source, GError **error) {
  g_autoptr(JsonNode) node = fg_json_parse(source, name, error);
  g_autoptr(FgShortcut) shortcut = g_new0(FgShortcut, 1);
  shortcut->name = g_strdup(name);
  shortcut->source = g_bytes_ref(source);
  shortcut->parameters = g_ptr_array_new_with_free_func(free_parameter);
  return node && read_shortcut(shortcut, node, error) ? g_steal_pointer(&shortcut) : NULL;
}

static gpointer load_stock(gpointer unused) {
  GPtrArray *shortcuts = g_ptr_array_new();
  g_auto(GStrv) names = fg_stock_list("shortcuts");
  for (char **name = names; *name; name++) {
    g_autoptr(GError) error = NULL;
    g_autofree char *path = g_strdup_printf("shortcuts/%s.json", *name);
    g_autoptr(GBytes) source = fg_stock_read(path, &error);
    FgShortcut *shortcut = source ? fg_shortcut_parse(*name, source, &error) : NULL;
    if (shortcut)
      g_ptr_array_add(shortcuts, shortcut);
    else
      g_critical("%s: %s", path, error->message);
  }
  return shortcuts;
}

const GPtrArray *fg_shortcuts(void) {
  static GOnce once = G_ONCE_INIT;
  return g_once(&once, load_stock, NULL);
}

const FgShortcut *fg_shortcut_find(const char *name, GError **error) {
  g_autoptr(GPtrArray) known = g_ptr_array_new();
  const GPtrArray *shortcuts = fg_shortcuts();
  FG_EACH (FgShortcut, shortcut, shortcuts) {
    if (fg_name_equal(shortcut->name, name))
      return shortcut;
    g_ptr_array_add(known, shortcut->name);
  }
  fg_fail_unknown(error, _("There is no shortcut called “%s”."), name, known);
  return NULL;
}
