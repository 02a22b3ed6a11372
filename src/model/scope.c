#include "model/scope.h"

#include "model/fields.h"
#include "model/names.h"
#include "model/script.h"

#include <glib/gi18n-lib.h>

static FgTraits event_traits(const FgBehavior *behavior) {
  const FgDescriptor *event = behavior ? fg_descriptor_find(FG_ROLE_EVENT, behavior->event->name) : NULL;
  return event ? event->traits : 0;
}

static gboolean is_scene(const FgOwner *owner) {
  return owner->record.kind == FG_RECORD_SCENE;
}

static void add_parts(const FgProject *project, const FgOwner *owner, GPtrArray *seen, GPtrArray *parts) {
  if (!owner || seen->len > FG_MOST_PARTS || g_ptr_array_find(seen, owner, NULL))
    return;
  g_ptr_array_add(seen, (gpointer)owner);
  if (owner->links) {
    FG_EACH (FgLink, link, owner->links)
      add_parts(project, fg_records_find(is_scene(owner) ? project->scenes : project->groups, link->target),
                seen, parts);
  }
  g_ptr_array_add(parts, (gpointer)owner);
}

GPtrArray *fg_scope_parts(const FgProject *project, const FgOwner *owner) {
  g_autoptr(GPtrArray) seen = g_ptr_array_new();
  GPtrArray *parts = g_ptr_array_new();
  add_parts(project, owner, seen, parts);
  return parts;
}

GPtrArray *fg_scope_owners(const FgProject *project) {
  GPtrArray *owners = g_ptr_array_new();
  g_ptr_array_extend(owners, project->actors, NULL, NULL);
  g_ptr_array_extend(owners, project->scenes, NULL, NULL);
  g_ptr_array_extend(owners, project->groups, NULL, NULL);
  return owners;
}

gboolean fg_scope_is_member(const FgOwner *actor, const FgOwner *group) {
  FG_EACH (FgLink, link, actor->links)
    if (link->target == group->record.id)
      return TRUE;
  return actor == group;
}

/* Appends the names that the behavior's calls give `other`: "" where it may be any actor. */
static GPtrArray *list_others(const FgBehavior *behavior) {
  GPtrArray *names = g_ptr_array_new();
  FG_EACH_FIELD (field, FG_RECORD_BEHAVIOR) {
    guint count = 0;
    FgRecord **calls = behavior ? fg_field_children(field, behavior, &count) : NULL;
    for (guint i = 0; i < count; i++) {
      const FgCall *call = (FgCall *)calls[i];
      const FgDescriptor *descriptor = fg_descriptor_find(field->role, call->name);
      if (!descriptor || !(descriptor->traits & FG_TRAIT_OFFERS_OTHER))
        continue;
      const char *name = descriptor->parameters->type == FG_PARAMETER_KIND
                             ? fg_call_get(call, descriptor->parameters->name)
                             : NULL;
      g_ptr_array_add(names, (gpointer)(name ? name : ""));
    }
  }
  return names;
}

gboolean fg_scope_allows(const FgOwner *owner, const FgBehavior *behavior, const FgDescriptor *descriptor) {
  if ((descriptor->traits & FG_TRAIT_NEEDS_INSTANCE) && is_scene(owner))
    return FALSE;
  if ((descriptor->traits & FG_TRAIT_TARGETS_INSTANCE) && is_scene(owner) &&
      fg_descriptor_find_parameter(descriptor, "target")->type != FG_PARAMETER_KIND &&
      !fg_scope_allows_choice(owner, behavior, "@other"))
    return FALSE;
  return !(descriptor->traits & FG_TRAIT_NEEDS_CONTACT) || (event_traits(behavior) & FG_TRAIT_OFFERS_OTHER);
}

gboolean fg_scope_allows_choice(const FgOwner *owner, const FgBehavior *behavior, const char *choice) {
  g_autoptr(GPtrArray) others = list_others(behavior);
  return g_ascii_strcasecmp(choice, "@other") != 0 || others->len > 0;
}

GPtrArray *fg_scope_arguments(const FgProject *project, const FgBehavior *behavior) {
  const char *name = fg_call_get(behavior->event, "command");
  return fg_scope_arguments_with(name ? fg_project_find_command(project, name) : NULL, behavior);
}

