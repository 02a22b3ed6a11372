/* Fills a shortcut in twice, with a fold's old values and its new ones, and carries over what differs. */
#include "model/fields.h"
#include "model/fold.h"
#include "model/shortcuts/application.h"
#include "model/shortcuts/keys.h"
#include "model/shortcuts/merge.h"
#include "model/shortcuts/revise.h"

typedef struct {
  FgApplication before; /* on a clone of the project, since reading a part may add stock sounds */
  FgApplication after;
  guint misses;
} Change;

static gboolean same_node(JsonNode *a, JsonNode *b) {
  return a && b ? json_node_equal(a, b) : a == b;
}

/* Drops from `after` what both have alike, so that it is not brought a second time. */
static void keep_differences(JsonObject *before, JsonObject *after) {
  g_autoptr(GList) keys = after ? json_object_get_members(after) : NULL;
  for (GList *key = keys; key; key = key->next)
    if (same_node(fg_member(before, key->data), fg_member(after, key->data)))
      json_object_remove_member(after, key->data);
}

/* A value that differs is set even if it would yield to the author's, who has just asked for it. */
static gboolean change_properties(Change *change, FgOwner *owner, const GPtrArray *before, GPtrArray *after,
                                  GError **error) {
  FgProject *project = change->after.project;
  const FgField *text = fg_record_types[FG_RECORD_PROPERTY].fields + 1, *number = text + 1;
  for (guint i = after->len; i-- > 0;) {
    FgProperty *wanted = after->pdata[i];
    const FgProperty *old = fg_records_find_named(before, wanted->name);
    if (!old)
      continue;
    wanted->name[strcspn(wanted->name, "?")] = '\0';
    gboolean differs = !fg_field_equal(text, old, wanted) || !fg_field_equal(number, old, wanted);
    gboolean exists =
        fg_records_find_named(owner ? owner->properties : project->properties, wanted->name) != NULL;
    change->misses += differs && !exists;
    if (!differs || !exists)
      g_ptr_array_remove_index(after, i);
  }
  return fg_merge_properties(project, owner, after, error);
}

static gboolean change_owner(Change *change, FgOwner *owner, const FgFold *fold, JsonObject *before,
                             JsonObject *after, GError **error) {
  FgRecordKind kind = owner->record.kind == FG_RECORD_SCENE ? FG_RECORD_SCENE : FG_RECORD_ACTOR;
  g_autoptr(FgBrought) old = fg_application_read(&change->before, kind, before, owner->name, NULL);
  g_autoptr(FgBrought) wanted = fg_application_read(&change->after, kind, after, owner->name, error);
  if (!old || !wanted) {
    change->misses++;
    return wanted != NULL;
  }
  FG_EACH (FgBehavior, behavior, wanted->behaviors)
    fg_set_text(&behavior->fold, fold ? fold->name : "");
  change->misses +=
      fg_revise_behaviors(change->after.project, owner, fold, old->behaviors, wanted->behaviors);
  g_autoptr(JsonNode) settings = fg_json_new_object();
  g_autoptr(GList) keys = after ? json_object_get_members(after) : NULL;
  for (GList *key = keys; key; key = key->next)
    if (!same_node(fg_member(before, key->data), fg_member(after, key->data)))
      json_object_set_null_member(json_node_get_object(settings), key->data);
  fg_merge_settings(change->after.project, owner, wanted, json_node_get_object(settings));
  return change_properties(change, owner, old->properties, wanted->properties, error);
}

/* The parts under `key` that are for other actors, whose names stand under `name_key`. */
static gboolean change_others(Change *change, JsonObject *before, JsonObject *after, const char *key,
                              const char *name_key, GError **error) {
  FG_EACH_ELEMENT (node, after, key) {
    const char *name = fg_member_text(fg_node_object(node), name_key);
    FgOwner *other = fg_find_actor_or_group(change->after.project, name);
    JsonNode *old = NULL;
    FG_EACH_ELEMENT (candidate, before, key)
      if (!old && g_str_equal(fg_member_text(fg_node_object(candidate), name_key), name))
        old = candidate;
    if (!other || same_node(old, node))
      continue;
    if (old ? !change_owner(change, other, NULL, fg_node_object(old), fg_node_object(node), error)
            : !fg_application_merge_owner(&change->after, other, fg_node_object(node), FALSE, error))
      return FALSE;
  }
  return TRUE;
}

