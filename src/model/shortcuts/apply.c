/* Fills a shortcut's parameters into its file, reads the parts as text form, and merges them in. */
#include "model/error.h"
#include "model/fields.h"
#include "model/names.h"
#include "model/shortcut.h"
#include "model/shortcuts/merge.h"
#include "model/text/json.h"
#include "model/text/text.h"

#include <glib/gi18n-lib.h>

typedef struct {
  const FgShortcut *shortcut;
  FgProject *project;
  FgOwner *owner;
  GPtrArray *values; /* text, for each parameter that has been settled */
} Application;

static gboolean hears_commands(const FgActor *actor) {
  FG_EACH (FgBehavior, behavior, actor->owner.behaviors)
    if (g_str_equal(behavior->event->name, "command"))
      return TRUE;
  return FALSE;
}

const char *fg_shortcut_default(const FgShortcutParameter *parameter, const FgProject *project,
                                const FgOwner *owner) {
  FG_EACH (FgActor, actor, project->actors)
    if (parameter->prefers_player && &actor->owner != owner && hears_commands(actor))
      return actor->owner.name;
  return parameter->fallback;
}

/* The index of the settled parameter whose {name} starts `text`, or -1. */
static int parameter_at(const Application *application, const char *text) {
  for (guint i = 0; text[0] == '{' && i < application->values->len; i++) {
    const FgShortcutParameter *parameter = application->shortcut->parameters->pdata[i];
    if (g_str_has_prefix(text + 1, parameter->name) && text[1 + strlen(parameter->name)] == '}')
      return (int)i;
  }
  return -1;
}

/* One pass, so that braces in the author's own names stay as they are. */
static char *fill_text(const Application *application, const char *text) {
  GString *filled = g_string_new(NULL);
  for (; *text; text++) {
    int index = parameter_at(application, text);
    if (index < 0 && !g_str_has_prefix(text, "{owner}")) {
      g_string_append_c(filled, *text);
      continue;
    }
    g_string_append(filled, index < 0 ? application->owner->name : application->values->pdata[index]);
    text += strcspn(text, "}");
  }
  return g_string_free(filled, FALSE);
}

/* A string that is nothing but a number's {name} becomes a number. */
static JsonNode *fill_string(const Application *application, const char *text) {
  g_autofree char *filled = fill_text(application, text);
  int index = parameter_at(application, text);
  const FgShortcutParameter *parameter = index < 0 ? NULL : application->shortcut->parameters->pdata[index];
  double number = 0;
  if (parameter && parameter->type == FG_PARAMETER_NUMBER && fg_number_from_text(filled, &number))
    return fg_json_new_number(number);
  return fg_json_new_string(filled);
}

static JsonNode *fill(const Application *application, JsonNode *node) {
  if (JSON_NODE_HOLDS_ARRAY(node)) {
    JsonNode *filled = fg_json_new_array();
    for (guint i = 0; i < json_array_get_length(json_node_get_array(node)); i++)
      json_array_add_element(json_node_get_array(filled),
                             fill(application, json_array_get_element(json_node_get_array(node), i)));
    return filled;
  }
  if (!JSON_NODE_HOLDS_OBJECT(node))
    return fg_json_is_string(node) ? fill_string(application, json_node_get_string(node))
                                   : json_node_copy(node);
  JsonNode *filled = fg_json_new_object();
  g_autoptr(GList) keys = json_object_get_members(json_node_get_object(node));
  for (GList *key = keys; key; key = key->next) {
    g_autofree char *filled_key = fill_text(application, key->data);
    json_object_set_member(json_node_get_object(filled), filled_key,
                           fill(application, json_object_get_member(json_node_get_object(node), key->data)));
  }
  return filled;
}

/* `node` may be NULL for a part that the shortcut does not have. */
static gpointer read_part(const Application *application, FgRecordKind kind, JsonNode *node, const char *name,
                          GError **error) {
  g_autoptr(JsonNode) filled = node ? fill(application, node) : fg_json_new_object();
  if (name && JSON_NODE_HOLDS_OBJECT(filled))
    json_object_set_string_member(json_node_get_object(filled), "name", name);
  return fg_text_read_record(application->project, kind, filled, application->shortcut->name, error);
}

