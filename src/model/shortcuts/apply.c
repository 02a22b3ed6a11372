/* Reads the parts of a shortcut's file as text form, and merges them into a project. */
#include "model/error.h"
#include "model/fields.h"
#include "model/fold.h"
#include "model/media.h"
#include "model/scope.h"
#include "model/shortcuts/application.h"
#include "model/shortcuts/behaviors.h"
#include "model/shortcuts/keys.h"
#include "model/shortcuts/merge.h"
#include "model/stock.h"
#include "model/text/text.h"

#include <glib/gi18n-lib.h>

enum { MAX_DEPTH = 8 };

static gboolean apply_to(const FgShortcut *shortcut, FgProject *project, FgOwner *owner, GHashTable *values,
                         int depth, GError **error);

static GBytes *get_file(gpointer files, const char *path, GError **error) {
  if (!fg_member(files, path))
    return fg_stock_read(path, error);
  gsize size = 0;
  guchar *bytes = g_base64_decode(fg_member_text(files, path), &size);
  return g_bytes_new_take(bytes, size);
}

/* A picture or sound that `node` names and the project lacks comes from the stock. */
static void add_stock_assets(FgProject *project, JsonNode *node) {
  JsonObject *object = fg_node_object(node);
  fg_media_add_stock(project, FG_RECORD_ASSET, fg_member_text(object, "picture"));
  fg_media_add_stock(project, FG_RECORD_SOUND, fg_member_text(object, "sound"));
  g_autoptr(GList) children = object ? json_object_get_values(object)
                              : JSON_NODE_HOLDS_ARRAY(node)
                                  ? json_array_get_elements(json_node_get_array(node))
                                  : NULL;
  for (GList *child = children; child; child = child->next)
    add_stock_assets(project, child->data);
}

/* A copy of an object without the keys that only shortcuts have, and without the '?' after others. */
static JsonNode *as_text_form(JsonObject *object) {
  static const char *const own_keys[] = {"before", "after", "needs", "actors", "on", NULL};
  JsonNode *node = fg_json_new_object();
  g_autoptr(GList) keys = object ? json_object_get_members(object) : NULL;
  for (GList *key = keys; key; key = key->next) {
    g_autofree char *name = g_strndup(key->data, strcspn(key->data, "?"));
    if (g_strv_contains(own_keys, name))
      continue;
    gboolean holds_behaviors = g_str_equal(name, "behaviors");
    JsonNode *value = holds_behaviors ? fg_json_new_array() : json_node_copy(fg_member(object, key->data));
    FG_EACH_ELEMENT (behavior, holds_behaviors ? object : NULL, name)
      json_array_add_element(json_node_get_array(value), as_text_form(fg_node_object(behavior)));
    json_object_set_member(json_node_get_object(node), name, value);
  }
  return node;
}

gpointer fg_application_read(const FgApplication *application, FgRecordKind kind, JsonObject *part,
                             const char *name, GError **error) {
  g_autoptr(JsonNode) node = as_text_form(part);
  if (name)
    json_object_set_string_member(json_node_get_object(node), "name", name);
  add_stock_assets(application->project, node);
  return fg_text_read_record(application->project, kind, node, application->shortcut->name, get_file,
                             fg_member_object(application->shortcut->file, "files"), error);
}

FgOwner *fg_find_actor_or_group(const FgProject *project, const char *name) {
  FgOwner *actor = fg_records_find_named(project->actors, name);
  return actor ? actor : fg_records_find_named(project->groups, name);
}

static gboolean has_record(const FgProject *project, FgRecordKind kind, const char *name) {
  if (kind == FG_RECORD_ACTOR || kind == FG_RECORD_GROUP)
    return fg_find_actor_or_group(project, name) != NULL;
  return fg_records_find_named(fg_project_list(project, kind), name) != NULL;
}

static const char *const record_keys[] = {"pictures", "sounds", "fonts", "groups", "actors", "scenes"};

void fg_application_drop_records(JsonObject *part) {
  for (size_t i = 0; part && i < G_N_ELEMENTS(record_keys); i++)
    json_object_remove_member(part, record_keys[i]);
}

