#include "editor/project/lookup.h"

#include "editor/behaviors/place.h"
#include "model/fields.h"
#include "model/names.h"
#include "model/scope.h"

FgScene *fg_start_scene(const FgProject *project) {
  FgScene *scene = fg_records_find(project->scenes, project->start);
  return scene || project->scenes->len == 0 ? scene : project->scenes->pdata[0];
}

const char *fg_own_name(const FgRecord *record) {
  const char *name =
      record->kind == FG_RECORD_PROJECT ? ((const FgProject *)record)->title : fg_record_name(record);
  return name ? name : "";
}

const char *fg_display_name(const FgProject *project, const FgRecord *record) {
  const char *name = fg_own_name(record);
  const FgActor *actor = *name ? NULL : fg_actor_of(project, record);
  return actor ? actor->owner.name : name;
}

GPtrArray *fg_own_properties(const FgRecord *record) {
  switch (record->kind) {
  case FG_RECORD_PROJECT:
    return ((const FgProject *)record)->properties;
  case FG_RECORD_ACTOR:
  case FG_RECORD_GROUP:
  case FG_RECORD_SCENE:
    return ((const FgOwner *)record)->properties;
  case FG_RECORD_INSTANCE:
    return ((const FgInstance *)record)->properties;
  default:
    return NULL;
  }
}

FgActor *fg_actor_of(const FgProject *project, const FgRecord *record) {
  FgId id = record->kind == FG_RECORD_INSTANCE ? ((const FgInstance *)record)->actor : record->id;
  return fg_records_find(project->actors, id);
}

FgOwner *fg_owner_of(const FgProject *project, const FgRecord *record) {
  if (record->kind == FG_RECORD_SCENE || record->kind == FG_RECORD_GROUP)
    return (FgOwner *)record;
  return (FgOwner *)fg_actor_of(project, record);
}

static const FgProperty *find_script_default(const FgProject *project, const FgOwner *owner,
                                             const char *name) {
  g_autoptr(GPtrArray) scripts = fg_scripts_of_owner(project, owner);
  const FgProperty *property = NULL;
  FG_EACH (FgScript, script, scripts)
    property = property ? property : fg_records_find_named(fg_script_declarations(script)->properties, name);
  return property;
}

const FgExposedProperty *fg_exposed_property(const FgProject *project, const FgRecord *record,
                                             const char *name) {
  const FgOwner *owner = fg_owner_of(project, record);
  g_autoptr(GPtrArray) scripts = owner ? fg_scripts_of_owner(project, owner) : g_ptr_array_new();
  FG_EACH (FgScript, script, scripts)
    FG_EACH (FgExposedProperty, exposed, fg_script_declarations(script)->exposed)
      if (fg_name_equal(exposed->name, name))
        return exposed;
  return NULL;
}

const FgProperty *fg_inherited_property(const FgProject *project, const FgRecord *record, const char *name,
                                        const FgOwner **giver) {
  const FgOwner *owner = fg_owner_of(project, record);
  g_autoptr(GPtrArray) parts = owner ? fg_scope_parts(project, owner) : g_ptr_array_new();
  for (guint i = parts->len; i-- > 0;) {
    const FgOwner *part = parts->pdata[i];
    const FgProperty *property =
        &part->record == record ? NULL : fg_records_find_named(part->properties, name);
    if (property && giver)
      *giver = part;
    if (property)
      return property;
  }
  return owner ? find_script_default(project, owner, name) : NULL;
}

const FgProperty *fg_property_of(const FgProject *project, const FgRecord *record, const char *name) {
  const FgProperty *own = fg_records_find_named(fg_own_properties(record), name);
  return own ? own : fg_inherited_property(project, record, name, NULL);
}

guint32 fg_builtin_of(const FgRecord *record, const char *name) {
  gboolean has_builtins = record->kind == FG_RECORD_ACTOR || record->kind == FG_RECORD_INSTANCE ||
                          record->kind == FG_RECORD_GROUP;
  return has_builtins ? fg_builtin_index(name) : FG_NONE;
}

double fg_builtin_value(const FgActor *actor, const FgInstance *instance, FgBuiltinIndex builtin) {
  const char *name = fg_builtins[builtin].name;
  const FgProperty *property = instance ? fg_records_find_named(instance->properties, name) : NULL;
  if (!property)
    property = fg_records_find_named(actor->owner.properties, name);
  if (property && !property->text)
    return property->number;
  if (builtin == FG_WIDTH || builtin == FG_HEIGHT)
    return builtin == FG_WIDTH ? actor->owner.width : actor->owner.height;
  return fg_builtins[builtin].start;
}

static void add_overwritten(GHashTable *names, const FgBehavior *behavior) {
  static const char *const routine[] = {"load", "every_frame", "while_colliding", "command", NULL};
  if (!behavior->enabled || !g_strv_contains(routine, behavior->event->name))
    return;
  g_autoptr(GPtrArray) calls = fg_behavior_list_calls(behavior);
  FG_EACH (FgCall, call, calls)
    if (fg_name_equal(call->name, "set") && fg_call_get(call, "property"))
      g_hash_table_add(names, fg_name_fold(fg_call_get(call, "property")));
}

GHashTable *fg_working_properties(const FgProject *project, const FgOwner *owner) {
  GHashTable *names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GPtrArray) parts = fg_scope_parts(project, owner);
  FG_EACH (FgOwner, part, parts)
    FG_EACH (FgBehavior, behavior, part->behaviors)
      add_overwritten(names, behavior);
  return names;
}