GPtrArray *fg_scope_arguments_with(const FgCommand *command, const FgBehavior *behavior) {
  GPtrArray *names = g_ptr_array_new();
  if (event_traits(behavior) & FG_TRAIT_OFFERS_OLD)
    g_ptr_array_add(names, "old");
  if (command) {
    FG_EACH (FgCommandArgument, argument, command->arguments)
      g_ptr_array_add(names, argument->name);
  }
  FG_EACH (FgArgument, argument, behavior->event->arguments)
    if (g_ascii_strcasecmp(argument->parameter, "arguments") == 0)
      g_ptr_array_add(names, argument->text);
  return names;
}

static void add_others(const FgProject *project, FgIndex *index, const FgBehavior *behavior,
                       GPtrArray *holders) {
  g_autoptr(GPtrArray) names = list_others(behavior);
  FG_EACH (char, name, names) {
    FgOwner *actor = fg_index_find_named(index, project->actors, name),
            *group = fg_index_find_named(index, project->groups, name);
    if (actor || group)
      g_ptr_array_add(holders, actor ? actor : group);
    if (actor)
      continue;
    FG_EACH (FgOwner, member, project->actors)
      if (!group || fg_scope_is_member(member, group))
        g_ptr_array_add(holders, member);
  }
}

GPtrArray *fg_scope_holders(const FgProject *project, const FgOwner *owner, const FgBehavior *behavior,
                            const char *prefix) {
  return fg_scope_holders_with(NULL, project, owner, behavior, prefix);
}

GPtrArray *fg_scope_holders_with(FgIndex *index, const FgProject *project, const FgOwner *owner,
                                 const FgBehavior *behavior, const char *prefix) {
  GPtrArray *holders = g_ptr_array_new();
  if (prefix && g_ascii_strcasecmp(prefix, "other") == 0)
    add_others(project, index, behavior, holders);
  else if (prefix && g_ascii_strcasecmp(prefix, "scene") == 0 && !is_scene(owner))
    g_ptr_array_extend(holders, project->scenes, NULL, NULL);
  else
    g_ptr_array_add(holders, (gpointer)owner);
  return holders;
}

guint32 fg_scope_builtin(FgRecordKind kind, const char *name) {
  guint32 column = fg_builtin_index(name);
  return kind == FG_RECORD_ACTOR || kind == FG_RECORD_GROUP ||
                 (kind == FG_RECORD_SCENE && (column == FG_WIDTH || column == FG_HEIGHT))
             ? column
             : FG_NONE;
}

static void add_name(GPtrArray *names, const char *prefix, const char *name) {
  g_ptr_array_add(names, prefix ? g_strconcat(prefix, ".", name, NULL) : g_strdup(name));
}

void fg_scope_list_properties(const FgProject *project, const FgOwner *holder, const char *prefix,
                              GPtrArray *names) {
  g_autoptr(GPtrArray) parts = fg_scope_parts(project, holder);
  for (guint i = parts->len; i-- > 0;)
    FG_EACH (FgProperty, property, ((FgOwner *)parts->pdata[i])->properties)
      if (fg_scope_builtin(holder->record.kind, property->name) == FG_NONE)
        add_name(names, prefix, property->name);
  g_autoptr(GPtrArray) scripts = fg_scripts_of_owner(project, holder);
  FG_EACH (FgScript, script, scripts)
    FG_EACH (FgProperty, property, fg_script_declarations(script)->properties)
      if (fg_scope_builtin(holder->record.kind, property->name) == FG_NONE)
        add_name(names, prefix, property->name);
  for (guint i = 0; i < FG_BUILTIN_COUNT; i++)
    if (fg_scope_builtin(holder->record.kind, fg_builtins[i].name) != FG_NONE)
      add_name(names, prefix, fg_builtins[i].name);
}

static GPtrArray *without_repeats(const GPtrArray *names) {
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *distinct = g_ptr_array_new_with_free_func(g_free);
  FG_EACH (char, name, names)
    if (g_hash_table_add(seen, fg_name_fold(name)))
      g_ptr_array_add(distinct, g_strdup(name));
  return distinct;
}