static char *settle_number(const FgShortcutParameter *parameter, const char *given, GError **error) {
  g_autofree char *text = g_strdelimit(g_strdup(given), ",", '.');
  if (g_regex_match_simple("^[-+]?[1-9]\\d{0,2},\\d{3}$", given, 0, 0)) {
    fg_fail(error, FG_ERROR_INVALID,
            _("“%s” could mean two numbers. For “%s”, leave out the comma or write %s."), given,
            parameter->label, text);
    return NULL;
  }
  double number = 0;
  if (!fg_number_from_text(text, &number)) {
    fg_fail(error, FG_ERROR_INVALID, _("“%s” must be a number, not “%s”."), parameter->label, given);
    return NULL;
  }
  if (number >= parameter->low && number <= parameter->high)
    return fg_number_to_text(number);
  gboolean is_low = number < parameter->low;
  g_autofree char *bound = fg_number_to_text(is_low ? parameter->low : parameter->high);
  fg_fail(error, FG_ERROR_INVALID,
          is_low ? _("“%s” must be at least %s, not “%s”.") : _("“%s” must be at most %s, not “%s”."),
          parameter->label, bound, given);
  return NULL;
}

static char *settle_property(const char *given, GError **error) {
  g_autofree char *reason = fg_name_explain_invalid(given);
  if (reason)
    fg_fail(error, FG_ERROR_INVALID, "%s", reason);
  return reason ? NULL : g_strdup(given);
}

/* Finds the actor or scene, or makes its stand-in. */
static char *settle_owner(const Application *application, const FgShortcutParameter *parameter,
                          const char *given, JsonNode *stand_in, GError **error) {
  gboolean is_actor = parameter->type == FG_PARAMETER_ACTOR;
  GPtrArray *owners = is_actor ? application->project->actors : application->project->scenes;
  FgOwner *found = fg_records_find_named(owners, given);
  /* "@any" and "@solid" only fit where the shortcut itself starts from one of them. */
  if (!found && parameter->fallback[0] == '@' && (g_str_equal(given, "@any") || g_str_equal(given, "@solid")))
    return g_strdup(given);
  if (!found && stand_in && *given && *given != '@') {
    found = read_part(application, is_actor ? FG_RECORD_ACTOR : FG_RECORD_SCENE, stand_in, given, error);
    if (found)
      g_ptr_array_add(owners, found);
  } else if (!found) {
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    fg_records_collect_names(owners, known);
    fg_fail_unknown(error,
                    is_actor ? _("There is no actor called “%s”.") : _("There is no scene called “%s”."),
                    given, known);
  }
  return found ? g_strdup(found->name) : NULL;
}

static char *given_value(const Application *application, const FgShortcutParameter *parameter,
                         GHashTable *values) {
  g_autoptr(GList) names = values ? g_hash_table_get_keys(values) : NULL;
  for (GList *name = names; name; name = name->next) {
    const char *value = g_hash_table_lookup(values, name->data);
    if (fg_name_equal(name->data, parameter->name) && value && *value)
      return g_strstrip(g_strdup(value));
  }
  return g_strdup(fg_shortcut_default(parameter, application->project, application->owner));
}

static gboolean settle_parameters(Application *application, JsonObject *file, GHashTable *values,
                                  GError **error) {
  FG_EACH (FgShortcutParameter, parameter, application->shortcut->parameters) {
    JsonObject *source = json_array_get_object_element(json_object_get_array_member(file, "parameters"),
                                                       application->values->len);
    g_autofree char *given = given_value(application, parameter, values);
    char *value = NULL;
    if (parameter->type == FG_PARAMETER_NUMBER)
      value = settle_number(parameter, given, error);
    else if (parameter->type == FG_PARAMETER_PROPERTY)
      value = settle_property(given, error);
    else
      value = settle_owner(application, parameter, given, json_object_get_member(source, "stand_in"), error);
    if (!value)
      return FALSE;
    g_ptr_array_add(application->values, value);
  }
  return TRUE;
}

