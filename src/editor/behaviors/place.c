#include "editor/behaviors/place.h"

const FgCallListKind fg_call_list_kinds[] = {
    {FG_ROLE_FILTER, offsetof(FgBehavior, filters), N_("if"), N_("and"), N_("Only If"),
     N_("Add a filter to %s"), N_("Add a Filter: Run Only If Something Is True")},
    {FG_ROLE_ACTION, offsetof(FgBehavior, actions), NULL, NULL, N_("Add an Action"),
     N_("Add an action to %s"), N_("Add an Action")},
    {FG_ROLE_ACTION, offsetof(FgBehavior, otherwise), N_("otherwise"), NULL, N_("Otherwise"),
     N_("Add an otherwise-action to %s"), N_("Add an Action for When a Filter Does Not Hold")},
    {0},
};

GPtrArray *fg_behavior_get_calls(const FgBehavior *behavior, const FgCallListKind *kind) {
  return G_STRUCT_MEMBER(GPtrArray *, behavior, kind->offset);
}

GPtrArray *fg_behavior_list_calls(const FgBehavior *behavior) {
  GPtrArray *calls = g_ptr_array_new();
  g_ptr_array_add(calls, behavior->event);
  for (const FgCallListKind *kind = fg_call_list_kinds; kind->add_label; kind++)
    g_ptr_array_extend(calls, fg_behavior_get_calls(behavior, kind), NULL, NULL);
  return calls;
}

static void find_call(FgPlace *place, FgId call) {
  if (place->behavior->event->record.id == call)
    place->call = place->behavior->event;
  for (const FgCallListKind *kind = fg_call_list_kinds; kind->add_label && !place->call; kind++) {
    place->siblings = fg_behavior_get_calls(place->behavior, kind);
    place->call = fg_records_find(place->siblings, call);
    place->role = kind->role;
    place->list = kind;
  }
}

FgPlace fg_place_find(FgProject *project, FgId owner, FgId behavior, FgId call) {
  FgPlace place = {project, fg_records_find(project->actors, owner), .role = FG_ROLE_EVENT};
  if (!place.owner)
    place.owner = fg_records_find(project->scenes, owner);
  if (!place.owner)
    place.owner = fg_records_find(project->groups, owner);
  if (place.owner)
    place.behavior = fg_records_find(place.owner->behaviors, behavior);
  if (place.behavior && call)
    find_call(&place, call);
  return place;
}

FgPlace fg_site_resolve(FgSite site) {
  return fg_place_find(fg_document_get_project(site.document), site.owner, site.behavior, site.call);
}

FgSite fg_site_of_call(FgSite site, FgId call) {
  site.call = call;
  return site;
}

const FgDescriptor *fg_place_get_descriptor(FgPlace place) {
  return place.call ? fg_descriptor_find(place.role, place.call->name) : NULL;
}