gboolean fg_application_add_records(const FgApplication *application, JsonObject *part, GError **error) {
  for (size_t i = 0; i < G_N_ELEMENTS(record_keys); i++) {
    FgRecordKind kind = fg_field_find(FG_RECORD_PROJECT, record_keys[i])->kind;
    FG_EACH_ELEMENT (node, part, record_keys[i]) {
      if (has_record(application->project, kind, fg_member_text(fg_node_object(node), "name")))
        continue;
      gpointer record = fg_application_read(application, kind, fg_node_object(node), NULL, error);
      if (!record)
        return FALSE;
      g_ptr_array_add(fg_project_list(application->project, kind), record);
    }
  }
  fg_application_drop_records(part);
  return TRUE;
}

/* Other shortcuts */

static void add_value(JsonObject *object, const char *name, JsonNode *value, gpointer values) {
  g_hash_table_insert(values, (char *)name,
                      fg_json_is_string(value) ? json_node_dup_string(value) : json_to_string(value, FALSE));
}

static gboolean meet_need(const FgApplication *application, FgOwner *owner, JsonNode *node, GError **error) {
  JsonObject *need = fg_node_object(node);
  if (fg_member(need, "on"))
    owner = fg_find_actor_or_group(application->project, fg_member_text(need, "on"));
  g_auto(GStrv) names = g_strsplit(need ? fg_member_text(need, "shortcut") : fg_node_text(node), " or ", -1);
  for (char **name = names; owner && *name; name++) {
    const FgShortcut *shortcut = fg_shortcut_find(*name, error);
    if (!shortcut || fg_find_shortcut_holder(application->project, owner, shortcut))
      return shortcut != NULL;
  }
  if (!owner || !names[0])
    return TRUE;
  g_autoptr(GHashTable) values = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
  if (fg_member_object(need, "values"))
    json_object_foreach_member(fg_member_object(need, "values"), add_value, values);
  const FgShortcut *needed = fg_shortcut_find(names[0], NULL);
  if (apply_to(needed, application->project, owner, values, application->depth + 1, error))
    return TRUE;
  g_prefix_error(error, _("“%s” needs the shortcut “%s”. "), application->shortcut->label, needed->label);
  return FALSE;
}

gboolean fg_application_meet_needs(const FgApplication *application, FgOwner *owner, JsonObject *part,
                                   GError **error) {
  FG_EACH_ELEMENT (need, part, "needs")
    if (!meet_need(application, owner, need, error))
      return FALSE;
  return TRUE;
}

static gboolean decides(const FgShortcut *shortcut, const char *matter) {
  FG_EACH_ELEMENT (node, shortcut->file, "decides")
    if (g_str_equal(fg_node_text(node), matter))
      return TRUE;
  return g_str_equal(fg_member_text(shortcut->file, "decides"), matter);
}

static gboolean check_rivals_for(const FgApplication *application, const char *matter, GError **error) {
  const FgShortcut *shortcut = application->shortcut;
  const GPtrArray *shortcuts = fg_shortcuts();
  FG_EACH (FgShortcut, rival, shortcuts) {
    const FgOwner *holder = *matter && decides(rival, matter)
                                ? fg_find_shortcut_holder(application->project, application->owner, rival)
                                : NULL;
    if (holder && rival != shortcut)
      /* Translators: the last is a phrase such as "how it moves". */
      return fg_fail(error, FG_ERROR_INVALID,
                     _("“%s” has the shortcut “%s”, which clashes with “%s”: both decide %s. Delete its "
                       "behaviors first."),
                     holder->name, rival->label, shortcut->label, _(matter));
  }
  return TRUE;
}

static gboolean check_rivals(const FgApplication *application, GError **error) {
  JsonObject *file = application->shortcut->file;
  FG_EACH_ELEMENT (node, file, "decides")
    if (!check_rivals_for(application, fg_node_text(node), error))
      return FALSE;
  return check_rivals_for(application, fg_member_text(file, "decides"), error);
}

/* Stand-ins */

