/* Rewrites the arguments, rows, play-tests and settings that use the old name. */
#include "engine/command.h"
#include "model/names.h"
#include "model/rename/renaming.h"
#include "model/scope.h"

/* Paths, instances and layers are found by name in whatever scene is running, so uses follow only the last
 * one. */
static gboolean is_last_of_its_name(const FgRenaming *renaming) {
  guint count = 0;
  FG_EACH (FgScene, scene, renaming->project->scenes) {
    if (renaming->record->kind == FG_RECORD_LAYER)
      count += fg_records_find_named(scene->layers, renaming->old) != NULL;
    else
      count += (fg_records_find_named(scene->paths, renaming->old) != NULL) +
               (fg_records_find_named(scene->instances, renaming->old) != NULL);
  }
  return count == 1 && *renaming->name;
}

gboolean fg_renaming_names_record(const FgRenaming *renaming, FgParameterType type) {
  FgRecordKind kind = renaming->record->kind;
  if (type == FG_PARAMETER_STATE)
    return kind == FG_RECORD_STATE && fg_renaming_means_state(renaming, renaming->owner);
  if (type == FG_PARAMETER_PLACE)
    return (kind == FG_RECORD_PATH || kind == FG_RECORD_INSTANCE) && is_last_of_its_name(renaming);
  return fg_scope_record_kind(type) == (kind == FG_RECORD_GROUP ? FG_RECORD_ACTOR : kind);
}

gboolean fg_renaming_means_layer(const FgRenaming *renaming) {
  return renaming->record->kind == FG_RECORD_LAYER &&
         ((FgRecord *)renaming->owner == renaming->parent || is_last_of_its_name(renaming));
}

static void follow_spawned_state(const FgRenaming *renaming, const FgCall *call, FgArgument *argument) {
  if (fg_builtin_index(argument->key) == FG_STATE &&
      fg_records_find_named(renaming->project->actors, fg_call_get(call, "actor")) == renaming->parent)
    fg_renaming_follow_literal(renaming, &argument->text);
}

static void rewrite_argument(FgRenaming *renaming, const FgCall *call, const FgParameter *parameter,
                             FgArgument *argument) {
  FgRecordKind kind = renaming->record->kind;
  fg_renaming_rewrite_expression(renaming, call, parameter->type, &argument->text);
  if (parameter->type == FG_PARAMETER_CODE) {
    g_autoptr(GPtrArray) owners = g_ptr_array_new();
    g_ptr_array_add(owners, renaming->owner);
    fg_renaming_rewrite_lua(renaming, owners, &argument->text);
  }
  if (fg_renaming_names_record(renaming, parameter->type))
    fg_renaming_follow(renaming, &argument->text);
  if (call)
    fg_renaming_rewrite_text_argument(renaming, call, parameter, argument);
  if (kind == FG_RECORD_STATE && argument->key)
    follow_spawned_state(renaming, call, argument);
  const char *spawned = kind == FG_RECORD_PROPERTY && argument->key ? fg_call_get(call, "actor") : NULL;
  if (spawned &&
      fg_renaming_owner_is_held(renaming, fg_records_find_named(renaming->project->actors, spawned)))
    fg_renaming_follow(renaming, &argument->key);
}

/* In a line of an input file, the name follows the word "command" or "console". */
static void rewrite_command_text(const FgRenaming *renaming, char **text, gboolean is_input_line) {
  g_autofree char *words = g_strdup(*text);
  char *rest = words, *word = fg_command_next_word(&rest);
  for (gboolean found = !is_input_line; word && !found; word = fg_command_next_word(&rest))
    found = g_ascii_strcasecmp(word, "command") == 0 || g_ascii_strcasecmp(word, "console") == 0;
  if (!word || !fg_name_equal(word, renaming->old))
    return;
  g_autoptr(GString) source = g_string_new(*text);
  fg_renaming_replace(source, word - words, strlen(word), "", renaming->name);
  fg_set_text(text, source->str);
}

static void rewrite_rows_and_tests(const FgRenaming *renaming) {
  gboolean is_command = renaming->record->kind == FG_RECORD_COMMAND;
  FG_EACH (FgInputRow, row, renaming->project->inputs)
    if (is_command)
      rewrite_command_text(renaming, &row->command, FALSE);
  FG_EACH (FgPlayTest, test, renaming->project->tests) {
    FG_EACH (FgLine, line, test->input)
      if (is_command)
        rewrite_command_text(renaming, &line->text, TRUE);
    FG_EACH (FgLine, line, test->expect)
      fg_renaming_rewrite_expression(renaming, NULL, FG_PARAMETER_VALUE, &line->text);
  }
}

static void rename_starting_state(const FgRenaming *renaming, const GPtrArray *properties) {
  FgProperty *state = fg_records_find_named(properties, fg_builtins[FG_STATE].name);
  if (state)
    fg_renaming_follow(renaming, &state->text);
}

/* Actors and instances name their layers and their starting states. */
static void rewrite_settings(const FgRenaming *renaming) {
  FgRecordKind kind = renaming->record->kind;
  FG_EACH (FgScene, scene, renaming->project->scenes) {
    g_autoptr(GPtrArray) parts = fg_scope_parts(renaming->project, &scene->owner);
    gboolean has_layer = kind == FG_RECORD_LAYER && g_ptr_array_find(parts, renaming->parent, NULL);
    FG_EACH (FgInstance, instance, scene->instances) {
      if (has_layer)
        fg_renaming_follow(renaming, &instance->layer);
      else if (kind == FG_RECORD_STATE && instance->actor == renaming->parent->id)
        rename_starting_state(renaming, instance->properties);
    }
  }
  FG_EACH (FgActor, actor, renaming->project->actors)
    if (kind == FG_RECORD_LAYER && is_last_of_its_name(renaming))
      fg_renaming_follow(renaming, &actor->layer);
  if (kind == FG_RECORD_STATE)
    rename_starting_state(renaming, ((FgOwner *)renaming->parent)->properties);
}

void fg_renaming_rewrite_uses(FgRenaming *renaming) {
  fg_renaming_rewrite_bearers(renaming);
  fg_renaming_rewrite_scripts(renaming);
  fg_renaming_visit_arguments(renaming, rewrite_argument);
  rewrite_rows_and_tests(renaming);
  rewrite_settings(renaming);
}