/* The old player keeps their keys, which another actor may need. */
static gboolean change_game(Change *change, JsonObject *before, JsonObject *after, GError **error) {
  FgProject *project = change->after.project;
  int player = fg_application_get_player(&change->after);
  if (player == fg_application_get_player(&change->before))
    keep_differences(before, after);
  g_autoptr(FgProject) old = fg_application_read(&change->before, FG_RECORD_PROJECT, before, NULL, error);
  g_autoptr(FgProject) game =
      old ? fg_application_read(&change->after, FG_RECORD_PROJECT, after, NULL, error) : NULL;
  if (!game || !change_properties(change, NULL, old->properties, game->properties, error))
    return FALSE;
  g_ptr_array_set_size(game->properties, 0);
  return fg_merge_game(project, game, error) && fg_merge_rows(project, game->inputs, player, error);
}

static gboolean add_new_needs(Change *change, JsonObject *before, JsonObject *after, GError **error) {
  const FgApplication *application = &change->after;
  for (guint i = 0; i < application->values->len; i++)
    if (!g_str_equal(application->values->pdata[i], change->before.values->pdata[i]) &&
        !fg_application_add_stand_in(application, i, error))
      return FALSE;
  return same_node(fg_member(before, "needs"), fg_member(after, "needs")) ||
         fg_application_meet_needs(application, application->owner, after, error);
}

static gboolean carry_over(Change *change, FgFold *fold, GError **error) {
  g_autoptr(JsonNode) source = json_node_init_object(json_node_alloc(), change->after.shortcut->file);
  g_autoptr(JsonNode) old_file = fg_application_fill(&change->before, source);
  g_autoptr(JsonNode) new_file = fg_application_fill(&change->after, source);
  g_autoptr(JsonNode) spare_file = fg_application_fill(&change->after, source);
  JsonObject *before = json_node_get_object(old_file), *after = json_node_get_object(new_file);
  JsonObject *old_game = fg_member_object(before, "game"), *new_game = fg_member_object(after, "game");
  JsonObject *records = fg_member_object(json_node_get_object(spare_file), "game");
  keep_differences(old_game, records);
  if (!fg_application_add_records(&change->after, records, error) ||
      !add_new_needs(change, before, after, error) ||
      !change_owner(change, change->after.owner, fold, fg_member_object(before, "own"),
                    fg_member_object(after, "own"), error) ||
      !change_others(change, before, after, "others", "on", error) ||
      !change_others(change, old_game, new_game, "actors", "name", error))
    return FALSE;
  FG_EACH (FgOwner, scene, change->after.project->scenes)
    if (!same_node(fg_member(before, "every_scene"), fg_member(after, "every_scene")) &&
        !change_owner(change, scene, NULL, fg_member_object(before, "every_scene"),
                      fg_member_object(after, "every_scene"), error))
      return FALSE;
  fg_application_drop_records(old_game);
  fg_application_drop_records(new_game);
  return change_game(change, old_game, new_game, error);
}

static gboolean change_in(FgProject *project, FgId owner_id, FgId fold_id, GHashTable *values, guint *misses,
                          GError **error) {
  FgOwner *owner = fg_project_find(project, owner_id);
  FgFold *fold = fg_records_find(owner->folds, fold_id);
  const FgShortcut *shortcut = fg_fold_get_shortcut(fold);
  g_autoptr(FgProject) scratch = fg_record_clone(project);
  g_autoptr(GPtrArray) old = g_ptr_array_new_with_free_func(g_free),
                       settled = g_ptr_array_new_with_free_func(g_free);
  Change change = {{shortcut, scratch, owner, old}, {shortcut, project, owner, settled}};
  FG_EACH (FgShortcutParameter, parameter, shortcut->parameters) {
    g_autofree char *value = fg_fold_get_value(project, owner, fold, parameter);
    g_ptr_array_add(old, g_strdup(g_str_equal(value, FG_SHORTCUT_NONE) ? "" : value));
    if (!g_hash_table_contains(values, parameter->name))
      g_ptr_array_add(settled, g_strdup(old->pdata[old->len - 1]));
    else if (!fg_application_settle_next(&change.after, values, error))
      return FALSE;
  }
  if (!carry_over(&change, fold, error))
    return FALSE;
  fg_application_keep_values(&change.after, fold);
  *misses = change.misses;
  return TRUE;
}

gboolean fg_fold_change(FgProject *project, FgOwner *owner, FgFold *fold, GHashTable *values, guint *misses,
                        GError **error) {
  g_autoptr(FgProject) rehearsal = fg_record_clone(project);
  return change_in(rehearsal, owner->record.id, fold->record.id, values, misses, error) &&
         change_in(project, owner->record.id, fold->record.id, values, misses, error);
}