static gboolean add_path(const FgApplication *application, JsonObject *part, const char *name,
                         GError **error) {
  FG_EACH (FgScene, scene, application->project->scenes) {
    const FgInstance *start = NULL;
    FG_EACH (FgInstance, instance, scene->instances)
      if (!start && fg_scope_is_member(fg_records_find(application->project->actors, instance->actor),
                                       application->owner))
        start = instance;
    if (!start && scene != application->project->scenes->pdata[0])
      continue;
    FgPath *path = fg_application_read(application, FG_RECORD_PATH, part, name, error);
    if (!path)
      return FALSE;
    g_autoptr(GArray) points = fg_numbers_parse(path->points);
    double origin[] = {start ? start->x : scene->owner.width / 2, start ? start->y : scene->owner.height / 2};
    for (guint i = 0; i < points->len; i++)
      g_array_index(points, double, i) += origin[i % 2];
    g_free(path->points);
    path->points = fg_numbers_join((double *)points->data, points->len);
    g_ptr_array_add(scene->paths, path);
  }
  return TRUE;
}

static gboolean lacks(const FgProject *project, FgParameterType type, const char *name) {
  if (!*name || *name == '@')
    return FALSE;
  if (type != FG_PARAMETER_PLACE)
    return fg_scope_record_kind(type) != FG_RECORD_KIND_COUNT &&
           !has_record(project, fg_scope_record_kind(type), name);
  g_autoptr(GPtrArray) places = fg_scope_places(project);
  return !g_ptr_array_find_with_equal_func(places, name, g_str_equal, NULL);
}

/* Those that several shortcuts share have files of their own. */
static JsonNode *read_stand_in(JsonNode *node, GError **error) {
  if (!fg_json_is_string(node))
    return json_node_ref(node);
  g_autofree char *path = g_strdup_printf("stand-ins/%s.json", json_node_get_string(node));
  g_autoptr(GBytes) bytes = fg_stock_read(path, error);
  return bytes ? fg_json_parse(bytes, path, error) : NULL;
}

gboolean fg_application_add_stand_in(const FgApplication *application, guint index, GError **error) {
  FgProject *project = application->project;
  FgParameterType type = ((FgShortcutParameter *)application->shortcut->parameters->pdata[index])->type;
  const char *name = application->values->pdata[index];
  if (!fg_application_stand_in(application, index) || !lacks(project, type, name))
    return TRUE;
  g_autoptr(JsonNode) source = read_stand_in(fg_application_stand_in(application, index), error);
  g_autoptr(JsonNode) filled = fg_application_fill(application, source);
  JsonObject *part = json_node_get_object(filled);
  if (!source || !fg_application_add_records(application, part, error))
    return FALSE;
  if (type == FG_PARAMETER_PLACE)
    return add_path(application, part, name, error);
  FgRecordKind kind = fg_scope_record_kind(type);
  if (has_record(project, kind, name))
    return fg_fail(error, FG_ERROR_EXISTS, _("The name “%s” is already taken."), name);
  FgOwner *made = fg_application_read(application, kind, part, name, error);
  if (!made)
    return FALSE;
  g_ptr_array_add(fg_project_list(project, kind), made);
  if (kind == FG_RECORD_SCENE && !fg_member(part, "size")) {
    made->width = project->window_width;
    made->height = project->window_height;
  }
  return kind == FG_RECORD_SOUND || fg_application_meet_needs(application, made, part, error);
}

/* The parts */

static void add_rows(const FgApplication *application, FgOwner *owner, const GPtrArray *rows,
                     JsonObject *part, gboolean in_fold) {
  fg_folds_prune(owner);
  FgFold *fold = in_fold ? fg_fold_add(application->project, owner, application->shortcut->name) : NULL;
  if (fold)
    fg_application_keep_values(application, fold);
  fg_merge_behaviors(application->project, owner, rows, part, fold ? fold->name : "");
  fg_folds_prune(owner);
}