typedef FgOwner Part;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Part, fg_record_free)

static gboolean merge_own(const Application *application, JsonNode *node, GError **error) {
  FgOwner *owner = application->owner;
  g_autoptr(Part) brought = read_part(application, owner->record.kind, node, owner->name, error);
  if (!brought)
    return FALSE;
  if (fg_has_behaviors(owner, brought->behaviors))
    return fg_fail(error, FG_ERROR_EXISTS, _("“%s” already has the shortcut “%s”."), owner->name,
                   application->shortcut->label);
  FG_EACH_FIELD (field, owner->record.kind)
    if (node && field->key && json_object_has_member(json_node_get_object(node), field->key))
      fg_field_copy(field, owner, brought);
  fg_merge_behaviors(application->project, owner, brought->behaviors);
  return fg_merge_properties(application->project, owner->properties, brought->properties, error);
}

static gboolean merge_shared(const Application *application, JsonObject *file, GError **error) {
  FgProject *project = application->project;
  g_autoptr(FgProject) game =
      read_part(application, FG_RECORD_PROJECT, json_object_get_member(file, "game"), NULL, error);
  if (!game || !fg_merge_game(project, game, error))
    return FALSE;
  g_autoptr(Part) brought =
      read_part(application, FG_RECORD_SCENE, json_object_get_member(file, "every_scene"), "", error);
  FG_EACH (FgOwner, scene, project->scenes)
    if (brought && !fg_merge_properties(project, scene->properties, brought->properties, error))
      return FALSE;
  return brought != NULL;
}

static gboolean apply_to(const FgShortcut *shortcut, FgProject *project, FgId owner, GHashTable *values,
                         GError **error) {
  g_autoptr(JsonNode) root = fg_json_parse(shortcut->source, shortcut->name, NULL);
  JsonObject *file = json_node_get_object(root);
  g_autoptr(GPtrArray) settled = g_ptr_array_new_with_free_func(g_free);
  Application application = {shortcut, project, fg_project_find(project, owner), settled};
  return settle_parameters(&application, file, values, error) &&
         merge_own(&application, json_object_get_member(file, "own"), error) &&
         merge_shared(&application, file, error);
}

static gboolean check_value_names(const FgShortcut *shortcut, GHashTable *values, GError **error) {
  g_autoptr(GPtrArray) known = g_ptr_array_new();
  FG_EACH (FgShortcutParameter, parameter, shortcut->parameters)
    g_ptr_array_add(known, parameter->name);
  g_autoptr(GList) names = values ? g_hash_table_get_keys(values) : NULL;
  for (GList *name = names; name; name = name->next)
    if (!g_ptr_array_find_with_equal_func(known, name->data, (GEqualFunc)fg_name_equal, NULL))
      return fg_fail_unknown(error, _("The shortcut has no parameter “%s”."), name->data, known);
  return TRUE;
}

gboolean fg_shortcut_apply(const FgShortcut *shortcut, FgProject *project, FgOwner *owner, GHashTable *values,
                           GError **error) {
  if (owner->record.kind != shortcut->owner_kind)
    return fg_fail(error, FG_ERROR_INVALID,
                   shortcut->owner_kind == FG_RECORD_ACTOR
                       ? _("The shortcut “%s” is for actors, and “%s” is a scene.")
                       : _("The shortcut “%s” is for scenes, and “%s” is an actor."),
                   shortcut->label, owner->name);
  /* A rehearsal on a copy finds any clash before the project itself is touched. */
  g_autoptr(FgProject) rehearsal = fg_record_clone(project);
  return check_value_names(shortcut, values, error) &&
         apply_to(shortcut, rehearsal, owner->record.id, values, error) &&
         apply_to(shortcut, project, owner->record.id, values, error);
}
