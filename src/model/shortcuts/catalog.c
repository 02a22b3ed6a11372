/* Reads what a picker needs to know of each shortcut. The rest of its file is read when it is applied. */
#include "model/error.h"
#include "model/names.h"
#include "model/shortcut.h"
#include "model/shortcuts/file.h"
#include "model/stock.h"
#include "model/text/json.h"

#include <glib/gi18n-lib.h>

static const struct {
  const char *name;
  FgParameterType type;
} parameter_types[] = {
    {"number", FG_PARAMETER_NUMBER},     {"actor", FG_PARAMETER_ACTOR},   {"scene", FG_PARAMETER_SCENE},
    {"property", FG_PARAMETER_PROPERTY}, {"kind", FG_PARAMETER_KIND},     {"sound", FG_PARAMETER_SOUND},
    {"place", FG_PARAMETER_PLACE},       {"text", FG_PARAMETER_TEMPLATE}, {"flag", FG_PARAMETER_FLAG},
    {"choice", FG_PARAMETER_CHOICE},     {"player", FG_PARAMETER_CHOICE},
};

static void free_parameter(gpointer data) {
  FgShortcutParameter *parameter = data;
  g_free(parameter->name);
  g_free(parameter->label);
  g_free(parameter->unit);
  g_free(parameter->fallback);
  g_free(parameter->choices);
  g_free(parameter);
}

void fg_shortcut_free(FgShortcut *shortcut) {
  g_free(shortcut->name);
  g_free(shortcut->label);
  g_free(shortcut->description);
  g_free(shortcut->category);
  g_free(shortcut->keywords);
  g_ptr_array_unref(shortcut->parameters);
  g_clear_pointer(&shortcut->file, json_object_unref);
  g_free(shortcut);
}

static char *get_translated(JsonObject *object, const char *key) {
  const char *text = fg_member_text(object, key);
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

/* The names and labels stay the file's. */
static FgChoice *read_choices(const FgShortcutParameter *parameter, JsonObject *object) {
  static const FgChoice players[FG_MAX_LOCAL_PLAYERS] = {
      {"1", N_("Player 1")}, {"2", N_("Player 2")}, {"3", N_("Player 3")}, {"4", N_("Player 4")}};
  static const FgChoice contacts[] = {{"@any", N_("anything")}, {"@solid", N_("a solid")}};
  GArray *choices = g_array_new(TRUE, TRUE, sizeof(FgChoice));
  if (fg_member_flag(object, "optional"))
    g_array_append_vals(choices, &(FgChoice){FG_SHORTCUT_NONE, N_("None")}, 1);
  if (parameter->is_player)
    g_array_append_vals(choices, players, G_N_ELEMENTS(players));
  else if (g_str_equal(parameter->fallback, "@any") || g_str_equal(parameter->fallback, "@solid"))
    g_array_append_vals(choices, contacts, json_object_has_member(object, "choices") ? 0 : 2);
  FG_EACH_ELEMENT (node, object, "choices") {
    JsonObject *choice = fg_node_object(node);
    g_array_append_vals(choices, &(FgChoice){fg_member_text(choice, "name"), fg_member_text(choice, "label")},
                        1);
  }
  return (FgChoice *)g_array_free(choices, FALSE);
}

static char *read_fallback(const FgShortcutParameter *parameter, JsonObject *object) {
  if (parameter->type == FG_PARAMETER_NUMBER || parameter->is_player)
    return fg_number_to_text(get_number(object, "default", parameter->is_player));
  if (parameter->type == FG_PARAMETER_FLAG)
    return g_strdup(fg_member_flag(object, "default") ? "true" : "false");
  const char *text = fg_member_text(object, "default");
  return g_strdup(!*text && fg_member_flag(object, "optional") ? FG_SHORTCUT_NONE : text);
}

static gboolean read_parameter(FgShortcutParameter *parameter, JsonNode *node, GError **error) {
  static const char *const keys[] = {"name", "label",   "unit",     "type",    "default",  "low",
                                     "high", "prefers", "stand_in", "choices", "optional", NULL};
  if (!check_keys(node, keys, error))
    return FALSE;
  JsonObject *object = json_node_get_object(node);
  parameter->name = g_strdup(fg_member_text(object, "name"));
  parameter->label = get_translated(object, "label");
  parameter->unit = get_translated(object, "unit");
  parameter->low = get_number(object, "low", -1e9);
  parameter->high = get_number(object, "high", 1e9);
  parameter->is_player = g_str_equal(fg_member_text(object, "type"), "player");
  parameter->prefers_player = g_str_equal(fg_member_text(object, "prefers"), "player");
  parameter->prefers_idle_path = g_str_equal(fg_member_text(object, "prefers"), "idle_path");
  parameter->prefers_start = g_str_equal(fg_member_text(object, "prefers"), "start");
  for (size_t i = 0; i < G_N_ELEMENTS(parameter_types); i++) {
    if (!g_str_equal(parameter_types[i].name, fg_member_text(object, "type")))
      continue;
    parameter->type = parameter_types[i].type;
    parameter->fallback = read_fallback(parameter, object);
    parameter->choices = read_choices(parameter, object);
    return TRUE;
  }
  return fg_fail(error, FG_ERROR_INVALID, _("The parameter “%s” has no known type."), parameter->name);
}

static gboolean read_shortcut(FgShortcut *shortcut, JsonNode *node, GError **error) {
  static const char *const keys[] = {"label",      "description", "category", "keywords", "owner",
                                     "parameters", "needs",       "decides",  "own",      "others",
                                     "game",       "every_scene", "files",    "verbatim", NULL};
  if (!check_keys(node, keys, error))
    return FALSE;
  JsonObject *object = shortcut->file = json_node_dup_object(node);
  shortcut->label = get_translated(object, "label");
  shortcut->description = get_translated(object, "description");
  shortcut->category = get_translated(object, "category");
  shortcut->keywords = get_translated(object, "keywords");
  shortcut->owner_kind =
      g_str_equal(fg_member_text(object, "owner"), "scene") ? FG_RECORD_SCENE : FG_RECORD_ACTOR;
  FG_EACH_ELEMENT (element, object, "parameters") {
    FgShortcutParameter *parameter = g_new0(FgShortcutParameter, 1);
    g_ptr_array_add(shortcut->parameters, parameter);
    if (!read_parameter(parameter, element, error))
      return FALSE;
  }
  return TRUE;
}

FgShortcut *fg_shortcut_parse(const char *name, GBytes *source, GError **error) {
  g_autoptr(JsonNode) node = fg_json_parse(source, name, error);
  g_autoptr(FgShortcut) shortcut = g_new0(FgShortcut, 1);
  shortcut->name = g_strdup(name);
  shortcut->parameters = g_ptr_array_new_with_free_func(free_parameter);
  return node && read_shortcut(shortcut, node, error) ? g_steal_pointer(&shortcut) : NULL;
}

gboolean fg_shortcut_suits(const FgShortcut *shortcut, const FgOwner *owner) {
  return (owner->record.kind == FG_RECORD_SCENE) == (shortcut->owner_kind == FG_RECORD_SCENE);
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
