/* Tiled's custom properties as Fungo's. */
#include "engine/words.h"
#include "import/tiled/tiled.h"
#include "model/names.h"
#include "model/scope.h"

FgColor fg_tiled_color(JsonObject *object, const char *key, FgColor fallback) {
  const char *text = fg_member_text(object, key);
  g_autofree char *spelled = g_strconcat("#", text + (*text == '#'), NULL);
  FgColor color = 0;
  if (!fg_color_parse(spelled, &color))
    return fallback;
  return strlen(spelled) == strlen("#aarrggbb") ? color << 8 | color >> 24 : color;
}

/* "max speed" becomes "max_speed". A built-in property is set only to what it can hold. */
static char *make_name(const char *wanted, FgRecordKind kind, gboolean is_text) {
  GString *name = g_string_new(g_unichar_isalpha(g_utf8_get_char(wanted)) ? "" : "p_");
  for (const char *c = wanted; *c; c = g_utf8_next_char(c)) {
    gunichar letter = g_utf8_get_char(c);
    g_string_append_unichar(
        name,
        g_unichar_isalpha(letter) || g_unichar_isdigit(letter) || g_unichar_ismark(letter) ? letter : '_');
  }
  guint32 builtin = fg_scope_builtin(kind, name->str);
  g_autofree char *mistake = fg_name_explain_invalid(name->str);
  if (mistake || (builtin != FG_NONE && (is_text || kind == FG_RECORD_SCENE || builtin <= FG_HEIGHT ||
                                         builtin >= FG_FIRST_TEXT_BUILTIN)))
    g_string_append_c(name, '_');
  return g_string_free(name, FALSE);
}

static void set_property(const FgTiledMap *map, const char *wanted, const char *text, double number,
                         FgRecordKind kind, GPtrArray *properties) {
  g_autofree char *name = make_name(wanted, kind, text != NULL);
  if (!g_str_equal(name, wanted))
    fg_reading_note(map->reading, _("The property “%s” is called “%s” in Fungo."), wanted, name);
  fg_properties_set(map->reading->parcel, properties, name, text, number);
}

/* In JSON, a class's members are an object of plain values. */
static void read_value(const FgTiledMap *map, const char *name, JsonObject *holder, const char *key,
                       FgRecordKind kind, GPtrArray *properties) {
  JsonNode *node = fg_member(holder, key);
  JsonObject *members = fg_node_object(node);
  g_autoptr(GList) keys = members ? json_object_get_members(members) : NULL;
  for (const GList *link = keys; link; link = link->next) {
    g_autofree char *inner = g_strconcat(name, *name ? "_" : "", link->data, NULL);
    read_value(map, inner, members, link->data, kind, properties);
  }
  if (!members)
    set_property(map, name, fg_json_is_string(node) ? fg_node_text(node) : NULL,
                 fg_json_is_number(node) ? json_node_get_double(node) : fg_tree_number(holder, key, 0), kind,
                 properties);
}

static void read_list(const FgTiledMap *map, const char *prefix, JsonObject *holder, FgRecordKind kind,
                      GPtrArray *properties) {
  FG_EACH_OBJECT(property, holder, "properties") {
    g_autofree char *name = g_strconcat(prefix, *prefix ? "_" : "", fg_member_text(property, "name"), NULL);
    const char *type = fg_member_text(property, "type"),
               *key = fg_member(property, "value") ? "value" : FG_TREE_TEXT;
    g_autofree char *color = g_strdup_printf("#%08x", fg_tiled_color(property, key, 0));
    double number = 0;
    if (g_str_equal(type, "class") && !fg_member(property, "value"))
      read_list(map, name, property, kind, properties);
    else if (g_str_equal(type, "list"))
      fg_reading_note(map->reading, _("The property “%s” is a list, which is not supported."), name);
    else if (g_str_equal(type, "color"))
      set_property(map, name, color, 0, kind, properties);
    else if (g_strv_contains((const char *[]){"int", "float", "bool", "object", NULL}, type) &&
             !fg_json_is_number(fg_member(property, key)))
      set_property(map, name, NULL,
                   fg_number_from_text(fg_member_text(property, key), &number)
                       ? number
                       : fg_tree_number(property, key, 0),
                   kind, properties);
    else if (fg_member(property, key))
      read_value(map, name, property, key, kind, properties);
    else
      set_property(map, name, "", 0, kind, properties);
  }
}

void fg_tiled_read_properties(const FgTiledMap *map, JsonObject *holder, FgRecordKind kind,
                              GPtrArray *properties) {
  /* As Tiled wrote them before 1.2. */
  if (fg_member_object(holder, "properties"))
    read_value(map, "", holder, "properties", kind, properties);
  read_list(map, "", holder, kind, properties);
}

gboolean fg_tiled_says_solid(JsonObject *holder) {
  FG_EACH_OBJECT(property, holder, "properties") {
    g_autofree char *name = fg_name_fold(fg_member_text(property, "name"));
    if (g_strv_contains((const char *[]){"solid", "collides", "collision", NULL}, name) &&
        fg_tree_int(property, "value", 0))
      return TRUE;
  }
  return FALSE;
}
