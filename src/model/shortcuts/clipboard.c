/* The text is a saved shortcut's file. Unlike a shortcut it is never refused for a clash, and may come twice.
 */
#include "model/clipboard.h"

#include "model/error.h"
#include "model/fields.h"
#include "model/fold.h"
#include "model/names.h"
#include "model/scope.h"
#include "model/script.h"
#include "model/shortcuts/application.h"
#include "model/shortcuts/gather.h"
#include "model/shortcuts/keys.h"
#include "model/shortcuts/merge.h"
#include "model/text/text.h"

#include <glib/gi18n-lib.h>

char *fg_clipboard_write_behaviors(const FgProject *project, const FgOwner *owner,
                                   const GPtrArray *behaviors) {
  g_autoptr(JsonNode) file = fg_gather_shortcut(project, owner, behaviors, owner->name, "");
  return fg_json_print(file);
}

static gboolean insert_row(const FgApplication *pasting, JsonNode *node, guint index, GPtrArray *rows,
                           GError **error) {
  g_autofree char *json = fg_json_print(node);
  FgBehavior *row = fg_behavior_from_json(pasting->project, json, error);
  if (!row)
    return FALSE;
  g_autofree char *name = fg_records_unused_name(pasting->owner->behaviors, row->name);
  fg_set_text(&row->name, name);
  g_ptr_array_insert(pasting->owner->behaviors, (int)(index + rows->len), row);
  g_ptr_array_add(rows, row);
  return TRUE;
}

static void refold(const FgApplication *pasting, const GPtrArray *folds, const GPtrArray *rows) {
  g_autoptr(GHashTable) names = g_hash_table_new(NULL, NULL);
  FG_EACH (FgFold, old, folds) {
    FgFold *fold = fg_fold_add(pasting->project, pasting->owner, fg_fold_get_shortcut_name(old));
    FG_EACH (FgProperty, value, old->values)
      g_ptr_array_add(fold->values, fg_record_copy(pasting->project, value));
    g_hash_table_insert(names, old, fold->name);
  }
  FG_EACH (FgBehavior, row, rows) {
    const char *name = g_hash_table_lookup(names, fg_records_find_named(folds, row->fold));
    fg_set_text(&row->fold, name ? name : "");
  }
}

/* `owner` is NULL for the game. */
static void add_property(FgProject *project, FgOwner *owner, FgProperty *property) {
  g_autoptr(GPtrArray) one = g_ptr_array_new();
  g_ptr_array_add(one, property);
  fg_merge_properties(project, owner, one, NULL);
}

static gboolean bring_to_owner(const FgApplication *pasting, JsonObject *part, const GPtrArray *rows,
                               GError **error) {
  FgOwner *owner = pasting->owner;
  json_object_remove_member(part, "behaviors");
  g_autoptr(FgBrought) brought = fg_application_read(pasting, FG_RECORD_ACTOR, part, owner->name, error);
  if (!brought)
    return FALSE;
  gboolean is_scene = owner->record.kind == FG_RECORD_SCENE;
  FG_EACH (FgProperty, property, brought->properties) {
    g_autofree char *name = g_strndup(property->name, strcspn(property->name, "?"));
    /* A scene's own X would hide that the behavior was meant for an actor. */
    if (!is_scene || fg_builtin_index(name) == FG_NONE)
      add_property(pasting->project, owner, property);
  }
  FG_EACH (FgOwner, actor, pasting->project->actors)
    if (fg_scope_is_member(actor, owner))
      fg_merge_setting(pasting->project, actor, brought, "states");
  refold(pasting, brought->folds, rows);
  return TRUE;
}

static gboolean some_scene_has(const FgProject *project, const char *marked_name) {
  g_autofree char *name = g_strndup(marked_name, strcspn(marked_name, "?"));
  FG_EACH (FgOwner, scene, project->scenes)
    if (fg_records_find_named(scene->properties, name))
      return TRUE;
  return FALSE;
}

static gboolean bring_to_scenes(const FgApplication *pasting, JsonObject *part, GError **error) {
  FgProject *project = pasting->project;
  g_autoptr(FgBrought) brought =
      fg_application_read(pasting, FG_RECORD_SCENE, part, pasting->owner->name, error);
  if (!brought)
    return FALSE;
  FG_EACH (FgProperty, property, brought->properties) {
    gboolean is_missing = !some_scene_has(project, property->name);
    FG_EACH (FgOwner, scene, project->scenes)
      if (is_missing)
        add_property(project, scene, property);
  }
  g_autoptr(GPtrArray) places = fg_scope_places(project);
  FG_EACH (FgPath, path, ((FgScene *)brought)->paths)
    FG_EACH (FgScene, scene, project->scenes)
      if (!g_ptr_array_find_with_equal_func(places, path->name, (GEqualFunc)fg_name_equal, NULL))
        g_ptr_array_add(scene->paths, fg_record_copy(project, path));
  return TRUE;
}