static void list_held(const FgProject *project, const FgOwner *owner, const FgBehavior *behavior,
                      const char *prefix, GPtrArray *names) {
  g_autoptr(GPtrArray) holders = fg_scope_holders(project, owner, behavior, prefix);
  FG_EACH (FgOwner, holder, holders)
    fg_scope_list_properties(project, holder, prefix, names);
}

GPtrArray *fg_scope_properties(const FgProject *project, const FgOwner *owner, const FgBehavior *behavior) {
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  fg_scope_list_properties(project, owner, NULL, names);
  FG_EACH (FgProperty, property, project->properties)
    add_name(names, "game", property->name);
  if (!is_scene(owner))
    list_held(project, owner, behavior, "scene", names);
  list_held(project, owner, behavior, "other", names);
  return without_repeats(names);
}

GPtrArray *fg_scope_names(const FgProject *project, const FgOwner *owner, const FgBehavior *behavior) {
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  g_autoptr(GPtrArray) properties = fg_scope_properties(project, owner, behavior);
  if (behavior)
    g_ptr_array_extend_and_steal(names, fg_scope_arguments(project, behavior));
  g_ptr_array_extend(names, properties, NULL, NULL);
  g_ptr_array_add(names, "frame");
  return without_repeats(names);
}

GPtrArray *fg_scope_states(const FgProject *project, const FgOwner *owner) {
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  const GPtrArray *actors =
      owner->record.kind == FG_RECORD_ACTOR ? &(GPtrArray){(gpointer *)&owner, 1} : project->actors;
  FG_EACH (FgActor, actor, actors)
    if (fg_scope_is_member(&actor->owner, owner))
      fg_records_collect_names(actor->states, names);
  return without_repeats(names);
}

GPtrArray *fg_scope_places(const FgProject *project) {
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  FG_EACH (FgScene, scene, project->scenes) {
    fg_records_collect_names(scene->paths, names);
    FG_EACH (FgInstance, instance, scene->instances)
      if (*instance->name)
        g_ptr_array_add(names, instance->name);
  }
  return without_repeats(names);
}

GPtrArray *fg_scope_layers(const FgProject *project, const FgScene *scene) {
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  g_autoptr(GPtrArray) parts =
      scene ? fg_scope_parts(project, &scene->owner) : g_ptr_array_ref(project->scenes);
  FG_EACH (FgScene, part, parts)
    fg_records_collect_names(part->layers, names);
  g_ptr_array_add(names, FG_HUD_LAYER);
  return without_repeats(names);
}

FgRecordKind fg_scope_record_kind(FgParameterType type) {
  switch (type) {
  case FG_PARAMETER_ACTOR:
  case FG_PARAMETER_KIND:
    return FG_RECORD_ACTOR;
  case FG_PARAMETER_PICTURE:
    return FG_RECORD_ASSET;
  case FG_PARAMETER_SCRIPT:
    return FG_RECORD_SCRIPT;
  case FG_PARAMETER_SOUND:
    return FG_RECORD_SOUND;
  case FG_PARAMETER_SCENE:
    return FG_RECORD_SCENE;
  case FG_PARAMETER_COMMAND:
    return FG_RECORD_COMMAND;
  default:
    return FG_RECORD_KIND_COUNT;
  }
}

char *fg_scope_explain_invalid_name(FgRecordKind kind, const char *name) {
  if (kind == FG_RECORD_PROPERTY || kind == FG_RECORD_COMMAND_ARGUMENT)
    return fg_name_explain_invalid(name);
  if (!*name)
    return kind == FG_RECORD_INSTANCE || kind == FG_RECORD_BEHAVIOR ? NULL : g_strdup(_("A name is needed."));
  if (kind == FG_RECORD_COMMAND && strpbrk(name, " \t\r\n'\""))
    return g_strdup_printf(_("“%s” cannot be a command’s name, which is one word with no quotes."), name);
  if ((kind == FG_RECORD_ACTOR || kind == FG_RECORD_GROUP || kind == FG_RECORD_SCENE) && *name == '@')
    return g_strdup(_("This name cannot start with @."));
  return NULL;
}