gboolean fg_application_merge_owner(const FgApplication *application, FgOwner *owner, JsonObject *part,
                                    gboolean must_be_new, GError **error) {
  FgProject *project = application->project;
  FgRecordKind kind = owner->record.kind == FG_RECORD_SCENE ? FG_RECORD_SCENE : FG_RECORD_ACTOR;
  g_autoptr(FgBrought) brought = fg_application_read(application, kind, part, owner->name, error);
  if (!brought)
    return FALSE;
  const FgOwner *holder = fg_find_behaviors_holder(project, owner, brought->behaviors);
  if (holder && must_be_new)
    return fg_fail(error, FG_ERROR_EXISTS, _("“%s” already has the shortcut “%s”."), holder->name,
                   application->shortcut->label);
  fg_merge_settings(project, owner, brought, part);
  if (!holder)
    add_rows(application, owner, brought->behaviors, part, must_be_new);
  return fg_merge_properties(project, owner, brought->properties, error);
}

int fg_application_get_player(const FgApplication *application) {
  for (guint i = 0; i < application->values->len; i++)
    if (((FgShortcutParameter *)application->shortcut->parameters->pdata[i])->is_player)
      return MAX(1, g_ascii_digit_value(*(char *)application->values->pdata[i]));
  return 1;
}

static gboolean merge_parts(const FgApplication *application, JsonObject *file, GError **error) {
  FgProject *project = application->project;
  if (!fg_application_merge_owner(application, application->owner, fg_member_object(file, "own"), TRUE,
                                  error))
    return FALSE;
  FG_EACH_ELEMENT (node, file, "others") {
    FgOwner *other = fg_find_actor_or_group(project, fg_member_text(fg_node_object(node), "on"));
    if (other && !fg_application_merge_owner(application, other, fg_node_object(node), FALSE, error))
      return FALSE;
  }
  FG_EACH (FgOwner, scene, project->scenes)
    if (!fg_application_merge_owner(application, scene, fg_member_object(file, "every_scene"), FALSE, error))
      return FALSE;
  g_autoptr(FgProject) game =
      fg_application_read(application, FG_RECORD_PROJECT, fg_member_object(file, "game"), NULL, error);
  return game && fg_merge_game(project, game, error) &&
         fg_merge_rows(project, game->inputs, fg_application_get_player(application), error);
}

static gboolean check_owner(const FgShortcut *shortcut, const FgOwner *owner, GError **error) {
  return fg_shortcut_suits(shortcut, owner) ||
         fg_fail(error, FG_ERROR_INVALID,
                 shortcut->owner_kind == FG_RECORD_ACTOR
                     ? _("The shortcut “%s” is for actors, and “%s” is a scene.")
                     : _("The shortcut “%s” is for scenes, and “%s” is not one."),
                 shortcut->label, owner->name);
}

static gboolean apply_to(const FgShortcut *shortcut, FgProject *project, FgOwner *owner, GHashTable *values,
                         int depth, GError **error) {
  if (depth > MAX_DEPTH)
    return fg_fail(error, FG_ERROR_INVALID, _("The shortcuts need each other in a circle."));
  g_autoptr(GPtrArray) settled = g_ptr_array_new_with_free_func(g_free);
  FgApplication application = {shortcut, project, owner, settled, depth};
  if (!check_owner(shortcut, owner, error) || !fg_application_settle(&application, values, error) ||
      !check_rivals(&application, error))
    return FALSE;
  g_autoptr(JsonNode) source = json_node_init_object(json_node_alloc(), shortcut->file);
  g_autoptr(JsonNode) filled = fg_application_fill(&application, source);
  JsonObject *file = json_node_get_object(filled);
  if (!fg_application_add_records(&application, fg_member_object(file, "game"), error))
    return FALSE;
  for (guint i = 0; i < settled->len; i++)
    if (!fg_application_add_stand_in(&application, i, error))
      return FALSE;
  return fg_application_meet_needs(&application, owner, file, error) &&
         merge_parts(&application, file, error);
}

gboolean fg_shortcut_apply(const FgShortcut *shortcut, FgProject *project, FgOwner *owner, GHashTable *values,
                           GError **error) {
  /* A rehearsal on a copy finds any clash before the project itself is touched. */
  g_autoptr(FgProject) rehearsal = fg_record_clone(project);
  return apply_to(shortcut, rehearsal, fg_project_find(rehearsal, owner->record.id), values, 0, error) &&
         apply_to(shortcut, project, owner, values, 0, error);
}