/* A command that the game has keeps the keys that it has. */
static void bring_command(FgProject *project, const FgProject *game, const FgCommand *command) {
  if (fg_project_find_command(project, command->name))
    return;
  g_ptr_array_add(project->commands, fg_record_copy(project, command));
  g_autoptr(GPtrArray) rows = g_ptr_array_new();
  FG_EACH (FgInputRow, row, game->inputs)
    if (fg_input_row_sends(row, command))
      g_ptr_array_add(rows, row);
  fg_merge_free_rows(project, rows, game->inputs);
}

/* Reading a script adds it, under a new name if the game's own differs. */
static void drop_known_scripts(const FgProject *project, JsonObject *part) {
  JsonNode *unknown = fg_json_new_array();
  FG_EACH_ELEMENT (node, part, "scripts") {
    g_autofree char *name = fg_node_object(node) ? g_strdup(fg_member_text(fg_node_object(node), "name"))
                                                 : fg_script_name_for(fg_node_text(node));
    if (!fg_records_find_named(project->scripts, name))
      json_array_add_element(json_node_get_array(unknown), json_node_copy(node));
  }
  json_object_set_member(part, "scripts", unknown);
}

static gboolean bring_to_game(const FgApplication *pasting, JsonObject *part, GError **error) {
  drop_known_scripts(pasting->project, part);
  g_autoptr(FgProject) game = fg_application_read(pasting, FG_RECORD_PROJECT, part, NULL, error);
  if (!game)
    return FALSE;
  FG_EACH (FgProperty, property, game->properties)
    add_property(pasting->project, NULL, property);
  FG_EACH (FgCommand, command, game->commands)
    bring_command(pasting->project, game, command);
  return TRUE;
}

/* An actor that the game has already may lack what the rows ask of `other`. */
static void bring_to_namesakes(const FgApplication *pasting, JsonObject *game, const char *key,
                               const char *rows) {
  FG_EACH_ELEMENT (node, game, key) {
    FgOwner *namesake =
        fg_find_actor_or_group(pasting->project, fg_member_text(fg_node_object(node), "name"));
    JsonNode *properties = fg_member(fg_node_object(node), "properties");
    if (!namesake || !properties)
      continue;
    g_autoptr(JsonObject) part = json_object_new();
    json_object_set_member(part, "properties", json_node_copy(properties));
    g_autoptr(FgBrought) brought = fg_application_read(pasting, FG_RECORD_ACTOR, part, namesake->name, NULL);
    for (guint i = 0; brought && i < brought->properties->len; i++) {
      FgProperty *property = brought->properties->pdata[i];
      g_autofree char *yielding = g_strconcat(property->name, "?", NULL);
      if (fg_builtin_index(property->name) != FG_NONE ||
          !fg_code_mentions(rows, "other.", property->name, ""))
        continue;
      fg_set_text(&property->name, yielding);
      add_property(pasting->project, namesake, property);
    }
  }
}

static gboolean paste_file(const FgApplication *pasting, guint index, GPtrArray *rows, GError **error) {
  JsonObject *file = pasting->shortcut->file;
  JsonObject *own = fg_member_object(file, "own"), *game = fg_member_object(file, "game");
  if (!game || !fg_member_element(own, "behaviors", 0))
    return fg_fail(error, FG_ERROR_INVALID, _("The text holds no behaviors."));
  FG_EACH_ELEMENT (node, own, "behaviors")
    if (!insert_row(pasting, node, index, rows, error))
      return FALSE;
  g_autofree char *json = fg_json_print(fg_member(own, "behaviors"));
  g_autofree char *folded = fg_name_fold(json);
  bring_to_namesakes(pasting, game, "groups", folded);
  bring_to_namesakes(pasting, game, "actors", folded);
  return fg_application_add_records(pasting, game, error) && bring_to_game(pasting, game, error) &&
         bring_to_scenes(pasting, fg_member_object(file, "every_scene"), error) &&
         bring_to_owner(pasting, own, rows, error);
}

static GPtrArray *paste_into(FgProject *project, FgId owner, guint index, const char *text, GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  g_autoptr(JsonNode) node = fg_json_parse(bytes, _("Pasted text"), error);
  g_autoptr(GPtrArray) rows = g_ptr_array_new();
  FgShortcut shortcut = {.name = _("Pasted text"), .file = fg_node_object(node)};
  FgApplication pasting = {&shortcut, project, fg_project_find(project, owner)};
  if (node && fg_member(shortcut.file, "own"))
    return paste_file(&pasting, index, rows, error) ? g_steal_pointer(&rows) : NULL;
  if (!node || !insert_row(&pasting, node, index, rows, error))
    return NULL;
  fg_set_text(&((FgBehavior *)rows->pdata[0])->fold, "");
  return g_steal_pointer(&rows);
}

GPtrArray *fg_clipboard_paste_behaviors(FgProject *project, FgOwner *owner, guint index, const char *text,
                                        GError **error) {
  g_autoptr(FgProject) rehearsal = fg_record_clone(project);
  g_autoptr(GPtrArray) tried = paste_into(rehearsal, owner->record.id, index, text, error);
  return tried ? paste_into(project, owner->record.id, index, text, error) : NULL;
}
