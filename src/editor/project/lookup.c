#include "editor/project/lookup.h"

#include "model/fields.h"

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
